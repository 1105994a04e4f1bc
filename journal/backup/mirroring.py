"""Copies the automatic backups to another folder, which may vanish at any moment, and which others may write to.

Each file appears whole or not at all. Pictures go before the backups that name them, and nothing is removed until
all is there. The folder itself is never made.
"""

import filecmp
import shutil
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from journal.backup import automatic, pictures
from journal.backup.comparing import first_lacking, header_of, lines_of
from journal.backup.files import replacing, unwritable
from journal.backup.inventory import BackupFile, backups_in


def mirror(source: Path, target: Path) -> None:
    ours = [backup for backup in backups_in(source) if not backup.is_cut_short]
    try:
        _copy_pictures(source / pictures.FOLDER, target / pictures.FOLDER)
        theirs = backups_in(target)
        copies = {_copy_among(theirs, backup) or _copy(backup.path, target) for backup in ours}
    except OSError as error:
        raise unwritable(target, error) from error
    with suppress(OSError):  # What cannot be removed today is tried again next time.
        _thin(target, ours, copies)


def _copy_pictures(source: Path, target: Path) -> None:
    for picture in source.glob(pictures.file_name("*")):
        target.mkdir(exist_ok=True)
        copy = target / picture.name
        is_there = copy.exists() and copy.stat().st_size == picture.stat().st_size
        if not is_there and (image := pictures.find([source], picture.stem)):
            pictures.keep(target, image)


def _copy_among(theirs: Sequence[BackupFile], backup: BackupFile) -> Path | None:
    """Under any name: another laptop may have saved the same events."""
    alike = (one.path for one in theirs if (one.header, one.tail) == (backup.header, backup.tail))
    return next((path for path in alike if _same_bytes(path, backup.path)), None)


def _same_bytes(one: Path, other: Path) -> bool:
    filecmp.clear_cache()
    return filecmp.cmp(one, other, shallow=False)


def _copy(backup: Path, target: Path) -> Path:
    """It takes another name rather than replace a file that holds anything else."""
    names = (target / (backup.name if n == 1 else f"{backup.stem}_{n}{backup.suffix}") for n in count(1))
    path = next(one for one in names if not one.exists() or _holds_all(backup, one))
    with backup.open("rb") as original, replacing(path) as out:
        shutil.copyfileobj(original, out)
    return path


def _thin(target: Path, ours: Sequence[BackupFile], copies: set[Path]) -> None:
    """Thins as at home, but removes only a file whose every line is in a copy that has just been made or checked."""
    theirs = backups_in(target)
    for campaign_id in {backup.header.campaign for backup in ours}:
        fullest = next(backup for backup in ours if backup.header.campaign == campaign_id)
        for path in automatic.surplus([one for one in theirs if one.header.campaign == campaign_id]):
            if path not in copies and _holds_all(fullest.path, path):
                path.unlink()


def _holds_all(backup: Path, other: Path) -> bool:
    with backup.open("rb") as ours, other.open("rb") as theirs:
        new, old = lines_of(ours), lines_of(theirs)
        header, other_header = header_of(new), header_of(old)
        if not (header and other_header):
            return False
        is_earlier = other_header.campaign == header.campaign and other_header.events <= header.events
        return is_earlier and first_lacking(old, new) is None
