"""The kinds of line in a backup file. This is a stored format: see docs/contributing/format.md."""

from hashlib import sha256
from uuid import UUID

import msgspec

FORMAT = "hubris-backup"
VERSION = 2
WITHOUT_PICTURES = 1
"""The version of a backup that has no picture, which every release reads."""
LONGEST_LINE = 32 * 2**20


class Label(msgspec.Struct):
    """What the first line holds in every version of the format."""

    format: str
    version: int


class Header(Label, forbid_unknown_fields=True):
    campaign: UUID
    events: int
    hash: str

    @classmethod
    def of(cls, campaign: UUID, events: int, version: int = WITHOUT_PICTURES) -> "Header":
        """The events' chain leaves the campaign's id out, so the header has a hash of its own."""
        sealed = sha256(f"{FORMAT}\n{version}\n{campaign}\n{events}".encode())
        return cls(FORMAT, version, campaign, events, sealed.hexdigest())


class EventLine(msgspec.Struct, forbid_unknown_fields=True):
    event: int
    topic: str
    body: msgspec.Raw
    hash: str


class PictureLine(msgspec.Struct, forbid_unknown_fields=True):
    picture: str
    data: bytes | None
    """In Base64. None if the picture is kept outside the file, or was lost."""


class Trailer(msgspec.Struct, forbid_unknown_fields=True):
    end: str
    hash: str

    @classmethod
    def of(cls, header: Header, last_hash: str) -> "Trailer":
        """Binds a header to its own events."""
        return cls(FORMAT, sha256(f"{header.hash}\n{last_hash}".encode()).hexdigest())


def encoded(line: Header | EventLine | PictureLine | Trailer) -> bytes:
    return msgspec.json.encode(line) + b"\n"
