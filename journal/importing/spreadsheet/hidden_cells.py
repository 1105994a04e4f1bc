"""The rows and columns that a workbook's sheet keeps out of sight. openpyxl doesn't give them when it only reads."""

from collections.abc import Mapping
from typing import IO, NamedTuple
from xml.parsers import expat

from journal.formats import limits

_YES = ("1", "true")
_SLIVER = 1
"""A row under a point high, or a column under a character wide, shows nothing."""


class Hidden(NamedTuple):
    rows: set[int]
    """By number, from 1."""
    columns: set[int]
    """By position, from 0."""


def in_sheet(xml: IO[bytes]) -> Hidden:
    """Whether by hand, by a filter, in a folded group, or dragged shut."""
    hidden, row = Hidden(set(), set()), 0

    def element(name: str, attributes: Mapping[str, str]) -> None:
        nonlocal row
        match name.rpartition(":")[2]:
            case "row":
                row = int(float(attributes.get("r", row + 1)))
                if _is_hidden(attributes, "ht"):
                    hidden.rows.add(row)
            case "col" if _is_hidden(attributes, "width"):
                first = max(int(attributes["min"]), 1)
                hidden.columns.update(range(first - 1, min(int(attributes.get("max", first)), limits.COLUMNS)))

    parser = expat.ParserCreate()
    parser.StartElementHandler = element
    parser.ParseFile(xml)
    return hidden


def _is_hidden(attributes: Mapping[str, str], size: str) -> bool:
    return attributes.get("hidden") in _YES or float(attributes.get(size, _SLIVER)) < _SLIVER
