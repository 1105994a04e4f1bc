"""Starting a prepared item from a line of the briefing."""

from itertools import count
from uuid import UUID

from domain.model.names import compact
from journal.commands import prep
from journal.queries.prep import items
from journal.storage.store import Store


def start(store: Store, campaign: str | UUID, title: str, line: str, id: UUID) -> UUID:
    """Gives the item to word: the one with this id, or the unplayed one with this title, or else a new one."""
    there = items(store, campaign)
    if any(item.id == id for item in there):
        return id
    by_title = {compact(item.title): item for item in there}
    titles = (title if nth == 1 else f"{title} ({nth})" for nth in count(1))
    free = next(one for one in titles if compact(one) not in by_title or not by_title[compact(one)].played)
    if waiting := by_title.get(compact(free)):
        return waiting.id
    prep.write(store, campaign, free, line, item=id)
    return id
