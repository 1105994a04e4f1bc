import pytest

from domain.games.reves.events import (
    ChaseEnded,
    ChaseRoundPlayed,
    ChaseStarted,
    EscapeSettled,
    OppositionSettled,
    Restored,
    TimePassed,
)
from tests.domain.games.reves.crew import ANNE, HAULER, PIRATE, WASP, given, harm, notices, rolled

A_DAY = TimePassed(minutes=1440)


def chase_notices(table):
    return [notice for notice in notices(table) if notice.startswith("Chase")]


@pytest.mark.parametrize(
    ("weapon", "damage", "armour", "levels"),
    [
        ("pistol", 1, 0, 1),
        ("cannon", 2, 0, 2),
        ("missiles", 3, 0, 3),
        ("cannon", 2, 1, 1),
        ("missiles", 3, 2, 1),
        ("pistol", 1, 2, 0),
    ],
)
def test_weapons_and_armour(weapon, damage, armour, levels):
    table = given(f"sheet Hauler armour={armour}")
    assert table.when(f"hit Hauler weapon={weapon}") == [harm(HAULER, levels, damage, armour=armour, weapon=weapon)]
    assert table.sheet("Hauler").values == {"solidity": 3 - levels}


def test_an_accident_costs_what_the_gm_says():
    assert given().when("accident Hauler damage=2") == [harm(HAULER, 2, accident=True)]


def test_the_duel_is_rolled_with_agility_or_appearance_and_is_easier_in_a_fighter():
    assert given().when("duel Anne Hauler Pirate Wasp 33 34 with=apparence against=agilite") == [
        rolled(ANNE, "duel", "apparence moyen", "33", "success", 6, vehicle=HAULER),
        rolled(PIRATE, "duel", "agilite moyen", "34", "success", 8, "facile", vehicle=WASP),
        OppositionSettled(character=ANNE, other=PIRATE, contest="duel", outcome="loss"),
    ]


def test_a_fighters_edge_stops_at_facile():
    assert given().when("duel Pirate Wasp Anne Hauler 33 34 difficulty=facile")[0].difficulty == "facile"


@pytest.mark.parametrize(
    ("mine", "my_outcome", "theirs", "their_outcome", "outcome"),
    [
        ("34", "success", "12", "success", "escaped"),
        ("12", "success", "12", "success", "escaped"),
        ("11", "success", "12", "success", "hit"),
        ("45", "failure", "12", "success", "hit"),
        ("45", "failure", "23", "failure", "held"),
    ],
)
def test_evasion_cushions_nothing(mine, my_outcome, theirs, their_outcome, outcome):
    assert given().when(f"evade Anne Hauler Pirate weapon=missiles {mine} {theirs} distance=lointaine") == [
        rolled(ANNE, "evasion", "agilite bon", mine, my_outcome, 8, vehicle=HAULER),
        rolled(PIRATE, "shot", "perception moyen", theirs, their_outcome, 4, "difficile", target=HAULER),
        EscapeSettled(character=HAULER, outcome=outcome),
        *([harm(HAULER, 2, damage=3, armour=1, weapon="missiles")] if outcome == "hit" else []),
    ]


def test_a_repair_gives_a_level_for_a_day():
    table = given("hit Hauler damage=3")
    assert table.when("repair Anne Hauler 44") == [
        rolled(ANNE, "repair", "education bon", "44", "success", 8, target=HAULER),
        Restored(character=HAULER, levels=1),
        A_DAY,
    ]
    assert table.sheet("Hauler").values == {"solidity": 2}
    assert "Game clock: day 2, 0:00." in notices(table)


def test_a_failed_repair_loses_the_day():
    assert given("hit Hauler damage=3").when("repair Anne Hauler 45") == [
        rolled(ANNE, "repair", "education bon", "45", "failure", 8, target=HAULER),
        A_DAY,
    ]


def test_a_repair_on_the_same_day_leaves_the_clock():
    assert given("hit Hauler damage=3").when("repair Anne Hauler 44 meanwhile")[1:] == [
        Restored(character=HAULER, levels=1)
    ]


def test_repairs_never_go_above_the_original():
    table = given("repair Anne Hauler 44")
    assert table.sheet("Hauler").values == {"solidity": 3}
    assert [warning.en for warning in table.warnings] == ["Hauler had no level to regain."]


