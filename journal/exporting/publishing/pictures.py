"""Each picture once, scaled to share the room that the text has left."""

from base64 import b64encode
from collections.abc import Callable, Iterator
from io import BytesIO
from math import log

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
_AIM = 0.92
"""The part of its room that a picture aims for. What it leaves goes to the next."""
_RULE = 200
"""Bytes of CSS around a picture."""


def styles(viewer: FileViewer, written: int, advance: Callable[[], None]) -> Iterator[str]:
    """The CSS that holds the pictures. Faces come first, so that the room they don't need goes to the others."""
    room = BUDGET - written if written < BUDGET else _LEAST_ROOM
    shares = {digest: 1 if kind in _FACES else _PLATE_SHARES for digest, kind in viewer.pictures.items()}
    left, fitter = sum(shares.values()), _Fitter()
    yield "<style>"
    for digest, share in sorted(shares.items(), key=lambda pair: pair[1]):
        if stored := shown(viewer.scope, digest):
            most = (room * share // left - _RULE) * 3 // 4
            rule = _rule(digest, fitter.fitted(stored, _FACE if share == 1 else _PLATE, most))
            room -= len(rule)
            yield rule
        left -= share
        advance()
    yield "</style>"


class _Fitter:
    """Shrinks pictures to a weight. Encoding is slow, so each one's first try goes by how the last one shrank."""

    def __init__(self) -> None:
        self._power = 2.0
        """The weight goes with the side to this power: 2 if it follows the area."""

    def fitted(self, stored: bytes, longest: int, most_bytes: int) -> bytes:
        image = stored
        side = whole = max(_size(stored))
        while side > longest or (len(image) > most_bytes and side > _SMALLEST):
            light_enough = int(side * (_AIM * max(most_bytes, 0) / len(image)) ** (1 / self._power))
            side = min(longest, side, max(_SMALLEST, light_enough))
            image = scaled(stored, side)
            self._power = min(max(log(len(image) / len(stored)) / log(side / whole), 0.5), 2)
        return image


def _size(image: bytes) -> tuple[int, int]:
    return Image.open(BytesIO(image)).size


def _rule(digest: str, image: bytes) -> str:
    width, height = _size(image)
    address = f"data:{MEDIA_TYPE};base64,{b64encode(image).decode()}"
    return (
        f'img[src*="{picture_id(digest)}"]{{--ratio:{width / height:.3f};background-image:url({address})!important}}\n'
    )
