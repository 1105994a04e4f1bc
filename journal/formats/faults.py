"""Remarks on the lines of a file, and the refusals of one that is faulty or can't be read."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from domain.refusal import Refusal
from domain.text import Text, counted, joined, quoted, same
from journal.formats import limits

_LISTED = 8
_UNREADABLE = Text(
    "Hubris cannot read {path}. Check that this file exists, and that you may read it.",
    "Hubris ne peut pas lire {path}. Vérifiez que ce fichier existe et que vous avez le droit de le lire.",
)


def unreadable(path: Path) -> Refusal:
    return Refusal(_UNREADABLE(path=quoted(str(path))))


@dataclass(frozen=True)
class Where:
    """A line of a text, or a row of a sheet, as the user's own program numbers it."""

    number: int
    sheet: str = ""

    def __str__(self) -> str:
        return f"{self.number} ({self.sheet})" if self.sheet else str(self.number)


def _listed(places: list[Where]) -> Text:
    """Three or more lines in a row become a range, and only the first few ranges are named."""
    ordered = sorted(set(places), key=lambda place: (place.sheet, place.number))
    runs = groupby(enumerate(ordered), lambda pair: (pair[1].sheet, pair[1].number - pair[0]))
    named: list[tuple[str, int]] = []
    for run in ([place for _, place in pairs] for _, pairs in runs):
        named += [(f"{run[0].number}–{run[-1]}", len(run))] if run[2:] else [(str(place), 1) for place in run]
    first, rest = ", ".join(name for name, _ in named[:_LISTED]), sum(count for _, count in named[_LISTED:])
    return Text("{first} and {n} more", "{first} et {n} de plus")(first=first, n=rest) if rest else same(first)


class Remarks:
    """Messages about a file's lines. Lines with the same message are listed together."""

    def __init__(self) -> None:
        self.count = 0
        self._places: dict[Text, list[Where]] = {}

    def add(self, where: Where, message: Text) -> None:
        self.count += 1
        self._places.setdefault(message, []).append(where)

    def messages(self) -> list[Text]:
        one, many = Text("Line {n}: {it}", "Ligne {n} : {it}"), Text("Lines {n}: {it}", "Lignes {n} : {it}")
        return [
            (many if places[1:] else one)(n=_listed(places), it=message)
            for message, places in sorted(self._places.items(), key=lambda item: (item[1][0].sheet, item[1][0].number))
        ]


class Faults(Remarks):
    def __init__(self) -> None:
        super().__init__()
        self.hints: list[Text] = []
        """Warnings added to the refusal, since they may explain its faults."""

    @contextmanager
    def at(self, where: Where) -> Iterator[None]:
        """Notes a refusal and goes on, so that the user mends the whole file at once."""
        try:
            yield
        except Refusal as refusal:
            self.add(where, refusal.message)
            if self.count >= limits.FAULTS:
                self.check()

    def check(self) -> None:
        if not self.count:
            return
        opening = counted(
            self.count,
            Text("Nothing is recorded: {n} line needs mending.", "Rien n’est enregistré : {n} ligne est à corriger."),
            Text(
                "Nothing is recorded: {n} lines need mending. Start with the first, which may be the cause of others.",
                "Rien n’est enregistré : {n} lignes sont à corriger. Commencez par la première, qui peut être la "
                "cause d’autres.",
            ),
        )
        stopped = Text("The rest of the file is not checked.", "Le reste du fichier n’est pas vérifié.")
        closing = [*self.hints, stopped] if self.count >= limits.FAULTS else self.hints
        raise Refusal(joined([opening, *self.messages(), *closing], "\n"))
