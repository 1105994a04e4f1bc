"""Which action gave players the description or the picture that a secret one wrote. It holds while that action stands."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from sqlalchemy import ColumnElement, Connection, Integer, exists, select

from projections.actions import actions
from projections.row_buffer import Rows
from projections.tables import campaign_table, required

showings = campaign_table("showings", ("action", "by"), *required(action=Integer, by=Integer))


def project(rows: Rows, by: int, shown: Iterable[int]) -> None:
    for action in set(shown):
        rows.add(showings, action=action, by=by)


def is_shown(campaign_id: UUID, action: ColumnElement[Any]) -> ColumnElement[bool]:
    return exists().where(
        showings.c.campaign_id == campaign_id,
        showings.c.action == action,
        actions.c.campaign_id == campaign_id,
        actions.c.number == showings.c.by,
        actions.c.struck_by.is_(None),
    )


def shown_by(connection: Connection, campaign_id: UUID, action: int) -> list[int]:
    found = select(showings.c.by).where(showings.c.campaign_id == campaign_id, showings.c.action == action)
    return list(connection.scalars(found))
