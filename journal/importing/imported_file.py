"""The last file that was imported, as far as the journal knows it."""

from dataclasses import dataclass
from uuid import UUID

from journal.formats import source_keys
from journal.storage.store import Store
from projections.log import entries
from projections.log.entries import Filter
from projections.log.entry import Entry


@dataclass(frozen=True)
class ImportedFile:
    name: str
    """Empty for pasted text, and for a file imported before names were kept."""
    first: Entry
    actions: int
    """How many of them stand."""


def last_file(store: Store, campaign: str | UUID) -> ImportedFile | None:
    with store.reading(store.open(campaign).campaign_id, "gm") as scope:
        if not (places := scope.history.imported(None)):
            return None
        origin = min(place[-1] for place in places.values())
        opening = scope.history.action(scope.history.action(origin).head.batch or origin)
        (first,) = entries.page(scope, Filter(after=origin - 1), limit=1)
        return ImportedFile(source_keys.file_name(opening.head.source), first, len(places))
