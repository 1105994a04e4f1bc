"""A CSV or TSV file, or a sheet of a workbook, as rows of text."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from domain.refusal import Refusal
from domain.text import Text
from journal.formats import limits
from journal.formats.cells import unguard
from journal.formats.columns import Column, column_called, is_header, spelling
from journal.formats.faults import Faults, Where

_SEPARATORS = ";,\t|"
_HEADER_WITHIN = 50
_SAMPLE = 50_000
_INVISIBLE = re.compile("[\ufeff\u200b]")
_LINE = re.compile(r"[^\n]*+\n|[^\n]++")
_TYPED_TEXT = re.compile(
    r"""(?:(?<![^ \xa0\n])--(?!-)|^[ \t]*+\#[ ]|^[^\n,;\t|"«“—–]++(?<=[ \xa0=])["«“—–])[^\n]*+(?:\n[ \t]*+\|[^\n]*+)*+""",
    re.MULTILINE,
)
"""A typed journal's free text, comments and titles. They may hold commas, or a table, and head no spreadsheet."""
_TOO_WIDE = Text(
    "A row has more than {n} columns, which is the limit. Remove those that are not needed.",
    "Une ligne dépasse la limite de {n} colonnes. Supprimez celles qui ne servent pas.",
)(n=limits.COLUMNS)
_BROKEN = Text(
    "A cell opens with a quotation mark that is not closed where it ends, or is far too long. Mend that cell.",
    "Une cellule s’ouvre par un guillemet qui ne se ferme pas à sa fin, ou est bien trop longue. Corrigez-la.",
)


class GridRow(NamedTuple):
    where: Where
    cells: Sequence[str]
    hidden: bool = False


@dataclass(frozen=True)
class Grid:
    lines: Sequence[GridRow]
    """The rows that are not empty."""
    name: str = ""
    hidden: bool = False
    hidden_columns: Collection[int] = ()

    @property
    def likeliest_header(self) -> int:
        """For a sheet with no header that we know: the first of its fullest rows."""
        filled = [sum(map(bool, line.cells)) for line in self.lines[:_HEADER_WITHIN]]
        return filled.index(max(filled))

    def header(self, named: Collection[str] = ()) -> int | None:
        """The position of the row of headers in `lines`. `named` has the spellings of those that the GM has named."""
        opening = self.lines[:_HEADER_WITHIN]
        for at, line in enumerate(opening if named else ()):
            theirs = sum(spelling(cell) in named for cell in line.cells if cell)
            if is_header(line.cells) or theirs > 1 or (theirs and at == self.likeliest_header):
                return at
        found = next((at for at, line in enumerate(opening) if is_header(line.cells)), None)
        if found is None and opening and all(len(line.cells) == 1 for line in opening):
            return 0 if column_called(opening[0].cells[0]) in (Column.NOTE, Column.NOTATION) else None
        return found


def tidied(cells: Sequence[str]) -> list[str]:
    tidy = [cell and unguard(_INVISIBLE.sub("", cell).strip()) for cell in cells]
    while tidy and not tidy[-1]:
        tidy.pop()
    if len(tidy) > limits.COLUMNS:
        raise Refusal(_TOO_WIDE)
    return tidy


def from_text(text: str) -> Grid:
    separator = _separator(text[:_SAMPLE])
    faults, lines = Faults(), list[GridRow]()
    for number, cells in _records(text, separator):
        with faults.at(Where(number)):
            if cells is None:
                raise Refusal(_BROKEN)
            if tidy := tidied(cells):
                lines.append(GridRow(Where(number), tidy))
        limits.check_rows(len(lines))
    faults.check()
    return Grid(lines)


def has_header(text: str) -> bool:
    """Stricter than reading one: a line of prose may well hold “, action, note”."""
    sample = _TYPED_TEXT.sub("", text[:_SAMPLE])
    return any(
        _headers(sample, separator) > (separator != "\t") * 2 or _is_table(_opening(sample, separator))
        for separator in _SEPARATORS
    )


def _is_table(rows: Sequence[Sequence[str]]) -> bool:
    """Whatever its headers: rows of one width, three cells or more, under a row with no digit."""
    widths = {len(cells) for cells in rows}
    return len(rows) > 1 and len(widths) == 1 and min(widths) > 2 and not re.search("[0-9]", "".join(rows[0]))


def _separator(sample: str) -> str:
    """The one that makes the best header, or failing that, the most cells in rows of one width."""

    def regular(separator: str) -> int:
        widths = Counter(map(len, _opening(sample, separator)))
        return max((rows * rows * (width - 1) for width, rows in widths.items()), default=0)

    best = max(_SEPARATORS, key=lambda separator: _headers(sample, separator))
    first = next(iter(_opening(sample, best)), [""])
    if _headers(sample, best) or (not any(first[1:]) and column_called(first[0]) in (Column.NOTE, Column.NOTATION)):
        return best
    return max(_SEPARATORS, key=lambda separator: (regular(separator), sample.count(separator)))


def _opening(text: str, separator: str) -> list[list[str]]:
    return list(islice((cells for _, cells in _records(text, separator) if cells and any(cells)), _HEADER_WITHIN))


def _headers(text: str, separator: str) -> int:
    header = next(filter(is_header, _opening(text, separator)), [])
    return len({column_called(cell) for cell in header} - {None})


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str] | None]]:
    """Each row with its number in a spreadsheet. None stands for one that can't be read."""
    physical: list[str] = []

    def watched() -> Iterator[str]:
        """Splitting a row takes eight bytes a cell, so its width is checked first."""
        width = 0
        for line in _LINE.finditer(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")):
            width = (width if physical else 0) + line.string.count(separator, *line.span())
            if width > limits.SEPARATORS:
                raise Refusal(_TOO_WIDE)
            physical.append(line[0])
            yield physical[-1]

    reader = csv.reader(watched(), delimiter=separator, skipinitialspace=True, strict=True)
    for number in range(1, limits.GRID + 1):
        physical.clear()
        try:
            yield number, next(reader)
        except StopIteration:
            return
        except csv.Error:
            yield number, _leniently(physical, separator)
    limits.check_rows(limits.GRID)


def _leniently(physical: Sequence[str], separator: str) -> list[str] | None:
    """Text after a closing quote is harmless on one line. Over several, a stray quote has swallowed rows."""
    if len(physical) > 1 or physical[0].count('"') % 2 or len(physical[0]) > csv.field_size_limit():
        return None
    return next(csv.reader(physical, delimiter=separator, skipinitialspace=True))
