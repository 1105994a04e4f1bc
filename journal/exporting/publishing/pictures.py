"""Each picture once, scaled to share the room that the text has left."""

from base64 import b64encode
from collections.abc import Callable, Iterator
from io import BytesIO

from PIL import Image

from journal.exporting.publishing.viewer import FileViewer, picture_id
from journal.formats.pictures import MEDIA_TYPE, scaled
from journal.queries.pictures import shown

DISCORD_LIMIT = 10_000_000
BUDGET = DISCORD_LIMIT - 200_000
"""In bytes, for the whole file."""

_LEAST_ROOM = 1_000_000
"""What pictures get when the text alone fills the budget."""
_FACES = ("pc", "npc", "person")
_FACE, _PLATE, _SMALLEST = 640, 1600, 48
"""Longest sides, in pixels."""
_PLATE_SHARES = 4
"""A map or a handout has to be read, so it gets the room of several faces."""
_RULE = 200
"""Bytes of CSS around a picture."""


def styles(viewer: FileViewer, written: int, advance: Callable[[], None]) -> Iterator[str]:
    """The CSS that holds the pictures. Faces come first, so that the room they don't need goes to the others."""
    room = BUDGET - written if written < BUDGET else _LEAST_ROOM
    shares = {digest: 1 if kind in _FACES else _PLATE_SHARES for digest, kind in viewer.pictures.items()}
    left = sum(shares.values())
    yield "<style>"
    for digest, share in sorted(shares.items(), key=lambda pair: pair[1]):
        if stored := shown(viewer.scope, digest):
            most = (room * share // left - _RULE) * 3 // 4
            rule = _rule(digest, _fitted(stored, _FACE if share == 1 else _PLATE, most))
            room -= len(rule)
            yield rule
        left -= share
        advance()
    yield "</style>"


def _fitted(stored: bytes, longest: int, most_bytes: int) -> bytes:
    """A stored picture that fits is taken as it is, since encoding is slow."""
    image, side = stored, max(_size(stored))
    while side > longest or (len(image) > most_bytes and side > _SMALLEST):
        # The weight goes roughly with the area.
        light_enough = int(0.97 * side * (max(most_bytes, 0) / len(image)) ** 0.5)
        side = min(longest, side, max(_SMALLEST, light_enough))
        image = scaled(stored, side)
    return image


def _size(image: bytes) -> tuple[int, int]:
    return Image.open(BytesIO(image)).size


def _rule(digest: str, image: bytes) -> str:
    width, height = _size(image)
    address = f"data:{MEDIA_TYPE};base64,{b64encode(image).decode()}"
    return (
        f'img[src*="{picture_id(digest)}"]{{--ratio:{width / height:.3f};background-image:url({address})!important}}\n'
    )
