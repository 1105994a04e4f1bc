"""Lore and those who have left, as each action of the corrected story left them: what the state's shelf looks up."""

from collections.abc import Iterable
from typing import Any, get_args
from uuid import UUID

import msgspec
from sqlalchemy import Boolean, Connection, Index, Row, Text, any_, bindparam, select
from sqlalchemy.dialects.postgresql import distinct_on

from domain.game import AnyGame
from domain.model.action import Moment, StoryPosition
from domain.model.state import AnyCharacter, Character, CharacterId, Lore
from projections.checkpoints import DamagedCheckpoint, seal
from projections.registry import Context, projection
from projections.row_buffer import Rows, any_text, packed
from projections.tables import PLACE, campaign_table, required

shelf = campaign_table(
    "shelf",
    ("id", "place"),
    *required(id=Text, place=PLACE, lore=Boolean, subject=Text, seal=Text),
    Index("shelf_by_place", "campaign_id", "place"),
)


_BEFORE = (
    select(shelf)
    .where(
        shelf.c.campaign_id == bindparam("campaign"), shelf.c.id == bindparam("id"), shelf.c.place < bindparam("place")
    )
    .order_by(shelf.c.place.desc())
    .limit(1)
)


@projection(shelf, follows_corrections=True)
def project(rows: Rows, moment: Moment, _: Context) -> None:
    place = moment.action.head.place
    for subject in moment.shelved:
        text = packed(subject)
        rows.add(
            shelf,
            id=subject.id,
            place=place,
            lore=subject.is_lore,
            subject=text,
            seal=seal(rows.campaign_id, place, text),
        )


def before(
    connection: Connection, campaign_id: UUID, game: AnyGame, who: CharacterId, place: StoryPosition
) -> AnyCharacter | None:
    """As they were last put on the shelf. Someone who has returned since is in the cast, which is looked at first."""
    row = connection.execute(_BEFORE, {"campaign": campaign_id, "id": who, "place": place}).first()
    return _subject(campaign_id, game, row) if row else None


def all_before(
    connection: Connection, campaign_id: UUID, game: AnyGame, ids: Iterable[CharacterId], place: StoryPosition
) -> dict[CharacterId, AnyCharacter]:
    """The same for many, in one query."""
    found = select(shelf).where(
        shelf.c.campaign_id == campaign_id, shelf.c.id == any_(any_text(ids)), shelf.c.place < place
    )
    latest = found.ext(distinct_on(shelf.c.id)).order_by(shelf.c.id, shelf.c.place.desc())
    return {row.id: _subject(campaign_id, game, row) for row in connection.execute(latest)}


def _subject(campaign_id: UUID, game: AnyGame, row: Row[Any]) -> AnyCharacter:
    if row.seal != seal(campaign_id, row.place, row.subject):
        raise DamagedCheckpoint
    generic: Any = Character
    subject: AnyCharacter = msgspec.json.decode(
        row.subject, type=generic[Lore if row.lore else get_args(game.state_type)[0]]
    )
    return subject
