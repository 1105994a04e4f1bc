"""Replays events that may not make sense, and tells how far it got."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

import psycopg
from sqlalchemy.exc import DBAPIError

from domain.campaign import Recorded
from journal.postgres.failures import of_statement
from journal.storage.ledger import Ledger
from journal.storage.store import Progress, Store


class Senseless(Exception):
    """The events up to `version` do not make a campaign."""

    def __init__(self, version: int) -> None:
        super().__init__(version)
        self.version = version


@contextmanager
def replaying(store: Store, campaign_id: UUID, last: int, progress: Progress) -> Iterator[Ledger]:
    """Remakes the projections in the caller's transaction. The block may still record in the ledger."""
    reached = 1

    def stream() -> Iterator[Recorded]:
        nonlocal reached
        for recorded in store.recorded(campaign_id, 1, last, progress):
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
            raise Senseless(reached) from error

    with blaming_the_events():
        ledger = store.replayed_from(campaign_id, stream())
    yield ledger
    with blaming_the_events():
        ledger.finish()
