"""Writing a file whole or not at all."""

import errno
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from domain.refusal import Refusal
from domain.text import Text, quoted

DRAFT_PREFIX, DRAFT_SUFFIX = ".hubris-", ".part"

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


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """`path` keeps what it held until the block ends well. The new file is private, since it may hold secrets."""
    target = Path(os.path.realpath(path))
    try:
        descriptor, name = tempfile.mkstemp(DRAFT_SUFFIX, DRAFT_PREFIX, target.parent)
        draft = Path(name)
        try:
            with os.fdopen(descriptor, "wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error) from error
    _sync(target.parent)


def _sync(folder: Path) -> None:
    with suppress(OSError):  # Windows and some network drives cannot sync a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
