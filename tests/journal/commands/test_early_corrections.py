"""A correction stops where the story rejoins its old course, and leaves what a whole refold would."""

import pytest

from domain.corrections import correcting
from domain.deciding import requests
from domain.model.action import END
from journal.system.clock_and_dice import request_for
from tests.projections.views import everything

OPENING = (
    *("pc Ada M3 P3 S4 hubris=4", "npc Tom M3 P3 S3", "session", "note -- Fog.", "wound Ada physique light"),
    *("note secret -- Zanzibar", "npc Spy M3 P3 S3", "heal Ada", "retire Spy"),
)
LATER = (*("test Ada mental 33", "hubris Ada +1", "hubris Ada -1") * 10, "reveal 6", "wound Ada social light")


def stop_of(journal, campaign, line):
    with journal.store.writing(campaign) as work:
        asked = requests.read(work.campaign.game, line)
        return correcting.consider(work.campaign.decider(request_for(line), work.history), asked).impact.walk.stop


@pytest.mark.parametrize(
    ("line", "stop"),
    [("undo 4", (5,)), ("insert 4 note -- Rain.", (5,)), ("undo 5 keep", (41,)), ("amend 2 npc Tim M3 P3 S3", END)],
)
def test_a_correction_plays_no_further_than_its_effects(journal, play, line, stop):
    assert stop_of(journal, play(*OPENING, *LATER), line) == stop


def test_a_healed_wound_stops_at_the_healing_unless_a_later_reveal_quotes_the_stretch(journal, play):
    assert stop_of(journal, play(*OPENING, *LATER[:-2]), "undo 5 keep") == (9,)


def test_stopping_early_leaves_what_was_never_entered_otherwise(journal, play):
    corrected = play(*OPENING, *LATER[:-2], "amend 5 keep wound Ada mental light", "amend 4 note -- Rain.")
    direct = play(*OPENING[:3], "note -- Rain.", "wound Ada mental light", *OPENING[5:], *LATER[:-2])
    for audience in ("gm", "player"):
        one, other = (everything(journal.read(campaign, audience)) for campaign in (corrected, direct))
        assert [entry.text for entry in one["story"]] == [entry.text for entry in other["story"]]
        assert [one[view] for view in ("show", "drift", "names")] == [
            other[view] for view in ("show", "drift", "names")
        ]
    assert journal.verify(corrected)[0].faults == []
