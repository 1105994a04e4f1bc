"""The campaigns of an installation: listing them, and making a new one or a sample."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID, uuid4

from domain.campaign import Recorded
from domain.games.registry import game_called
from domain.prep import ItemWritten
from domain.text import Language
from journal import samples
from journal.formats import pictures
from journal.storage.store import Store
from journal.storage.stream import event_store
from journal.storage.unit_of_work import request_for
from projections import campaigns

_MAP = "# map: "
"""In a sample's file, this comment names the lore that shows its map."""


@dataclass(frozen=True)
class Listed:
    id: UUID
    name: str
    system: str
    archived: bool
    title: str
    """For the screen. It is the name, except for a sample."""


def listed(store: Store) -> list[Listed]:
    with store.database.read_only() as connection:
        return [
            Listed(row.campaign_id, row.name, row.system, row.archived, samples.title_of(connection, row))
            for row in campaigns.every(connection)
        ]


def last_played(store: Store, among: Sequence[Listed]) -> Listed:
    """The campaign that was last written to; an archived one only if all are."""
    with store.database.read_only() as connection:

        def written(one: Listed) -> datetime:
            (last,) = event_store(connection).get(one.id, desc=True, limit=1)
            assert isinstance(last, Recorded)
            return last.timestamp

        return max(among, key=lambda one: (not one.archived, written(one)))


def create(
    store: Store,
    name: str,
    system: str,
    lines: Iterable[str] = (),
    prepared: Iterable[ItemWritten] = (),
    shown: Iterable[tuple[str, bytes]] = (),
) -> Listed:
    """`shown` holds pictures, each with the name of its subject."""
    with store.creating(name, system) as work:
        for line in lines:
            work.record(request_for(line))
        for subject, picture in shown:
            pictures.attach(work, subject, picture)
        for item in prepared:
            work.prepare(item)
        work.commit()
    return next(one for one in listed(store) if one.id == work.campaign.id)


def add_sample(store: Store, system: str, language: Language) -> Listed:
    key = game_called(system).key
    name = samples.name_for(key)
    if there := next((one for one in listed(store) if one.name == name and one.system == key), None):
        return there
    lines = (samples.FOLDER / f"{key}.{language}.txt").read_text(encoding="utf-8").splitlines()
    story = [line for line in lines if line.strip() and not line.startswith("#")]
    mapped = [line.removeprefix(_MAP) for line in lines if line.startswith(_MAP)]
    maps = [(subject, (samples.FOLDER / "maps" / f"{key}.webp").read_bytes()) for subject in mapped]
    return create(store, name, key, story, _sample_prep(key, language), maps)


def _sample_prep(key: str, language: Language) -> list[ItemWritten]:
    """Each paragraph of the file is an item: its title, then its lines."""
    file = samples.FOLDER / "prep" / f"{key}.{language}.txt"
    paragraphs = file.read_text(encoding="utf-8").split("\n\n") if file.exists() else []
    return [
        ItemWritten(item=uuid4(), title=title, lines=tuple(lines)) for title, *lines in map(str.splitlines, paragraphs)
    ]