@pytest.mark.parametrize(
    ("start", "faces", "result", "steps", "distance"),
    [
        ("moyenne", "44 12", "win", 1, "Lointaine"),
        ("moyenne", "12 44", "loss", -1, "Proche"),
        ("moyenne", "44 44", "tie", 0, "Moyenne"),
        ("moyenne", "45 45", "no_winner", 0, "Moyenne"),
        ("proche", "12 44", "loss", -1, "Proche"),
        ("tres-eloignee", "44 12", "win", 1, "Très éloignée"),
    ],
)
def test_each_round_of_a_chase_moves_the_distance_the_winners_way(start, faces, result, steps, distance):
    table = given()
    assert table.when(f"chase Wasp Hauler distance={start}") == [
        ChaseStarted(character=WASP, quarry=HAULER, distance=start)
    ]
    mine, theirs, *effects = table.when(f"manoeuvre Anne Hauler Pirate Wasp {faces}")
    assert (mine.difficulty, theirs.difficulty) == ("moyen", "facile")
    assert effects == [
        OppositionSettled(character=ANNE, other=PIRATE, contest="manoeuvre", outcome=result),
        ChaseRoundPlayed(character=WASP, steps=steps),
    ]
    assert chase_notices(table) == [f"Chase, round 2: Wasp is after Hauler, at distance {distance}."]
    assert table.state.stage.fight is None


def test_either_pilot_may_be_named_first():
    events = given("chase Wasp Hauler distance=moyenne").when("manoeuvre Pirate Wasp Anne Hauler 44 12")
    assert events[-1] == ChaseRoundPlayed(character=WASP, steps=-1)


def test_the_quarry_may_turn_on_its_pursuer():
    table = given("chase Wasp Hauler distance=moyenne", "chase Hauler Wasp distance=proche")
    assert chase_notices(table) == ["Chase, round 1: Hauler is after Wasp, at distance Proche."]


def test_the_gm_ends_a_chase():
    table = given("chase Wasp Hauler distance=moyenne")
    assert table.when("end chase Hauler") == [ChaseEnded(character=HAULER)]
    assert chase_notices(table) == []


@pytest.mark.parametrize("line", ["hit Wasp damage=1", "accident Hauler damage=3", "retire Wasp", "retire Hauler"])
def test_a_chase_ends_with_either_vehicle(line):
    assert chase_notices(given("chase Wasp Hauler distance=moyenne", line)) == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("manoeuvre Anne Hauler Pirate Wasp 12 12", "no chase between"),
        ("end chase Wasp", "in no chase"),
        ("chase Anne Wasp distance=proche", "not a vehicle"),
        ("duel Anne Wasp Pirate Wasp 12 12", "both sides"),
        ("duel Anne Hauler Pirate Wasp 12 12 with=force", "choose from agilite, apparence"),
        ("repair Anne Pirate 12", "not a vehicle"),
    ],
)
def test_refusals(line, cause):
    assert cause in given().refused(line)


@pytest.mark.parametrize(
    ("line", "difficulty"),
    [
        ("shoot Anne Wasp weapon=cannon 66", "tres-difficile"),
        ("shoot Pirate Hauler weapon=cannon 66", "tres-difficile"),
        ("evade Anne Hauler Pirate weapon=cannon 66 66", "tres-difficile"),
        ("shoot Anne Wasp weapon=cannon 66 distance=proche", "facile"),
        ("shoot Anne Pirate weapon=pistol 66", "moyen"),
    ],
)
def test_a_shot_takes_the_distance_of_its_targets_chase(line, difficulty):
    events = given("chase Wasp Hauler distance=very-far").when(line)
    assert [event.difficulty for event in events if getattr(event, "purpose", "") == "shot"] == [difficulty]


def test_a_shot_at_a_vehicle_in_two_chases_needs_its_distance():
    table = given("vehicle Gnat size=light", "chase Wasp Hauler distance=far", "chase Gnat Hauler distance=close")
    assert "several chases" in table.refused("shoot Pirate Hauler weapon=cannon 66")


def test_an_open_shot_tells_nothing_of_a_secret_chase():
    hidden = ("vehicle Gnat size=light hidden", "vehicle Moth size=light hidden")
    shot, *_ = given(*hidden, "chase Gnat Moth distance=very-far").when("shoot Anne Moth weapon=cannon 66")
    assert shot.difficulty == "moyen"
