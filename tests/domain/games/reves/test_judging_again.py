"""What a correction upstream does to a later action: it is judged again from the corrected state."""

import pytest

from domain.deciding.rejudge import difference
from tests.domain.games.reves.crew import given


def judged_again(line, played_after, corrected):
    table = given(*played_after, line)
    return difference(table.game, given(*corrected).state, table.moment.action)


@pytest.mark.parametrize(
    ("line", "played_after", "corrected"),
    [
        ("test Anne agilite 23", ["thresholds bon_moyen=7"], []),
        ("attack Pirate Anne damage=2 23", ["attack Pirate Anne damage=2 23"], []),
        ("repair Anne Hauler 23", ["hit Hauler damage=3"], []),
        ("power Anne 11 difficulty=facile", ["power Anne 11"], []),
        (
            "manoeuvre Anne Hauler Pirate Wasp 44 12",
            ["chase Wasp Hauler distance=proche"],
            ["chase Wasp Hauler distance=lointaine"],
        ),
    ],
)
def test_other_numbers_with_the_same_outcome_are_no_difference(line, played_after, corrected):
    assert judged_again(line, played_after, corrected) is None


def test_another_outcome_is_listed():
    found = judged_again("test Anne agilite 44", ["thresholds bon_moyen=7"], [])
    assert (found.reason.en, found.impossible) == ("success instead of failure.", False)


def test_other_harm_is_listed():
    found = judged_again("hit Anne damage=2", ["sheet Anne armour=1"], [])
    assert (found.reason.en, found.impossible) == ("its effects would differ.", False)


def test_a_power_whose_wait_would_not_be_over_is_impossible():
    assert judged_again("power Anne 11", ["power Anne 11", "time minutes=1"], ["power Anne 11"]).impossible
