"""The store: finds campaigns in Postgres, and opens a unit of work to write one, or a scope to read one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Self
from uuid import UUID, uuid4

from eventsourcing.application import LRUCache
from sqlalchemy import BigInteger, Connection, bindparam, func, select

from domain import limits
from domain.campaign import Campaign
from domain.model.definition import Definition
from domain.model.names import choices, suggestion
from domain.model.wording import Audience
from domain.notation.tokens import check_text
from domain.refusal import Refusal
from domain.text import Text, joined, quoted
from journal.storage import rebuilding, schema
from journal.storage.history import StoredHistory
from journal.storage.postgres import Database
from journal.storage.recorder import campaign_ids
from journal.storage.stream import Stream
from journal.storage.tables import stored_events
from journal.storage.tamper_triggers import WRITER
from journal.storage.unit_of_work import UnitOfWork
from journal.system.clock_and_dice import now
from journal.system.progress import Progress, no_progress
from projections import campaigns
from projections.campaigns import CampaignRow
from projections.scope import Scope
from projections.tables import LAYOUT

_ALL_NAMES = UUID(int=0)
"""Locked like a campaign, by whoever gives a campaign a name."""
_LOCK = select(func.pg_advisory_xact_lock(bindparam("key", type_=BigInteger)), func.set_config(WRITER, "on", True))
_ROW, _EVENT = campaigns.campaigns.c, stored_events.c
_LOAD = (
    select(campaigns.campaigns, _EVENT.hash)
    .outerjoin(stored_events, (_EVENT.originator_id == _ROW.campaign_id) & (_EVENT.originator_version == _ROW.version))
    .where(_ROW.campaign_id == bindparam("id"))
)
"""A campaign's row, with the hash of its last event."""


def lock(connection: Connection, campaign_id: UUID) -> None:
    """Keeps other writers off a campaign until the transaction ends, and marks its changes as Hubris's own."""
    connection.execute(_LOCK, {"key": campaign_id.int >> 65})


def claim_name(connection: Connection, name: str, campaign_id: UUID) -> str:
    """Checks a campaign's name, and keeps others from taking it until the transaction ends."""
    check_text(name, limits.NAME)
    name = " ".join(name.split())
    if not campaigns.name_key(name):
        raise Refusal(Text("A campaign needs a name. Give one.", "Il faut un nom à la campagne. Donnez-en un."))
    lock(connection, _ALL_NAMES)
    if (other := campaigns.find(connection, name)) and other.campaign_id != campaign_id:
        raise Refusal(
            Text(
                "There is already a campaign called {name}. Choose another name.",
                "Une campagne s’appelle déjà {name}. Choisissez un autre nom.",
            )(name=quoted(other.name))
        )
    return name


