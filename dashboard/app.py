"""The script that Streamlit runs at each interaction: finds the reader, the campaign and the page, and draws it."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from importlib import import_module

import streamlit as st
from markupsafe import Markup

from dashboard.context import BaseContext, Context
from dashboard.live import bridge, turns
from dashboard.live.query import Address, asked_address, set_query
from dashboard.pages import welcome
from dashboard.web.auth import NO_LINK, Authorization, authenticate, authorize, language_for
from dashboard.web.pulse import revision
from dashboard.web.reach import Reach
from dashboard.widgets import recovery, seat_writing, theme, writing
from dashboard.widgets.tabs import MANAGE, PLAY, READ, REVIEW, Page, tabs
from domain.refusal import Refusal
from domain.text import Text
from journal.application import Journal
from journal.backup import background
from journal.commands import campaigns
from journal.commands.campaigns import Listed
from journal.storage.postgres import Unavailable
from journal.views import attrs
from journal.views.emblem import emblem
from journal.views.markup import join, message, tag

PAGES = (
    Page("seat", "seat", Text("My seat", "Ma place"), PLAY, seated=True),
    Page("table", "table", Text("Table", "Table"), PLAY, players=False),
    Page("prep", "prep", Text("Prep", "Préparer"), PLAY, players=False),
    Page("recap", "recap", Text("Recap", "Résumé"), READ),
    Page("log", "log", Text("Log", "Journal"), READ),
    Page("dossiers", "dossiers", Text("Dossiers", "Dossiers"), READ),
    Page("characters", "characters", Text("Characters", "Personnages"), None, under="dossiers"),
    Page("replay", "replay", Text("Replay", "Rejouer"), READ),
    Page("history", "replay", Text("Replay", "Rejouer"), None),
    Page("drift", "drift", Text("Drift", "Dérive"), REVIEW),
    Page("fights", "fights", Text("Fights", "Combats"), REVIEW),
    Page("dice", "dice", Text("Dice", "Dés"), REVIEW),
    Page("import", "imports", Text("Import", "Importer"), MANAGE, players=False),
    Page("campaign", "campaign", Text("Campaign", "Campagne"), MANAGE),
)
"""A line here gives a page its address and its tab. Its module, in `pages/`, has a `show(context)`."""
_OFFLINE = Text(
    "No connection. What you record is kept, and sent when it is back.",
    "Pas de connexion. Ce que vous enregistrez est gardé, et partira à son retour.",
)
_CUT_OFF = Text(
    "No connection. This page catches up when it is back.",
    "Pas de connexion. Cette page se mettra à jour à son retour.",
)


def run(journal: Journal, reach: Reach) -> None:
    st.set_page_config("Hubris", theme.ICON, layout="wide")
    path = _route()
    address = asked_address(path)
    st.html(theme.stylesheet())
    asked, browser = st.query_params.to_dict(), st.context.locale or ""
    context = BaseContext(
        journal,
        language_for(asked, browser, None),
        {key: asked[key] for key in ("c", "as", "seat", "lang") if key in asked},
    )
    top = st.container()
    try:
        if (grant := authenticate(journal, st.context.cookies, asked)) is None:
            raise Refusal(NO_LINK)
        context = BaseContext(journal, language_for(asked, browser, grant), context.kept)
        with turns.turn(waits=grant.campaign_id is not None and not bridge.has_post()):
            _show(context, authorize(grant, asked), path, address, reach, top)
    except Refusal as refusal:
        # When the database is back, the pulse no longer matches, and the page is drawn again.
        pulse = bridge.Pulse(context.url("pulse"), None) if isinstance(refusal, Unavailable) else None
        bridge.show("refusal", message(context.say(refusal.on_screen), "refusal"), pulse=pulse, address=address)


def _route() -> str:
    """Streamlit routes the address; the page is drawn later, once it is known who asks."""
    paths = ["", *(page.path for page in PAGES)]
    pages = [st.Page(lambda: None, title="Hubris", url_path=path or "home", default=not path) for path in paths]
    return st.navigation(pages, position="hidden").url_path


def _show(
    base: BaseContext,
    authorization: Authorization,
    path: str,
    address: Address,
    reach: Reach,
    top: AbstractContextManager[object],
) -> None:
    journal, owner = base.journal, authorization.grant.campaign_id is None
    listed = journal.campaigns() if owner else []
    campaign_id = _chosen(journal, listed, authorization).id if listed else authorization.grant.campaign_id
    if campaign_id is None:
        with top:
            bridge.show("top", _bar(base, tag("span.brand", "Hubris")), language=base.language, address=address)
            recovery.show(base)
        welcome.show(base)
        return
    kept = {**base.kept, "c": str(campaign_id), **({"as": "player"} if authorization.audience == "player" else {})}
    set_query(**kept)
    reader = journal.read(campaign_id, authorization.audience)
    player, previewing = authorization.player, owner and authorization.audience == "player"
    context = Context(journal, base.language, kept, campaign_id, reader, reader.overview(), reach, player, previewing)
    record = writing.record_as_gm if context.is_gm else seat_writing.record if context.is_seated else None
    if record and writing.receive(context, path, record).recorded:
        context = replace(context, overview=reader.overview())
    pages = [page for page in PAGES if (page.players or context.is_gm) and (player or not page.seated)]
    page = next((page for page in pages if page.path == path), pages[0])
    with top:
        view_as = _view_as(context, page) if owner else None
        drawn = revision(journal, campaign_id, context.overview, authorization.audience, player)
        bar = _bar(context, _picker(context, listed, page), tabs(context, pages, page), view_as)
        pulse = bridge.Pulse(context.url("pulse", drawn_for=player or ""), drawn)
        bridge.show("top", join(bar, _failed_backup(context)), language=context.language, pulse=pulse, address=address)
        if context.is_gm:
            recovery.show(context)
    import_module(f"dashboard.pages.{page.module}").show(context)


def _chosen(journal: Journal, listed: Sequence[Listed], authorization: Authorization) -> Listed:
    """The campaign named in the address, or else the one played last."""
    asked = next((one for one in listed if one.id == authorization.campaign_id), None)
    return asked or campaigns.last_played(journal.store, listed)


def _bar(context: BaseContext, *parts: Markup | None) -> Markup:
    other, name = ("en", "English") if context.language == "fr" else ("fr", "Français")
    switch = tag("button.quiet", other.upper(), **attrs.sets_query(lang=other), aria_label=name, title=name)
    offline = _OFFLINE if isinstance(context, Context) and (context.is_gm or context.is_seated) else _CUT_OFF
    return tag(
        "div",
        tag("header.top", emblem(), parts, switch),
        tag("p.message.warning.when-offline", context.say(offline)),
    )


def _failed_backup(context: Context) -> Markup | None:
    """On each of the GM's pages, until it is dismissed or a later backup succeeds."""
    if not context.is_gm or not (failure := background.failure(context.journal.store, context.campaign_id)):
        return None
    return tag(
        "p.message.warning",
        context.say(failure.warning.on_screen),
        " ",
        tag("button", context.tr("Dismiss", "Fermer"), **attrs.DISMISSES),
        role="alert",
        **attrs.dismissible(f"backup {failure.id}"),
    )


def _picker(context: Context, listed: Sequence[Listed], page: Page) -> Markup:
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


def _view_as(context: Context, page: Page) -> Markup:
    if context.is_gm:
        return tag(
            "a.quiet", context.tr("View as player", "Voir en joueur"), href=context.url(page.path, **{"as": "player"})
        )
    return tag(
        "a.button.primary",
        context.tr("Players’ view: leave", "Vue des joueurs : quitter"),
        href=context.url(page.path, **{"as": None, "seat": None}),
    )
