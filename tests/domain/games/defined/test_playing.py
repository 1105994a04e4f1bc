"""A game that is only a definition, played on the aggregate."""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from domain.games.definition_table import from_table, to_table
from domain.games.registry import READY_MADE, game_for, redefining
from domain.model.definition import Faulty
from domain.refusal import Refusal
from journal.formats import definitions
from tests.domain.table import Table

HARBOUR = definitions.read((Path(__file__).parents[3] / "cases/harbour.toml").read_bytes())
IDA = "pc Ida Nerve=2 Wits=1 Charm=0 Muscle=-1"
UNDER = {"dice": "1d100", "under": True, "band": [{"name": "Raté", "up_to": -1, "fails": True}, {"name": "Réussi"}]}


def harbour(**keys):
    return from_table({key: value for key, value in (to_table(HARBOUR) | keys).items() if value is not None})


def table(*lines, **keys):
    return Table(harbour(**keys), IDA, "session", *lines)


def change(played, **keys):
    return played.when(redefining(played.game, harbour(**keys)))


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("test Ida nerve 22", "miss"),
        ("test Ida nerve 23", "weak_hit"),
        ("test Ida muscle 625 adv", "strong_hit"),
        ("test Ida muscle 625 dis", "miss"),
        ("test Ida nerve 34 dd=10", "miss"),
        ("test Ida nerve 12 dd=5", "weak_hit"),
    ],
)
def test_bands_read_the_dice_plus_the_trait(line, outcome):
    assert table().when(line)[0].outcome == outcome


@pytest.mark.parametrize(
    ("faces", "total", "outcome"),
    [
        ("60", 60, "reussi"),
        ("61", 61, "rate"),
        ("00", 100, "rate"),
        ("90 12 adv", 12, "reussi"),
        ("90,12 dis", 90, "rate"),
    ],
)
def test_rolling_under_reads_the_trait_less_the_dice_and_avantage_keeps_the_lowest(faces, total, outcome):
    (rolled,) = table("sheet Ida Nerve=60", **UNDER).when(f"test Ida nerve {faces}")
    assert (rolled.total, rolled.outcome, rolled.aim().against) == (total, outcome, 60)


def test_odds_are_exact_for_any_dice():
    played = table("sheet Ida Nerve=60", **UNDER)
    assert played.odds("test Ida nerve").chances["reussi"] == Fraction(60, 100)
    assert played.odds("test Ida nerve adv").chances["reussi"] == 1 - Fraction(40, 100) ** 2


def test_a_face_that_the_die_lacks_is_refused():
    assert "1 to 20" in table(dice="1d20").refused("test Ida nerve 21")


def test_a_cause_and_a_named_end_are_told():
    played = table("shift Ida heat to=5", "shift Ida heat noise")
    assert played.told().text.en == "Ida gains 1 Heat and reaches “Hunted” (Noise: 5 → 6)."
    assert played.sheet("Ida").tags == ["hunted"]


def test_what_a_definition_leaves_out_has_no_verb():
    verbs = game_for(harbour(joker=None)).verb.keys()
    assert not verbs & {"attack", "wound", "heal", "fight", "round", "end fight", "joker", "rule", "hubris"}


def test_a_change_holds_from_its_line_on_and_sheets_follow_it():
    played = table("shift Ida heat +3")
    change(
        played,
        traits=["Guts", "Wits", "Muscle", "Luck", "Lore"],
        dice="1d20",
        gauge=[{"name": "Fame", "max": 3}],
        joker=None,
    )
    assert played.sheet("Ida").values == {"guts": 2, "wits": 1, "muscle": -1, "luck": 0, "lore": 0, "heat": 3}
    assert [warning.en.split(".")[0] for warning in played.warnings] == [
        "Sheets lose Charm",
        "Every sheet gains Luck, Lore, at 0 until you change it",
        "Nerve becomes Guts, and keeps its values",
        "Heat becomes Fame, and keeps its values",
        "Ida: Fame goes from 4 to 3",
    ]
    assert played.when("test Ida guts 17")[0].total == 19


@pytest.mark.parametrize("system", ["robur", "reves"])
def test_a_game_written_in_code_keeps_its_rules(system):
    with pytest.raises(Refusal, match="can’t be changed"):
        redefining(READY_MADE[system], HARBOUR)


@pytest.mark.parametrize("system", ["robur", "jekyll", "frankenstein", "alice"])
def test_a_printed_definition_reads_back(system):
    assert definitions.read(definitions.write(READY_MADE[system])) == READY_MADE[system].definition


@pytest.mark.parametrize(
    ("keys", "key"),
    [
        ({"name": None}, "name"),
        ({"trait": []}, "trait"),
        ({"traits": []}, "traits"),
        ({"traits": ["Wits", "wits"]}, "traits"),
        ({"traits": ["a=b"]}, "traits"),
        ({"traits": ["Secret"]}, "traits"),
        ({"traits": ["Heat"]}, "gauge[1].name"),
        ({"dice": "2d6+1"}, "dice"),
        ({"dice": "30d100"}, "dice"),
        ({"under": "yes"}, "under"),
        ({"under": True, "fights": "erosion"}, "fights"),
        ({"band": [{"name": "A", "up_to": 9}, {"name": "B", "up_to": 6}, {"name": "C"}]}, "band[2].up_to"),
        ({"band": [{"name": "A", "up_to": 6}, {"name": "B", "up_to": 9}]}, "band[2].up_to"),
        ({"gauge": [{"name": "Heat", "max": 6, "start": 7}]}, "gauge[1].start"),
        ({"gauge": [{"name": "Heat", "max": 6, "direction": "down"}]}, "joker.glory.Heat"),
        ({"gauge": [{"name": "Heat", "max": 6, "causes": {"Noise": 0}}]}, "gauge[1].causes.Noise"),
        ({"joker": {"glory": {"Fame": 1}}}, "joker.glory"),
    ],
)
def test_a_faulty_definition_names_its_key(keys, key):
    with pytest.raises(Faulty) as caught:
        game_for(harbour(**keys))
    assert caught.value.key == key
    assert caught.value.say("fr") != caught.value.say("en")


def test_no_faulty_definition_can_exist():
    with pytest.raises(Faulty):
        replace(HARBOUR, sides=10**9)
