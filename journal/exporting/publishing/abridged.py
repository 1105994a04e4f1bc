"""Bounds on what one replay of the published file holds. The story is always whole."""

from domain.model.action import END, StoryPosition
from projections import chapters, fights
from projections.log import entries
from projections.scope import Scope

FIGHT_STEPS = 500
SESSION_STEPS = 1000


def cuts_fight(scope: Scope, fight: int) -> bool:
    return len(fights.steps_of(scope, fight, FIGHT_STEPS + 1)) > FIGHT_STEPS


def replay_stop(scope: Scope, session: int) -> StoryPosition:
    """Where the replay of a game session is cut short, or `END` if it is whole."""
    start, stop = chapters.stretch(scope, session)
    cut = entries.place_after(scope, start, SESSION_STEPS)
    return cut if cut < stop else END
