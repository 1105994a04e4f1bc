"""A file's headers, for the GM to say what each column is."""

from contextlib import suppress
from uuid import UUID

from domain.refusal import Refusal
from journal.formats import limits
from journal.formats.columns import Column
from journal.formats.decoding import decode
from journal.importing import kinds
from journal.importing.options import Options
from journal.importing.spreadsheet import grids, remembered
from journal.importing.spreadsheet.named_columns import Heading, headings
from journal.storage.store import Store
from projections.actions import ActionIndex


def headers(data: bytes, name: str = "") -> list[Heading]:
    """Empty for anything but a spreadsheet that can be read, and for our own export, whose columns are fixed."""
    with suppress(Refusal):
        found = headings(_grids(data, name), {})
        if found[1:] and all(heading.column not in (Column.KEY, Column.AGAINST) for heading in found):
            return found[: limits.COLUMNS]
    return []


def said_before(store: Store, campaign: UUID, found: list[Heading]) -> Options:
    with store.reading(campaign, "gm") as scope:
        return remembered.said_before(ActionIndex(scope.connection, campaign), found)


def _grids(data: bytes, name: str) -> list[grids.Grid]:
    kind = kinds.of_bytes(data)
    if kind == "workbook":
        from journal.importing.spreadsheet import workbook

        return workbook.grids(data)
    if kind == "text" and kinds.of_text(text := decode(data).text, name) == "table":
        return [grids.from_text(text)]
    return []
