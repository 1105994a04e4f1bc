"""Running a prepared scene: the GM's notes on it, its opening, and each of its cues."""

from uuid import UUID

from domain import limits
from domain.notation.tokens import check_text
from domain.prep import ItemAnnotated
from journal.commands.record import recording
from journal.queries.prep import find
from journal.storage.store import Store


def annotate(store: Store, campaign: str | UUID, item: str | UUID, notes: str) -> None:
    notes = notes.replace("\r\n", "\n").strip()
    check_text(notes, limits.NOTE)
    if (found := find(store, campaign, item)).notes != notes:
        with recording(store, campaign) as into:
            into.prepare(ItemAnnotated(item=found.id, notes=notes))
