"""The actions that are always highlights, found without folding the story."""

from sqlalchemy import select

from domain.analysis import highlights
from domain.game import AnyGame, Reason
from domain.model.action import END, START, Moment, StoryPosition
from domain.secrets import disclosure
from domain.story.annotations import Starred
from projections import annotations
from projections.rows import Rows
from projections.scope import Scope
from projections.tables import landmarks


def project(rows: Rows, game: AnyGame, moment: Moment) -> None:
    if reason := highlights.landmark(game, moment):
        rows.add(landmarks, place=moment.action.head.place, reason=reason, disclosed=disclosure.sees("player", moment))


def reasons(scope: Scope, start: StoryPosition = START, stop: StoryPosition = END) -> dict[StoryPosition, Reason]:
    """With the stars, some of which may wait at a place where this audience sees no action."""
    place = landmarks.c.place
    found = scope.rows(select(place, landmarks.c.reason).where(scope.visible(landmarks), place >= start, place < stop))
    starred = annotations.latest(scope, Starred, start, stop)
    stars: dict[StoryPosition, Reason] = {place: "starred" for place, on in starred.items() if on}
    return {row.place: row.reason for row in found} | stars
