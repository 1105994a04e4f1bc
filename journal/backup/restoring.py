"""Brings a backup into the store, in one transaction."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import BinaryIO, Literal
from uuid import UUID, uuid4

from eventsourcing.persistence import StoredEvent
from sqlalchemy import Connection

from domain.campaign import Campaign
from domain.refusal import Refusal
from domain.text import Text, counted, joined, quoted
from journal.backup import automatic, pictures
from journal.backup.reading import Backup, unplayable
from journal.backup.replaying import ReplayError, replaying
from journal.formats.faults import unreadable
from journal.storage import pictures as stored
from journal.storage import rebuilding
from journal.storage.recorder import Recorder, stored_rows
from journal.storage.store import Store, claim_name, lock
from journal.system.clock_and_dice import now
from journal.system.progress import Progress, no_progress
from projections import campaigns

Outcome = Literal["created", "copied", "continued", "unchanged"]

_CHUNK = 2000
_MESSAGES: dict[Outcome, Text] = {
    "created": Text("The campaign {name} is restored.", "La campagne {name} est restaurée."),
    "copied": Text(
        "The backup is restored as a separate campaign, {name}.",
        "La sauvegarde est restaurée dans une campagne à part, {name}.",
    ),
    "continued": Text(
        "The campaign {name} is brought up to date from the backup.",
        "La campagne {name} est complétée d’après la sauvegarde.",
    ),
    "unchanged": Text(
        "The backup holds nothing new: {name} is unchanged.",
        "La sauvegarde ne contient rien de nouveau : {name} reste inchangée.",
    ),
}
_DIVERGED = Text(
    "The backup and the campaign here have diverged: they differ from event {n} on (line {line}).",
    "La sauvegarde et la campagne présente ici ont divergé : elles "
    "diffèrent à partir de l’événement {n} (ligne {line}).",
).with_remedy(
    typed=Text(
        "To keep both, restore the backup under another name, with --name.",
        "Pour garder les deux, restaurez la sauvegarde sous un autre nom, avec --name.",
    ),
    on_screen=Text(
        "To keep both, restore the backup under another name.",
        "Pour garder les deux, restaurez la sauvegarde sous un autre nom.",
    ),
)
_NAME_TAKEN = Text(
    "Another campaign is already called {name}.", "Une autre campagne s’appelle déjà {name}."
).with_remedy(
    typed=Text(
        "Rename it, or restore the backup under another name, with --name.",
        "Renommez-la, ou restaurez la sauvegarde sous un autre nom, avec --name.",
    ),
    on_screen=Text(
        "Rename it, or restore the backup under another name.",
        "Renommez-la, ou restaurez la sauvegarde sous un autre nom.",
    ),
)
_MENDED = Text(
    "The campaign {name} has pictures back from the backup.",
    "La campagne {name} retrouve des images grâce à la sauvegarde.",
)
_LACKING = (
    Text("{n} picture is missing or damaged.", "{n} image est absente ou endommagée."),
    Text("{n} pictures are missing or damaged.", "{n} images sont absentes ou endommagées."),
)
_FIND_PICTURES = Text(
    "An automatic backup keeps its pictures beside it, in the folder “pictures”.",
    "Une sauvegarde automatique garde ses images à côté d’elle, dans le dossier « pictures ».",
).with_remedy(
    typed=Text(
        "Put that folder beside the file, then restore again.",
        "Placez ce dossier à côté du fichier, puis restaurez de nouveau.",
    ),
    on_screen=Text(
        "Copy that folder into this computer’s folder of automatic backups, then restore again.",
        "Copiez-le dans le dossier des sauvegardes automatiques de cet ordinateur, puis restaurez de nouveau.",
    ),
)


class Diverged(Refusal):
    """The backup and the campaign here each have events that the other lacks."""


class NameTaken(Refusal):
    def __init__(self, name: str) -> None:
        super().__init__(_NAME_TAKEN(name=quoted(name)))
        self.name = name


@dataclass(frozen=True)
class Restored:
    id: UUID
    name: str
    outcome: Outcome
    added: int
    """How many of the file's events were stored."""
    added_pictures: int = 0
    missing_pictures: tuple[str, ...] = ()
    """The hashes of those that neither the campaign, the file nor a folder of pictures holds."""

    @property
    def message(self) -> Text:
        done = _MENDED if self.outcome == "unchanged" and self.added_pictures else _MESSAGES[self.outcome]
        lacking = [counted(len(self.missing_pictures), *_LACKING), _FIND_PICTURES] if self.missing_pictures else []
        return joined([done(name=quoted(self.name)), *lacking], " ")


