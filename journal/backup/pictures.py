"""The pictures that a campaign's events name, and the folder in which automatic backups share them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from uuid import UUID

import msgspec
from sqlalchemy import Connection, select

from domain.refusal import Refusal
from domain.story.lore import Pictured
from journal.backup.files import replacing
from journal.formats.pictures import is_storable, read_file
from journal.storage import pictures as stored
from journal.storage.tables import stored_events

FOLDER = "pictures"


def named(connection: Connection, campaign_id: UUID, last: int) -> list[str]:
    """The hashes that the events up to `last` name, struck out or not, in order of first use."""
    events = stored_events.c
    naming = select(events.state).where(
        events.originator_id == campaign_id, events.topic == Pictured.TOPIC, events.originator_version <= last
    )
    hashes = map(named_in, connection.scalars(naming.order_by(events.originator_version)))
    return list(dict.fromkeys(filter(None, hashes)))


def named_in(body: str | bytes) -> str | None:
    """The hash in the stored body of a `Pictured`, unless it is damaged."""
    with suppress(msgspec.DecodeError, LookupError, TypeError):
        return found[0] if (found := re.fullmatch(stored.HASH, msgspec.json.decode(body)["data"]["picture"])) else None
    return None


def lacking(connection: Connection, campaign_id: UUID, last: int) -> list[str]:
    """The pictures that the events name, and that are missing or damaged in the database."""
    return [one for one in named(connection, campaign_id, last) if stored.get(connection, campaign_id, one) is None]


def file_name(digest: str) -> str:
    return f"{digest}.webp"


def keep(folder: Path, image: bytes) -> None:
    """Writes a picture in the folder, unless a sound copy is there."""
    digest = stored.hash_of(image)
    if find([folder], digest) is None:
        with replacing(folder / file_name(digest)) as out:
            out.write(image)


def find(folders: Iterable[Path], digest: str) -> bytes | None:
    for folder in folders:
        with suppress(Refusal):
            if is_sound(image := read_file(folder / file_name(digest)), digest):
                return image
    return None


def is_sound(image: bytes, digest: str) -> bool:
    return stored.hash_of(image) == digest and is_storable(image)
