"""One file's actions, in one transaction: all of them or none."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from hashlib import blake2b
from typing import TypeVar
from uuid import UUID

from domain.deciding import requests
from domain.deciding.decide import Decision
from domain.deciding.requests import ActionRequest, AsPlayed, FromAFile, Logged
from domain.model.action import StoryPosition, just_after
from domain.model.event import Event
from domain.model.state import AnyState
from domain.model.wording import Audience
from domain.refusal import Refusal
from domain.text import Text
from journal.commands.batch import ActionBatch
from journal.commands.receipt import Receipt
from journal.commands.record import Done, Recording, recording
from journal.commands.report import PREVIEWED, Report
from journal.formats import source_keys
from journal.formats.faults import Where
from journal.importing.options import NO_OPTIONS, Options
from journal.importing.placing import Gap, Outline, Placing
from journal.storage.store import Store
from journal.system.clock_and_dice import request_for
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


def digest(*content: object) -> str:
    return blake2b(json.dumps(content).encode(), digest_size=12).hexdigest()


class Batch(ActionBatch):
    """A file's actions, with the keys by which its rows are known next time, and its place in the story."""

    def __init__(self, into: Recording, progress: Progress, *, dry_run: bool, options: Options = NO_OPTIONS) -> None:
        super().__init__(into, dry_run=dry_run)
        self.options = options
        self.offers: set[str] = set()
        """The names of the options that are worth offering for this file."""
        self.skipped = 0
        self._progress = progress
        self._occurrences = Counter[str]()
        self._skipped_keys: list[str] = []
        self.name = ""
        """The file's, which its first action keeps."""
        self.remembered: dict[str, object] = {}
        """By topic, what the GM said of the file. Its first action keeps that too, for `source_keys.recalled`."""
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
        found = self.work.history.index.sources()
        return {key: number for number, id, source in found for key in (str(id), *source_keys.keys(source))}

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
            asked = requests.read(self.game, line)
            assert not isinstance(asked, requests.Correction)
            return self.take(request, AsPlayed(asked, played)).receipt
        return self.line(where, request)

    def log(
        self, events: Sequence[Event], note: str, source: str | None, *, secret: bool, chat: bool = True
    ) -> Receipt:
        logged = Logged(Decision(tuple(events), secret), note, chat)
        receipt = self.take(self._request(note, source), logged).receipt
        self.warnings += receipt.warnings
        return receipt

    def correct(self, line: str, source: str, file: int | None, brought: FromAFile | None = None) -> Receipt:
        """For a correction to what an earlier file brought in. It joins that file, and is undone with it."""
        return self.take(self._request(line, source)._replace(batch=file), brought).receipt

    def take(self, request: ActionRequest, brought: FromAFile | None = None) -> Done:
        done = super().take(request, brought)
        self.outline.add(done.action, self.game, played=isinstance(brought, AsPlayed))
        if self._past:
            self._past = done.action.head.place, done.action.played(self._past[1]).after
        self._skipped_keys.clear()
        return done

    def report(self) -> Report:
        return replace(super().report(), skipped=self.skipped, offers=frozenset(self.offers))

    def _request(self, line: str, source: str | None) -> ActionRequest:
        opening = self.work.campaign.actions < self.first
        named = [source_keys.naming(self.name)] if opening and self.name else []
        named += [source_keys.remembering(*said) for said in self.remembered.items() if opening]
        return request_for(line)._replace(
            batch=self.first,
            source=" ".join([*named, *([*self._skipped_keys, source] if source else [])]) or None,
            after=self._past[0] if self._past else None,
        )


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
        batch, placing = Batch(into, progress, dry_run=dry_run, options=options), Placing(into.work)
        batch.name = name
        batch.warnings += warnings
        batch.faults.hints += warnings  # A wrong encoding may be the cause of a refusal.
        if outline and (gap := placing.gap(outline)):
            landing: Text | None = _put_before(gap, outline, importer, batch)
        else:
            landing = _put_at_the_end(placing, importer, batch)
        if dry_run:
            return replace(batch.report(), landing=landing, logs=_logs(batch))
    return replace(batch.report(), landing=landing)


def _outline(
    store: Store, campaign: str | UUID, importer: Callable[[Batch], None], options: Options, progress: Progress
) -> Outline:
    """Tries the file at the end, for its dates and its length. A line that is refused there may fit in the past."""
    with recording(store, campaign, dry_run=True) as into:
        trial = Batch(into, progress, dry_run=True, options=options)
        importer(trial)
        return replace(trial.outline, actions=trial.outline.actions + trial.faults.count)


def _put_at_the_end(placing: Placing, importer: Callable[[Batch], None], batch: Batch) -> Text | None:
    importer(batch)
    batch.faults.check()
    if not (landing := placing.at_the_end(batch.outline)):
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
    if otherwise := sorted(history.kept() - kept):
        batch.warnings.append(_KEPT(n=", ".join(map(str, otherwise[:_LISTED])) + "…" * (len(otherwise) > _LISTED)))
    batch.offers.add("before")
    return gap.told()


def _logs(batch: Batch) -> dict[Audience, list[Entry]]:
    """Each is read from its audience's own scope, as the log will be."""
    work = batch.work
    last: dict[Audience, int] = {"gm": batch.first - 1, "player": work.row.player_actions if work.row else 0}
    return {audience: entries.page(work.scope(audience), Filter(after=n), PREVIEWED) for audience, n in last.items()}
