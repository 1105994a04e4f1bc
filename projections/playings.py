"""Each time that a prepared item or a cue was played, among the actions that stand."""

from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import Select, exists, func, select

from projections.actions import actions
from projections.chapters import chapters
from projections.scope import Scope


class Playing(NamedTuple):
    prepared: UUID
    first: int
    """The number of its first action."""
    actions: int
    in_this_scene: bool


def playings(scope: Scope) -> list[Playing]:
    """Oldest first."""
    return [Playing(*row) for row in scope.rows(scope.statement(_playings))]


def _playings(scope: Scope) -> Select[Any]:
    row, there = actions.c, actions.alias().c  # An action that was amended has still been played.
    stands = exists().where(there.campaign_id == row.campaign_id, there.place == row.place, there.struck_by.is_(None))
    scene = select(chapters.c.place).where(scope.visible(chapters)).order_by(chapters.c.place.desc()).limit(1)
    since = func.coalesce(func.max(row.place) >= scene.scalar_subquery(), False)
    columns: list[Any] = [row.prepared, row.batch, func.count(row.place.distinct()), since]
    played = select(*columns).where(scope.visible(actions), row.prepared.is_not(None), stands)
    return played.group_by(row.prepared, row.batch).order_by(row.batch)
