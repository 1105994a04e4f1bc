"""The GM asks for a roll, and the player gives the dice."""

from uuid import uuid4

import pytest

from journal import Refusal
from journal.commands import asked_rolls
from journal.queries.asked_rolls import waiting
from tests.journal.commands.test_seats import LEVELS, TABLE


def test_the_dice_of_the_player_who_is_asked_are_recorded_once(journal, play):
    store, (campaign,) = journal.store, journal.store.ids(play(*TABLE))
    asked_rolls.ask(store, campaign, "test Ida social")
    (replaced,) = journal.read(campaign).ask(waiting)
    asked_rolls.ask(store, campaign, "test Ida mental advantage")
    (asked,) = journal.read(campaign).ask(waiting)
    assert asked.words.fr == "Ida · Test · Mental · Avantage"
    assert journal.read(campaign).ask(lambda scope: waiting(scope.for_players("Max"))) == []
    for player, request, faces in (("Max", asked, "652"), ("Léa", replaced, "65"), ("Léa", asked, "65")):
        with pytest.raises(Refusal):
            asked_rolls.answer(store, campaign, player, request.id, {"dice": faces}, uuid4())
    id = uuid4()
    first, again = (asked_rolls.answer(store, campaign, "Léa", asked.id, {"dice": "652"}, id) for _ in range(2))
    assert (first, first.number, first.rolls[0].total, journal.read(campaign).ask(waiting)) == (again, 5, 14, [])


def test_a_roll_that_is_made_another_way_no_longer_waits(journal, play):
    (campaign,) = journal.store.ids(play(f"pc Ida {LEVELS} player=Léa", "session", system="reves"))
    asked_rolls.ask(journal.store, campaign, "test Ida force")
    journal.do(campaign, "test Ida force secret")
    assert len(journal.read(campaign).ask(waiting)) == 1
    journal.do(campaign, "test Ida force")
    assert journal.read(campaign).ask(waiting) == []


def test_nothing_secret_is_asked(journal, play):
    (campaign,) = journal.store.ids(play(*TABLE, "npc Ombre M5 P5 S5 hidden"))
    for line in ("attack Ida Ombre mental", "test Ida mental secret", "test Ida mental -- Ombre", "test Boss mental"):
        with pytest.raises(Refusal):
            asked_rolls.ask(journal.store, campaign, line)
    assert journal.read(campaign).ask(waiting) == []
