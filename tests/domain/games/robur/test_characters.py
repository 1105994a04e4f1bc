import pytest

from domain.games.engine import events as engine
from domain.games.engine.sheet import Talent
from domain.games.robur import events
from domain.games.robur.sheet import RoburSheet
from domain.story.events import CharacterRenamed
from tests.domain.games.robur.party import PHINEAS, ROBUR, wounded


def test_a_pc_enters_with_its_whole_sheet(table):
    line = "pc Mathilde M5 P2 S3 armour=1 hubris=3 player=Lou job=pilot hobby=chess talent=Carapace"
    sheet = RoburSheet(
        base={"mental": 5, "physique": 2, "social": 3},
        armour=1,
        hubris=3,
        player="Lou",
        job="pilot",
        hobby="chess",
        talents=(Talent(name="Carapace"),),
    )
    assert table.when(line) == [events.CharacterIntroduced(character="6.1", name="Mathilde", kind="pc", sheet=sheet)]


@pytest.mark.parametrize(
    ("scores", "defence"),
    [("M3 P3 S4 armour=1", 11), ("M5 P2 S3 armour=1", 11), ("M3 P4 S3 armour=2", 12), ("M5 P5 S6 armour=3", 16)],
)
def test_defence_is_traits_and_armour_up_to_16(table, scores, defence):
    assert table.given(f"npc Tobias {scores}").sheet("Tobias").values["defence"] == defence


def test_above_the_cap_a_first_wound_leaves_defence_at_16(table):
    table.given("npc Tom M4 P6 S5 armour=2", "wound Tom mental light")
    assert table.sheet("Tom").values == {"mental": 3, "physique": 6, "social": 5, "defence": 16}
    assert table.given("wound Tom mental light").sheet("Tom").values["defence"] == 15


@pytest.mark.parametrize(
    ("total", "rank"),
    [(6, "sbire"), (8, "sbire"), (9, "soldat"), (11, "soldat"), (12, "veteran"), (14, "veteran"), (15, "nemesis")],
)
def test_an_unstated_rank_is_the_higher_one(table, total, rank):
    [entered] = table.when(f"npc Garde M2 P2 S{total - 4}")
    assert (entered.sheet.rank, table.warnings) == (rank, ())


@pytest.mark.parametrize("line", ["npc Garde M1 P1 S1", "npc Garde M6 P6 S6", "sheet Robur rank=sbire"])
def test_a_sheet_outside_the_grid_is_recorded_with_a_warning(table, line):
    assert len(table.when(line)) == 1
    [warning] = table.warnings
    assert "outside the book’s grid" in warning.en


@pytest.mark.parametrize("rank", ["sbire", "soldat", "veteran", "nemesis"])
def test_a_rank_alone_gives_traits_inside_the_grid(table, rank):
    [entered] = table.when(f"npc Garde rank={rank}")
    assert (entered.sheet.rank, table.warnings) == (rank, ())


def test_a_rank_never_erodes(table):
    table.given("npc Garde M3 P3 S3", "wound Garde mental grave")
    assert table.when("wound Garde social light") == [wounded("6.1", "social", "light", out=False)]


@pytest.mark.parametrize("hubris", [0, 5, 8])
def test_a_starting_hubris_outside_1_to_4_takes_anyway(table, hubris):
    line = f"pc Tobias M3 P4 S3 hubris={hubris}"
    assert "anyway" in table.refused(line)
    assert table.given(f"{line} anyway").sheet("Tobias").values["hubris"] == hubris


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pc Tobias M3 P4 S3 hubris=9 anyway", "from 0 to 8"),
        ("pc Tobias M3 P4 hubris=2", "Social is missing"),
        ("npc Garde M3", "three traits"),
        ("sheet Phineas rank=sbire", "Only NPCs have a rank"),
        ("sheet Phineas", "Nothing would change"),
        ("hubris Robur +1", "neither Hubris nor Joker"),
        ("joker Robur glory", "has no Joker"),
        ("rule", "Say which rule"),
    ],
)
def test_refusals(table, line, cause):
    assert cause in table.refused(line)


def test_revising_a_sheet_keeps_its_wounds(table):
    table.given("wound Phineas social light")
    assert table.when("sheet Phineas S5 armour=0 name=Burke") == [
        CharacterRenamed(character=PHINEAS, name="Burke"),
        engine.SheetRevised(character=PHINEAS, base={"social": 5}, armour=0),
    ]
    assert table.sheet("Burke").values == {"mental": 3, "physique": 3, "social": 4, "defence": 10, "hubris": 4}


def test_a_base_lowered_under_its_wounds_leaves_the_trait_at_0(table):
    table.given("wound Phineas social grave", "sheet Phineas S1")
    assert table.sheet("Phineas Burke").values["social"] == 0


def test_a_talent_is_a_name_a_description_and_uses(table):
    assert table.when("learn Robur Carapace uses=2 -- Steel under the coat.") == [
        engine.TalentLearned(character=ROBUR, name="Carapace", description="Steel under the coat.", uses=2)
    ]
    assert table.when("talent Robur cara Phineas") == [
        engine.TalentUsed(character=ROBUR, name="Carapace", target=PHINEAS)
    ]


def test_uses_come_back_with_a_scenario_and_not_with_a_session(table):
    table.given("learn Robur Carapace uses=1", "talent Robur Carapace", "session")
    assert "no use of Carapace left" in table.refused("talent Robur Carapace")
    table.given("scenario Next")
    assert table.when("talent Robur Carapace") == [engine.TalentUsed(character=ROBUR, name="Carapace")]


def test_an_unknown_talent_is_refused(table):
    assert "learn NAME TALENT" in table.refused("talent Robur Carapace")


@pytest.mark.parametrize(
    ("severity", "word", "effect", "physique"),
    [
        ("mortal", "cancel", engine.WoundCancelled(character=ROBUR), 5),
        ("mortal", "soften", engine.WoundSoftened(character=ROBUR, trait="physique", severity="grave", out=False), 3),
        ("grave", "soften", engine.WoundSoftened(character=ROBUR, trait="physique", severity="light", out=False), 4),
        ("light", "soften", engine.WoundCancelled(character=ROBUR), 5),
    ],
)
def test_a_talent_lessens_its_owners_latest_wound(table, severity, word, effect, physique):
    table.given("learn Robur Carapace", f"wound Robur physique {severity}")
    assert table.when(f"talent Robur Carapace {word}") == [engine.TalentUsed(character=ROBUR, name="Carapace"), effect]
    assert table.sheet("Robur").values["physique"] == physique
    assert table.sheet("Robur").tags == (["disadvantaged"] if physique == 3 else [])


def test_a_talent_comes_too_late_after_an_open_roll(table):
    table.given("learn Robur Carapace", "wound Robur physique grave", "test Phineas social 33")
    assert "no wound that can still be cancelled" in table.refused("talent Robur Carapace soften")
