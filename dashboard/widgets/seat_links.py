"""Each player's personal link and QR code, and the switch that lets players enter their own actions."""

import streamlit as st

from dashboard.context import Context
from dashboard.live import host
from dashboard.widgets import player_link
from domain.model.names import compact
from domain.text import Text
from journal.queries.seat import player_names
from journal.sharing import links
from journal.views.markup import message, tag

_ABOUT = Text(
    "A personal link opens a player’s own page, with your whispers and their private notes. Give it to them alone.",
    "Un lien personnel ouvre la page d’un joueur, avec vos apartés et ses notes privées. Ne le donnez qu’à lui.",
)
_NO_PLAYER = Text(
    "No PC has a player yet. On the Table, change a PC’s sheet and fill in its player.",
    "Aucun PJ n’a encore de joueur. À la Table, modifiez la fiche d’un PJ et indiquez son joueur.",
)
_SWITCH = Text(
    "Players enter their own rolls and notes, which you can correct",
    "Les joueurs saisissent leurs jets et leurs notes, que vous pouvez corriger",
)
_REVOKE = Text(
    "Revoke the link of {player}? It stops working at once. The others keep theirs.",
    "Révoquer le lien de {player} ? Il cesse aussitôt de fonctionner. Les autres gardent le leur.",
)
_SHOWN, _REVOKING = "seat.shown", "seat.revoking"


def show(context: Context) -> None:
    store = context.journal.store
    st.html(tag("div", tag("h3", context.tr("Players", "Joueurs")), tag("p.help", context.say(_ABOUT))))
    playing = {compact(name): name for name in context.reader.ask(player_names)}
    seated = {compact(name): name for name in links.seated(store, context.campaign_id)}
    if not playing and not seated:
        st.html(tag("p", context.say(_NO_PLAYER)))
        return
    _switch(context)
    with st.container(horizontal=True):
        for key in [*playing, *(key for key in seated if key not in playing)]:
            with st.container(border=True, width=300):
                _seat(context, playing.get(key) or seated[key], has_pc=key in playing, has_link=key in seated)


def _switch(context: Context) -> None:
    store, campaign_id = context.journal.store, context.campaign_id
    allowed = links.may_enter(store, campaign_id)
    # The key holds the stored value, so that a change made in another tab shows here too.
    key = f"entry {campaign_id} {allowed}"
    if st.toggle(context.say(_SWITCH), allowed, key=key) != allowed:
        links.allow_entry(store, campaign_id, not allowed)
        st.rerun()


def _seat(context: Context, player: str, *, has_pc: bool, has_link: bool) -> None:
    """One code shows at a time, so that no phone scans a neighbour's."""
    tr, seat = context.tr, f"{context.campaign_id} {compact(player).encode().hex()}"
    view = context.url("", **{"as": "player", "seat": player})
    about = tr("Has a link", "A un lien") if has_link else tr("No link yet", "Pas encore de lien")
    facts = [about, " · ", tag("a", tr("View as them", "Voir sa page"), href=view)]
    if not has_pc:
        facts += [" · ", tr("No longer has a PC", "N’a plus de PJ")]
    token = player_link.current(context, player)
    is_shown = token is not None and st.session_state.get(_SHOWN) == seat
    # The page scrolls to what is `sought`: seats are at its foot, and the code would open out of sight.
    host.show(
        f"seat {seat}", tag("div", tag("h4", player), tag("p.help", facts, class_="sought" if is_shown else None))
    )
    if token and is_shown:
        player_link.show_code(context, token, f"code {seat}")
    if has_link and st.session_state.get(_REVOKING) == seat:
        _confirm_revoking(context, player)
        return
    with st.container(horizontal=True):
        label = tr("Hide", "Masquer") if is_shown else tr("Show their link", "Montrer son lien")
        if (token or has_pc) and st.button(label, key=f"show {seat}"):
            if token is None:
                player_link.make(context, player)
            st.session_state[_SHOWN] = None if is_shown else seat
            st.rerun()
        if has_link and st.button(tr("Revoke…", "Révoquer…"), key=f"revoke {seat}"):
            st.session_state[_REVOKING] = seat
            st.rerun()


def _confirm_revoking(context: Context, player: str) -> None:
    st.html(message(context.say(_REVOKE(player=player)), "warning"))
    with st.container(horizontal=True):
        kept = st.button(context.tr("Keep it", "Le garder"), type="primary")
        revoked = st.button(context.tr("Yes, revoke it", "Oui, le révoquer"))
    if revoked:
        context.journal.revoke(context.campaign_id, player)
    if kept or revoked:
        del st.session_state[_REVOKING]
        st.rerun()
