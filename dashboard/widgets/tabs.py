"""The row of tabs, grouped by what people come for. On a phone, each group but the current one folds into its emblem."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from dashboard.context import Context
from domain.text import Text
from journal.views.markup import tag


class Group(NamedTuple):
    title: Text
    emblem: str
    """An SVG path, drawn as a line in a square of 20."""


PLAY = Group(Text("Play", "Jouer"), "M3 3h14v14H3zM6.5 6.5h.7v.7h-.7zM9.6 9.6h.7v.7h-.7zM12.8 12.8h.7v.7h-.7z")
READ = Group(Text("Read", "Lire"), "M10 5C8 3.5 5 3.3 2 4v12c3-.7 6-.5 8 1 2-1.5 5-1.7 8-1V4c-3-.7-6-.5-8 1v12")
REVIEW = Group(Text("Review", "Bilan"), "M2 10a8 8 0 1 0 16 0 8 8 0 1 0-16 0M13.5 6.5l-2 5-5 2 2-5z")
MANAGE = Group(Text("Manage", "Gérer"), "M2 13.5a4 4 0 1 0 8 0 4 4 0 1 0-8 0M9 10.5 17 2.5M15.5 4 18 6.5M13 6.5l2 2")


class Page(NamedTuple):
    path: str
    module: str
    title: Text
    group: Group | None
    """None for a second address of a page, which has no tab."""
    players: bool = True
    under: str = ""
    """For a page without a tab: the module whose tab is marked meanwhile."""
    seated: bool = False
    """It is one player's own, and needs their seat."""
    light: bool = False
    """It opens without Streamlit's scripts, and is drawn before other players' pages."""


def tabs(context: Context, pages: Sequence[Page], current: Page) -> Markup:
    groups = {group: [page for page in pages if page.group == group] for group in (PLAY, READ, REVIEW, MANAGE)}
    return tag("nav", [_group(context, group, held, current) for group, held in groups.items() if held])


def _group(context: Context, group: Group, pages: Sequence[Page], current: Page) -> Markup:
    title, gauges = context.say(group.title), context.reader.game.gauges
    emblem = tag("svg.emblem", tag("path", d=group.emblem), viewBox="0 0 20 20", aria_hidden="true")
    links = [
        tag(
            "a.tab",
            gauges[0].name if page.path == "drift" and gauges else context.say(page.title),
            href=context.url(page.path),
            aria_current="page" if page.module in (current.module, current.under) else None,
        )
        for page in pages
    ]
    here = any(page.module in (current.module, current.under) for page in pages)
    folded = None if here else tag("a.folded", emblem, title, href=context.url(pages[0].path))
    return tag("div.tab-group", emblem, links, folded, class_="here" if here else None)
