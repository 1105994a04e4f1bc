import pytest

from domain.games.engine.events import TestRolled as Rolled
from domain.secrets import disclosure
from domain.story import events
from tests.domain.table import Table

START = ("pc Ada M3 P3 S4 hubris=2", "session")


@pytest.fixture
def table():
    return Table("robur", *START, "npc Robur M5 P5 S6", "npc Spy M4 P3 S3 hidden")


def seen(table):
    """Every sheet that players have."""
    return list(disclosure.sheets(table.game, table.state, "player").values())


def test_players_see_a_pc_whole_and_of_an_npc_only_whether_it_is_out(table):
    table.given("wound Robur mental grave", "wound Robur mental mortal")
    ada, robur = seen(table)
    assert ada == table.sheet("Ada")
    assert (robur.name, robur.values, robur.tags, robur.details) == ("Robur", {}, ["out"], ())


def test_players_get_no_defence_of_an_npc(table):
    table.when("attack Ada Robur social 66")
    told = table.told("player")
    assert told.sentence.en == "Ada lands a Social attack on Robur, who takes a light wound."
    assert [(roll.faces, roll.against) for roll in told.rolls] == [((6, 6), None)]


@pytest.mark.parametrize(
    ("line", "against"), [("test Robur social 34 dd=12", None), ("attack Robur Ada social 34", 10)]
)
def test_players_get_the_total_of_an_npc_without_its_faces(table, line, against):
    [roll] = table.given(line).told("player").rolls
    assert (roll.total, roll.faces, roll.against) == (13, (), against)


@pytest.mark.parametrize("line", ["npc Tom M4 P6 S5", "sheet Robur armour=1", "learn Robur Carapace"])
def test_free_text_about_a_sheet_is_as_secret_as_the_sheet(table, line):
    table.when(f"{line} -- Weak on the left.")
    assert (table.told("gm").note, table.told("player").note) == ("Weak on the left.", "")


def test_revealing_a_sheet_shows_it_whole(table):
    assert table.when("reveal Robur sheet") == [events.CharacterRevealed(character="3.1", sheet=True)]
    assert table.sheet("Robur", "player") == table.sheet("Robur")


@pytest.mark.parametrize("line", ["reveal Spy", "attack Spy Ada mental 11", "attack Robur Spy mental 11"])
def test_a_hidden_npc_appears_when_revealed_or_when_it_deals_with_someone_visible(table, line):
    assert [sheet.name for sheet in seen(table)] == ["Ada", "Robur"]
    assert table.given(line).told("player").sentence.en.startswith("Spy comes into view")
    assert (seen(table)[-1].name, seen(table)[-1].values) == ("Spy", {})


@pytest.mark.parametrize(
    "line",
    [
        "note secret -- A storm is coming.",
        "secret note -- A storm is coming.",
        "test Ada social 66 public secret",
        "npc Mole rank=sbire hidden",
        "test Spy mental 33",
        "wound Spy mental grave",
        "attack Spy Thief mental 66",
        "sheet Spy name=Mole",
        "retire Spy",
    ],
)
def test_a_secret_action_changes_nothing_for_players(table, line):
    before = seen(table.given("npc Thief rank=soldat hidden")), table.state.stage
    table.when(line)
    assert not disclosure.sees("player", table.moment)
    assert (seen(table), table.state.stage) == before


def test_a_secret_test_neither_spends_a_disadvantage_nor_earns_hubris(table):
    assert table.given("wound Ada mental grave").when("test Ada social 666 public secret") == [
        Rolled(
            character="1.1",
            faces=(6, 6, 6),
            kept=(6, 6),
            keep="worst",
            typed=True,
            total=16,
            outcome="critical_success",
            trait="social",
            trait_value=4,
            edges=("wound",),
            open=False,
            spends_disadvantage=False,
        )
    ]
    assert table.sheet("Ada").tags == ["disadvantaged"]


@pytest.mark.parametrize(
    "line", ["hubris Ada +1", "wound Robur mental light", "attack Spy Ada mental 11", "scene Deck", "reveal Spy"]
)
def test_the_word_secret_is_refused_on_what_players_would_see(table, line):
    assert "can’t be secret" in table.refused(f"{line} secret")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("retire Robur Spy", "on their own"),
        ("reveal Robur", "add the word: sheet"),
        ("reveal Ada sheet", "already see all"),
    ],
)
def test_refusals(table, line, cause):
    assert cause in table.refused(line)


def test_two_campaigns_that_differ_only_in_secrets_look_the_same_to_players():
    def watched(*lines):
        table = Table("robur", *START)
        return [
            (table.told("player"), seen(table)) for line in lines if disclosure.sees("player", table.given(line).moment)
        ]

    plain = watched("npc Tom M4 P4 S4", "attack Tom Ada physique 44", "joker Ada defence", "attack Ada Tom social 11")
    assert len(plain) == 4
    assert plain == watched(
        "npc Spy rank=soldat hidden",
        "npc Tom M3 P6 S5 armour=2 talent=Carapace -- A traitor.",
        "attack Tom Ada physique 51",
        "test Ada social 66 public secret",
        "test Spy mental 33",
        "joker Ada defence",
        "attack Ada Tom social 11",
    )


def test_a_lot_goes_on_from_the_last_number_that_players_know(table):
    table.given(
        "npc Marin rank=sbire count=2 hidden", "reveal marin2", "retire marin2", "npc Marin rank=sbire count=1 hidden"
    )
    assert [event.name for event in table.when("npc Marin rank=sbire count=2")] == ["Marin 3", "Marin 4"]
    assert ["take later numbers" in warning.en for warning in table.warnings] == [True]
    assert table.sheet("Marin 5").tags == ["hidden"]
