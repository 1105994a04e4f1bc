"""The backups in a folder, and which of them the database already holds. Only each file's two ends are read."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import Connection, select

from journal.backup.comparing import header_of, lines_of
from journal.backup.lines import Header, Trailer
from journal.storage.tables import stored_events
from projections.row_buffer import any_of

_TAIL = 512  # bytes: a trailer, and any blank lines after it


class BackupFile(NamedTuple):
    path: Path
    header: Header
    tail: bytes

    @property
    def is_cut_short(self) -> bool:
        return b'{"end"' not in self.tail

    def ends_on(self, event_hash: bytes) -> bool:
        """Whether that is its last event's hash, which covers all the events before it."""
        return Trailer.of(self.header, event_hash.hex()).hash.encode() in self.tail


def backups_in(folder: Path, pattern: str = "*.jsonl") -> list[BackupFile]:
    """The fullest first. Files that are no backups, or can't be read, are left out."""
    found = []
    for path in folder.glob(pattern):
        with suppress(OSError), path.open("rb") as file:
            if header := header_of(lines_of(file)):
                file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL))
                found.append(BackupFile(path, header, file.read()))
    return sorted(found, key=lambda backup: (backup.header.events, backup.path), reverse=True)


def held_by(connection: Connection, campaigns: Iterable[UUID], backups: Sequence[BackupFile]) -> list[BackupFile]:
    """Those whose events are all in one of these campaigns. A copy has the same hashes as its original."""
    events = stored_events.c
    ends = select(events.originator_version, events.hash).where(
        events.originator_id.in_(list(campaigns)),
        events.originator_version == any_of({backup.header.events for backup in backups}),
    )
    hashes: dict[int, list[bytes]] = {}
    for version, event_hash in connection.execute(ends):
        hashes.setdefault(version, []).append(event_hash)
    return [backup for backup in backups if any(map(backup.ends_on, hashes.get(backup.header.events, ())))]
