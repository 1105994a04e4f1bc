"""What is prepared, and what waits to be played or revealed tonight."""

from typing import NamedTuple
from uuid import UUID

from domain.model.action import History
from domain.model.names import resolve
from domain.refusal import Refusal
from domain.text import Text
from journal.storage.store import Store
from projections import prep
from projections.log import entries
from projections.log.entry import Entry
from projections.prep import Item
from projections.scope import Scope

_UNKNOWN = Text("Nothing prepared is called {name}.", "Rien de préparé ne s’appelle {name}.")
_GONE = Text(
    "That item has been discarded. Write it again.", "Cette préparation a été supprimée. Écrivez-la de nouveau."
)


class Secret(NamedTuple):
    entry: Entry
    exposes: list[str]
    """The hidden characters whom its reveal would bring into view."""


def items(store: Store, campaign: str | UUID) -> list[Item]:
    with store.reading(store.open(campaign).campaign_id, "gm") as scope:
        return prep.items(scope)


def find(store: Store, campaign: str | UUID, item: str | UUID) -> Item:
    there = {other.id: other for other in items(store, campaign)}
    if isinstance(item, str):
        item = resolve(item, [(other.id, other.title) for other in there.values()], _UNKNOWN)
    if item not in there:
        raise Refusal(_GONE)
    return there[item]


def can_undo(store: Store, campaign_id: UUID, action: int) -> bool:
    """Whether this action came with a prepared item, and nothing stands after that item. A cue is undone alone."""
    with store.reading(campaign_id, "gm") as scope:
        if not played_last(scope.history, action):
            return False
        played = scope.history.action(action).head.prepared
        return not any(played in item.cues for item in prep.items(scope))


def secrets(scope: Scope, count: int) -> list[Secret]:
    """The latest held words, secret notes and secret rolls that are not yet revealed, newest first."""
    latest = entries.unrevealed(scope, ("note", "roll"), count)
    rolls = [entry for entry in latest if entry.category == "roll" and entry.secret]
    hidden = {who: c.name for who, c in scope.present().cast.items() if c.hidden} if rolls else {}
    exposes = {
        action.number: [hidden[who] for who in action.head.involves if who in hidden]
        for action in (scope.history.actions([roll.number for roll in rolls]) if hidden else ())
    }
    return [Secret(entry, exposes.get(entry.number, [])) for entry in latest]


def played_last(history: History, action: int) -> bool:
    head = history.action(action).head
    if not head.prepared or (latest := history.latest()) is None:
        return False
    return history.action(latest).head.batch == head.batch
