"""The eventsourcing application, wired to Postgres: transactions, locks, loading and rebuilding."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any, cast
from uuid import UUID, uuid4

from eventsourcing.application import Application, Repository
from eventsourcing.persistence import ApplicationRecorder, EventStore, Mapper
from eventsourcing.utils import Environment, EnvType
from sqlalchemy import BigInteger, Connection, bindparam, func, select

from domain import limits
from domain.campaign import Campaign, CampaignStarted, Recorded
from domain.event import Event
from domain.games import game_called
from domain.names import choices, suggestion
from domain.refusal import Refusal
from domain.text import Text, joined, quoted
from domain.tokens import check_text
from domain.wording import Audience
from journal.postgres import Database
from journal.storage import schema
from journal.storage.ledger import Ledger, now
from journal.storage.mapper import EventMapper, SnapshotMapper
from journal.storage.recorder import ChainedRecorder, Recorder, campaign_ids, last_version
from journal.storage.tables import snapshots
from projections import campaigns
from projections.campaigns import CampaignRow
from projections.history import StoredHistory, Stream
from projections.scope import Scope
from projections.tables import LAYOUT

Progress = Callable[[int, int], None]
"""Is told how much is done, and out of how much."""

_CHUNK = 2000
_NAMES = UUID(int=0)
_LOCK = select(func.pg_advisory_xact_lock(bindparam("key", type_=BigInteger)))
_GAP = Text(
    "Event {version} of this campaign is missing. Run hubris verify, and restore a backup with --name.",
    "Il manque l’événement {version} de cette campagne. Lancez hubris verify, puis restaurez une sauvegarde avec --name.",
)


def no_progress(done: int, total: int) -> None:
    """For work that no one watches."""


def _gapless(events: Iterable[Any], first: int, last: int) -> Iterator[Any]:
    for event in events:
        if event.originator_version != first:
            raise Refusal(_GAP(version=first))
        first += 1
        yield event
    if first <= last:
        raise Refusal(_GAP(version=first))


def _fold(campaign: Any, events: Iterable[Any]) -> Any:
    for event in events:
        if campaign is not None or isinstance(event, Recorded):
            expected = campaign.version + 1 if campaign else 1
            if event.originator_version != expected:
                raise Refusal(_GAP(version=expected))
        campaign = event.mutate(campaign)
    return campaign


class Store(Application[UUID]):
    def __init__(self, home: Path, url: str | None) -> None:
        self.home = home
        self._current: ContextVar[Connection] = ContextVar("connection")
        self.database = Database(home, url)
        try:
            super().__init__()
            schema.migrate(self.database, home)
        except BaseException:
            self.database.close()
            raise

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        """Fixed settings: by default the library would take them from the process's environment."""
        return Environment(name, {"IS_SNAPSHOTTING_ENABLED": "y"})

    def construct_mapper(self) -> Mapper[UUID]:
        return EventMapper()

    def construct_recorder(self) -> ApplicationRecorder:
        return cast(ApplicationRecorder, ChainedRecorder(self._current.get))

    def construct_snapshot_store(self) -> EventStore[UUID]:
        return EventStore(SnapshotMapper(), Recorder(snapshots, self._current.get))

    def construct_repository(self) -> Repository[UUID]:
        return Repository(self.events, snapshot_store=self.snapshots, cache_maxsize=16)

    def close(self) -> None:
        self.database.close()
        super().close()

    @property
    def connection(self) -> Connection:
        """That of the transaction under way in this thread."""
        return self._current.get()

    def transaction(self) -> AbstractContextManager[Connection]:
        return self._using(self.database.transaction())

    def snapshot(self) -> AbstractContextManager[Connection]:
        return self._using(self.database.snapshot())

    @contextmanager
    def _using(self, transaction: AbstractContextManager[Connection]) -> Iterator[Connection]:
        with transaction as connection:
            token = self._current.set(connection)
            try:
                yield connection
            finally:
                self._current.reset(token)

    def lock(self, campaign_id: UUID) -> None:
        """Until the transaction ends."""
        self.connection.execute(_LOCK, {"key": campaign_id.int >> 65})

    @contextmanager
    def writing(self, campaign: str | UUID) -> Iterator[Ledger]:
        """Everything in the block is committed together, or not at all. Nothing is retried, so no die is rolled twice."""
        with self.transaction() as connection:
            campaign_id = (campaigns.find(connection, campaign) or self._recover(campaign)).campaign_id
            self.lock(campaign_id)
            row = self.current_row(campaign_id)
            ledger = Ledger(self, self._latest(row), row.player_actions)
            yield ledger
            if ledger.campaign.version != row.version:
                ledger.finish()

    @contextmanager
    def creating(self, name: str, system: str) -> Iterator[Ledger]:
        with self.transaction():
            campaign_id = uuid4()
            ledger = Ledger(self, Campaign.start(campaign_id, self.claim(name, campaign_id), system, now()), 0)
            yield ledger
            ledger.finish()

    @contextmanager
    def reading(self, campaign: str | UUID, audience: Audience) -> Iterator[Scope]:
        """One consistent moment of a campaign."""
        with self.snapshot() as connection:
            row = campaigns.find(connection, campaign)
            if row and row.layout == LAYOUT:
                history = StoredHistory(
                    connection, row.campaign_id, game_called(row.system), self.stream(row.campaign_id)
                )
                yield Scope(row, audience, history)
                return
        with self.writing(campaign):  # Rebuilds what is out of date, or says that there is no such campaign.
            pass
        with self.reading(campaign, audience) as scope:
            yield scope

    def ids(self, campaign: str | UUID | None) -> list[UUID]:
        """That of one campaign, without loading it; or of all."""
        with self.transaction() as connection:
            if campaign is None:
                return sorted({*campaign_ids(connection), *(row.campaign_id for row in campaigns.every(connection))})
            return [(campaigns.find(connection, campaign) or self._recover(campaign)).campaign_id]

    def load(self, campaign_id: UUID, version: int) -> Campaign:
        """As it was known at that version."""
        campaign: Campaign = self.repository.get(campaign_id, version=version, projector_func=_fold)
        if campaign.version != version:
            raise Refusal(_GAP(version=campaign.version + 1))
        return campaign

    def stream(self, campaign_id: UUID) -> Stream:
        def events(first: int, last: int) -> list[Event]:
            return [recorded.event for recorded in self.recorded(campaign_id, first, last)]

        return events

    def recorded(
        self, campaign_id: UUID, first: int, last: int, progress: Progress = no_progress
    ) -> Iterator[Recorded]:
        for start in range(first, last + 1, _CHUNK):
            stop = min(start + _CHUNK - 1, last)
            yield from _gapless(self.events.get(campaign_id, gt=start - 1, lte=stop), start, stop)
            progress(stop, last)

    def replayed(self, campaign_id: UUID, progress: Progress = no_progress) -> Ledger:
        """Empties a campaign's projections and replays its events. The caller holds the lock, and finishes the ledger."""
        row = campaigns.find(self.connection, campaign_id)
        if row and row.layout > LAYOUT:
            raise Refusal(schema.NEWER)
        # Projections that reach further than the events are the only trace of a lost tail, and must not be replaced.
        last = max(last_version(self.connection, campaign_id), row.version if row else 1)
        return self.replayed_from(campaign_id, self.recorded(campaign_id, 1, last, progress))

    def replayed_from(self, campaign_id: UUID, stream: Iterator[Recorded]) -> Ledger:
        connection = self.connection
        first = next(stream)
        if not isinstance(first.event, CampaignStarted):
            raise Refusal(_GAP(version=1))
        campaigns.forget(connection, campaign_id)
        connection.execute(snapshots.delete().where(snapshots.c.originator_id == campaign_id))
        self._evict(campaign_id)
        ledger = Ledger(self, first.mutate(None), 0)
        ledger.replay(stream)
        return ledger

    def claim(self, name: str, campaign_id: UUID) -> str:
        """Checks a campaign's name, and keeps others from taking it until the transaction ends."""
        check_text(name, limits.NAME)
        name = " ".join(name.split())
        if not campaigns.name_key(name):
            raise Refusal(Text("A campaign needs a name. Give one.", "Il faut un nom à la campagne. Donnez-en un."))
        self.lock(_NAMES)
        if (other := campaigns.find(self.connection, name)) and other.campaign_id != campaign_id:
            raise Refusal(
                Text(
                    "There is already a campaign called {name}. Choose another name.",
                    "Une campagne s’appelle déjà {name}. Choisissez un autre nom.",
                )(name=quoted(other.name))
            )
        return name

    def current_row(self, campaign_id: UUID) -> CampaignRow:
        """Rebuilds projections of an older layout first. The caller holds the lock."""
        row = campaigns.find(self.connection, campaign_id)
        if row and row.layout == LAYOUT:
            return row
        self.replayed(campaign_id).finish()
        return self.current_row(campaign_id)

    def _recover(self, campaign: str | UUID) -> CampaignRow:
        """Finds a campaign that the list has lost, by projecting every stream that it lacks."""
        listed = {row.campaign_id for row in campaigns.every(self.connection)}
        for campaign_id in sorted(set(campaign_ids(self.connection)) - listed):
            self.lock(campaign_id)
            self.current_row(campaign_id)
        if row := campaigns.find(self.connection, campaign):
            return row
        names = [row.name for row in campaigns.every(self.connection)]
        unknown = Text("No campaign is called {name}.", "Aucune campagne ne s’appelle {name}.")(
            name=quoted(str(campaign))
        )
        create = Text("Create it with: hubris new NAME", "Créez-la avec : hubris new NOM")
        raise Refusal(joined([unknown, suggestion(str(campaign), names) or choices(names), create], " "))

    def _latest(self, row: CampaignRow) -> Campaign:
        """Only a writer that holds the lock reads the cache, and before it appends: it never holds uncommitted state."""
        campaign: Campaign = self.repository.get(row.campaign_id, projector_func=_fold)
        if campaign.version == row.version:
            return campaign
        self._evict(row.campaign_id)  # The database was put back to an earlier day under a running process.
        return self.load(row.campaign_id, row.version)

    def _evict(self, campaign_id: UUID) -> None:
        assert self.repository.cache is not None
        with suppress(KeyError):
            self.repository.cache.get(campaign_id, evict=True)
