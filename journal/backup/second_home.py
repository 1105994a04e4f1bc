"""The folder, away from this computer's disk, that gets a copy of every automatic backup.

A key can be slow, and a network drive can hang, so copies are made in threads that no one waits for. Pages read only
the `Status` that these leave in the data folder.
"""

import atexit
import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from threading import Event, Lock, Thread
from typing import TypeVar
from uuid import uuid4

import msgspec

from domain.refusal import Refusal
from domain.text import Text, quoted
from journal.backup import automatic, places
from journal.backup.files import replacing, unwritable
from journal.backup.mirroring import mirror
from journal.storage.postgres.folders import make_private
from journal.storage.store import Store
from journal.system.clock_and_dice import now

T = TypeVar("T")

FOLDER = "Hubris-backups"
_CHOICE, _STATUS = "second-home.json", "second-home-status.json"
_LOOK_SECONDS, _RETRY_SECONDS, _LAST_COPY_SECONDS = 5.0, 60.0, 10.0

_NO_FOLDER = Text(
    "There is no folder at {path}. Plug the key in, or choose another folder.",
    "Il n’y a pas de dossier à l’emplacement {path}. Branchez la clé, ou choisissez un autre dossier.",
)
_AT_HOME = Text(
    "{path} is in Hubris’s own data folder, and would be lost with it. Choose a USB key or a synced folder.",
    "{path} est dans le dossier de données de Hubris, et serait perdu avec lui. Choisissez une clé USB ou un dossier "
    "synchronisé.",
)


class Choice(msgspec.Struct, frozen=True):
    folder: str = ""
    """Empty if the GM wants none."""
    mark: str = ""
    """The name of a file left in the folder. It tells it from an empty mount point, and from someone else's key."""
    same_disk: bool = False
    """It is on the data folder's disk, and not known to be synced."""


class Status(msgspec.Struct, frozen=True):
    mark: str
    """Of the choice that this is about."""
    copied: frozenset[str] = frozenset()
    """The names of the backups that the last copy took."""
    copied_at: datetime | None = None
    absent: bool = False
    fault: tuple[str, str] | None = None
    """Why the last try failed, in English and in French."""


_copying: defaultdict[Choice, Lock] = defaultdict(Lock)


def choice(store: Store) -> Choice | None:
    """None until the GM has answered."""
    return _read(store.home / _CHOICE, Choice)


def status(store: Store) -> Status | None:
    """None without a second home."""
    chosen = choice(store)
    return _status_of(store, chosen) if chosen and chosen.folder else None


def waiting(store: Store, known: Status) -> frozenset[str]:
    """The names of the backups that are not there yet."""
    return _backups(store) - known.copied


def revision(store: Store) -> object:
    """Changes whenever what pages say of the second home may have."""
    return choice(store), status(store), sorted(_backups(store))


def folder_in(place: Path) -> Path:
    """Where the copies are or would be, whether the GM points at that folder or at the one around it."""
    return place if place.name == FOLDER else place / FOLDER


def choose(store: Store, place: Path) -> None:
    """The only moment at which the folder is made."""
    if not (place.is_absolute() and places.is_folder(place)):
        raise Refusal(_NO_FOLDER(path=quoted(str(place))))
    folder, mark = folder_in(place), f".hubris-home-{uuid4().hex}"
    if Path(os.path.realpath(folder)).is_relative_to(os.path.realpath(store.home)):
        raise Refusal(_AT_HOME(path=quoted(str(place))))
    try:
        folder.mkdir(exist_ok=True)  # Not private: on Windows, that would shut out the next laptop.
        (folder / mark).touch()
        latest = max((path.stat().st_mtime for path in folder.glob("*.jsonl")), default=None)
    except OSError as error:
        raise unwritable(folder, error) from error
    _write(store.home / _CHOICE, Choice(str(folder), mark, places.shares_disk(folder, store.home)))
    if latest:
        _write(store.home / _STATUS, Status(mark, copied_at=min(now(), datetime.fromtimestamp(latest, UTC))))


def decline(store: Store) -> None:
    """Nothing more is copied, and the GM is not asked again. What is there stays."""
    _write(store.home / _CHOICE, Choice())


def copy(store: Store, *, thorough: bool = False) -> None:
    """Copies what waits, and notes how it went. With `thorough`, it checks the earlier copies even if nothing does."""
    if not (chosen := choice(store)) or not chosen.folder:
        return
    with _copying[chosen]:
        before = _status_of(store, chosen)
        after = _copied(store, chosen, before, thorough=thorough)
        if after != before and choice(store) == chosen:
            with suppress(Refusal):  # Those backups then seem to wait, and are checked again.
                _write(store.home / _STATUS, after)


def copy_soon(store: Store) -> None:
    """Returns at once. A program that ends meanwhile gives the copy a few seconds, and the next one catches up."""
    if status(store):
        (thread := Thread(target=copy, args=(store,), name="second home", daemon=True)).start()
        atexit.register(thread.join, _LAST_COPY_SECONDS)


@contextmanager
def following(store: Store) -> Iterator[None]:
    """Inside it, a folder that comes back catches up within seconds. Leaving gives a last copy a few more."""
    stopping = Event()

    def follow() -> None:
        while not stopping.is_set():
            copy(store)
            stopping.wait(_RETRY_SECONDS if (known := status(store)) and known.fault else _LOOK_SECONDS)
        copy(store)

    (thread := Thread(target=follow, name="second home", daemon=True)).start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(_LAST_COPY_SECONDS)


def _copied(store: Store, chosen: Choice, before: Status, *, thorough: bool) -> Status:
    if not (folder := _find(chosen)):
        return msgspec.structs.replace(before, absent=True, fault=None)
    names = _backups(store)
    if not (thorough or before.fault or names - before.copied):
        return msgspec.structs.replace(before, absent=False)
    try:
        mirror(automatic.folder(store), folder)
    except Refusal as refusal:
        why, pulled_out = refusal.on_screen, _find(chosen) is None
        return msgspec.structs.replace(before, absent=pulled_out, fault=None if pulled_out else (why.en, why.fr))
    return Status(chosen.mark, names, now())


def _find(chosen: Choice) -> Path | None:
    """A key may come back under another letter or name."""
    folder = Path(chosen.folder)
    if os.path.lexists(folder / chosen.mark):
        return folder
    moved = (drive.joinpath(*folder.parts[n:]) for drive in places.drives() for n in range(1, len(folder.parts)))
    return next((one for one in moved if os.path.lexists(one / chosen.mark)), None)


def _backups(store: Store) -> frozenset[str]:
    return frozenset(path.name for path in automatic.folder(store).glob("*.jsonl"))


def _status_of(store: Store, chosen: Choice) -> Status:
    found = _read(store.home / _STATUS, Status)
    return found if found and found.mark == chosen.mark else Status(chosen.mark)


def _read(path: Path, kind: type[T]) -> T | None:
    with suppress(OSError, msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(path.read_bytes(), type=kind)
    return None


def _write(path: Path, value: Choice | Status) -> None:
    with suppress(OSError):  # With an outside database, there may be no data folder yet.
        make_private(path.parent)
    with replacing(path) as out:
        out.write(msgspec.json.encode(value))
