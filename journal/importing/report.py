"""The result of an import: a report, or a refusal that lists every faulty line."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import groupby

from domain.model.wording import Audience
from domain.refusal import Refusal
from domain.text import Text, counted, joined, same
from journal.formats import limits
from journal.importing.plan import PlannedNote
from journal.storage.unit_of_work import Receipt
from projections.log.entry import Entry

PREVIEWED = 200
_LISTED = 8


@dataclass(frozen=True, kw_only=True)
class Report:
    dry_run: bool
    recorded: int
    """How many actions were recorded, or in a dry run would be."""
    first: int | None
    """The number of the first: `undo import` with it undoes them all."""
    skipped: int
    """Rows that the campaign already had."""
    preview: tuple[Receipt, ...]
    """The first actions."""
    secrets: frozenset[int]
    """The numbers of those among them that players don't see."""
    warnings: tuple[Text, ...]
    offers: frozenset[str] = frozenset()
    """The names of the options that are worth offering for this file."""
    landing: Text | None = None
    """Where the file lands in the story, if it may belong elsewhere."""
    logs: Mapping[Audience, Sequence[Entry]] = field(default_factory=dict)
    """In a dry run, the first entries that each audience would read."""
    plan: tuple[PlannedNote, ...] = ()
    """For notes that are opened: what players read of each, and what is kept back."""

    @property
    def summary(self) -> Text:
        skipped = counted(
            self.skipped,
            Text("{n} row was already in the campaign.", "{n} ligne figurait déjà dans la campagne."),
            Text("{n} rows were already in the campaign.", "{n} lignes figuraient déjà dans la campagne."),
        )
        return joined([self._outcome(), skipped if self.skipped else ""], " ")

    def _outcome(self) -> Text:
        if not self.recorded:
            return Text("There is nothing new to record.", "Il n’y a rien de nouveau à enregistrer.")
        if self.dry_run:
            return counted(
                self.recorded,
                Text("Preview: {n} action would be recorded.", "Aperçu : {n} action serait enregistrée."),
                Text("Preview: {n} actions would be recorded.", "Aperçu : {n} actions seraient enregistrées."),
            )
        return counted(
            self.recorded,
            Text("{n} action is recorded.", "{n} action est enregistrée."),
            Text("{n} actions are recorded.", "{n} actions sont enregistrées."),
        )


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
