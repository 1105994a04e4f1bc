"""Starting a prepared item from a line of the briefing."""

from collections.abc import Sequence
from itertools import count
from uuid import UUID

from domain.model.names import compact
from journal.commands import prep
from journal.queries.prep import items
from journal.storage.store import Store
from projections.prep import Item


def start(store: Store, campaign: str | UUID, title: str, line: str, id: UUID) -> UUID:
    """Gives the item to word: the one with this id, or the unplayed one with this title, or else a new one."""
    there = items(store, campaign)
    if any(item.id == id for item in there):
        return id
    free, found = place_for(there, title)
    if found:
        return found.id
    prep.write(store, campaign, free, line, item=id)
    return id


def place_for(there: Sequence[Item], title: str) -> tuple[str, Item | None]:
    """The title, numbered past those that were played, with the item that already waits under it."""
    by_title = {compact(item.title): item for item in there}
    titles = (title if nth == 1 else f"{title} ({nth})" for nth in count(1))
    free = next(one for one in titles if compact(one) not in by_title or not by_title[compact(one)].played)
    return free, by_title.get(compact(free))
