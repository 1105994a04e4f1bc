"""Lore that is made with `@` is as secret as the words that name it."""

import pytest

from journal import Refusal
from journal.commands import new_lore
from journal.commands.new_lore import NewLore
from journal.system.clock_and_dice import request_for

TABLE = ("pc Ada M3 P3 S4 hubris=4 player=Pia", "npc Spy M3 P3 S3 hidden", "session", "note secret -- A plot.")


def record(journal, campaign, request):
    (campaign_id,) = journal.store.ids(campaign)
    return new_lore.record(journal.store, campaign_id, request, [NewLore("Vane", "person")])


def known(journal, campaign, audience):
    return "Vane" in [subject.name for subject in journal.read(campaign, audience).dossiers()]


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("note -- Vane waits.", True),
        ("summary -- Vane waits.", True),
        ("describe Vane -- A tall man.", True),
        ("note to=Pia -- Vane waits.", False),
        ("note secret -- Vane waits.", False),
        ("test Spy mental 33 -- For Vane.", False),
        ("summary secret -- Vane waits.", False),
        ("describe Spy -- Works for Vane.", False),
        ("npc Ogre M3 P3 S3 -- Works for Vane.", False),
    ],
)
def test_it_is_hidden_unless_players_read_the_words(journal, play, line, shown):
    campaign, request = play(*TABLE), request_for(line)
    first, again = (record(journal, campaign, request)[-1] for _ in range(2))
    assert first.number == again.number == journal.read(campaign).overview().actions == len(TABLE) + 2
    assert (known(journal, campaign, "gm"), known(journal, campaign, "player")) == (True, shown)
    assert ("Vane" in repr(journal.read(campaign, "player").log())) == shown


def test_a_refused_action_makes_none(journal, play):
    campaign = play(*TABLE)
    with pytest.raises(Refusal):
        record(journal, campaign, request_for("note to=Nobody -- Vane waits."))
    assert not known(journal, campaign, "gm")


def test_a_name_that_was_taken_meanwhile_is_only_mentioned(journal, play):
    campaign = play(*TABLE, "lore Vane kind=place")
    assert len(record(journal, campaign, request_for("note -- Vane waits."))) == 1
