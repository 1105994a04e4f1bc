"""Small look-ups among characters and lore, for a GM who is writing. Each is one query, however many there are."""

from collections.abc import Sequence

import msgspec
from sqlalchemy import ColumnElement, select

from domain.model.names import compact
from domain.model.sheet_view import HIDDEN, RESOLVED, SheetView
from domain.model.state import CharacterId, Kind
from projections.characters import characters
from projections.row_buffer import packed
from projections.scope import Scope

_SHEET = msgspec.json.Decoder(SheetView)
_ROW = characters.c

GONE: ColumnElement[bool] = _ROW.retired
PRESENT: ColumnElement[bool] = ~GONE
LORE: ColumnElement[bool] = _ROW.lore
HELD = _ROW.holder.is_not(None)
UNSEEN = _ROW.sheet.contains(packed(HIDDEN), autoescape=True)
UNRESOLVED = ~_ROW.sheet.contains(packed(RESOLVED), autoescape=True)


def of_kind(kinds: Sequence[Kind]) -> ColumnElement[bool]:
    return _ROW.kind.in_(kinds)


def subjects(scope: Scope, *which: ColumnElement[bool], typed: str = "", limit: int) -> dict[CharacterId, SheetView]:
    """Those whose name holds what was typed: first the names that start so, then who is present, then the latest."""
    key = compact(typed)
    starts = [_ROW.name_key != key, ~_ROW.name_key.startswith(key, autoescape=True)] if key else []
    found = select(_ROW.id, _ROW.sheet).where(
        scope.visible(characters), _ROW.name_key.contains(key, autoescape=True), *which
    )
    rows = scope.rows(found.order_by(*starts, GONE, LORE, _ROW.place.desc(), _ROW.name_key).limit(limit))
    return {row.id: _SHEET.decode(row.sheet) for row in rows}
