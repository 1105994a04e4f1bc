"""Portraits, and the addresses of pictures."""

import re

from markupsafe import Markup

from domain.model.sheet_view import SheetView
from journal.queries import pictures
from journal.queries.pictures import portraits
from journal.views.markup import tag, tint
from journal.views.viewer import Viewer


def monogram(name: str) -> str:
    """The first letters of a name's first and last words."""
    if number := re.search(r" (\d\d)$", name):  # Sailor 12 is not Sailor 1.
        return number[1]
    words = [letters for word in name.split() if (letters := [*filter(str.isalnum, word)])] or [[name[0]]]
    return "".join(word[0] for word in (*words[:1], *words[1:][-1:])).upper()


def portrait(sheet: SheetView, src: str | None) -> Markup:
    """The picture at `src`, or else a monogram in the character's colour. `--portrait` sets its size."""
    # The stylesheet draws the letters, which keeps them out of copied text.
    return tag(
        "span.portrait",
        tag("img", src=src, alt="", loading="lazy") if src else None,
        data_monogram=monogram(sheet.name),
        style=tint(sheet.colour_rank),
        aria_hidden="true",
    )


def source(context: Viewer, picture_hash: str, *, small: bool) -> str:
    return context.url(f"picture/{picture_hash}", size="small" if small else None, lang=None)


def portrait_sources(context: Viewer) -> dict[str, str]:
    """The address of each character's portrait, by `pictures.portrait_key`."""
    return {key: source(context, picture_hash, small=True) for key, picture_hash in _hashes(context).items()}


def portrait_source(context: Viewer, sheet: SheetView) -> str | None:
    picture_hash = _hashes(context).get(pictures.portrait_key(sheet.name, sheet.colour_rank))
    return source(context, picture_hash, small=True) if picture_hash else None


def _hashes(context: Viewer) -> dict[str, str]:
    return context.cached("portraits", lambda: portraits(context.scope))
