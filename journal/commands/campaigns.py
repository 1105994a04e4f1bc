"""Making a campaign or a sample, renaming one and archiving it."""

from collections.abc import Iterable, Iterator
from uuid import UUID, uuid4

from domain.games.registry import GAMES, game_for, redefining
from domain.model.definition import Definition
from domain.prep import ItemAnnotated, ItemWritten, PrepEvent
from domain.refusal import Refusal
from domain.text import Language, Text
from journal import samples
from journal.commands import pictures
from journal.commands.receipt import Receipt
from journal.commands.record import recording, recording_new
from journal.queries.campaigns import Listed, listed
from journal.storage.store import Store, claim_name
from journal.system.clock_and_dice import now, request_for

_NO_SAMPLE = Text(
    "This game has no sample. Choose from: {games}.", "Ce jeu n’a pas d’exemple. Choisissez parmi : {games}."
)
_MAP = "# map: "
"""In a sample's file, this comment gives its map to the lore that it names. The file must also play without
the map, so no line quotes the number of a later action."""
_NOTES = "> "


def create(
    store: Store,
    name: str,
    system: str | Definition,
    lines: Iterable[str | tuple[str, bytes]] = (),
    prepared: Iterable[PrepEvent] = (),
) -> Listed:
    """Among the `lines`, a picture comes with the name of its subject."""
    with recording_new(store, name, system) as into:
        for line in lines:
            if isinstance(line, str):
                into.take(request_for(line))
            else:
                pictures.attach(into, *line)
        for item in prepared:
            into.prepare(item)
    return next(one for one in listed(store) if one.id == into.work.campaign.id)


def rename(store: Store, campaign: str | UUID, name: str) -> None:
    with recording(store, campaign) as into:
        work = into.work
        work.campaign.rename(claim_name(work.connection, name, work.campaign.id), now())


def redefine(store: Store, campaign: str | UUID, definition: Definition, *, dry_run: bool = False) -> Receipt:
    with recording(store, campaign, dry_run=dry_run) as into:
        return into.line(request_for(redefining(into.work.campaign.game, definition)))


def archive(store: Store, campaign: str | UUID, *, archived: bool) -> None:
    with recording(store, campaign) as into:
        into.work.campaign.archive(archived, now())


def add_sample(store: Store, system: str, language: Language) -> Listed:
    key = game_for(system).key
    if key not in GAMES:
        raise Refusal(_NO_SAMPLE(games=", ".join(GAMES)))
    name = samples.name_for(key)
    if there := next((one for one in listed(store) if one.name == name and one.system == key), None):
        return there
    lines = (samples.FOLDER / f"{key}.{language}.txt").read_text(encoding="utf-8").splitlines()
    story: list[str | tuple[str, bytes]] = []
    for line in lines:
        if line.startswith(_MAP):
            story.append((line.removeprefix(_MAP), (samples.FOLDER / "maps" / f"{key}.webp").read_bytes()))
        elif line.strip() and not line.startswith("#"):
            story.append(line)
    return create(store, name, key, story, _sample_prep(key, language))


def _sample_prep(key: str, language: Language) -> Iterator[PrepEvent]:
    """Each paragraph of the file is an item: its title, the GM's notes after `>`, then its lines."""
    file = samples.FOLDER / "prep" / f"{key}.{language}.txt"
    paragraphs = file.read_text(encoding="utf-8").split("\n\n") if file.exists() else []
    for title, *lines in map(str.splitlines, paragraphs):
        item, notes = uuid4(), [line.removeprefix(_NOTES) for line in lines if line.startswith(_NOTES)]
        yield ItemWritten(item=item, title=title, lines=tuple(lines[len(notes) :]))
        yield ItemAnnotated(item=item, notes="\n\n".join(notes))
