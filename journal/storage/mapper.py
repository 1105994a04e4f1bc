"""The stored form of an event: a stable topic, and a JSON body `{"version": 1, "at": …, "data": {…}}`."""

from collections.abc import Callable, Mapping
from datetime import datetime
from functools import cache
from typing import Any
from uuid import UUID

import msgspec
from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent

from domain import campaign
from domain.campaign import Recorded
from domain.games.registry import READY_MADE
from domain.model import action
from domain.model.event import Event
from domain.refusal import Refusal, damaged_stream
from domain.story import annotations, ending, events, free_rolls, gauges, lore, offers, ties
from domain.text import Text

TOPICS: Mapping[str, type[Event]] = {
    kind.TOPIC: kind
    for kinds in (
        campaign.EVENTS,
        action.EVENTS,
        events.EVENTS,
        annotations.EVENTS,
        ending.EVENTS,
        lore.EVENTS,
        ties.EVENTS,
        free_rolls.EVENTS,
        gauges.EVENTS,
        offers.EVENTS,
        *(g.events for g in READY_MADE.values()),
    )
    for kind in kinds
}
"""The only types that a stored topic can name: nothing is imported on the say of a file."""

_NEWER = Text(
    "Event {version} ({topic}) comes from a newer release of Hubris. Upgrade Hubris to read this campaign.",
    "L’événement {version} ({topic}) vient d’une version plus récente de Hubris. Mettez Hubris à jour pour lire cette campagne.",
)
_UNKNOWN = Text(
    "Event {version} ({topic}) has a field that this release doesn’t know: {field}.",
    "L’événement {version} ({topic}) a un champ inconnu de cette version : {field}.",
).with_remedy(
    typed=Text("Upgrade Hubris, or run hubris verify.", "Mettez Hubris à jour, ou lancez hubris verify."),
    on_screen=Text("Upgrade Hubris.", "Mettez Hubris à jour."),
)
_DAMAGED = damaged_stream(
    Text("Event {version} ({topic}) is damaged.", "L’événement {version} ({topic}) est endommagé.")
)


class NewerEvent(Refusal):
    """Its topic, its version or one of its fields is unknown to this release."""


class _UnknownField(Exception):
    pass


class _Body(msgspec.Struct, forbid_unknown_fields=True):
    version: int
    at: datetime
    data: msgspec.Raw


_BODY = msgspec.json.Decoder(_Body)
_decoder: Callable[[Any], msgspec.json.Decoder[Any]] = cache(msgspec.json.Decoder)


class EventMapper(Mapper[UUID]):
    def __init__(self, topics: Mapping[str, type[Event]] = TOPICS) -> None:
        super().__init__(JSONTranscoder())
        self._topics = topics

    def to_stored_event(self, domain_event: DomainEventProtocol[UUID]) -> StoredEvent:
        assert isinstance(domain_event, Recorded)
        event = domain_event.event
        body = msgspec.json.encode({"version": event.class_version, "at": domain_event.timestamp, "data": event})
        return StoredEvent(domain_event.originator_id, domain_event.originator_version, event.TOPIC, body)

    def to_domain_event(self, stored_event: StoredEvent) -> Recorded:
        assert isinstance(stored_event.originator_id, UUID)
        kind = self._topics.get(stored_event.topic)
        try:
            body = _BODY.decode(stored_event.state) if kind else None
            if kind is None or body is None or body.version > kind.class_version:
                raise NewerEvent(_NEWER(version=stored_event.originator_version, topic=stored_event.topic[:80]))
            event = _read(kind, body)
        except _UnknownField as error:
            raise NewerEvent(
                _UNKNOWN(version=stored_event.originator_version, topic=stored_event.topic, field=str(error)[:80])
            ) from error
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise Refusal(_DAMAGED(version=stored_event.originator_version, topic=stored_event.topic)) from error
        return Recorded(stored_event.originator_id, stored_event.originator_version, body.at, event)


def _read(kind: type[Event], body: _Body) -> Event:
    """msgspec drops the fields that a dataclass lacks, so the event is written again and compared."""
    if body.version == kind.class_version:
        event: Event = _decoder(kind).decode(body.data)
        if msgspec.json.encode(event) == bytes(body.data):
            return event
    data = _upcast(kind, body)
    event = msgspec.convert(data, kind, str_keys=True)
    _check_known(data, msgspec.to_builtins(event, str_keys=True))
    return event


def _check_known(stored: Any, known: Any) -> None:
    if isinstance(stored, dict):
        for name, value in stored.items():
            if name not in known:
                raise _UnknownField(name)
            _check_known(value, known[name])
    elif isinstance(stored, list):
        for pair in zip(stored, known, strict=True):
            _check_known(*pair)


def _upcast(kind: type[Event], body: _Body) -> Any:
    if body.version < 1:
        raise msgspec.ValidationError("versions count from 1")
    data = msgspec.json.decode(body.data)
    for version in range(body.version, kind.class_version):
        upcast = getattr(kind, f"upcast_v{version}_v{version + 1}")
        try:
            upcast(data)
        except (LookupError, TypeError, AttributeError) as error:
            raise msgspec.ValidationError(f"not a body of version {version}") from error
    return data
