"""Gathering rows, and writing them in the caller's transaction."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Any
from uuid import UUID

import msgspec
from sqlalchemy import ColumnElement, Connection, Integer, Table, Text, any_, cast, func, literal, select
from sqlalchemy.dialects.postgresql import ARRAY

from domain.model.action import StoryPosition


def packed(value: object) -> str:
    return msgspec.json.encode(value).decode()


def bounded(number: int) -> int:
    """A count or a number that a user gives, within what an integer column holds."""
    return max(0, min(number, 2**31 - 2))


def any_of(numbers: Iterable[int]) -> ColumnElement[Any]:
    """One array parameter: an import can hold more numbers than a statement can have parameters."""
    return any_(literal(list(numbers), ARRAY(Integer)))


def any_text(texts: Iterable[str]) -> ColumnElement[Any]:
    return literal(list(texts), ARRAY(Text))


def among(column: ColumnElement[Any], places: Iterable[StoryPosition]) -> ColumnElement[bool]:
    written = func.unnest(any_text("{" + ",".join(map(str, place)) + "}" for place in places))
    return column.in_(select(cast(written, column.type)))


class Rows:
    """One campaign's new rows. They travel as JSON in one statement: a round trip for each would cost more than the action."""

    def __init__(self, campaign_id: UUID) -> None:
        self.campaign_id = str(campaign_id)
        self._waiting: dict[Table, list[dict[str, object]]] = defaultdict(list)

    def add(self, table: Table, **values: object) -> None:
        self._waiting[table].append({"campaign_id": self.campaign_id, **values})

    def waits_for(self, table: Table) -> bool:
        return table in self._waiting

    def flush(self, connection: Connection) -> None:
        waiting, self._waiting = self._waiting, defaultdict(list)
        if waiting:
            statement = _inserting(frozenset(waiting))
            connection.exec_driver_sql(statement, {table.name: packed(rows) for table, rows in waiting.items()})


@cache
def _inserting(tables: frozenset[Table]) -> str:
    inserts = (
        f"into_{table.name} AS (INSERT INTO {table.name} "
        f"SELECT * FROM json_populate_recordset(NULL::{table.name}, %({table.name})s::json){_on_conflict(table)})"
        for table in sorted(tables, key=lambda table: table.name)
    )
    return f"WITH {', '.join(inserts)} SELECT"


def _on_conflict(table: Table) -> str:
    if (updated := table.info["updated"]) is None:
        return ""
    changes = ", ".join(f"{name} = excluded.{name}" for name in updated)
    outcome = f"UPDATE SET {changes}" if changes else "NOTHING"
    return f" ON CONFLICT ({', '.join(table.primary_key.columns.keys())}) DO {outcome}"
