"""Small look-ups among characters and lore, for a GM who is writing. Each is one query, however many there are."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Select, select

from domain.model.names import compact
from domain.model.sheet_view import HIDDEN, RESOLVED, SheetView
from domain.model.state import CharacterId, Kind
from projections import names
from projections.characters import characters, decode_sheet
from projections.row_buffer import packed
from projections.scope import Scope

_ROW = characters.c

GONE: ColumnElement[bool] = _ROW.retired
PRESENT: ColumnElement[bool] = ~GONE
LORE: ColumnElement[bool] = _ROW.lore
HELD = _ROW.holder.is_not(None)
UNSEEN = _ROW.sheet.contains(packed(HIDDEN), autoescape=True)
UNRESOLVED = ~_ROW.sheet.contains(packed(RESOLVED), autoescape=True)
CLOCKED = _ROW.sheet.contains('"clock":{')
OPEN_THREADS = _ROW.kind == "thread", LORE, PRESENT, UNRESOLVED
"""Saying that they are lore lets the index give their order."""


def of_kind(kinds: Sequence[Kind]) -> ColumnElement[bool]:
    return _of_kind(tuple(kinds))


@cache
def _of_kind(kinds: tuple[Kind, ...]) -> ColumnElement[bool]:
    """Always the same object, so that a statement that holds it is found again."""
    return _ROW.kind.in_(kinds)


def subjects(scope: Scope, *which: ColumnElement[bool], typed: str = "", limit: int) -> dict[CharacterId, SheetView]:
    """Those of whom a name holds what was typed: first the names that start so, then who is present, then the latest."""
    key = compact(typed)
    found = _search(scope, which, key, limit) if key else scope.statement(_search, which, key, limit)
    return {row.id: decode_sheet(row.sheet) for row in scope.rows(found)}


def _search(scope: Scope, which: Sequence[ColumnElement[bool]], key: str, limit: int) -> Select[Any]:
    starts = [_ROW.name_key != key, ~_ROW.name_key.startswith(key, autoescape=True)] if key else []
    found = select(_ROW.id, _ROW.sheet).where(names.partly_called(scope, key), *which)
    return found.order_by(*starts, GONE, LORE, _ROW.place.desc(), _ROW.name_key).limit(limit)
