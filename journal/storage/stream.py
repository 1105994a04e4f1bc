"""One campaign's events, read and appended through the eventsourcing library, in the caller's transaction."""

from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

from eventsourcing.persistence import EventStore
from sqlalchemy import Connection

from domain.campaign import Recorded
from domain.refusal import Refusal, damaged_stream
from domain.text import Text
from journal.storage.mapper import EventMapper
from journal.storage.recorder import Recorder
from journal.system.progress import Progress, no_progress

_MISSING_EVENT = damaged_stream(
    Text("Event {version} of this campaign is missing.", "Il manque l’événement {version} de cette campagne.")
)
_CHUNK = 2000
_MAPPER = EventMapper()


def event_store(connection: Connection) -> EventStore[UUID]:
    return EventStore(_MAPPER, Recorder(connection))


class Stream:
    def __init__(self, connection: Connection, campaign_id: UUID) -> None:
        self._recorder, self._campaign_id = Recorder(connection), campaign_id
        self._events: EventStore[UUID] = EventStore(_MAPPER, self._recorder)

    def ends_with(self, version: int, hash: bytes) -> None:
        """Spares the next append a query for the hash that it must chain to."""
        self._recorder.hashes[self._campaign_id, version] = hash

    def append(self, events: Sequence[Any]) -> None:
        self._events.put(events)

    def read(self, first: int, last: int, progress: Progress = no_progress) -> Iterator[Recorded]:
        """Every event from one version to another. A gap stops the read."""
        expected = first
        while expected <= last:
            stop = min(expected + _CHUNK - 1, last)
            for recorded in self._events.get(self._campaign_id, gt=expected - 1, lte=stop):
                if recorded.originator_version != expected:
                    break
                assert isinstance(recorded, Recorded)
                yield recorded
                expected += 1
            if expected <= stop:
                raise Refusal(_MISSING_EVENT(version=expected))
            progress(stop, last)
