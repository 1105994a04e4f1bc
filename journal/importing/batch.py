"""One file's actions, in one transaction: all of them or none."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from hashlib import blake2b
from typing import TypeVar
from uuid import UUID

from domain.action import ActionTaken
from domain.campaign import Slip
from domain.event import Event
from domain.state import AnyState
from domain.text import Text
from journal.importing.report import PREVIEWED, Faults, Remarks, Report, Where
from journal.storage.ledger import Ledger, Receipt
from journal.storage.store import Progress, Store

T = TypeVar("T")
_PROGRESS_EVERY = 100
_ROLLED = Text(
    "No faces are given, so the program rolls: what is recorded will differ from this preview.",
    "Aucune face n’est donnée, le programme lance donc les dés : l’enregistrement différera de cet aperçu.",
)


class _RolledBack(Exception):
    """Ends a dry run's transaction."""


class Batch:
    def __init__(self, ledger: Ledger, progress: Progress, *, dry_run: bool) -> None:
        self.ledger, self.game = ledger, ledger.campaign.game
        self.first = ledger.campaign.actions + 1
        self.faults, self.remarks = Faults(), Remarks()
        self.warnings: list[Text] = []
        self.skipped = 0
        self._progress, self._dry_run = progress, dry_run
        self._preview: list[Receipt] = []
        self._secrets = frozenset[int]()
        self._met = Counter[str]()
        self._passed: list[str] = []

    @property
    def state(self) -> AnyState:
        return self.ledger.campaign.state

    @cached_property
    def known(self) -> dict[str, int]:
        """The keys of the rows that the campaign already has, each with the number of its action."""
        sources = self.ledger.history.sources()
        return {key: number for number, id, source in sources for key in (str(id), *(source or "").split())}

    def each(self, items: Sequence[T]) -> Iterator[T]:
        for done, item in enumerate(items):
            if done % _PROGRESS_EVERY == 0:
                self._progress(done, len(items))
            yield item
        self._progress(len(items), len(items))

    def key(self, *content: object) -> str:
        """What identifies a row: its content, and how many like it came before. Stored, so it must never change."""
        digest = blake2b(json.dumps(content).encode(), digest_size=12).hexdigest()
        self._met[digest] += 1
        return f"{digest}.{self._met[digest]}"

    def pass_over(self, key: str) -> None:
        """For a row that adds nothing. The next action carries its key, so that it adds nothing next time either."""
        self.skipped += 1
        self._passed.append(key)

    def take(self, where: Where, line: str, source: str | None = None) -> Receipt:
        receipt = self._keep(self.ledger.take(self._slip(line, source)))
        rolled = self._dry_run and any(not roll.typed for roll in receipt.rolls)
        for warning in (*receipt.warnings, *([_ROLLED] if rolled else [])):
            self.remarks.add(where, warning)
        return receipt

    def log(self, events: Sequence[Event], note: str, source: str | None, *, secret: bool) -> Receipt:
        return self._keep(self.ledger.log(self._slip(note, source), events, note, secret=secret))

    def close(self) -> None:
        """Still inside the transaction."""
        self.faults.check()
        previewed = self.ledger.history.story(self.first, self.first + len(self._preview))
        self._secrets = frozenset(action.number for action in previewed if action.head.secret)

    def report(self) -> Report:
        recorded = self.ledger.campaign.actions + 1 - self.first
        return Report(
            dry_run=self._dry_run,
            recorded=recorded,
            first=self.first if recorded else None,
            skipped=self.skipped,
            preview=tuple(self._preview),
            secrets=self._secrets,
            warnings=(*self.warnings, *self.remarks.told(), *self.ledger.warnings),
        )

    def _slip(self, line: str, source: str | None) -> Slip:
        return self.ledger.slip(line, batch=self.first, source=source and " ".join([*self._passed, source]))

    def _keep(self, receipt: Receipt) -> Receipt:
        self._passed.clear()
        if len(self._preview) < PREVIEWED:
            self._preview.append(receipt)
        return receipt


def key_of(head: ActionTaken) -> str:
    """What identifies an action in an export, and then in every campaign that imports it."""
    return head.source.split()[-1] if head.source else str(head.id)


def run(
    store: Store,
    campaign: str | UUID,
    play: Callable[[Batch], None],
    warnings: Sequence[Text],
    *,
    dry_run: bool,
    progress: Progress,
) -> Report:
    with suppress(_RolledBack), store.writing(campaign) as ledger:
        batch = Batch(ledger, progress, dry_run=dry_run)
        batch.warnings += warnings
        play(batch)
        batch.close()
        if dry_run:
            raise _RolledBack
    return batch.report()
