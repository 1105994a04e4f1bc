"""The row of tabs, the row of sections under a tab that has some, and a page's help."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from dashboard.context import Context
from domain.text import Text
from journal.views import attrs
from journal.views.markup import tag

_MOST_GM_TABS, _MOST_PLAYER_TABS = 7, 5
_LONGEST_TAB = 9


class Help(NamedTuple):
    """A few short paragraphs on what a page is for, with no notation in them."""

    everyone: tuple[Text, ...]
    gm: tuple[Text, ...] = ()
    """What the GM reads besides."""


class Page(NamedTuple):
    path: str
    module: str
    title: Text
    emblem: str | None = None
    """It gives the page a tab, and heads it on a phone: an SVG path, drawn as a line in a square of 20."""
    help: Help | None = None
    players: bool = True
    under: str = ""
    """The module whose tab is marked when this page has none. Given with an emblem, it takes the page in if tabs run short."""
    section: Text | None = None
    """Its name in the row of sections, which lists the pages that share a tab."""
    seated: bool = False
    """It is one player's own, and needs their seat."""
    unseated: bool = False
    """It is for players who have only the shared link."""
    light: bool = False
    """It opens without Streamlit's scripts, and is drawn before other players' pages."""


def _with_tabs(context: Context, pages: Sequence[Page]) -> list[Page]:
    wanted = [page for page in pages if page.emblem]
    fit = len(wanted) <= (_MOST_GM_TABS if context.is_gm else _MOST_PLAYER_TABS)
    return wanted if fit else [page for page in wanted if not page.under]


def _marked_tab(page: Page, with_tabs: Sequence[Page]) -> str:
    return page.module if page in with_tabs else page.under or page.module


def _link(context: Context, selector: str, page: Page, name: Text, emblem: Markup | None, *, here: bool) -> Markup:
    words = (page.path == "drift" and _only_gauge(context)) or context.say(name)
    return tag(selector, emblem, words, href=context.url(page.path), aria_current="page" if here else None)


def _only_gauge(context: Context) -> str | None:
    """The name of the game's gauge, if it has just one and that fits a phone's tab."""
    gauges = context.reader.game.own_gauges
    return gauges[0].name if len(gauges) == 1 and len(gauges[0].name) <= _LONGEST_TAB else None


def tabs(context: Context, pages: Sequence[Page], current: Page) -> Markup:
    with_tabs = _with_tabs(context, pages)
    marked = _marked_tab(current, with_tabs)
    links = [_link(context, "a.tab", page, page.title, _emblem(page), here=page.module == marked) for page in with_tabs]
    return tag("nav", links, aria_label="Pages")


def _emblem(page: Page) -> Markup:
    return tag("svg.emblem", tag("path", d=page.emblem), viewBox="0 0 20 20", aria_hidden="true")


def sections(context: Context, pages: Sequence[Page], current: Page) -> Markup | None:
    with_tabs = _with_tabs(context, pages)
    marked = _marked_tab(current, with_tabs)
    links = [
        _link(context, "a", page, page.section, None, here=page is current)
        for page in sorted(pages, key=lambda page: page.module != marked)
        if page.section and _marked_tab(page, with_tabs) == marked
    ]
    return tag("nav.sections", links, aria_label="Sections") if len(links) > 1 else None


def page_help(context: Context, page: Page) -> Markup | None:
    if not page.help:
        return None
    label = context.tr("Help with this page", "Aide sur cette page")
    paragraphs = (*page.help.everyone, *(page.help.gm if context.is_gm else ()))
    return tag(
        "details.page-help",
        tag("summary", "?", aria_label=label, title=label),
        tag("div", [tag("p", context.say(paragraph)) for paragraph in paragraphs]),
        **attrs.key(page.path),
    )