class Store:
    """Threads may share it."""

    def __init__(self, home: Path, url: str | None) -> None:
        self.home = home
        self.database = Database(home, url)
        # A writer takes its aggregate out, and puts it back only once committed: a rollback can't leave lost state here.
        self._aggregates: LRUCache[UUID, Campaign] = LRUCache(maxsize=16)
        self._pinned: dict[UUID, Scope] = {}

    @contextmanager
    def writing(self, campaign: str | UUID) -> Iterator[UnitOfWork]:
        """Locks and loads a campaign. What the block doesn't commit is rolled back."""
        with self.database.transaction() as connection:
            campaign_id = campaign if isinstance(campaign, UUID) else self._find(connection, campaign).campaign_id
            lock(connection, campaign_id)
            while not (found := connection.execute(_LOAD, {"id": campaign_id}).first()) or found.layout != LAYOUT:
                self.up_to_date(connection, self._find(connection, campaign_id).campaign_id)
            row = CampaignRow(*found[:-1])
            history = StoredHistory(connection, campaign_id, row.game)
            history.stream.ends_with(row.version, found.hash)
            work = UnitOfWork(connection, history, self._load(history, row), row)
            yield work
            connection.rollback()
        if work.committed:
            self._aggregates.put(campaign_id, work.campaign)

    @contextmanager
    def creating(self, name: str, system: str | Definition) -> Iterator[UnitOfWork]:
        """Like `writing`, for a new campaign."""
        with self.database.transaction() as connection:
            campaign_id = uuid4()
            name = claim_name(connection, name, campaign_id)
            yield UnitOfWork.from_scratch(connection, Campaign.start(campaign_id, name, system, now()))
            connection.rollback()

    @contextmanager
    def reading(self, campaign_id: UUID, audience: Audience) -> Iterator[Scope]:
        """One consistent moment of a campaign, in a transaction that can't write."""
        if pinned := self._pinned.get(campaign_id):
            yield replace(pinned, audience=audience)
            return
        with self.database.read_only() as connection:
            row = campaigns.find(connection, campaign_id)
            if row is None:
                raise _unknown(connection, campaign_id)
            if row.layout == LAYOUT:
                yield Scope(connection, row, audience, StoredHistory(connection, campaign_id, row.game))
                return
        self.open(campaign_id)
        with self.reading(campaign_id, audience) as scope:
            yield scope

    @contextmanager
    def read_transaction(self, campaign_id: UUID) -> Iterator[Self]:
        """A store whose readings of this campaign share one transaction, whatever is recorded meanwhile. For one thread."""
        with self.reading(campaign_id, "gm") as scope:
            store = copy(self)
            store._pinned = {campaign_id: scope}
            yield store

    def open(self, campaign: str | UUID) -> CampaignRow:
        """Finds a campaign, ready to be read: its projections are rebuilt first if they can't be trusted."""
        if isinstance(campaign, UUID) and campaign in self._pinned:
            return self._pinned[campaign].campaign
        with self.database.transaction() as connection:
            row = self._find(connection, campaign)
            if row.layout == LAYOUT:
                return row
            lock(connection, row.campaign_id)
            return self.up_to_date(connection, row.campaign_id)

    def ids(self, campaign: str | UUID | None) -> list[UUID]:
        """The id of one campaign, without loading it; or the ids of all."""
        with self.database.transaction() as connection:
            if campaign is None:
                return sorted({*campaign_ids(connection), *(row.campaign_id for row in campaigns.every(connection))})
            return [self._find(connection, campaign).campaign_id]

    def up_to_date(self, connection: Connection, campaign_id: UUID) -> CampaignRow:
        """A campaign's row, after a rebuild if its projections are old or were changed from outside. The caller holds the lock."""
        row = campaigns.find(connection, campaign_id)
        if row and row.layout == LAYOUT:
            return row
        self.rebuild(connection, campaign_id)
        return self.up_to_date(connection, campaign_id)

    def rebuild(self, connection: Connection, campaign_id: UUID, progress: Progress = no_progress) -> Campaign:
        """Makes a campaign's projections again from its events. The caller holds the lock, and commits."""
        row = campaigns.find(connection, campaign_id)
        if row and abs(row.layout) > LAYOUT:
            raise Refusal(schema.NEWER)
        work = self.rewound(connection, campaign_id)
        rebuilding.rebuild(work, progress)
        work.finish()
        return work.campaign

    def rewound(self, connection: Connection, campaign_id: UUID) -> UnitOfWork:
        """A unit of work at a campaign's first event, to replay the others in. The caller holds the lock."""
        self._take_cached(campaign_id)
        (first,) = Stream(connection, campaign_id).read(1, 1)
        return UnitOfWork.from_scratch(connection, Campaign.from_first_event(first))

    def _load(self, history: StoredHistory, row: CampaignRow) -> Campaign:
        cached = self._take_cached(row.campaign_id)
        if cached and cached.version == row.version:
            return cached
        return history.load(row.gm_actions, row.version, row.name, row.archived)

    def _take_cached(self, campaign_id: UUID) -> Campaign | None:
        with suppress(KeyError):
            return self._aggregates.get(campaign_id, evict=True)
        return None

    def _find(self, connection: Connection, campaign: str | UUID) -> CampaignRow:
        if row := campaigns.find(connection, campaign):
            return row
        # The list of campaigns is a projection too, and may have lost one that still has its events.
        listed = {row.campaign_id for row in campaigns.every(connection)}
        for campaign_id in sorted(set(campaign_ids(connection)) - listed):
            lock(connection, campaign_id)
            self.up_to_date(connection, campaign_id)
        if row := campaigns.find(connection, campaign):
            return row
        raise _unknown(connection, campaign)


def _unknown(connection: Connection, campaign: str | UUID) -> Refusal:
    names = [row.name for row in campaigns.every(connection)]
    unknown = Text("No campaign is called {name}.", "Aucune campagne ne s’appelle {name}.")(name=quoted(str(campaign)))
    create = Text("Create it with: hubris new NAME", "Créez-la avec : hubris new NOM").or_on_screen(
        Text("Choose another campaign, or create it.", "Choisissez une autre campagne, ou créez-la.")
    )
    return Refusal(joined([unknown, suggestion(str(campaign), names) or choices(names), create], " "))
