"""The pictures that a campaign's events name, and the folder in which automatic backups share them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from uuid import UUID

import msgspec
from sqlalchemy import Connection, select

from domain.prep import ItemWritten
from domain.refusal import Refusal
from domain.story.lore import Pictured
from journal.backup.files import replacing
from journal.formats.pictures import is_storable, read_file
from journal.storage import pictures as stored
from journal.storage.tables import stored_events

FOLDER = "pictures"
_NAMING = (Pictured.TOPIC, ItemWritten.TOPIC)
_PREPARED = re.compile(rf'picture (?:[^\s"]+|"(?:[^"]|"")+") picture=({stored.HASH})')
"""The line that an upload puts in an item. Any other wording can only repeat a hash that is already named."""


def named(connection: Connection, campaign_id: UUID, last: int) -> list[str]:
    """The hashes that the events up to `last` name, struck out or not, in order of first use."""
    events = stored_events.c
    naming = select(events.topic, events.state).where(
        events.originator_id == campaign_id, events.topic.in_(_NAMING), events.originator_version <= last
    )
    rows = connection.execute(naming.order_by(events.originator_version))
    return list(dict.fromkeys(digest for topic, body in rows for digest in named_in(topic, body)))


def named_in(topic: str, body: str | bytes) -> list[str]:
    """The hashes in an event's stored body, unless it is damaged."""
    if topic in _NAMING:
        with suppress(msgspec.DecodeError, LookupError, TypeError):
            data = msgspec.json.decode(body)["data"]
            if topic == Pictured.TOPIC:
                return [data["picture"]] if re.fullmatch(stored.HASH, data["picture"]) else []
            return [found[1] for line in data["lines"] if (found := _PREPARED.fullmatch(line))]
    return []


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
