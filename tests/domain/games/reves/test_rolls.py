import pytest

from domain.games.reves.events import OppositionRuleSet, OppositionSettled, ThresholdsEntered
from domain.games.reves.ladders import DIFFICULTIES, LEVELS
from domain.games.reves.sheet import Cell
from domain.games.reves.thresholds import CELLS, stand_in
from tests.domain.games.reves.crew import ANNE, PIRATE, given, notices, rolled


def test_the_stand_in_table():
    assert [[stand_in(level, difficulty) for difficulty in DIFFICULTIES] for level in LEVELS] == [
        [6, 4, 2, 2],
        [8, 6, 4, 2],
        [10, 8, 6, 4],
        [11, 10, 8, 6],
        [11, 11, 9, 7],
    ]


@pytest.mark.parametrize(("faces", "outcome"), [("34", "success"), ("44", "success"), ("45", "failure")])
def test_a_roll_succeeds_at_or_under_its_threshold(faces, outcome):
    assert given().when(f"test Anne agilite {faces}") == [rolled(ANNE, "test", "agilite bon", faces, outcome, 8)]


def test_difficulty_moves_the_threshold():
    assert given().when("test Anne agilité 23 difficulté=très-difficile") == [
        rolled(ANNE, "test", "agilite bon", "23", "failure", 4, "tres-difficile")
    ]


def test_a_threshold_given_for_one_roll_comes_before_any_table():
    assert given("thresholds bon_moyen=7").when("test Anne agilite 45 threshold=9") == [
        rolled(ANNE, "test", "agilite bon", "45", "success", 9, source="given")
    ]


def test_the_campaigns_table_replaces_the_stand_in_cell_by_cell():
    table = given()
    assert table.when("thresholds bon_moyen=7") == [
        ThresholdsEntered(cells=(Cell(level="bon", difficulty="moyen", threshold=7),))
    ]
    assert table.when("test Anne agilite 44") == [
        rolled(ANNE, "test", "agilite bon", "44", "failure", 7, source="table")
    ]
    assert table.when("test Anne force 33") == [rolled(ANNE, "test", "force moyen", "33", "success", 6)]


def test_the_form_opens_with_the_gms_cells_alone():
    table = given("thresholds bon_moyen=7 faible_facile=5", "thresholds bon_moyen=9")
    assert table.game.panel.remembered(table.state, "thresholds") == {"bon_moyen": 9, "faible_facile": 5}
    assert table.when("thresholds reset") == [ThresholdsEntered(reset=True)]
    assert table.game.panel.remembered(table.state, "thresholds") == {}


def test_the_stand_in_is_labelled_for_as_long_as_it_is_used():
    table = given("test Anne agilite 44")
    assert "stand-in threshold 8" in table.told("player").sentence.en
    assert table.told("player").rolls[0].against_label.fr == "seuil provisoire"
    assert "Hubris’s own" in table.odds("test Anne agilite").advice.en
    assert "stand-in" in notices(table)[0]
    assert "19 of the 20" in notices(table.given("thresholds bon_moyen=7"))[0]
    table.given("thresholds " + " ".join(f"{key}=7" for key in CELLS), "test Anne agilite 44")
    assert "stand-in" not in " ".join(
        [*notices(table), table.told().sentence.en, table.odds("test Anne force").advice.en]
    )


@pytest.mark.parametrize(("faces", "threshold", "mishap"), [("66", 10, True), ("66", 11, False), ("56", 10, False)])
def test_a_double_six_allows_a_mishap_unless_the_threshold_was_11(faces, threshold, mishap):
    table = given()
    assert table.when(f"test Anne force {faces} threshold={threshold}") == [
        rolled(ANNE, "test", "force moyen", faces, "failure", threshold, source="given", mishap=mishap)
    ]
    assert ("mishap" in table.told().sentence.en) == mishap


@pytest.mark.parametrize(
    ("rule", "mine", "my_outcome", "theirs", "their_outcome", "result"),
    [
        ("higher", "11", "success", "45", "failure", "win"),
        ("higher", "56", "failure", "11", "success", "loss"),
        ("higher", "34", "success", "23", "success", "win"),
        ("higher", "23", "success", "33", "success", "loss"),
        ("higher", "23", "success", "14", "success", "tie"),
        ("higher", "56", "failure", "45", "failure", "no_winner"),
        ("margin", "23", "success", "33", "success", "win"),
        ("margin", "34", "success", "23", "success", "tie"),
        ("margin", "44", "success", "23", "success", "loss"),
    ],
)
def test_oppositions(rule, mine, my_outcome, theirs, their_outcome, result):
    table = given()
    assert table.when(f"rule opposition={rule}") == [OppositionRuleSet(opposition=rule)]
    assert table.when(f"oppose Anne Pirate agilite {mine} {theirs} against=perception") == [
        rolled(ANNE, "opposition", "agilite bon", mine, my_outcome, 8),
        rolled(PIRATE, "opposition", "perception moyen", theirs, their_outcome, 6),
        OppositionSettled(character=ANNE, other=PIRATE, contest="opposition", outcome=result),
    ]
    assert any("House rule" in notice for notice in notices(table)) == (rule == "margin")


@pytest.mark.parametrize(
    ("options", "difficulties"),
    [("difficulty=difficile", ["difficile"] * 2), ("difficulty=facile other_difficulty=moyen", ["facile", "moyen"])],
)
def test_conditions_weigh_on_both_sides_or_on_one(options, difficulties):
    events = given().when(f"oppose Anne Pirate force 11 11 {options}")
    assert [event.difficulty for event in events[:2]] == difficulties


def test_without_faces_the_program_throws_each_side_in_turn():
    faces = iter([1, 2, 3, 4])
    events = given().when("oppose Anne Pirate force", roller=lambda sides: next(faces))
    assert [(event.faces, event.typed) for event in events[:2]] == [((1, 2), False), ((3, 4), False)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("test Anne force 123", "needs 2 dice"),
        ("test Hauler force 12", "is a vehicle"),
        ("oppose Anne Anne force 12 12", "both sides"),
        ("oppose Anne Pirate force 12", "2 throws"),
        ("thresholds", "No threshold is given"),
        ("thresholds bon_moyen=13", "from 2 to 12"),
    ],
)
def test_refusals(line, cause):
    assert cause in given().refused(line)


def test_rolls_need_a_game_session():
    assert "No game session" in given("end session").refused("test Anne force 12")
