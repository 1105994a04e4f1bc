"""Replays events that may be inconsistent, and reports the version at which the replay failed."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

import psycopg
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from domain.campaign import Recorded
from journal.storage import rebuilding
from journal.storage.postgres.failures import of_statement
from journal.storage.store import Store
from journal.storage.stream import Stream
from journal.storage.unit_of_work import UnitOfWork
from journal.system.progress import Progress


class ReplayError(Exception):
    """The events can't be replayed: the fold failed at or before `version`."""

    def __init__(self, version: int) -> None:
        super().__init__(version)
        self.version = version


@contextmanager
def replaying(
    store: Store, connection: Connection, campaign_id: UUID, last: int, progress: Progress
) -> Iterator[UnitOfWork]:
    """Remakes the projections in the caller's transaction. The block may still record in the unit of work."""
    reached = 1

    def stream() -> Iterator[Recorded]:
        nonlocal reached
        for recorded in Stream(connection, campaign_id).read(1, last, progress):
            reached = recorded.originator_version
            yield recorded

    @contextmanager
    def blaming_the_events() -> Iterator[None]:
        try:
            yield
        except Exception as error:  # A fold trusts its events, so it can fail in any way.
            cause = error.orig if isinstance(error, DBAPIError) else error
            if isinstance(cause, psycopg.Error) and of_statement(cause, writing=True):
                raise
            raise ReplayError(reached) from error

    with blaming_the_events():
        work = store.rewound(connection, campaign_id)
        rebuilding.replay(work, stream())
    yield work
    with blaming_the_events():
        work.finish()
