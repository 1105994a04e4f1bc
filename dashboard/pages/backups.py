"""Where the GM chooses the backups' second home, or restores from one."""

import streamlit as st
from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets import folder_picker, moving_in
from dashboard.widgets.second_home import state
from dashboard.widgets.streamlit_messages import refusals
from domain.refusal import Refusal
from domain.text import Text, joined
from journal.backup import automatic, places, second_home
from journal.views.markup import join, tag

_ABOUT = Text(
    "Choose a USB key or a synced folder. Backups hold your secrets: choose one that players can’t open.",
    "Choisissez une clé USB ou un dossier synchronisé. Les sauvegardes contiennent vos secrets : vos joueurs ne doivent "
    "pas pouvoir l’ouvrir.",
)
_NONE_FOUND = Text(
    "No key or synced folder was found. Plug one in, then look again.",
    "Aucune clé ni aucun dossier synchronisé en vue. Branchez une clé, puis cherchez de nouveau.",
)


def draw(context: Context) -> Markup:
    return join(tag("h2", context.tr("A copy of your backups", "Une copie de vos sauvegardes")), state(context))


def widgets(context: Context) -> None:
    if second_home.status(context.journal.store):
        with refusals(context):
            _in_use(context)
    with st.container(border=True), refusals(context):
        _choose(context)
    moving_in.offer(context)


def _in_use(context: Context) -> None:
    with st.container(horizontal=True):
        copies = st.button(context.tr("Back up and copy now", "Sauvegarder et copier maintenant"))
        stops = st.button(context.tr("Stop copying", "Ne plus copier"))
    if copies:
        _copy_everything(context)
    if stops:
        second_home.decline(context.journal.store)
        st.rerun()


def _choose(context: Context) -> None:
    tr, found = context.tr, places.offered()
    st.html(tag("div", tag("h3", tr("Where to?", "Où les copier ?")), tag("p.help", context.say(_ABOUT))))
    place = folder_picker.offer(found, tr("Copy there", "Copier ici"), "copy to")
    if not found:
        st.html(tag("p", context.say(_NONE_FOUND)))
    st.button(tr("Look again", "Chercher de nouveau"))
    with st.expander(tr("Another folder", "Un autre dossier")):
        place = folder_picker.browse(context, tr("Copy to this folder", "Copier dans ce dossier"), "copy to") or place
    if place:
        second_home.choose(context.journal.store, place)
        _copy_everything(context)
        st.rerun()


def _copy_everything(context: Context) -> None:
    """Also what was written since the last game session, and campaigns that have had none."""
    with st.spinner(context.tr("Copying…", "Copie en cours…")):
        faults = automatic.of_every_campaign(context.journal.store)
        second_home.copy(context.journal.store, thorough=True)
    if faults:
        raise Refusal(joined(faults, " "))
