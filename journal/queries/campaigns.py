"""The campaigns of an installation."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from sqlalchemy import Connection

from domain.campaign import Recorded
from journal import samples
from journal.storage.store import Store
from journal.storage.stream import event_store
from projections import campaigns


@dataclass(frozen=True)
class Listed:
    id: UUID
    name: str
    system: str
    archived: bool
    title: str
    """For the screen. It is the name, except for a sample."""


def listed(store: Store) -> list[Listed]:
    with store.database.read_only() as connection:
        return [
            Listed(row.campaign_id, row.name, row.system, row.archived, samples.title_of(connection, row))
            for row in campaigns.every(connection)
        ]


def last_played(store: Store, among: Sequence[Listed]) -> Listed:
    """The campaign that was last written to; an archived one only if all are."""
    with store.database.read_only() as connection:
        return max(among, key=lambda one: (not one.archived, _last_written(connection, one)))


def written_since(store: Store, moment: datetime) -> list[Listed]:
    every = listed(store)
    with store.database.read_only() as connection:
        return [one for one in every if _last_written(connection, one) >= moment]


def _last_written(connection: Connection, campaign: Listed) -> datetime:
    (last,) = event_store(connection).get(campaign.id, desc=True, limit=1)
    assert isinstance(last, Recorded)
    return last.timestamp
