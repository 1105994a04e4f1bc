"""The campaign itself: the players' link, downloads, safety, its name, and other campaigns."""

from collections.abc import Iterable

import streamlit as st
from markupsafe import Markup

from dashboard.context import Context
from dashboard.live import host
from dashboard.web.downloads import CHRONICLES
from dashboard.web.messages import Fragments
from dashboard.widgets import discord, moving_in, player_link, publishing, seat_links, second_home
from dashboard.widgets.new_campaign import offer_campaigns
from dashboard.widgets.streamlit_messages import refusals
from domain.games.registry import why_fixed
from domain.text import Text
from journal import backup
from journal.views import attrs
from journal.views.markup import join, message, tag

_DOWNLOADS = {
    "jsonl": Text("Complete backup", "Sauvegarde complète"),
    "html": Text("Chronicle, with its charts (HTML)", "Chronique, avec ses graphiques (HTML)"),
    "md": Text("Chronicle (Markdown)", "Chronique (Markdown)"),
    "csv": Text("Spreadsheet (CSV)", "Tableur (CSV)"),
}
_ARCHIVING = Text(
    "An archived campaign can be read, not written. Nothing is deleted.",
    "Une campagne archivée reste lisible, mais on n’y enregistre plus rien. Rien n’est effacé.",
)


def draw(context: Context) -> Fragments:
    if context.is_gm:
        return {"downloads": _downloads(context), "backups": _backups(context)}
    return {"page": join(_downloads(context), _credit(context))}


def needs_widgets(context: Context) -> bool:
    return context.is_gm


def widgets(context: Context) -> None:
    moving_in.report(context)
    for column, part in zip(st.columns(3, border=True), (player_link.show, _safety, _settings), strict=True):
        with column, refusals(context):
            part(context)
    with st.container(border=True), refusals(context):
        seat_links.show(context)
    with st.container(border=True), refusals(context):
        discord.setting(context)
    offer_campaigns(context)
    st.html(_credit(context))


def _credit(context: Context) -> Markup:
    return tag("p.help", context.say(context.reader.game.credit))


def _downloads(context: Context) -> Markup:
    def links(endings: Iterable[str], **asked: object) -> Markup:
        hrefs = {ending: context.url(f"download/{ending}", lang=context.language, **asked) for ending in endings}
        found = (
            tag("a", context.say(_DOWNLOADS[one]), href=href, **attrs.SLOW_DOWNLOAD) for one, href in hrefs.items()
        )
        return tag("ul", [tag("li", link) for link in found])

    title = tag("h3", context.tr("Downloads", "Téléchargements"))
    shared = links((*CHRONICLES, "csv"), **{"as": "player"})
    own = [tag("h4", context.tr("With your secrets", "Avec vos secrets")), links(_DOWNLOADS, secrets=1)]
    return tag("div", title, publishing.offer(context), shared, own if context.is_gm else None)


def _backups(context: Context) -> Markup:
    automatic = Text(
        "A backup is written when each game session ends, in {folder}",
        "Une sauvegarde est faite à la fin de chaque séance, dans {folder}",
    )
    return tag(
        "div",
        tag("p.help", context.say(automatic(folder=backup.folder(context.journal.store)))),
        second_home.state(context),
        tag(
            "p",
            tag(
                "a", context.tr("Choose where they are copied…", "Choisir où les copier…"), href=context.url("backups")
            ),
        ),
    )


def _safety(context: Context) -> None:
    host.slot("downloads")
    host.slot("backups")
    if st.button(context.tr("Check the log", "Vérifier le journal")):
        with st.spinner(context.tr("Replaying every event…", "Relecture de chaque événement…")):
            (verdict,) = context.journal.verify(context.campaign_id)
        sound = message(context.tr("Every event is there, unchanged.", "Tous les événements sont là, intacts."), "done")
        st.html(tag("div", [message(context.say(fault), "refusal") for fault in verdict.faults] or sound))


def _settings(context: Context) -> None:
    tr, journal, archived = context.tr, context.journal, context.overview.archived
    st.html(tag("h3", tr("This campaign", "Cette campagne")))
    with st.form(f"rename {context.campaign_id}", border=False), refusals(context):
        name = st.text_input(tr("Campaign’s name", "Nom de la campagne"), context.overview.name)
        if st.form_submit_button(tr("Rename", "Renommer")):
            journal.rename(context.campaign_id, name)
            st.rerun()
    if fixed := why_fixed(context.reader.game):
        st.html(tag("p.help", context.say(fixed)))
    elif not archived:
        host.show("game", tag("a.button", tr("Change the game…", "Modifier le jeu…"), href=context.url("game")))
    if not archived:
        host.show(
            "ending", tag("a.button", tr("End the campaign…", "Terminer la campagne…"), href=context.url("ending"))
        )
    if st.button(tr("Bring it back", "La rouvrir") if archived else tr("Archive it", "L’archiver")):
        journal.archive(context.campaign_id, archived=not archived)
        st.rerun()
    st.html(tag("p.help", context.say(_ARCHIVING)))
    if put_away := [one for one in journal.campaigns() if one.archived]:
        links = [tag("li", tag("a", one.title, href=context.url("campaign", c=one.id))) for one in put_away]
        host.show("archived", tag("div", tag("h4", tr("Archived", "Archivées")), tag("ul", links)))
