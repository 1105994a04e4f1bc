"""What identifies a spreadsheet's row. Keys are stored, so the way that they are made must never change."""

import re
from collections import Counter

from domain.text import normalise
from journal.formats import cells
from journal.formats.columns import Column, heading
from journal.importing.batch import digest
from journal.importing.spreadsheet.implied_lines import ImpliedLines
from journal.importing.spreadsheet.rows import Row

Content = list[tuple[str, str]]
EXPORTED = re.compile(r"[0-9a-f.-]{20,40}|notes\.[\w.-]{25,200}")
"""The Row key of our own export: an action's id, the key of a row or a message, or that of a Markdown note."""
_IDENTIFYING = (
    Column.CHARACTER,
    Column.ACTION,
    Column.TARGET,
    Column.TRAIT,
    Column.DICE,
    Column.TOTAL,
    Column.OPTIONS,
    Column.NOTE,
    Column.NOTATION,
)


class RowKeys:
    """Gives the keys of one reading of a file, from the top down."""

    def __init__(self, implied: ImpliedLines, first_row: Content) -> None:
        self._implied, self._first_row = implied, first_row
        self._occurrences = Counter[str]()

    def next(self, content: object) -> str:
        """With no session or date, equal rows of two files are told apart by the row that each file starts with."""
        session, day = self._implied.session, self._implied.day
        hashed = digest([session, day] if session or day else self._first_row, content)
        self._occurrences[hashed] += 1
        return f"{hashed}.{self._occurrences[hashed]}"


def content_of(row: Row) -> Content:
    """The same however the file was saved: column order, language of headers, case and spelling of dice aside."""
    content = {column.name: row[column] for column in _IDENTIFYING if row[column]}
    content |= {heading(header): cell for header, cell in row.arguments.items()}
    if row[Column.DICE]:
        content[Column.DICE.name] = cells.faces(row[Column.DICE])
    return sorted((name, " ".join(normalise(cells.whole(cell)).split())) for name, cell in content.items())
