"""The emblem of a campaign's game."""

from markupsafe import Markup

from domain.game import AnyGame
from journal.views.markup import tag

_OUTLINES = {
    "balloon": (
        "M7.5 14C5.5 12 3.5 10 3.5 7.5a6.5 6.5 0 0 1 13 0c0 2.5-2 4.5-4 6.5z"  # The envelope,
        "M9 14C6.5 9 6.5 3 10 1c3.5 2 3.5 8 1 13"  # its gores,
        "M7.5 14l1 3h3l1-3M8.5 17v2h3v-2"  # and the basket.
    ),
    "die": (
        "M10 1l7.8 4.5v9L10 19l-7.8-4.5v-9z"  # A d20,
        "M10 5l4.6 8H5.4z"  # the face that it shows,
        "M10 1v4M2.2 5.5 10 5l7.8.5-3.2 7.5 3.2 1.5M2.2 5.5 5.4 13l-3.2 1.5M5.4 13 10 19l4.6-6"  # and its other edges.
    ),
}


def outline(game: AnyGame | None) -> str:
    """An SVG path, 20 by 20. Outside any campaign, it is Hubris's own balloon."""
    return _OUTLINES[game.emblem if game else "balloon"]


def emblem(game: AnyGame | None) -> Markup:
    return tag("svg.emblem", tag("path", d=outline(game)), viewBox="0 0 20 20", aria_hidden="true")
