"""Dates as spreadsheets and people write them. Which of day and month comes first is never guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from functools import cache
from typing import Any, cast

from dateutil.parser import parse, parserinfo

from domain.refusal import Refusal
from domain.text import LANGUAGES, Text, normalise, quoted
from journal.importing.options import Order

_ORDERS: tuple[Order, ...] = ("day-first", "month-first")
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 15))  # noqa: DTZ001
_LONGEST = 80
_TIME = re.compile(r"(?:t|\b)[0-9]{1,2}(?::[0-9]{2}|\s?h(?![a-z])).*")
# Before a whole date, “mar.” is the French Tuesday rather than the English March.
_TUESDAY = re.compile(r"^mar\W+(?=\w+\W+\w+\W+\w)")
_EXCEL_DAYS = re.compile(r"([2-7][0-9]{4})(?:[.,][0-9]+)?")


class AmbiguousDates(Refusal):
    """The file doesn't tell whether days or months come first, and no one has said."""


class DateReader:
    """Reads one file's dates. Unless it is told their order, it learns it from those that read only one way."""

    def __init__(self, cells: Iterable[str], order: Order | None) -> None:
        self._readings = {cell: _readings(cell) for cell in dict.fromkeys(cells)}
        self._order = order or self._evident_order()

    def read(self, cell: str) -> str:
        if day := self._readings[cell].get(self._order):
            return day.isoformat()
        if self._readings[cell]:
            cause = Text(
                "{cell} has its day and month the other way round from the rest. Write it as 2026-03-14.",
                "{cell} inverse le jour et le mois par rapport au reste. Écrivez cette date comme 2026-03-14.",
            )
        else:
            cause = Text(
                "{cell} is not a whole, real date. Write it as 2026-03-14.",
                "{cell} n’est pas une date complète et réelle. Écrivez-la comme 2026-03-14.",
            )
        raise Refusal(cause(cell=quoted(cell[:40])))

    def _evident_order(self) -> Order:
        for readings in self._readings.values():
            if len(readings) == 1:
                return next(iter(readings))
        for cell, readings in self._readings.items():
            if len(set(readings.values())) > 1:
                raise AmbiguousDates(
                    Text(
                        "The date {cell} could be {one} or {other}, and no other date in the file settles it. Say "
                        "which comes first (--dates day-first, or --dates month-first), or write dates as {one}.",
                        "La date {cell} peut être {one} ou {other}, et aucune autre date du fichier ne tranche. Dites "
                        "si le jour vient en premier (--dates day-first) ou le mois (--dates month-first), ou écrivez "
                        "les dates comme {one}.",
                    )(cell=quoted(cell), one=readings["day-first"], other=readings["month-first"])
                )
        return "day-first"


def _readings(cell: str) -> dict[Order, date]:
    """The date that the cell means in each order, leaving out an order in which it means none."""
    if len(cell) > _LONGEST:
        return {}
    if serial := _EXCEL_DAYS.fullmatch(cell):
        from openpyxl.utils.datetime import from_excel

        return dict.fromkeys(_ORDERS, cast(datetime, from_excel(int(serial[1]))).date())
    text = _TUESDAY.sub("", _TIME.sub("", normalise(cell))).replace("..", ".")
    numbers = re.findall("[0-9]+", text)
    year_first = bool(numbers) and len(numbers[0]) in (4, 8)
    if not year_first and (not numbers or len(numbers[-1]) not in (2, 4)):
        return {}
    readings = {}
    for order in _ORDERS:
        day = _parse(text, day_first=order == "day-first" and not year_first)
        # dateutil takes the order as a hint, and swaps the numbers when they don't fit it.
        leads_with_month = order == "month-first" and len(numbers) == 3
        if day and (year_first or int(numbers[0]) == (day.month if leads_with_month else day.day)):
            readings[order] = day
    return readings


def _parse(text: str, *, day_first: bool) -> date | None:
    """dateutil fills a missing part from a default, so a date is whole only if two defaults give the same."""
    with suppress(ValueError, ArithmeticError):
        one, other = (parse(text, _vocabulary(), dayfirst=day_first, default=d, ignoretz=True) for d in _DEFAULTS)
        return one.date() if one == other and one.year >= 1000 else None
    return None


@cache
def _vocabulary() -> parserinfo:
    """dateutil's words in French and English. A month may be cut to any three letters or more that only it has."""
    from babel.dates import get_day_names, get_month_names

    months = [[normalise(get_month_names(locale=language)[n]) for language in LANGUAGES] for n in range(1, 13)]
    days = [[normalise(get_day_names(locale=language)[n]) for language in LANGUAGES] for n in range(7)]
    cuts = [{name[:n] for name in names for n in range(3, len(name) + 1)} for names in months]

    class Vocabulary(parserinfo):
        JUMP: Any = (*parserinfo.JUMP, "le", "the", "a", "er", "(", ")", "_")
        AMPM: Any = ()
        PERTAIN: Any = ()
        MONTHS: Any = tuple(tuple(cut for cut in own if sum(cut in other for other in cuts) == 1) for own in cuts)
        WEEKDAYS: Any = tuple(tuple({*names, *(name[:3] for name in names)} - {"mar"}) for names in days)

        def convertyear(self, year: int, century_specified: bool = False) -> int:
            """Fixed, where dateutil's own century moves with today's date."""
            return year if century_specified or year > 99 else year + (2000 if year < 70 else 1900)

    return Vocabulary()
