"""Making a campaign or a sample, renaming one and archiving it."""

from collections.abc import Iterable
from uuid import UUID, uuid4

from domain.games.registry import game_called
from domain.prep import ItemWritten
from domain.text import Language
from journal import samples
from journal.commands import pictures
from journal.commands.record import recording, recording_new
from journal.queries.campaigns import Listed, listed
from journal.storage.store import Store, claim_name
from journal.system.clock_and_dice import now, request_for

_MAP = "# map: "
"""In a sample's file, this comment names the lore that shows its map."""


def create(
    store: Store,
    name: str,
    system: str,
    lines: Iterable[str] = (),
    prepared: Iterable[ItemWritten] = (),
    shown: Iterable[tuple[str, bytes]] = (),
) -> Listed:
    """`shown` holds pictures, each with the name of its subject."""
    with recording_new(store, name, system) as into:
        for line in lines:
            into.take(request_for(line))
        for subject, picture in shown:
            pictures.attach(into, subject, picture)
        for item in prepared:
            into.prepare(item)
    return next(one for one in listed(store) if one.id == into.work.campaign.id)


def rename(store: Store, campaign: str | UUID, name: str) -> None:
    with recording(store, campaign) as into:
        work = into.work
        work.campaign.rename(claim_name(work.connection, name, work.campaign.id), now())


def archive(store: Store, campaign: str | UUID, *, archived: bool) -> None:
    with recording(store, campaign) as into:
        into.work.campaign.archive(archived, now())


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
