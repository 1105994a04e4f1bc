"""Each character's shape, so that colour is never the only cue."""

from typing import NamedTuple


class Mark(NamedTuple):
    shape: str
    """The key of its outline in the drift chart."""
    glyph: str


_MARKS = (
    Mark("circle", "●"),
    Mark("square", "■"),
    Mark("triangle-up", "▲"),
    Mark("diamond", "◆"),
    Mark("triangle-down", "▼"),
    Mark("cross", "✚"),
)


def mark(colour_rank: int | None) -> Mark:
    return _MARKS[(colour_rank or 0) % len(_MARKS)]
