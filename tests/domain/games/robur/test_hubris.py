import pytest

from domain.games.engine import events as engine
from domain.games.robur import events
from domain.secrets.disclosure import gauge_moves
from tests.domain.games.robur.party import AISHA, PHINEAS, ROBUR, shifted, wounded


def hubris(table, name="Phineas Burke"):
    return table.sheet(name).values["hubris"]


@pytest.mark.parametrize(
    ("word", "change", "cause"),
    [
        ("brilliance", 1, "brilliance"),
        ("applause", 1, "applause"),
        ("humility", -1, "humility"),
        ("humanity", -2, "humanity"),
        ("+3", 3, "declared"),
        ("-3", -3, "declared"),
    ],
)
def test_each_cause_has_its_shift_which_lasts(table, word, change, cause):
    assert table.when(f"hubris Phineas {word}") == [shifted(PHINEAS, change, cause)]
    assert hubris(table.given("session", "scenario Next")) == 4 + change


@pytest.mark.parametrize(("change", "after", "tag"), [(6, 8, "nemesis"), (-6, 0, "humble")])
def test_the_event_keeps_the_request_and_the_gauge_clamps_it(table, change, after, tag):
    assert table.when(f"hubris Phineas {change:+}") == [shifted(PHINEAS, change, "declared")]
    [move] = gauge_moves(table.game, table.moment)
    assert (move.requested, move.before, move.after) == (change, 4, after)
    assert table.sheet("Phineas Burke").tags == [tag]


def test_a_shift_needs_a_sign_and_a_size(table):
    assert "+N, -N" in table.refused("hubris Phineas 3")
    assert "moves nothing" in table.refused("hubris Phineas +0")


def test_a_humble_pc_rescues_from_8_to_6_and_stays_at_0(table):
    table.given("hubris Phineas +4", "hubris Aïsha humanity")
    assert table.when("rescue Aïsha Phineas") == [
        events.Rescued(character=PHINEAS, helper=AISHA),
        shifted(PHINEAS, -2, "rescue"),
    ]
    assert (hubris(table), hubris(table, "Aïsha")) == (6, 0)


def test_a_rescue_needs_both_ends_of_the_gauge(table):
    table.given("hubris Phineas +4", "hubris Aïsha -1")
    assert "Aïsha is at 1" in table.refused("rescue Aïsha Phineas")
    table.given("hubris Phineas -1", "hubris Aïsha -1")
    assert "Phineas Burke is at 7" in table.refused("rescue Aïsha Phineas")


def test_under_the_lock_only_a_rescue_lowers_8(table):
    table.given("rule nemesis_lock=on", "hubris Aïsha humanity", "hubris Phineas +4", "hubris Phineas humanity")
    assert hubris(table) == 8
    assert hubris(table.given("rescue Aïsha Phineas", "hubris Phineas humility")) == 5


def test_succession_takes_a_pc_at_8_out_of_the_party(table):
    assert "only for a PC at Hubris 8" in table.refused("succession Phineas")
    assert table.given("hubris Phineas +4").when("succession Phineas") == [events.Succeeded(character=PHINEAS)]
    assert [pc.name for pc in table.state.party] == ["Aïsha"]


def test_glory_costs_two_hubris(table):
    assert table.when("joker Phineas glory") == [
        engine.JokerSpent(character=PHINEAS, use="glory"),
        shifted(PHINEAS, 2, "joker"),
    ]


def test_glory_against_a_target_is_a_light_wound(table):
    assert table.when("joker Phineas glory Robur social") == [
        engine.JokerSpent(character=PHINEAS, use="glory", target=ROBUR),
        wounded(ROBUR, "social", "light"),
        shifted(PHINEAS, 2, "joker"),
    ]


@pytest.mark.parametrize("rest", ["glory Robur", "defence Robur social"])
def test_only_glory_takes_a_target_and_then_with_a_trait(table, rest):
    assert "both a target and a trait" in table.refused(f"joker Phineas {rest}")


def test_one_joker_a_game_session_never_carried_over(table):
    table.given("session", "joker Phineas glory", "joker Aïsha glory", "wound Phineas social light")
    assert table.sheet("Phineas Burke").tags == ["joker_spent"]
    assert "already spent" in table.refused("joker Phineas glory")
    assert "already spent" in table.refused("joker Phineas defence")
    assert hubris(table.given("session", "joker Phineas glory")) == 8


def test_the_joker_is_optional(table):
    assert table.when("rule joker=off") == [engine.HouseRuleSet(rule="joker", on=False)]
    assert "rule joker=on" in table.refused("joker Phineas glory")


@pytest.mark.parametrize("severity", ["light", "grave", "mortal"])
def test_defence_cancels_the_latest_wound_for_no_hubris(table, severity):
    before = table.given("wound Phineas mental light").sheet("Phineas Burke").values
    table.given(f"wound Phineas social {severity}", "note -- Ouch.", "test Robur mental 33 secret")
    assert table.when("joker Phineas defence") == [
        engine.JokerSpent(character=PHINEAS, use="defence"),
        engine.WoundCancelled(character=PHINEAS),
    ]
    sheet = table.sheet("Phineas Burke")
    assert (sheet.values, sheet.tags) == (before, ["joker_spent"])


def test_defence_gives_back_only_what_that_wound_took(table):
    table.given("wound Phineas mental grave", "wound Phineas mental grave", "joker Phineas defence")
    sheet = table.sheet("Phineas Burke")
    assert (sheet.values["mental"], sheet.tags) == (1, ["disadvantaged", "joker_spent"])


@pytest.mark.parametrize(
    "since", ["test Aïsha social 33", "attack Robur Aïsha social 11", "heal Phineas social 1", "session"]
)
def test_defence_is_spent_and_cancels_no_wound_after(table, since):
    table.given("wound Phineas social grave", since)
    before = table.sheet("Phineas Burke").values
    assert table.when("joker Phineas defence") == [engine.JokerSpent(character=PHINEAS, use="defence")]
    assert table.sheet("Phineas Burke").values == before
