"""The corrected story, by game session: the GM's summary, and the shifts of gauges.

A query that could tell of later times requires `until`: the last game session that it may know of, or None for today.
"""

from dataclasses import dataclass

from domain.model.action import START, StoryPosition, just_after
from domain.secrets import disclosure
from domain.story.annotations import Summarised, SummarisedForGm
from projections import annotations, chapters, gauges
from projections.gauges import Shift
from projections.scope import Scope


@dataclass(frozen=True)
class Summary:
    """The GM's account of a game session, in Markdown."""

    text: str = ""
    secret: str = ""
    """Always empty for players."""


def summary_of(scope: Scope, session: int | None) -> Summary:
    """A game session's summary. What comes before the first has an empty one."""
    if not session:
        return Summary()
    kinds = (Summarised, SummarisedForGm) if disclosure.sees_all(scope.audience) else (Summarised,)
    start, _ = chapters.places(scope, session)
    return Summary(*(annotations.latest(scope, kind, start, just_after(start)).get(start, "") for kind in kinds))


def gauge_shifts(scope: Scope, *, until: int | None, since: int = 0) -> list[Shift]:
    """The shifts from the start of one game session to the end of another, in the story's order."""
    start = chapters.places(scope, since)[0] if since else START
    return gauges.shifts(scope, start, end_of(scope, until))


def end_of(scope: Scope, session: int | None) -> StoryPosition | None:
    """Where the next game session starts, if there is one."""
    return None if session is None else chapters.places(scope, session)[1]
