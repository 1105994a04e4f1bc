"""The files of a folder or a zip of notes, within limits. Nothing is unpacked to disk, or read outside the folder."""

import os
import stat
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from domain.refusal import Refusal
from domain.text import Text, quoted
from journal.formats import limits
from journal.importing.notes import marks, naming

Files = Mapping[str, Callable[[int], bytes]]
"""From each path, written with `/`, to a function that reads at most so many of the file's bytes."""

MOST_FILES = 10_000
_FOLDERS_ABOVE = 3
_LONGEST_PATH = 1_000
_NAMED_IN_UTF8 = 0x800
_TOO_MANY = Text(
    "There are more than {n} files here, which is the limit. Choose the folder that holds just your notes.",
    "Il y a ici plus de {n} fichiers, ce qui dépasse la limite. Choisissez le dossier qui ne contient que vos notes.",
)(n=MOST_FILES)
_TOO_LARGE = Text(
    "Unpacked, this zip is larger than {n} MB, which is the limit. Unpack it, and import the folder.",
    "Décompressé, ce zip dépasse la limite de {n} Mo. Décompressez-le, et importez le dossier.",
)(n=limits.UNPACKED // limits.MEGABYTE)
_BAD_ZIP = Text(
    "This zip is damaged, has a password, or is packed in an unusual way. Zip the folder of notes again.",
    "Ce zip est endommagé, protégé par un mot de passe ou compressé de façon inhabituelle. Compressez de nouveau le "
    "dossier de notes.",
)
_BAD_PATH = Text(
    "This zip holds a path that is too long or leads outside it: {path}. Zip the folder of notes again.",
    "Ce zip contient un chemin trop long ou qui en sort : {path}. Compressez de nouveau le dossier de notes.",
)
_UNREADABLE = Text(
    "{path} can’t be read. Check that you may open it, and that no program holds it.",
    "{path} est illisible. Vérifiez que vous pouvez l’ouvrir et qu’aucun logiciel ne le retient.",
)


def is_note(path: str) -> bool:
    return path.lower().endswith((".md", ".markdown"))


def from_bytes(data: bytes, name: str = "") -> Files:
    return {_tidy(name) if is_note(name) else "notes.md": lambda most: data[:most]}


def from_folder(folder: Path) -> Files:
    above = _marked_above(folder)
    return {_tidy(above + path.relative_to(folder).as_posix()): partial(_read, path) for path in _walk(folder)}


def from_file(note: Path) -> Files:
    """One note, with the pictures in its folder unless that is huge."""
    beside: Files = {}
    with suppress(Refusal):
        beside = {path: read for path, read in from_folder(note.parent).items() if not is_note(path)}
    name = note.name if is_note(note.name) else f"{note.stem}.md"
    return {**beside, _tidy(_marked_above(note.parent) + name): partial(_read, note)}


def from_zip(data: bytes) -> Files:
    if data.count(b"PK\x01\x02") > MOST_FILES:  # Counts the entries before they are all loaded.
        raise Refusal(_TOO_MANY)
    try:
        archive = ZipFile(BytesIO(data))
    except Exception as error:  # A damaged zip fails in many ways.
        raise Refusal(_BAD_ZIP) from error
    if sum(entry.file_size for entry in archive.infolist()) > limits.UNPACKED:
        raise Refusal(_TOO_LARGE)
    files = {}
    for entry in archive.infolist():
        name = _name_of(entry)
        path = PurePosixPath(name)
        if path.is_absolute() or ".." in path.parts or name[1:3] == ":/" or len(name) > _LONGEST_PATH:
            raise Refusal(_BAD_PATH(path=quoted(name[:80])))
        if not (name.endswith("/") or stat.S_ISLNK(entry.external_attr >> 16) or any(map(_is_ignored, path.parts))):
            files[str(path)] = partial(_unpack, archive, entry)
    return files


def _marked_above(folder: Path) -> str:
    """`GM/Sessions/`, if that is how the folder's own path ends: its notes are the GM's wherever the import starts.

    Its own name is kept too if it gives a kind, as `NPCs/` does.
    The home folder and the system's own, such as a Mac's `/private`, say nothing of the notes.
    """
    folder, home = folder.resolve(), Path.home()
    names = folder.relative_to(home).parts if folder.is_relative_to(home) else folder.parts[2:]
    names = names[-_FOLDERS_ABOVE:]
    marked = [at for at, name in enumerate(names) if marks.is_mark(name)]
    kept = names[marked[-1] :] if marked else [name for name in names[-1:] if naming.kind_in(name)]
    return "".join(f"{name}/" for name in kept)


def _walk(folder: Path) -> Iterator[Path]:
    """Follows no symbolic link, and no Windows junction."""
    waiting, seen = [folder], 0
    while waiting:
        here = waiting.pop()
        try:
            with os.scandir(here) as entries:
                for entry in entries:
                    if (seen := seen + 1) > MOST_FILES:
                        raise Refusal(_TOO_MANY)
                    path = here / entry.name
                    if _is_ignored(entry.name):
                        continue
                    if entry.is_file(follow_symlinks=False):
                        yield path
                    elif entry.is_dir(follow_symlinks=False) and path.resolve().parent == here.resolve():
                        waiting.append(path)
        except OSError as error:
            raise Refusal(_UNREADABLE(path=quoted(_tidy(str(here))))) from error


def _is_ignored(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _tidy(name: str) -> str:
    """macOS writes an accent apart from its letter. A name may also hold what is not text."""
    return "".join(letter if letter.isprintable() else " " for letter in normalize("NFC", name))


def _name_of(entry: ZipInfo) -> str:
    """Without saying so, macOS names entries in UTF-8, and Windows in its DOS code page."""
    name = entry.filename
    if not entry.flag_bits & _NAMED_IN_UTF8 and name == entry.orig_filename:
        raw = name.encode("cp437")
        try:
            name = raw.decode()
        except UnicodeDecodeError:
            name = raw.decode("cp850")
    return _tidy(name).replace("\\", "/")


def _read(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise Refusal(_UNREADABLE(path=quoted(_tidy(str(path))))) from error


def _unpack(archive: ZipFile, entry: ZipInfo, most: int) -> bytes:
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # Python unpacks the other methods without a bound.
        raise Refusal(_BAD_ZIP)
    try:
        with archive.open(entry) as file:
            return file.read(most)
    except Exception as error:
        raise Refusal(_BAD_ZIP) from error
