"""Every name that players have read. An undo doesn't make them forget one."""

from collections.abc import Iterable
from uuid import UUID

from sqlalchemy import Connection, Text, any_, select

from domain.model.action import Moment
from domain.model.state import CharacterId
from domain.secrets.knowledge import renamed_or_revealed
from projections.registry import Context, projection
from projections.row_buffer import Rows, any_text
from projections.tables import campaign_table, required

names_read = campaign_table("names_read", ("id", "name"), *required(id=Text, name=Text), updated=())


@projection(names_read, follows_corrections=False)
def project(rows: Rows, moment: Moment, _: Context) -> None:
    for subject in renamed_or_revealed(moment):
        if not subject.hidden:
            rows.add(names_read, id=subject.id, name=subject.name)


def of(connection: Connection, campaign_id: UUID, subjects: Iterable[CharacterId]) -> set[tuple[str, str]]:
    row = names_read.c
    found = select(row.id, row.name).where(row.campaign_id == campaign_id, row.id == any_(any_text(subjects)))
    return {(one.id, one.name) for one in connection.execute(found)}
