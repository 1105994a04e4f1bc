"""The prepared items, in the GM's order. The table declares no visibility, so players read none of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from sqlalchemy import Boolean, Connection, Integer, Select, Text, Uuid, exists, func, select
from sqlalchemy.dialects.postgresql import ARRAY, insert

from domain import cues
from domain.game import AnyGame
from domain.prep import ItemAnnotated, ItemMoved, ItemWritten, PrepEvent
from domain.secrets import hidden_names
from projections.actions import actions
from projections.row_buffer import packed
from projections.scope import Scope
from projections.tables import campaign_table, required

prep = campaign_table(
    "prep",
    ("id",),
    *required(id=Uuid, rank=Integer, title=Text, lines=ARRAY(Text), hidden_names=Text),
    *required(notes=Text, is_scene=Boolean, cues=ARRAY(Uuid)),
)


@dataclass(frozen=True)
class Item:
    id: UUID
    title: str
    lines: list[str]
    played: int
    """How many times, leaving out those that were undone."""
    notes: str = ""
    is_scene: bool = False
    cues: Sequence[UUID | None] = ()
    """For each line, its id if it waits for its moment. The action that gives it holds that id as `prepared`."""


def project(connection: Connection, campaign_id: UUID, game: AnyGame, event: PrepEvent) -> None:
    ours = prep.c.campaign_id == campaign_id
    if isinstance(event, ItemWritten):
        last = select(func.coalesce(func.max(prep.c.rank) + 1, 0)).where(ours).scalar_subquery()
        hidden = packed(list(hidden_names.prepared(game, event.lines)))
        words: dict[str, object] = {"title": event.title, "lines": list(event.lines), "hidden_names": hidden}
        words |= {"is_scene": cues.opens_a_scene(game, event.lines), "cues": cues.of(game, event)}
        new = insert(prep).values(campaign_id=campaign_id, id=event.item, rank=last, notes="", **words)
        connection.execute(new.on_conflict_do_update(index_elements=list(prep.primary_key), set_=words))
    elif isinstance(event, ItemAnnotated):
        connection.execute(prep.update().where(ours, prep.c.id == event.item).values(notes=event.notes))
    elif isinstance(event, ItemMoved):
        order = list(connection.scalars(select(prep.c.id).where(ours, prep.c.id != event.item).order_by(prep.c.rank)))
        order.insert(event.rank, event.item)
        for rank, item in enumerate(order):
            connection.execute(prep.update().where(ours, prep.c.id == item).values(rank=rank))
    else:
        connection.execute(prep.delete().where(ours, prep.c.id == event.item))


def items(scope: Scope) -> list[Item]:
    return [Item(*row) for row in scope.rows(scope.statement(_items))]


def _items(scope: Scope) -> Select[Any]:
    there = actions.alias().c  # An action that was amended has still been played.
    stands = exists().where(
        there.campaign_id == actions.c.campaign_id, there.place == actions.c.place, there.struck_by.is_(None)
    )
    played = select(func.count(actions.c.batch.distinct())).where(
        scope.visible(actions), actions.c.prepared == prep.c.id, stands
    )
    row = prep.c
    found = select(row.id, row.title, row.lines, played.scalar_subquery(), row.notes, row.is_scene, row.cues)
    return found.where(scope.visible(prep)).order_by(prep.c.rank)
