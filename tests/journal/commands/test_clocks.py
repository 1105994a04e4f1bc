"""Clocks on threads."""

import pytest

from domain.model.clock import Clock
from journal import Refusal
from journal.queries.dossiers import dossier
from journal.queries.screen import screen_of
from journal.queries.table import threads_to_resolve
from journal.views.replay.story import corrected


def clock(journal, campaign, audience="gm"):
    return journal.read(campaign, audience).ask(dossier, "Storm").sheet.clock


def on_screen(journal, campaign):
    return [(one.name, one.clock.filled) for one in journal.read(campaign).ask(screen_of).clocks]


def in_replay(journal, campaign, audience):
    steps = journal.read(campaign, audience).ask(corrected, 1, "en")["steps"]
    return [step["clock"] for step in steps if "clock" in step]


@pytest.mark.parametrize("system", ["robur", "reves"])
def test_a_clock_is_held_within_its_segments_and_follows_corrections(journal, play, system):
    lines = "session", "élément Storm genre=intrigue horloge=4", "cocher Storm +3", "tick Storm +3", "tick Storm -1"
    campaign = play(*lines, system=system)
    assert in_replay(journal, campaign, "player") == [(3, 4), (4, 4), (3, 4)]
    journal.do(campaign, "undo 3")
    assert clock(journal, campaign) == Clock(2, 4)
    journal.do(campaign, "amend 2 lore Storm kind=thread clock=2")
    assert clock(journal, campaign) == Clock(1, 2)
    assert journal.do(campaign, "tick Storm").sentence.en == "The clock of “Storm” stands at 2 of 2. Time is up."
    journal.do(campaign, "tick Storm -9")
    assert clock(journal, campaign) == Clock(0, 2)


def test_a_thread_gains_a_clock_resizes_it_and_loses_it(journal, play):
    campaign = play("lore Storm kind=thread", "clock Storm 6", "tick Storm +5", "horloge Storm 4")
    assert clock(journal, campaign) == Clock(4, 4)
    journal.do(campaign, "clock Storm 0")
    assert clock(journal, campaign) is None
    assert on_screen(journal, campaign) == []


def test_a_hidden_clock_is_secret_until_its_reveal_shows_it_as_it_stands(journal, play):
    campaign = play("session", "lore Storm kind=thread clock=6 hidden", "tick Storm +3", "tick Storm -1")
    assert len(journal.read(campaign, "player").log()) == 1
    assert on_screen(journal, campaign) == in_replay(journal, campaign, "player") == []
    journal.do(campaign, "reveal Storm")
    assert "2 of 6" in journal.read(campaign, "player").log()[-1].sentence.en
    assert on_screen(journal, campaign) == [("Storm", 2)]
    assert in_replay(journal, campaign, "player") == [(2, 6)]
    journal.do(campaign, "resolve Storm")
    assert on_screen(journal, campaign) == []


def test_an_old_thread_with_a_clock_stays_at_hand_on_the_table(journal, play):
    campaign = play("lore Storm kind=thread clock=4", *(f"lore {name} kind=thread" for name in ("Debt", "Heir", "Map")))
    for count, names in (2, ["Storm", "Map"]), (9, ["Storm", "Map", "Heir", "Debt"]):
        assert [one.sheet.name for one in journal.read(campaign).ask(threads_to_resolve, "en", count)] == names


def test_what_a_clock_refuses(journal, play):
    campaign = play(
        "lore Debt kind=thread", "lore Storm kind=thread clock=4", "lore Old kind=thread clock=4", "resolve Old"
    )
    for line, why in {
        "lore Quay kind=place clock=4": "Only a thread",
        "clock Debt 13": "0 to 12",
        "tick Debt": "no clock",
        "tick Storm 0": "moves nothing",
        "tick Old": "already resolved",
    }.items():
        with pytest.raises(Refusal, match=why):
            journal.do(campaign, line)
