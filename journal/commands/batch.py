"""Several actions that are recorded together: all of them or none, with every faulty line in one refusal."""

from domain.deciding.requests import ActionRequest, FromAFile
from domain.game import AnyGame
from domain.text import Text
from journal.commands.receipt import Receipt
from journal.commands.record import Done, Recording
from journal.commands.report import PREVIEWED, Report
from journal.formats.faults import Faults, Remarks, Where

_ROLLED = Text(
    "No faces are given, so the program rolls: what is recorded will differ from this preview.",
    "Aucune face n’est donnée, Hubris lance donc les dés : l’enregistrement différera de cet aperçu.",
)


class ActionBatch:
    def __init__(self, into: Recording, *, dry_run: bool) -> None:
        self.work = into.work
        self.first = into.work.campaign.actions + 1
        """The number of its first action, which each of its actions carries."""
        self.faults, self.remarks = Faults(), Remarks()
        self.warnings: list[Text] = []
        self._into, self._dry_run = into, dry_run
        self._preview: list[Receipt] = []

    @property
    def game(self) -> AnyGame:
        """The rules in force, which a line of the batch may change."""
        return self.work.campaign.game

    def line(self, where: Where, request: ActionRequest) -> Receipt:
        """Records a line that the rules judge, and lists its warnings under its place in the text."""
        receipt = self.take(request).receipt
        rolled = self._dry_run and any(not roll.typed for roll in receipt.rolls)
        for warning in (*receipt.warnings, *([_ROLLED] if rolled else [])):
            self.remarks.add(where, warning)
        return receipt

    def take(self, request: ActionRequest, brought: FromAFile | None = None) -> Done:
        done = self._into.take(request, brought)
        if len(self._preview) < PREVIEWED:
            self._preview.append(done.receipt)
        return done

    def report(self) -> Report:
        """Once committed, it also has the warnings of what followed the commit."""
        recorded = self.work.campaign.actions + 1 - self.first
        return Report(
            dry_run=self._dry_run,
            recorded=recorded,
            first=self.first if recorded else None,
            preview=tuple(self._preview),
            secrets=frozenset(receipt.number for receipt in self._preview if receipt.secret),
            warnings=(*self.warnings, *self.remarks.messages(), *self._into.warnings),
        )
