"""Atomic file writes: a file is written whole, or not at all."""

import errno
import os
import re
import socket
import sys
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import psutil

from domain.refusal import Refusal
from domain.text import Text, quoted
from journal.storage.postgres.folders import make_private, outlasting_holds

_PREFIX, _SUFFIX = ".hubris-", ".part"
_DAY = 24 * 3600

_FULL = Text(
    "The disk is too full to write {path}. Free some space, then try again.",
    "Le disque est trop plein pour écrire {path}. Libérez de la place, puis réessayez.",
)
_NO_FOLDER = Text(
    "There is no folder to hold {path}. Create it, or choose another place.",
    "Le dossier qui doit contenir {path} n’existe pas. Créez-le, ou choisissez un autre emplacement.",
)
_UNWRITABLE = Text(
    "Hubris cannot write {path}. Check that it is not a folder or open in another program, and that you may write there.",
    "Hubris ne peut pas écrire {path}. Vérifiez que ce n’est ni un dossier ni un fichier ouvert dans un autre "
    "programme, et que vous avez le droit d’y écrire.",
)
_CAUSES: dict[int | None, Text] = {errno.ENOSPC: _FULL, errno.EDQUOT: _FULL, errno.ENOENT: _NO_FOLDER}


def unwritable(path: Path, error: OSError) -> Refusal:
    return Refusal(_CAUSES.get(error.errno, _UNWRITABLE)(path=quoted(str(path))))


def private_folder(path: Path) -> Path:
    """Makes the folder, for its owner alone, or refuses."""
    try:
        make_private(path)
    except OSError as error:
        raise unwritable(path, error) from error
    return path


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Writes a draft that replaces `path` only if the block succeeds.

    Only its owner can read the file, since it may hold secrets.
    """
    target = Path(os.path.realpath(path))
    clear_drafts(target.parent)
    try:
        descriptor, name = tempfile.mkstemp(_SUFFIX, f"{_local_prefix()}{os.getpid()}-", target.parent)
        draft = Path(name)
        try:
            with os.fdopen(descriptor, "w+b") as file:
                yield file
                file.flush()
                _to_disk(file.fileno())
            outlasting_holds(lambda: draft.replace(target))
        finally:
            with suppress(OSError):  # One that is still held is cleared by a later write.
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error) from error
    _sync(target.parent)


def clear_drafts(folder: Path) -> None:
    """Removes what killed writers left. A draft's name says which process, on which computer, is writing it."""
    with suppress(OSError):
        for draft in folder.glob(f"{_PREFIX}*{_SUFFIX}"):
            with suppress(OSError):
                writer = re.match(rf"{re.escape(_local_prefix())}(\d{{1,9}})-", draft.name)
                if (writer and not psutil.pid_exists(int(writer[1]))) or draft.stat().st_mtime < time.time() - _DAY:
                    draft.unlink()


def _local_prefix() -> str:
    return f"{_PREFIX}{zlib.crc32(os.fsencode(socket.gethostname())):08x}-"


def _to_disk(descriptor: int) -> None:
    """On macOS, `fsync` stops at the drive's cache, which a power cut empties."""
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
        except OSError as error:
            if error.errno not in (errno.ENOTSUP, errno.EINVAL, errno.ENOTTY):  # Network drives don't offer it.
                raise


def _sync(folder: Path) -> None:
    with suppress(OSError):  # Windows and some network drives cannot sync a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _to_disk(descriptor)
        finally:
            os.close(descriptor)
