"""Notices a database that is older than the backups beside it, as in a data folder that was synced or copied.

A backup that continues a campaign, or holds one that is missing, is restored. Any other is put to the GM at each start,
until it is restored as a separate campaign or taken out of the folder.
"""

from collections.abc import Iterable
from contextlib import suppress
from itertools import count, islice
from threading import Lock
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import Connection

from domain import limits
from domain.refusal import Refusal
from domain.text import Text, joined, quoted
from journal.backup import automatic, inventory
from journal.backup.comparing import lines_of
from journal.backup.inventory import BackupFile
from journal.backup.restoring import NameTaken, Restored, restore_path
from journal.storage.postgres import Unavailable
from journal.storage.recorder import last_version, stored_rows
from journal.storage.store import Store
from projections import campaigns

_BEHIND = Text(
    "The database was older than its automatic backups.",
    "La base de données était en retard sur ses sauvegardes automatiques.",
)
_DIVERGED = Text(
    "{name} was played in two places: the backup {path} holds actions that are not here, and lacks some that are.",
    "{name} a été jouée à deux endroits : la sauvegarde {path} contient des actions absentes d’ici, et il lui en "
    "manque d’autres.",
).or_on_screen(
    Text(
        "{name} was played in two places: a backup holds actions that are not here, and lacks some that are.",
        "{name} a été jouée à deux endroits : une sauvegarde contient des actions absentes d’ici, et il lui en manque "
        "d’autres.",
    )
)
_NAMESAKE = Text(
    "The backup {path} holds a campaign that is not here, and another one is called {name}.",
    "La sauvegarde {path} contient une campagne absente d’ici, et une autre s’appelle déjà {name}.",
).or_on_screen(
    Text(
        "A backup holds a campaign that is not here, and another one is called {name}.",
        "Une sauvegarde contient une campagne absente d’ici, et une autre s’appelle déjà {name}.",
    )
)
_KEEP_BOTH = Text(
    "To keep both, run: hubris restore FILE --name NAME. If you don’t want it, move that file out of its folder.",
    "Pour garder les deux, lancez : hubris restore FICHIER --name NOM. Si vous n’en voulez pas, sortez ce fichier de "
    "son dossier.",
).or_on_screen(Text("Keep both, then archive the one you don’t want.", "Gardez les deux, puis archivez celle de trop."))
_UNUSABLE = Text(
    "The backup {path} goes further than the database, and can’t be restored. {why} If it is still being copied, start "
    "Hubris again afterwards. Otherwise, move it out of its folder.",
    "La sauvegarde {path} va plus loin que la base de données, et ne peut pas être restaurée. {why} Si sa copie est en "
    "cours, relancez Hubris ensuite. Sinon, sortez-la de son dossier.",
)


class Conflict(NamedTuple):
    """A sound backup that can only come in as a separate campaign."""

    backup: BackupFile
    name: str
    """Of the campaign here."""
    question: Text


class Recovery:
    def __init__(self, store: Store) -> None:
        self._store, self._answering = store, Lock()
        self.reports: list[Text] = []
        """What was restored, and what could not be."""
        self.conflicts: dict[UUID, Conflict] = {}
        """For each campaign, its fullest backup that waits for the GM's answer."""

    def notices(self) -> list[Text]:
        return [*self.reports, *(conflict.question for conflict in self.conflicts.values())]

    def catch_up(self) -> None:
        """When nothing is missing, it costs two queries, and two short reads of each backup."""
        self.conflicts = {}
        waiting = not_held(self._store, inventory.backups_in(automatic.folder(self._store)))
        while waiting:
            backup, *waiting = waiting
            if backup.header.campaign not in self.conflicts and self._bring_back(backup):
                waiting = not_held(self._store, waiting)

    def keep_both(self, conflict: Conflict) -> None:
        """Restores the backup as a separate campaign, once, however many tabs ask."""
        with self._answering:
            if not_held(self._store, [conflict.backup]):
                restored = restore_path(self._store, conflict.backup.path, name=free_name(self._store, conflict.name))
                self.reports.append(restored.message)
            self.catch_up()

    def _bring_back(self, backup: BackupFile) -> bool:
        campaign_id, events = backup.header.campaign, backup.header.events
        with self._store.database.read_only() as connection:
            row, last = campaigns.find(connection, campaign_id), last_version(connection, campaign_id)
            if backup.is_cut_short and events <= last:
                return False
            # Projections that reach further still are the only trace of lost events, which `verify` reports.
            if row and row.version > max(events, last):
                return False
            if last and not backup.is_cut_short and not _continues(connection, backup, last):
                self._ask(backup, row.name if row else str(campaign_id), _DIVERGED)
                return False
        try:
            self._tell_restored(restore_path(self._store, backup.path))
        except Unavailable:
            raise
        except NameTaken as taken:
            self._ask(backup, taken.name, _NAMESAKE)
            return False
        except Refusal as refusal:
            self._tell([_UNUSABLE(path=quoted(str(backup.path)), why=refusal.message)])
            return False
        return True

    def _ask(self, backup: BackupFile, name: str, cause: Text) -> None:
        question = joined([cause(name=quoted(name), path=quoted(str(backup.path))), _KEEP_BOTH], " ")
        self.conflicts[backup.header.campaign] = Conflict(backup, name, question)

    def _tell_restored(self, restored: Restored) -> None:
        if restored.added:  # Otherwise another process has just done it.
            self._tell([_BEHIND, restored.message])

    def _tell(self, sentences: Iterable[Text]) -> None:
        if (report := joined(sentences, " ")) not in self.reports:
            self.reports.append(report)


def not_held(store: Store, backups: list[BackupFile]) -> list[BackupFile]:
    """Those with events that no campaign here has."""
    if not backups:
        return []
    with store.database.read_only() as connection:
        here = {row.campaign_id for row in campaigns.every(connection)} | {b.header.campaign for b in backups}
        held = {one.path for one in inventory.held_by(connection, here, backups)}
    return [backup for backup in backups if backup.path not in held]


def free_name(store: Store, name: str) -> str:
    numbered = (f"{name[: limits.NAME - 6]} ({n})" for n in count(2))
    with store.database.read_only() as connection:
        return next(one for one in numbered if campaigns.find(connection, one) is None)


def _continues(connection: Connection, backup: BackupFile, last: int) -> bool:
    """Whether the backup holds the campaign's last event, and so all the others. No line is parsed."""
    head = next(stored_rows(connection, backup.header.campaign, after=last - 1)).hash
    with suppress(OSError), backup.path.open("rb") as file:
        return head.hex().encode() in next(islice(lines_of(file), last, None), b"")
    return False
