"""What heads every page: the campaign, the tabs, the help, the language, and the notices that belong to no one page."""

from collections.abc import Sequence

from markupsafe import Markup

from dashboard.context import BaseContext, Context
from dashboard.widgets import handlers, recovery, second_home
from dashboard.widgets.tabs import Page, page_help, sections, tabs
from domain.text import Text
from journal.backup import background
from journal.views import attrs
from journal.views.controls import dismissible_warning
from journal.views.emblem import emblem
from journal.views.markup import join, tag

_OFFLINE = Text(
    "No connection. What you record is kept, and sent when it is back.",
    "Pas de connexion. Ce que vous enregistrez est gardé, et sera envoyé dès qu’elle reviendra.",
)
_CUT_OFF = Text(
    "No connection. This page catches up when it is back.",
    "Pas de connexion. Cette page se mettra à jour dès qu’elle reviendra.",
)


def top_bar(context: Context, pages: Sequence[Page], page: Page) -> Markup:
    view_as = _view_as(context, page) if context.is_gm or context.previewing else _to_screen(context)
    bar = _bar(context, _picker(context, page), tabs(context, pages, page), view_as, page_help(context, page))
    return join(
        bar,
        sections(context, pages, page),
        (_failed_backup(context), recovery.notices(context)) if context.is_gm else None,
        second_home.notice(context) if context.is_gm and page.path == "table" else None,
        handlers.unanswered(context) if context.writer else None,
    )


def without_campaign(context: BaseContext) -> Markup:
    return join(_bar(context, tag("span.brand", "Hubris")), recovery.notices(context))


def _bar(context: BaseContext, *parts: Markup | None) -> Markup:
    other, name = ("en", "English") if context.language == "fr" else ("fr", "Français")
    switch = tag("button.quiet", other.upper(), **attrs.sets_query(lang=other), aria_label=name, title=name)
    offline = _OFFLINE if isinstance(context, Context) and context.writer else _CUT_OFF
    return tag(
        "div",
        tag("header.top", emblem(context.reader.game if isinstance(context, Context) else None), parts, switch),
        tag("p.message.warning.when-offline", context.say(offline)),
    )


def _failed_backup(context: Context) -> Markup | None:
    """On each of the GM's pages, until it is dismissed or a later backup succeeds."""
    if not (failure := background.failure(context.journal.store, context.campaign_id)):
        return None
    return dismissible_warning(failure.warning.on_screen, context.language, f"backup {failure.id}", role="alert")


def _picker(context: Context, page: Page) -> Markup:
    listed = context.journal.campaigns() if context.is_gm or context.previewing else []
    shown = [one for one in listed if not one.archived or one.id == context.campaign_id]
    if len(shown) < 2:
        return tag("span.brand", context.overview.title)
    options = [
        tag(
            "option",
            one.title,
            value=context.url(page.path, c=one.id, seat=None),
            selected=one.id == context.campaign_id,
        )
        for one in shown
    ]
    label = context.tr("Campaign", "Campagne")
    return tag("select.brand", options, **attrs.NAVIGATES, **attrs.key(context.campaign_id), aria_label=label)


def _to_screen(context: Context) -> Markup | None:
    """For a television that has opened the players' shared link."""
    if context.player:
        return None
    return tag("a.quiet.to-screen", context.tr("The table’s screen", "L’écran de la table"), href=context.url("screen"))


def _view_as(context: Context, page: Page) -> Markup:
    if context.is_gm:
        return tag(
            "a.quiet", context.tr("View as player", "Voir en joueur"), href=context.url(page.path, **{"as": "player"})
        )
    return tag(
        "a.button.primary",
        context.tr("Players’ view: leave", "Revenir en MJ"),
        href=context.url(page.path, **{"as": None, "seat": None}),
    )
