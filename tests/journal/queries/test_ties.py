from uuid import uuid4

import pytest

from hubris import Refusal
from journal.queries.ties import ties


@pytest.fixture
def sky(journal):
    journal.new(name := f"Sky {uuid4().hex}", system="robur")
    return name


@pytest.fixture
def play(journal, sky):
    def play(*lines):
        for line in lines:
            journal.do(sky, line)
        readers = (journal.read(sky, audience) for audience in ("gm", "player"))
        return [[(tie.name, tie.pull) for tie in reader.ask(ties)] for reader in readers]

    play("pc Ada M3 P3 S4 hubris=3", "lore Rose kind=person", "lore Vane kind=person hidden")
    return play


ROSE, VANE = ("Rose", "anchor"), ("Vane", "pride")


def test_a_tie_to_someone_hidden_comes_out_with_them(play):
    assert play("attache Ada Rose ancrage -- Sa fille.", "tie Ada Vane pride") == [[ROSE, VANE], [ROSE]]
    assert play("reveal Vane") == [[ROSE, VANE]] * 2
    assert play("undo") == [[ROSE, VANE], [ROSE]]
    assert play("untie Ada Vane", "reveal Vane") == [[ROSE]] * 2


def test_a_secret_tie_waits_for_its_own_reveal(play):
    assert play("tie Ada Vane pride secret", "reveal Vane") == [[VANE], []]
    assert play("reveal 4") == [[VANE]] * 2


def test_words_that_name_something_hidden_hold_the_tie(play):
    assert play("tie Ada Rose anchor -- Vane’s ward.") == [[ROSE], []]


def test_an_untie_is_as_secret_as_its_tie(play, journal, sky):
    play("tie Ada Rose anchor secret", "untie Ada Rose", "insert 4 pc Bo M3 P3 S4 hubris=3")
    assert journal.read(sky, "player").ask(lambda scope: scope.actions) == 3
    with pytest.raises(Refusal, match="no tie"):
        play("untie Ada Rose")
    assert play("tie Ada Rose anchor", "tie Ada Rose pride secret") == [[("Rose", "pride")], [ROSE]]
    assert play("untie Ada Rose") == [[], []]
    assert play("amend 9 untie Ada Rose -- She has left.") == [[], []]
    assert play("undo 10", "undo 9") == [[("Rose", "pride")], [ROSE]]
