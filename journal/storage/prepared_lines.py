"""When each prepared line was written, which its place in the campaign's stream tells, and what it became."""

from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import Connection, select

from domain.deciding.prepared_names import Written
from domain.model.action import ActionTaken
from domain.prep import ItemWritten
from journal.storage.stream import Stream
from journal.storage.tables import stored_events
from projections.actions import actions


def written(connection: Connection, campaign_id: UUID, item: UUID) -> list[Written]:
    """A line keeps its date for as long as the item keeps its words."""
    stream, ours = Stream(connection, campaign_id), stored_events.c.originator_id == campaign_id
    version, topic = stored_events.c.originator_version, stored_events.c.topic
    of_item = (topic == ItemWritten.TOPIC) & stored_events.c.state.contains(str(item))
    lines: list[Written] = []
    for at in connection.scalars(select(version).where(ours, of_item).order_by(version)).all():
        event = next(stream.read(at, at)).event
        if isinstance(event, ItemWritten) and event.item == item:
            latest = select(version).where(ours, version < at, topic == ActionTaken.TOPIC)
            before = connection.scalar(latest.order_by(version.desc()).limit(1))
            head = next(stream.read(before, before)).event if before else None
            lines = dated(event.lines, lines, head.number if isinstance(head, ActionTaken) else 0)
    return lines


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
