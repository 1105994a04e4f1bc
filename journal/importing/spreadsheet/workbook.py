"""The sheets of an Excel workbook, as rows of text."""

import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from domain.refusal import Refusal
from domain.text import Text
from journal.formats import limits
from journal.formats.cells import SUM_OF_DICE
from journal.formats.faults import Where
from journal.importing.spreadsheet import hidden_cells
from journal.importing.spreadsheet.grids import Grid, GridRow, tidied

_ESCAPED_RETURN = "_x000D_"
_UNREADABLE = Text(
    "This file is not an Excel workbook that can be read: it may be damaged, locked by a password, or an .xls or "
    ".ods. Open it in your spreadsheet program, and save it as .xlsx or .csv.",
    "Ce fichier n’est pas un classeur Excel lisible : il est peut-être abîmé, protégé par un mot de passe, ou en .xls "
    "ou .ods. Ouvrez-le dans votre tableur, et enregistrez-le en .xlsx ou .csv.",
)
_TOO_LARGE = Text(
    "This workbook is beyond the limits: {size} MB once unpacked, {sheets} sheets, {cells} million cells, empty ones "
    "included. Copy the journal’s rows into a new workbook, or save them as .csv.",
    "Ce classeur dépasse les limites : {size} Mo une fois décompressé, {sheets} feuilles, {cells} millions de "
    "cellules, vides comprises. Copiez les lignes du journal dans un nouveau classeur, ou enregistrez-les en .csv.",
)(size=limits.UNPACKED // limits.MEGABYTE, sheets=limits.SHEETS, cells=limits.CELLS // 1_000_000)


def grids(data: bytes) -> list[Grid]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED:
                raise Refusal(_TOO_LARGE)
        # openpyxl warns of each feature that it would lose on saving, and nothing is saved.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            return list(_grids(data))
    except Refusal:
        raise
    except Exception as error:  # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl, in any way.
        raise Refusal(_UNREADABLE) from error


def _grids(data: bytes) -> Iterator[Grid]:
    cells = rows = 0
    with (
        closing(load_workbook(io.BytesIO(data), read_only=True, keep_links=False)) as typed,
        closing(load_workbook(io.BytesIO(data), read_only=True, keep_links=False, data_only=True)) as computed,
    ):
        if len(typed.worksheets) > limits.SHEETS:
            raise Refusal(_TOO_LARGE)
        for sheet, results in zip(typed.worksheets, computed.worksheets, strict=True):
            lines, hidden = [], _hidden(sheet)
            for number, row in _rows(sheet, results):
                cells += len(row) + 1
                if cells > limits.CELLS or number > limits.GRID:
                    raise Refusal(_TOO_LARGE)
                if any(row) and (tidy := tidied(row)):
                    where = Where(number, sheet.title if typed.worksheets[1:] else "")
                    lines.append(GridRow(where, tidy, hidden=number in hidden.rows))
                    limits.check_rows(rows + len(lines))
            rows += len(lines)
            yield Grid(lines, sheet.title, hidden=sheet.sheet_state != "visible", hidden_columns=hidden.columns)


def _hidden(sheet: Any) -> hidden_cells.Hidden:
    with sheet._get_source() as xml:
        return hidden_cells.in_sheet(xml)


def _rows(sheet: Any, results: Any) -> Iterator[tuple[int, list[str]]]:
    """The computed copy of the sheet is read only as far as the last formula."""
    # Some programs state a size that is too small, which would cut rows off.
    sheet.reset_dimensions()
    results.reset_dimensions()
    computed = enumerate(results.iter_rows(), 1)
    for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
        if any(map(_is_formula, row)):
            cells = next(cells for at, cells in computed if at == number)
            row = [_result(value, cell) for value, cell in zip(row, cells, strict=True)]
        yield number, ["" if value is None else _text(value) for value in row]


def _is_formula(value: object) -> bool:
    return value.startswith("=") if isinstance(value, str) else hasattr(value, "ref")


def _result(typed: object, computed: Any) -> object:
    """=5+6 is two dice, not the faces 1 and 1; and text that Excel took for a formula is still that text."""
    never_computed = computed.value is None and computed.data_type == "n"
    if isinstance(typed, str) and (never_computed or computed.data_type == "e" or SUM_OF_DICE.fullmatch(typed)):
        return typed
    return computed.value


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).replace(_ESCAPED_RETURN, "")
