"""Writes the file that a user names, and refuses to replace one that Hubris could not write again.

A backup is compared with the one that would replace it. Any other file is known by its hash, which the data folder
lists for all that Hubris has written. So a chronicle to which the GM has added a line is theirs.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import file_digest
from pathlib import Path
from typing import Any, BinaryIO

from domain.refusal import Refusal
from domain.text import Text, joined, quoted
from journal.backup.comparing import first_lacking, header_of, is_picture, lines_of
from journal.backup.files import replacing
from journal.storage.postgres.folders import make_private

_WRITTEN = "exports.sha256"
_NOT_OURS = Text(
    "{path} already exists, and Hubris didn’t write it on this computer, or it has been changed since.",
    "{path} existe déjà, et Hubris ne l’a pas écrit sur cet ordinateur, ou il a été modifié depuis.",
)
_ANOTHER_CAMPAIGN = Text("{path} is the backup of another campaign.", "{path} est la sauvegarde d’une autre campagne.")
_A_BACKUP = Text("{path} is a backup.", "{path} est une sauvegarde.")
_MORE_EVENTS = Text(
    "The backup {path} holds actions that the campaign here lacks: hubris restore brings them back.",
    "La sauvegarde {path} contient des actions qui manquent ici à la campagne : hubris restore les récupère.",
)
_MORE_PICTURES = Text(
    "The backup {path} holds a picture that is missing or damaged here: hubris restore brings it back.",
    "La sauvegarde {path} contient une image absente ou endommagée ici : hubris restore la récupère.",
)
_MEND = Text(
    "It is left as it is. Choose another name, or replace it with --force.",
    "Ce fichier reste tel quel. Choisissez un autre nom, ou remplacez-le avec --force.",
)


@contextmanager
def writing(path: Path, home: Path, *, force: bool) -> Iterator[BinaryIO]:
    """A file to write, which replaces the one at `path` only once it is whole. `home` is the data folder."""
    with replacing(path) as new:
        yield new
        if not force and path.is_file() and path.stat().st_size:
            with path.open("rb") as old:
                if loss := _loss(old, new, home):
                    raise Refusal(joined([loss(path=quoted(str(path))), _MEND], " "))
        digest = _digest(new)
    with suppress(OSError):  # The file is written. Left off the list, it is only harder to replace.
        if digest not in _written(home):
            make_private(home)
            with (home / _WRITTEN).open("ab") as written:
                written.write(digest + b"\n")


def _loss(old: BinaryIO, new: BinaryIO, home: Path) -> Text | None:
    """Why the old file must stay, if it must."""
    new.seek(0)
    old_lines, new_lines = lines_of(old), lines_of(new)
    if (old_header := header_of(old_lines)) is None:
        return None if _digest(old) in {_digest(new), *_written(home)} else _NOT_OURS
    if (new_header := header_of(new_lines)) is None:
        return _A_BACKUP
    if old_header.campaign != new_header.campaign:
        return _ANOTHER_CAMPAIGN
    if lacking := first_lacking(old_lines, new_lines):
        return _MORE_PICTURES if is_picture(lacking) else _MORE_EVENTS
    return None


def _digest(file: Any) -> bytes:
    file.seek(0)
    return file_digest(file, "sha256").hexdigest().encode()


def _written(home: Path) -> list[bytes]:
    return (home / _WRITTEN).read_bytes().split() if (home / _WRITTEN).is_file() else []
