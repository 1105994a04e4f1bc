"""Each time that a prepared item or a cue was played, among the actions that stand."""

from collections.abc import Collection
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import ColumnElement, Select, Uuid, any_, bindparam, exists, func, select
from sqlalchemy.dialects.postgresql import ARRAY

from projections.actions import actions
from projections.chapters import chapters
from projections.scope import Scope


class Playing(NamedTuple):
    prepared: UUID
    first: int
    """The number of its first action."""
    actions: int


def playings(scope: Scope, prepared: Collection[UUID]) -> list[Playing]:
    """Of these items and cues, oldest first."""
    if not prepared:
        return []
    return list(map(Playing._make, scope.connection.execute(scope.statement(_playings), {"ids": list(prepared)})))


def in_this_scene(scope: Scope) -> set[UUID]:
    """The items and cues that have been played since the scene began."""
    return {row.prepared for row in scope.rows(scope.statement(_in_this_scene))}


def _playings(scope: Scope) -> Select[Any]:
    row = actions.c
    columns: list[Any] = [row.prepared, row.batch, func.count(row.place.distinct())]
    played = select(*columns).where(_stands(scope), row.prepared == any_(bindparam("ids", type_=ARRAY(Uuid))))
    return played.group_by(row.prepared, row.batch).order_by(row.batch)


def _in_this_scene(scope: Scope) -> Select[Any]:
    scene = select(chapters.c.place).where(scope.visible(chapters)).order_by(chapters.c.place.desc()).limit(1)
    since = actions.c.place >= scene.scalar_subquery()
    return select(actions.c.prepared).where(_stands(scope), actions.c.prepared.is_not(None), since)


def _stands(scope: Scope) -> ColumnElement[bool]:
    row, there = actions.c, actions.alias().c  # An action that was amended has still been played.
    stands = exists().where(there.campaign_id == row.campaign_id, there.place == row.place, there.struck_by.is_(None))
    return scope.visible(actions) & stands
