"""The eventsourcing library's recorder, on SQLAlchemy, inside the transaction that also writes the projections.

Events are ordered within a campaign only, so there is no notification log and no lock on the whole table.
"""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any
from uuid import UUID

from eventsourcing.persistence import AggregateRecorder, IntegrityError, StoredEvent
from psycopg.errors import UniqueViolation
from sqlalchemy import Connection, Row, bindparam, func, select

from journal.storage.tables import stored_events

_LAST = 2**31 - 1
_CHUNK = 2000
_TABLE, _VERSION = stored_events, stored_events.c.originator_version
_INSERT = (
    f"INSERT INTO {_TABLE.name} ({', '.join(_TABLE.columns.keys())}) "
    "SELECT * FROM unnest(%b::uuid[], %b::integer[], %b::text[], %b::text[], %b::bytea[])"
)
_BETWEEN = select(_VERSION, _TABLE.c.topic, _TABLE.c.state).where(
    _TABLE.c.originator_id == bindparam("id"), bindparam("gt") < _VERSION, bindparam("lte") >= _VERSION
)
_EVENTS = {
    desc: _BETWEEN.order_by(_VERSION.desc() if desc else _VERSION).limit(bindparam("limit")) for desc in (False, True)
}
_HASH = select(stored_events.c.hash).where(
    stored_events.c.originator_id == bindparam("id"), stored_events.c.originator_version == bindparam("version")
)


def chained(previous: bytes, version: int, topic: str, state: bytes) -> bytes:
    """An event's hash. It leaves the campaign's id out, so that a copy has the same chain."""
    return sha256(b"%b\n%d\n%b\n%b" % (previous.hex().encode(), version, topic.encode(), state)).digest()


class Recorder(AggregateRecorder):
    """Stores with each event a hash that covers all those before it."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.hashes: dict[tuple[UUID | str, int], bytes] = {}
        """The last event's, by its stream and version, where it is known: the next append then need not ask for it."""

    def insert_events(self, stored_events: Sequence[StoredEvent], **kwargs: Any) -> None:
        if stored_events:
            columns = [list(column) for column in zip(*self._rows(stored_events), strict=True)]
            try:
                driver: Any = self._connection.connection.driver_connection
                driver.execute(_INSERT, columns)
            except UniqueViolation as error:
                raise IntegrityError(str(error)) from error

    def select_events(
        self,
        originator_id: UUID | str,
        *,
        gt: int | None = None,
        lte: int | None = None,
        desc: bool = False,
        limit: int | None = None,
    ) -> list[StoredEvent]:
        bounds = {
            "gt": -1 if gt is None else gt,
            "lte": _LAST if lte is None else lte,
            "limit": _LAST if limit is None else limit,
        }
        rows = self._connection.execute(_EVENTS[desc], {"id": originator_id, **bounds}).all()
        return [StoredEvent(originator_id, version, topic, state.encode()) for version, topic, state in rows]

    def _rows(self, events: Sequence[StoredEvent]) -> Iterator[tuple[object, ...]]:
        for event in events:
            id, version = event.originator_id, event.originator_version
            previous = self.hashes.pop((id, version - 1), None)
            previous = previous or self._connection.scalar(_HASH, {"id": id, "version": version - 1}) or b""
            self.hashes[id, version] = chained(previous, version, event.topic, event.state)
            yield id, version, event.topic, event.state.decode(), self.hashes[id, version]


def campaign_ids(connection: Connection) -> list[UUID]:
    return list(connection.scalars(select(stored_events.c.originator_id).distinct()))


def last_version(connection: Connection, campaign_id: UUID) -> int:
    last = select(func.max(stored_events.c.originator_version)).where(stored_events.c.originator_id == campaign_id)
    return connection.scalar(last) or 0


def stored_rows(connection: Connection, campaign_id: UUID, after: int = 0) -> Iterator[Row[Any]]:
    """A whole stream as it is stored, a chunk at a time."""
    version = stored_events.c.originator_version
    found = select(stored_events).where(stored_events.c.originator_id == campaign_id).order_by(version).limit(_CHUNK)
    while rows := connection.execute(found.where(version > after)).all():
        yield from rows
        after = rows[-1].originator_version
