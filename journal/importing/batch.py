"""One file's actions, in one transaction: all of them or none."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from hashlib import blake2b
from typing import TypeVar
from uuid import UUID

from domain.deciding.decide import Decision
from domain.deciding.requests import ActionRequest
from domain.model.action import StoryPosition, just_after
from domain.model.event import Event
from domain.model.state import AnyCharacter, AnyState
from domain.model.wording import Audience
from domain.refusal import Refusal
from domain.text import Text
from journal.commands.record import recording
from journal.formats import sources
from journal.importing.options import NO_OPTIONS, Options
from journal.importing.placing import Gap, Outline, Placing
from journal.importing.report import PREVIEWED, Faults, Remarks, Report, Where
from journal.storage.store import Store
from journal.storage.unit_of_work import Receipt, UnitOfWork, request_for
from journal.system.progress import Progress
from projections.log import entries
from projections.log.entries import Filter
from projections.log.entry import Entry

T = TypeVar("T")
_PROGRESS_EVERY = 100
_LISTED = 20
_KEPT = Text(
    "These later actions would have gone otherwise, and stand as played: {n}",
    "Ces actions ultérieures auraient tourné autrement, et restent telles que jouées : {n}",
)
_ROLLED = Text(
    "No faces are given, so the program rolls: what is recorded will differ from this preview.",
    "Aucune face n’est donnée, le programme lance donc les dés : l’enregistrement différera de cet aperçu.",
)


def digest(*content: object) -> str:
    return blake2b(json.dumps(content).encode(), digest_size=12).hexdigest()


class Batch:
    def __init__(self, work: UnitOfWork, progress: Progress, *, dry_run: bool, options: Options = NO_OPTIONS) -> None:
        self.options = options
        self.offers: set[str] = set()
        """The names of the options that are worth offering for this file."""
        self.work, self.game = work, work.campaign.game
        self.first = work.campaign.actions + 1
        self.faults, self.remarks = Faults(), Remarks()
        self.warnings: list[Text] = []
        self.skipped = 0
        self.prepared: UUID | None = None
        self.coming: Sequence[AnyCharacter] = ()
        """Those whom a prepared item brings into view."""
        self.first_id: UUID | None = None
        """For the first action, so that a request which is sent again can be recognised."""
        self._progress, self._dry_run = progress, dry_run
        self._preview: list[Receipt] = []
        self._occurrences = Counter[str]()
        self._skipped_keys: list[str] = []
        self.name = ""
        """The file's, which its first action keeps."""
        self.outline = Outline()
        self._past: tuple[StoryPosition, AnyState] | None = None
        """For earlier history: the place that the next action follows, and the state there."""

    def go_after(self, place: StoryPosition) -> None:
        """Puts the file at this place in the story, rather than at its end."""
        self._past = place, self.work.history.state_before(just_after(place))

    @property
    def state(self) -> AnyState:
        """What the next action meets."""
        return self._past[1] if self._past else self.work.campaign.state

    @cached_property
    def known(self) -> dict[str, int]:
        """The keys of the rows that the campaign already has, each with the number of its action."""
        self.work.flush()
        found = self.work.history.index.sources()
        return {key: number for number, id, source in found for key in (str(id), *sources.keys(source))}

    def each(self, items: Sequence[T]) -> Iterator[T]:
        for done, item in enumerate(items):
            if self._past or done % _PROGRESS_EVERY == 0:
                self._progress(done, len(items))
            yield item
        self._progress(len(items), len(items))

    def key(self, *content: object) -> str:
        """What identifies a row: its content, and how many like it came before. Stored, so it must never change."""
        hashed = digest(*content)
        self._occurrences[hashed] += 1
        return f"{hashed}.{self._occurrences[hashed]}"

    def looks_imported(self, cause: Text) -> None:
        """A preview warns of it. The file goes in only if the GM says so."""
        self.offers.add("again")
        if self.options.again:
            return
        asked = cause.with_remedy(
            typed=Text("To import it a second time, add --again.", "Pour l’importer une seconde fois, ajoutez --again.")
        )
        if not self._dry_run:
            raise Refusal(asked)
        self.warnings.append(asked)
        self.faults.hints.append(asked)

    def skip(self, key: str) -> None:
        """For a row that adds nothing. The next action carries its key, so that it adds nothing next time either."""
        self.skipped += 1
        self._skipped_keys.append(key)

    def record(self, where: Where, line: str, source: str | None = None, played: Decision | None = None) -> Receipt:
        request = self._request(line, source)
        if played:
            return self._keep(self.work.record_as_played(request, played), played=True)
        receipt = self._keep(self.work.record(request))
        rolled = self._dry_run and any(not roll.typed for roll in receipt.rolls)
        for warning in (*receipt.warnings, *([_ROLLED] if rolled else [])):
            self.remarks.add(where, warning)
        return receipt

    def log(
        self, events: Sequence[Event], note: str, source: str | None, *, secret: bool, chat: bool = True
    ) -> Receipt:
        receipt = self._keep(self.work.log(self._request(note, source), events, note, secret=secret, chat=chat))
        self.warnings += receipt.warnings
        return receipt

    def correct(self, line: str, source: str, file: int | None, record: Callable[[ActionRequest], Receipt]) -> Receipt:
        """For a correction to what an earlier file brought in. It joins that file, and is undone with it."""
        return self._keep(record(self._request(line, source)._replace(batch=file)))

    def report(self, after_commit: Sequence[Text] = ()) -> Report:
        recorded = self.work.campaign.actions + 1 - self.first
        return Report(
            dry_run=self._dry_run,
            recorded=recorded,
            first=self.first if recorded else None,
            skipped=self.skipped,
            preview=tuple(self._preview),
            secrets=frozenset(receipt.number for receipt in self._preview if receipt.secret),
            warnings=(*self.warnings, *self.remarks.messages(), *after_commit),
            offers=frozenset(self.offers),
        )

    def _request(self, line: str, source: str | None) -> ActionRequest:
        opening = self.work.campaign.actions < self.first
        named = [sources.naming(self.name)] if opening and self.name else []
        return request_for(line, self.first_id if opening else None)._replace(
            batch=self.first,
            prepared=self.prepared,
            coming=self.coming,
            source=" ".join([*named, *([*self._skipped_keys, source] if source else [])]) or None,
            after=self._past[0] if self._past else None,
        )

    def _keep(self, receipt: Receipt, *, played: bool = False) -> Receipt:
        assert self.work.latest is not None
        action = self.work.latest[0]
        self.outline.add(action, self.game, played=played)
        if self._past:
            self._past = action.head.place, action.played(self._past[1]).after
        self._skipped_keys.clear()
        if len(self._preview) < PREVIEWED:
            self._preview.append(receipt)
        return receipt


