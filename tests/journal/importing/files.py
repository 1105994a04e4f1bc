"""Inputs for the importers' tests."""

import io
from pathlib import Path

from openpyxl import Workbook

INPUTS = Path(__file__).parents[2] / "inputs"
PARTY = ('pc "Phineas Burke" M3 P3 S4 hubris=4', "pc Aïsha M2 P5 S3 hubris=2")


def texts(report):
    return [receipt.text.en for receipt in report.preview]


def warned(report):
    return "\n".join(warning.en for warning in report.warnings)


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
