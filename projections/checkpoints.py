"""The one cache of past states: the state before every thirteenth action, from which any other is a short fold.

A row is written as its action is recorded, and never changes. It serves as the aggregate's snapshot, for "as it was
known then", and for the corrected story too, until a correction reaches back before it. That correction adds a
`revised` row beside it, which only the corrected story reads.
"""

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple
from uuid import UUID

import msgspec
from sqlalchemy import Boolean, Connection, Delete, Integer, Text, bindparam, select

from domain.game import AnyGame
from domain.model.action import StoryPosition
from domain.model.state import AnyState
from projections.row_buffer import Rows, packed
from projections.tables import campaign_table, required

checkpoints = campaign_table(
    "checkpoints",
    ("place", "revised"),
    *required(place=Integer, revised=Boolean, version=Integer, state_before=Text, seal=Text),
)


_EVERY = 13

_IN_STORY = (
    select(checkpoints)
    .where(checkpoints.c.campaign_id == bindparam("campaign"), checkpoints.c.place <= bindparam("place"))
    .order_by(checkpoints.c.place.desc(), checkpoints.c.revised.desc())
    .limit(1)
)
_AS_RECORDED = _IN_STORY.where(~checkpoints.c.revised)
_decoder: Callable[[Any], msgspec.json.Decoder[Any]] = cache(msgspec.json.Decoder)


class Checkpoint(NamedTuple):
    place: int
    version: int
    """Of the last event before that action."""
    state: AnyState


class DamagedCheckpoint(Exception):
    """A row no longer matches its seal."""


def project(rows: Rows, number: int, version: int, before: AnyState) -> None:
    if number % _EVERY == 0:
        _add(rows, number, False, version, before)


def revise(rows: Rows, after: StoryPosition, through: StoryPosition, state: AnyState) -> None:
    """For the places between two actions of the corrected story, before each of which it is in this state."""
    for place in range(after[0] - after[0] % _EVERY + _EVERY, through[0] + 1, _EVERY):
        _add(rows, place, True, 0, state)


def _add(rows: Rows, place: int, revised: bool, version: int, state: AnyState) -> None:
    text = packed({"world": state.world, "stage": state.stage, "cast": state.cast})
    sealed = seal(rows.campaign_id, place, revised, version, text)
    rows.add(checkpoints, place=place, revised=revised, version=version, state_before=text, seal=sealed)


def seal(*cells: object) -> str:
    """A hash of the whole row. Decisions are made from these states, so none is believed without it."""
    return sha256(" ".join(map(str, cells)).encode()).hexdigest()


def forgetting_revised(campaign_id: UUID, after: StoryPosition, through: StoryPosition) -> Delete:
    ours, place = checkpoints.c.campaign_id == campaign_id, checkpoints.c.place
    return checkpoints.delete().where(ours, checkpoints.c.revised, place > after[0], place <= through[0])


def nearest(
    connection: Connection, campaign_id: UUID, game: AnyGame, number: int, *, corrected: bool
) -> Checkpoint | None:
    """The last one at or before an action: in the corrected story, or as the aggregate had it."""
    row = connection.execute(
        _IN_STORY if corrected else _AS_RECORDED, {"campaign": campaign_id, "place": number}
    ).first()
    if row is None:
        return None
    if row.seal != seal(campaign_id, row.place, row.revised, row.version, row.state_before):
        raise DamagedCheckpoint
    return Checkpoint(row.place, row.version, _decoder(game.state_type).decode(row.state_before))
