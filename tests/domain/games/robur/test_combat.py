import pytest

from domain.games.engine import events as engine
from domain.model.state import Fight
from tests.domain.games.robur.party import AISHA, MARIN, PHINEAS, ROBUR, wounded


def blow(faces, total, outcome, **others):
    """By Robur's Physique, at Phineas."""
    usual = {"character": ROBUR, "target": PHINEAS, "defence": 11, "kept": faces, "trait_value": 5}
    return engine.AttackRolled(
        faces=faces, total=total, outcome=outcome, typed=True, trait="physique", **usual | others
    )


def test_a_margin_below_0_misses(table):
    assert table.when("attack Robur Phineas physique 32") == [blow((3, 2), 10, "miss")]


@pytest.mark.parametrize(
    ("faces", "severity", "physique", "tags"),
    [
        ((3, 3), "light", 2, []),
        ((4, 4), "light", 2, []),
        ((5, 4), "grave", 1, ["disadvantaged"]),
        ((6, 5), "grave", 1, ["disadvantaged"]),
        ((6, 6), "mortal", 3, ["out"]),
    ],
)
def test_the_wound_table(table, faces, severity, physique, tags):
    assert table.when(f"attack Robur Phineas physique {faces[0]}{faces[1]}") == [
        blow(faces, sum(faces) + 5, severity),
        wounded(PHINEAS, "physique", severity, out=severity == "mortal"),
    ]
    sheet = table.sheet("Phineas Burke")
    assert (sheet.values["physique"], sheet.values["defence"], sheet.tags) == (physique, physique + 8, tags)
    assert table.sheet("Robur").tags == []


def test_aim_erodes_another_trait(table):
    assert table.when("attack Robur Phineas physique 33 aim=social") == [
        blow((3, 3), 11, "light"),
        wounded(PHINEAS, "social", "light"),
    ]


def test_defence_has_dropped_for_the_next_to_act(table):
    table.given("attack Robur Phineas physique 33")
    assert table.when("attack Robur Phineas physique 32") == [
        blow((3, 2), 10, "light", defence=10),
        wounded(PHINEAS, "physique", "light"),
    ]


def test_an_attack_spends_a_pending_disadvantage(table):
    table.given("wound Robur mental grave")
    assert table.when("attack Robur Phineas physique 612") == [
        blow((6, 1, 2), 8, "miss", kept=(2, 1), keep="worst", edges=("wound",))
    ]
    assert table.sheet("Robur").tags == []


def test_attacking_hubris_8_takes_a_plan(table):
    table.given("hubris Phineas +4")
    assert table.when("attack Robur Phineas physique 612") == [
        blow((6, 1, 2), 8, "miss", kept=(2, 1), keep="worst", edges=("nemesis_target",))
    ]
    assert table.when("attack Robur Phineas physique 21 plan") == [blow((2, 1), 8, "miss")]


def test_any_wound_puts_a_sbire_out(table):
    assert table.when("attack Aïsha Marin physique 11") == [
        blow((1, 1), 7, "light", character=AISHA, target=MARIN, defence=7),
        wounded(MARIN, "physique", "light", out=True),
    ]


def test_traits_stop_at_0_armour_stays_and_no_one_is_out(table):
    table.given(*(f"wound Phineas {trait} grave" for trait in "mps" * 3))
    sheet = table.sheet("Phineas Burke")
    assert sheet.values == {"mental": 0, "physique": 0, "social": 0, "defence": 1, "hubris": 4}
    assert not sheet.out


def test_a_house_rule_puts_out_at_0(table):
    assert table.when("rule zero_trait_out=on") == [engine.HouseRuleSet(rule="zero_trait_out", on=True)]
    assert table.when("wound Aïsha mental light") == [wounded(AISHA, "mental", "light")]
    assert table.when("wound Aïsha mental light") == [wounded(AISHA, "mental", "light", out=True)]


@pytest.mark.parametrize(
    "line",
    [
        "test Phineas social 33",
        "attack Phineas Robur social 33",
        "attack Robur Phineas social 33",
        "joker Phineas glory",
        "joker Aïsha glory Phineas social",
    ],
)
def test_who_is_out_takes_no_part(table, line):
    assert "Phineas Burke is out of the fight" in table.given("wound Phineas social mortal").refused(line)


def test_no_one_attacks_themselves(table):
    assert "both attacker and target" in table.refused("attack Robur Robur social 33")


def test_wounds_last_until_healed(table):
    whole = table.sheet("Phineas Burke")
    table.given("wound Phineas social grave", "wound Phineas mental mortal", "session", "scenario Next")
    assert table.sheet("Phineas Burke").values["social"] == 2
    assert table.when("heal Phineas") == [engine.Healed(character=PHINEAS)]
    assert table.sheet("Phineas Burke") == whole


@pytest.mark.parametrize(("points", "social"), [(1, 3), (9, 4)])
def test_healing_a_trait_stops_at_its_base_and_ends_being_out(table, points, social):
    table.given("wound Phineas social grave", "wound Phineas mental light", "wound Phineas mental mortal")
    assert table.when(f"heal Phineas social {points}") == [
        engine.Healed(character=PHINEAS, trait="social", points=points)
    ]
    sheet = table.sheet("Phineas Burke")
    assert (sheet.values["social"], sheet.values["mental"], sheet.tags) == (social, 2, ["disadvantaged"])


@pytest.mark.parametrize("line", ["heal Phineas social", "heal Phineas 2"])
def test_a_partial_heal_needs_a_trait_and_points(table, line):
    assert "heal NAME [TRAIT N]" in table.refused(line)


@pytest.mark.parametrize("line", ["attack Robur Phineas physique 11", "joker Aïsha glory Robur social"])
def test_a_blow_outside_a_fight_opens_one(table, line):
    assert table.given(line, "attack Robur Phineas physique 11").state.stage.fight == Fight(number=1, title="")
