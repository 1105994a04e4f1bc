"""Restores every campaign of a folder of backups, as on a new laptop."""

from pathlib import Path
from threading import Lock
from typing import NamedTuple
from uuid import UUID

from domain.refusal import Refusal
from domain.text import Text, quoted
from journal.backup import second_home
from journal.backup.inventory import BackupFile, backups_in
from journal.backup.recovery import free_name, not_held
from journal.backup.restoring import Diverged, NameTaken, Restored, restore_path
from journal.storage.postgres import Unavailable
from journal.storage.store import Store
from journal.system.progress import Progress, no_progress

_EMPTY = Text(
    "There is no backup in {path}. Choose the key or the folder that holds “{folder}”.",
    "Il n’y a aucune sauvegarde dans {path}. Choisissez la clé ou le dossier qui contient « {folder} ».",
)
_LEFT_OUT = Text(
    "The backup {name} is damaged, incomplete or from a newer Hubris, and was left out. If its folder is still "
    "syncing, restore again afterwards.",
    "La sauvegarde {name} est endommagée, incomplète ou vient d’un Hubris plus récent : elle est laissée de côté. Si "
    "son dossier se synchronise encore, restaurez de nouveau ensuite.",
)
_restoring = Lock()


class MovedIn(NamedTuple):
    restored: list[Restored]
    faults: list[Text]


def _backups_at(place: Path) -> Path | None:
    """The folder of backups that is at this place: a second home, or one copied from a data folder."""
    return next((one for one in (second_home.folder_in(place), place) if backups_in(one)), None)


def restore_all(store: Store, place: Path, progress: Progress = no_progress) -> MovedIn:
    """Takes each campaign's fullest sound backup. One that was played in two places comes twice, under two names."""
    if not (folder := _backups_at(place)):
        raise Refusal(_EMPTY(path=quoted(str(place)), folder=second_home.FOLDER))
    found, restored = backups_in(folder), []
    left_out = sorted(set(folder.glob("[!.]*.jsonl")) - {backup.path for backup in found})
    done: set[UUID] = set()
    with _restoring:
        for backup in found:
            if backup.header.campaign in done and (backup.is_cut_short or not not_held(store, [backup])):
                continue
            try:
                restored += _restore(store, backup, progress)
                done.add(backup.header.campaign)
            except Unavailable:
                raise
            except Refusal:
                left_out.append(backup.path)
    return MovedIn(restored, [_LEFT_OUT(name=quoted(path.name)) for path in left_out])


def _restore(store: Store, backup: BackupFile, progress: Progress) -> list[Restored]:
    """Gives nothing if an earlier restore has already made it a separate campaign."""
    try:
        return [restore_path(store, backup.path, progress=progress)]
    except (Diverged, NameTaken) as clash:
        if not not_held(store, [backup]):
            return []
        name = clash.name if isinstance(clash, NameTaken) else store.open(backup.header.campaign).name
        return [restore_path(store, backup.path, name=free_name(store, name), progress=progress)]
