"""The three ways to get a campaign: a new one, a sample, or a backup."""

import streamlit as st

from dashboard.context import BaseContext
from dashboard.live.host import go
from dashboard.widgets import game_maker, moving_in
from dashboard.widgets.streamlit_messages import progress_bar, refusals
from domain.games.registry import GAMES, OWN, READY_MADE
from domain.refusal import Refusal
from domain.text import Text
from journal import backup
from journal.views.markup import tag


def offer_campaigns(context: BaseContext) -> None:
    tr, journal = context.tr, context.journal
    new, sample, restore = st.columns(3, border=True)
    with new, st.form("new campaign", border=False), refusals(context):
        st.html(tag("h3", tr("A new campaign", "Une nouvelle campagne")))
        untitled = tr("My campaign", "Ma campagne")
        name = st.text_input(tr("Name", "Nom"), placeholder=untitled).strip() or untitled
        games = {key: game.title for key, game in READY_MADE.items()} | {OWN: tr("Your own game…", "Votre propre jeu…")}
        system = st.radio(tr("Game", "Jeu"), list(games), format_func=games.__getitem__, horizontal=True)
        if st.form_submit_button(tr("Create", "Créer"), type="primary"):
            if system == OWN:
                go(context.url("game", **{game_maker.NEW: name}))
            go(context.url("table", c=journal.new(name, system).id))
    with sample, refusals(context):
        st.html(tag("h3", tr("A sample campaign", "Une campagne d’exemple")))
        st.html(tag("p", tr("Already played, to look around in.", "Déjà jouée, pour faire le tour.")))
        for game in GAMES.values():
            if st.button(tr(f"Open the sample: {game.title}", f"Ouvrir l’exemple : {game.title}")):
                go(context.url("story", c=journal.demo(game.key, context.language).id))
    with restore, st.form("restore", border=False), refusals(context):
        st.html(tag("h3", tr("From a backup", "Depuis une sauvegarde")))
        file = st.file_uploader(tr("Backup file (.jsonl)", "Fichier de sauvegarde (.jsonl)"))
        copy = st.text_input(tr("As a separate copy, named (optional)", "En copie séparée, nommée (facultatif)"))
        if st.form_submit_button(tr("Restore", "Restaurer")):
            if file is None:
                raise Refusal(Text("Choose a backup file first.", "Choisissez d’abord un fichier de sauvegarde."))
            restored = backup.restore(journal.store, file, name=copy or None, progress=progress_bar())
            moving_in.lead_to_seats(context, [restored])