def run(
    store: Store,
    campaign: str | UUID,
    importer: Callable[[Batch], None],
    warnings: Sequence[Text],
    *,
    dry_run: bool,
    progress: Progress,
    options: Options = NO_OPTIONS,
    name: str = "",
) -> Report:
    outline = _outline(store, campaign, importer, options, progress) if options.before else None
    with recording(store, campaign, dry_run=dry_run) as into:
        work = into.work
        batch, placing = Batch(work, progress, dry_run=dry_run, options=options), Placing(work)
        batch.name = name
        batch.warnings += warnings
        batch.faults.hints += warnings  # A wrong encoding may be the cause of a refusal.
        if outline and (gap := placing.gap(outline)):
            landing: Text | None = _put_before(gap, outline, importer, batch)
        else:
            landing = _put_at_the_end(placing, importer, batch)
        if dry_run:
            return replace(batch.report(), landing=landing, logs=_logs(batch))
    return replace(batch.report(into.warnings), landing=landing)


def _outline(
    store: Store, campaign: str | UUID, importer: Callable[[Batch], None], options: Options, progress: Progress
) -> Outline:
    """Tries the file at the end, for its dates and its length. A line that is refused there may fit in the past."""
    with recording(store, campaign, dry_run=True) as into:
        trial = Batch(into.work, progress, dry_run=True, options=options)
        importer(trial)
        return replace(trial.outline, actions=trial.outline.actions + trial.faults.count)


def _put_at_the_end(placing: Placing, importer: Callable[[Batch], None], batch: Batch) -> Text | None:
    importer(batch)
    batch.faults.check()
    if batch.prepared or not (landing := placing.at_the_end(batch.outline)):
        return None
    if landing.movable:
        batch.offers.add("before")
    if landing.alarming:
        batch.warnings.append(landing.told)
    return landing.told


def _put_before(gap: Gap, outline: Outline, importer: Callable[[Batch], None], batch: Batch) -> Text:
    if obstacle := gap.obstacle(outline):
        raise gap.refusal(obstacle)
    history = batch.work.history
    batch.go_after(gap.after)
    kept, fight = history.kept(), batch.state.stage.fight
    importer(batch)
    if batch.faults.count:
        raise gap.refusal(batch.faults.messages()[0])
    if batch.state.stage.fight and not fight:  # Or the game session that follows would be part of it.
        batch.record(Where(0), "end fight")
    batch.work.flush()
    if otherwise := sorted(history.kept() - kept):
        batch.warnings.append(_KEPT(n=", ".join(map(str, otherwise[:_LISTED])) + "…" * (len(otherwise) > _LISTED)))
    batch.offers.add("before")
    return gap.told()


def _logs(batch: Batch) -> dict[Audience, list[Entry]]:
    """Each is read from its audience's own scope, as the log will be."""
    work = batch.work
    last: dict[Audience, int] = {"gm": batch.first - 1, "player": work.row.player_actions if work.row else 0}
    work.save()
    return {audience: entries.page(work.scope(audience), Filter(after=n), PREVIEWED) for audience, n in last.items()}
