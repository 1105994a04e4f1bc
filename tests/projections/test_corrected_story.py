"""A correction equals the history played without the mistake, wherever later outcomes are unaffected."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.games.registry import GAMES
from domain.model.wording import AUDIENCES
from projections import characters
from tests import strategies
from tests.projections.views import recorded


def told(reader):
    """The story, but for what a correction leaves as it was: the numbers of actions, and the totals as played."""
    return {
        "standing": reader.standing(),
        "sheets": reader.show(),
        "names": reader.ask(characters.names),
        "story": [(e.verb, e.note, e.session, e.scene, e.fight, e.round, e.secret) for e in reader.story()],
        "outcomes": [(roll.character, roll.outcome) for entry in reader.story() for roll in entry.rolls],
        "drift": [(s.character, s.gauge, s.session, s.cause, s.requested, s.before, s.after) for s in reader.drift()],
        "fights": reader.fights(),
        "replay": [[(s.round, s.before, s.after) for s in reader.replay(fight.number)] for fight in reader.fights()],
    }


@pytest.mark.parametrize("system", GAMES)
@strategies.budget(6)
@given(data=st.data())
def test_a_correction_equals_the_history_without_the_mistake(journal, play, system, data):
    # A line names characters by the names of its day, so it can't be played again once those have changed.
    lines = strategies.lines(system, lots=False).filter(lambda line: "name=" not in line)
    opening = strategies.OPENING[system]
    corrected = play(*opening, "note -- Dawn.", system=system)
    story = {len(opening) + 1: "note -- Dawn."}
    for line in data.draw(st.lists(lines, min_size=12, max_size=24)):
        if number := recorded(journal, corrected, line):
            story[number] = line

    for mistake in data.draw(st.lists(st.sampled_from(list(story)), min_size=1, max_size=5, unique=True)):
        mend = data.draw(st.none() | lines)
        # An amendment that brings in someone else hands them the later actions of the one it replaces.
        recasts = mend and mend.startswith(("pc", "npc", "vehicle"))
        if not recasts and recorded(journal, corrected, f"amend {mistake} {mend}" if mend else f"undo {mistake}"):
            story[mistake] = mend

    straight = play(*opening, *filter(None, story.values()), system=system)
    for audience in AUDIENCES:
        assert told(journal.read(corrected, audience)) == told(journal.read(straight, audience))
