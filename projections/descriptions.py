"""Descriptions, pictures, summaries, epilogues and ties. `domain/story/writings.py` says which of them players are given."""

from collections.abc import Collection
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import (
    Boolean,
    ColumnElement,
    Connection,
    Index,
    Integer,
    Select,
    Subquery,
    Text,
    any_,
    exists,
    func,
    literal_column,
    select,
    sql,
)

from domain.model.action import END, Moment, StoryPosition, Writing
from domain.model.state import CharacterId
from domain.secrets.disclosure import Visibility
from domain.story import writings
from projections import names, shown_writings
from projections.characters import characters
from projections.registry import Context, projection
from projections.row_buffer import Rows, any_text
from projections.scope import Scope
from projections.tables import PLACE, campaign_table, required

descriptions = campaign_table(
    "descriptions",
    ("id", "place"),
    *required(id=Text, place=PLACE, kind=Text, text=Text, action=Integer, disclosed=Boolean, held=Boolean, pc=Text),
    Index("descriptions_by_action", "campaign_id", "action"),
    Index("descriptions_by_place", "campaign_id", "place"),
    Index("descriptions_pictures", "campaign_id", "id", "place", postgresql_where=sql.text("kind = 'picture'")),
    players=Visibility.DISCLOSED_OR_SHOWN_ROWS,
)


_TEXTS = ("description", "summary", "epilogue")


class Written(NamedTuple):
    description: str = ""
    withheld: bool = False
    """The description is what the GM wrote on a secret sheet."""
    for_gm: str = ""
    picture: str | None = None
    unshown: bool = False
    """Players have not been given its description, or its picture."""
    held_in: int | None = None
    """The action that wrote its description, if those words are held."""


@projection(descriptions, follows_corrections=True)
def project(rows: Rows, moment: Moment, _: Context) -> None:
    for writing in writings.written(moment):
        subject, *cells = writing
        rows.add(descriptions, id=subject, **dict(zip(Writing._fields[1:], cells, strict=True)))


def standing(connection: Connection, campaign_id: UUID, subject: str) -> list[Writing]:
    row = descriptions.c
    found = select(row.id, *(row[name] for name in Writing._fields[1:]))
    found = found.where(row.campaign_id == campaign_id, row.id == subject).order_by(row.place)
    return [Writing._make(one) for one in connection.execute(found)]


def is_replaced(scope: Scope, action: ColumnElement[Any]) -> ColumnElement[bool]:
    """Whether this audience reads a later text in place of the one that an action wrote."""
    earlier = descriptions.alias().c
    return exists().where(
        earlier.campaign_id == scope.campaign.campaign_id,
        earlier.action == action,
        earlier.kind.in_(_TEXTS),
        scope.visible(descriptions),
        descriptions.c.id == earlier.id,
        descriptions.c.kind == earlier.kind,
        descriptions.c.place > earlier.place,
    )


def latest(
    scope: Scope, subjects: Collection[CharacterId], *, only_pictures: bool = False
) -> dict[CharacterId, Written]:
    """For subjects that this audience knows."""
    row = descriptions.c
    read = row.disclosed | shown_writings.is_shown(scope.campaign.campaign_id, row.action)
    found = select(descriptions, read.label("read")).where(
        scope.visible(descriptions), row.id == any_(any_text(subjects))
    )
    rows = scope.rows((found.where(row.kind == "picture") if only_pictures else found).order_by(row.place))
    last = {(one.id, "description" if one.kind == "sheet" else one.kind): one for one in rows}

    def written(who: CharacterId) -> Written:
        text, own, picture = (last.get((who, kind)) for kind in ("description", "gm", "picture"))
        return Written(
            description=names.words_for(scope, text.text, text.place) if text else "",
            withheld=text is not None and text.kind == "sheet",
            for_gm=own.text if own else "",
            picture=picture.text if picture else None,
            unshown=any(one and one.text and not one.read and one.kind != "sheet" for one in (text, picture)),
            held_in=text.action if text and text.held and not text.read else None,
        )

    return {who: written(who) for who in subjects}


def described_at(scope: Scope, subject: CharacterId) -> StoryPosition:
    """Where a subject's latest text was written."""
    row = descriptions.c
    found = select(row.place).where(scope.visible(descriptions), row.id == subject, row.kind != "picture", row.pc == "")
    return next((one.place for one in scope.rows(found.order_by(row.place.desc()).limit(1))), END)


def shows(scope: Scope, picture: str) -> bool:
    """Whether this is the present picture of a subject that the audience knows."""
    shown = _pictured(scope).c
    return bool(scope.rows(select(shown.picture).where(shown.picture == picture).limit(1)))


def portraits(scope: Scope) -> list[tuple[str, str]]:
    """The stored sheet and the picture of each character who has one. Those who have left come first."""
    return [(one.sheet, one.picture) for one in scope.rows(scope.statement(_portraits))]


def _portraits(scope: Scope) -> Select[Any]:
    shown = _pictured(scope).c
    return select(shown.sheet, shown.picture).where(~shown.lore).order_by(~shown.retired, shown.place)


def _pictured(scope: Scope) -> Subquery:
    row = descriptions.c
    # With the kind as a parameter, a prepared statement could not use the partial index.
    pictures = select(
        row.id, row.text, func.row_number().over(partition_by=row.id, order_by=row.place.desc()).label("age")
    ).where(scope.visible(descriptions), row.kind == literal_column("'picture'"))
    picture = pictures.subquery().c
    return (
        select(characters, picture.text.label("picture"))
        .where(scope.visible(characters), characters.c.id == picture.id, picture.age == 1)
        .subquery()
    )
