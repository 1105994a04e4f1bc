"""When each prepared line was written, which its place in the campaign's stream tells, and what it became."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple
from uuid import UUID

from eventsourcing.application import LRUCache
from sqlalchemy import Connection, select

from domain.deciding.prepared_names import Written
from domain.model.action import ActionTaken
from domain.prep import ItemWritten
from journal.storage.stream import Stream
from journal.storage.tables import stored_events
from projections.actions import actions


class _Read(NamedTuple):
    """A campaign's items up to one event. Its hash vouches for all the events before it."""

    version: int
    hash: bytes
    items: Mapping[UUID, Sequence[Written]]


# The Table asks after every action, so only the events since the last time are searched.
_READ: LRUCache[UUID, _Read] = LRUCache(maxsize=64)


def written(connection: Connection, campaign_id: UUID) -> Mapping[UUID, Sequence[Written]]:
    """Each item's lines. A line keeps its date for as long as the item keeps its words."""
    stream, ours = Stream(connection, campaign_id), stored_events.c.originator_id == campaign_id
    version, topic = stored_events.c.originator_version, stored_events.c.topic
    last = connection.execute(select(version, stored_events.c.hash).where(ours).order_by(version.desc()).limit(1)).one()
    known = _already_read(connection, campaign_id)
    since = select(version).where(ours, version.between(known.version + 1, last[0]), topic == ItemWritten.TOPIC)
    items = dict(known.items)
    for at in connection.scalars(since.order_by(version)).all():
        event = next(stream.read(at, at)).event
        assert isinstance(event, ItemWritten)
        latest = select(version).where(ours, version < at, topic == ActionTaken.TOPIC)
        before = connection.scalar(latest.order_by(version.desc()).limit(1))
        head = next(stream.read(before, before)).event if before else None
        now = head.number if isinstance(head, ActionTaken) else 0
        items[event.item] = dated(event.lines, items.get(event.item, ()), now)
    _READ.put(campaign_id, _Read(last[0], last[1], items))
    return items


def _already_read(connection: Connection, campaign_id: UUID) -> _Read:
    """Nothing, if that event is no longer there: its transaction was rolled back, or a backup took its place."""
    with suppress(KeyError):
        known, row = _READ.get(campaign_id), stored_events.c
        same = select(row.hash).where(row.originator_id == campaign_id, row.originator_version == known.version)
        if connection.scalar(same) == known.hash:
            return known
    return _Read(0, b"", {})


def dated(lines: Sequence[str], earlier: Sequence[Written], now: int) -> list[Written]:
    """Those that are not among the `earlier` ones are written `now`."""
    dates: dict[str, list[int]] = defaultdict(list)
    for line, after in earlier:
        dates[line].append(after)
    return [Written(line, dates[line].pop(0) if dates[line] else now) for line in lines]


def last_played(connection: Connection, campaign_id: UUID, item: UUID) -> list[int]:
    """The actions of an item's latest playing."""
    row = actions.c
    found = select(row.number, row.batch).where(row.campaign_id == campaign_id, row.prepared == item)
    rows = connection.execute(found.order_by(row.number)).all()
    return [number for number, batch in rows if batch == rows[-1].batch]
