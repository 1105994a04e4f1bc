"""One campaign, locked, inside one transaction: decide, append, project."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from secrets import randbelow
from typing import TYPE_CHECKING
from uuid import UUID, uuid4

from sqlalchemy import text

from domain.action import Action, ActionTaken
from domain.campaign import EVENTS as ABOUT_THE_CAMPAIGN
from domain.campaign import Campaign, Recorded, Slip, Taken
from domain.disclosure import Roll, Telling
from domain.event import Event
from domain.state import AnyState
from domain.text import Text, joined
from journal.storage.mapper import Snapshot
from journal.storage.tables import snapshots, stored_events
from projections import campaigns, tables
from projections.projector import Projector

if TYPE_CHECKING:
    from journal.storage.store import Store

SNAPSHOT_EVERY = 13
"""In actions."""

# Without statistics Postgres picks the wrong indexes, and autovacuum sees nothing of a long import or of a server that
# lives for one command. So they are gathered each time that a campaign doubles.
_FIRST_ANALYSIS = 256
_TABLES = ", ".join([*tables.metadata.tables, stored_events.name, snapshots.name])
_ANALYSE = text(f"SET LOCAL default_statistics_target = 10; ANALYZE (SKIP_LOCKED) {_TABLES}")


@dataclass(frozen=True)
class Receipt:
    """What an action brought about, in the GM's words."""

    number: int
    sentence: Text
    note: str
    rolls: tuple[Roll, ...]
    warnings: tuple[Text, ...] = ()

    @property
    def text(self) -> Text:
        return joined([self.sentence, self.note], " — ")


def now() -> datetime:
    return datetime.now(UTC)


def roll_die() -> int:
    return randbelow(6) + 1


class Ledger:
    def __init__(self, store: "Store", campaign: Campaign, player_actions: int) -> None:
        self.campaign = campaign
        self.session_ended = False
        self.warnings: list[Text] = []
        """About what followed the commit."""
        self._store = store
        self._snapshots: list[Snapshot] = []
        self._projector = Projector(
            store.connection, campaign.id, campaign.game, store.stream(campaign.id), player_actions, self._append
        )
        self.history = self._projector.history

    def slip(self, line: str, *, id: UUID | None = None, batch: int | None = None, source: str | None = None) -> Slip:
        return Slip(id or uuid4(), line, now(), roll_die, batch, source)

    def take(self, slip: Slip) -> Receipt:
        """A refusal leaves the ledger as it was, so a file's other lines can still be tried."""
        return self._record(lambda: self.campaign.take(slip, self.history))

    def log(self, slip: Slip, events: Sequence[Event], note: str, *, secret: bool) -> Receipt:
        return self._record(lambda: self.campaign.log(slip, events, note, secret=secret))

    def replay(self, stream: Iterable[Recorded]) -> None:
        """Folds and projects events that are already stored, and that follow the campaign's version."""
        campaign, gathered = self.campaign, list[Event]()
        first_version, before = 0, campaign.state

        def close() -> None:
            if gathered:
                head, *events = gathered
                assert isinstance(head, ActionTaken)
                self._project(Action(head, tuple(events)), first_version, before)
                gathered.clear()

        for recorded in stream:
            outside = isinstance(recorded.event, ABOUT_THE_CAMPAIGN)
            if outside or isinstance(recorded.event, ActionTaken):
                close()
                first_version, before = recorded.originator_version, campaign.state
            recorded.mutate(campaign)
            if not outside:
                gathered.append(recorded.event)
        close()

    def finish(self) -> None:
        self._projector.flush()
        campaigns.project(self._store.connection, self.campaign, self._projector.player_actions)

    def _record(self, decide: Callable[[], Taken]) -> Receipt:
        first_version, before = self.campaign.version + 1, self.campaign.state
        action, warnings = decide()
        told = self._project(action, first_version, before)
        was, stage = before.stage, self.campaign.state.stage
        self.session_ended |= was.in_session and (not stage.in_session or stage.session > was.session)
        return Receipt(action.number, told.sentence, told.note, told.rolls, tuple(warnings))

    def _project(self, action: Action, first_version: int, before: AnyState) -> Telling:
        if action.number % SNAPSHOT_EVERY == 0:
            self._snapshots.append(Snapshot.take(self.campaign))
        told = self._projector.project(action, first_version, before, self.campaign.state)
        if action.number >= _FIRST_ANALYSIS and action.number.bit_count() == 1:
            self._projector.flush()
            self._store.connection.execute(_ANALYSE)
        return told

    def _append(self) -> None:
        if self.campaign.pending_events:
            self._store.save(self.campaign)
        if self._snapshots:
            assert self._store.snapshots is not None
            self._store.snapshots.put(self._snapshots)
            self._snapshots = []
