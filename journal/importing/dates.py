"""Dates as spreadsheets and people write them. Which of day and month comes first is never guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from typing import Literal

from domain.refusal import Refusal
from domain.text import LANGUAGES, Text, fold, quoted

Order = Literal["day-first", "month-first"]

_LONGEST = 80
_TIME = re.compile(r"(?:t|\b)[0-9]{1,2}(?::[0-9]{2}|\s?h(?![a-z])).*")
_PART = re.compile(r"([0-9]+)(?:er|st|nd|rd|th)?|([a-z]+)")
_FILLERS = frozenset({"le", "the", "of", "a", "at"})
_EXCEL_DAY_ZERO = date(1899, 12, 30)
_EXCEL_DAYS = re.compile(r"([2-7][0-9]{4})(?:[.,][0-9]+)?")


class AmbiguousDates(Refusal):
    """The file doesn't tell whether days or months come first, and no one has said."""


class Calendar:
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
    """The day that is meant, for each order in which there is one."""
    if len(cell) > _LONGEST:
        return {}
    if serial := _EXCEL_DAYS.fullmatch(cell):
        day = _EXCEL_DAY_ZERO + timedelta(int(serial[1]))
        return {"day-first": day, "month-first": day}
    numbers, month = _parts(cell)
    if month and len(numbers) == 2:
        year, of_month = numbers if len(numbers[0]) == 4 else reversed(numbers)
        numbers = [_year(year), str(month), of_month]
    elif month or len(numbers) != 3:
        return {}
    first, second, third = numbers
    in_order: dict[Order, tuple[str, str, str]] = (
        {"day-first": (first, second, third), "month-first": (first, second, third)}
        if len(first) == 4
        else {"day-first": (_year(third), second, first), "month-first": (_year(third), first, second)}
    )
    readings = {}
    for order, parts in in_order.items():
        with suppress(ValueError, OverflowError):
            readings[order] = date(*map(int, parts))
    return {order: day for order, day in readings.items() if day.year >= 1000}


def _parts(cell: str) -> tuple[list[str], int | None]:
    parts = _PART.findall(_TIME.sub("", fold(cell)))
    numbers = [number for number, _ in parts if number]
    words = [word for _, word in parts if word and word not in _FILLERS]
    if len(numbers) == 1 and len(numbers[0]) == 8:
        numbers = [numbers[0][:4], numbers[0][4:6], numbers[0][6:]]
    if not words:
        return numbers, None
    months, weekdays = _names()
    # “mar.” is Tuesday in French, and March in English.
    if words[0] in weekdays and (len(words) > 1 or len(numbers) == 3):
        words.pop(0)
    if not words:
        return numbers, None
    found = {number for name, number in months.items() if name.startswith(words[0])}
    return (numbers, found.pop()) if len(words) == len(found) == 1 and len(words[0]) > 2 else ([], None)


def _year(digits: str) -> str:
    return digits if len(digits) != 2 else ("20" if digits < "70" else "19") + digits


@cache
def _names() -> tuple[dict[str, int], set[str]]:
    from babel.dates import get_day_names, get_month_names

    months = {fold(name): n for language in LANGUAGES for n, name in get_month_names(locale=language).items()}
    days = {fold(name) for language in LANGUAGES for name in get_day_names(locale=language).values()}
    return months, days | {name[:3] for name in days}
