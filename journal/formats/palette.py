"""A character keeps one colour everywhere. These read on both the light and the dark page."""

_COLOURS = (
    "#c2552d",
    "#2b86b8",
    "#3f9463",
    "#a662b0",
    "#b8860b",
    "#d0567f",
    "#1f9a9a",
    "#7a76d1",
    "#85903a",
    "#a9764f",
)
_UNSEEN = "#8a8578"


def colour(colour_rank: int | None) -> str:
    return _UNSEEN if colour_rank is None else _COLOURS[colour_rank % len(_COLOURS)]