def restore_path(store: Store, path: Path, *, name: str | None = None, progress: Progress = no_progress) -> Restored:
    try:
        with path.open("rb") as file:
            return restore(store, file, name=name, progress=progress, beside=path.parent)
    except OSError as error:
        raise unreadable(path) from error


def restore(
    store: Store,
    file: BinaryIO,
    *,
    name: str | None = None,
    progress: Progress = no_progress,
    beside: Path | None = None,
) -> Restored:
    """Restores a backup.

    With a name, it makes a separate copy. Without one, it only adds events, and never removes any from an existing
    campaign. Pictures that the file doesn't hold are looked for `beside` it, and among the automatic backups.
    """
    backup = Backup(file)
    campaign_id, total = backup.header.campaign if name is None else uuid4(), backup.header.events
    events = backup.events()
    with store.database.transaction() as connection:
        lock(connection, campaign_id)
        shared = _skip_shared(connection, campaign_id, events)
        while chunk := list(islice(events, _CHUNK)):
            Recorder(connection).insert_events(
                [StoredEvent(campaign_id, e.originator_version, e.topic, e.state) for e in chunk]
            )
            progress(chunk[-1].originator_version, 2 * total)
        folders = [place / pictures.FOLDER for place in (beside, automatic.folder(store)) if place]
        found = _restore_pictures(connection, campaign_id, backup, folders)
        if shared == total:
            return Restored(campaign_id, store.up_to_date(connection, campaign_id).name, "unchanged", 0, *found)
        try:
            with replaying(
                store, connection, campaign_id, total, lambda done, _: progress(total + done, 2 * total)
            ) as work:
                _settle_name(connection, work.campaign, name)
                rebuilding.restate(work)
        except ReplayError as error:
            raise unplayable(error.version + 1) from error
    outcome: Outcome = "copied" if name is not None else "continued" if shared else "created"
    return Restored(campaign_id, work.campaign.name, outcome, total - shared, *found)


def _restore_pictures(
    connection: Connection, campaign_id: UUID, backup: Backup, folders: Sequence[Path]
) -> tuple[int, tuple[str, ...]]:
    """Gives how many pictures it added or mended, and the hashes of those that it could not find."""
    wanted = pictures.lacking(connection, campaign_id, backup.header.events)
    missing = dict.fromkeys(wanted)
    for held in backup.pictures():
        if stored.hash_of(held) in missing:
            del missing[stored.put(connection, campaign_id, held)]
    for digest in list(missing):
        if image := pictures.find(folders, digest):
            del missing[stored.put(connection, campaign_id, image)]
    return len(wanted) - len(missing), tuple(missing)


def _skip_shared(connection: Connection, campaign_id: UUID, events: Iterator[StoredEvent]) -> int:
    """Reads past the events that the store already has, and gives their number."""
    shared = 0
    for row, event in zip(stored_rows(connection, campaign_id), events, strict=False):
        shared += 1
        if (row.originator_version, row.topic, row.state.encode()) != (shared, event.topic, event.state):
            deque(events, maxlen=0)  # If the file is damaged further on, --name would be no mend.
            raise Diverged(_DIVERGED(n=shared, line=shared + 1))
    return shared


def _settle_name(connection: Connection, campaign: Campaign, name: str | None) -> None:
    if name is not None:
        campaign.rename(claim_name(connection, name, campaign.id), now())
        return
    other = campaigns.find(connection, campaign.name)
    if other and other.campaign_id != campaign.id:
        raise NameTaken(other.name)
    claim_name(connection, campaign.name, campaign.id)
