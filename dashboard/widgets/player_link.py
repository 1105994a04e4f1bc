"""The part of the Campaign page that lets players in: the phones' switch, their link and its QR code."""

import segno
import streamlit as st

from dashboard.context import Context
from dashboard.live import host
from domain.text import Text
from journal.sharing import addresses, links
from journal.views import attrs
from journal.views.markup import message, tag

_SWITCH = Text("Let phones connect", "Autoriser les téléphones")
_OFF = Text(
    "For now, only this computer reaches Hubris. Let phones in on a Wi-Fi that you trust, and their QR code appears.",
    "Pour l’instant, seul cet ordinateur accède à Hubris. Autorisez les téléphones sur un Wi-Fi de confiance, et leur "
    "code QR s’affiche.",
)
_PORT_TAKEN = Text(
    "Phones can’t connect: another program has port {port} on this network. Stop it, then reload this page.",
    "Les téléphones ne peuvent pas se connecter : un autre programme occupe le port {port} sur ce réseau. Arrêtez-le, "
    "puis rechargez cette page.",
)
_NO_NETWORK = Text(
    "Phones can’t connect yet: this computer is on no network. Connect it to the players’ Wi-Fi, then reload this page.",
    "Les téléphones ne peuvent pas encore se connecter : cet ordinateur n’est sur aucun réseau. Connectez-le au Wi-Fi "
    "des joueurs, puis rechargez cette page.",
)
_IF_NOTHING_OPENS = Text(
    "If a phone opens nothing, check that it is on the same Wi-Fi as this computer, and that the computer’s firewall "
    "lets Python accept connections.",
    "Si un téléphone n’ouvre rien, vérifiez qu’il est sur le même Wi-Fi que cet ordinateur, et que le pare-feu de "
    "l’ordinateur laisse Python accepter les connexions.",
)
_ANOTHER_ADDRESS = Text("If phones can’t connect, try another address", "En cas d’échec, essayez une autre adresse")
_VALID = Text(
    "Links that work: {n}. The shared link reads this campaign, without your secrets, and can propose a PC.",
    "Liens valables : {n}. Le lien commun lit cette campagne, sans vos secrets, et permet de proposer un PJ.",
)
_REVOKING = "revoking"
_REVOKE = Text(
    "Revoke every link to this campaign? Players lose access at once, and each will need a new link.",
    "Révoquer tous les liens de cette campagne ? Les joueurs perdent aussitôt l’accès, et il leur faudra un nouveau lien.",
)


def show(context: Context) -> None:
    tr, journal, reach = context.tr, context.journal, context.reach
    reach.refresh()
    st.html(tag("h3", tr("The players’ link", "Le lien des joueurs")))
    if not addresses.public():
        _switch(context)
    if reach.address == reach.local:
        _why_not(context)
    if token := current(context):
        show_code(context, token)
        _other_addresses(context)
    valid = links.count(journal.store, context.campaign_id)
    with st.container(horizontal=True):
        if not token and st.button(tr("Make a link", "Créer un lien"), type="primary" if reach.lan else "secondary"):
            make(context)
            st.rerun()
        if valid and st.button(tr("Revoke all links…", "Révoquer tous les liens…")):
            st.session_state[_REVOKING] = context.campaign_id
    if valid and st.session_state.get(_REVOKING) == context.campaign_id:
        _confirm_revoking(context)
    st.html(tag("p.help", context.say(_VALID(n=valid))))
    if token and reach.current:
        st.html(tag("p.help", context.say(_IF_NOTHING_OPENS)))


def _switch(context: Context) -> None:
    """Letting phones in also makes their link, so that one click shows the QR code."""
    # The key holds the value in force, so that a change made in another tab shows here too.
    key = f"phones {context.reach.lan}"

    def turn() -> None:
        context.reach.let_phones_in(st.session_state[key])
        if context.reach.lan and not current(context):
            make(context)

    st.toggle(context.say(_SWITCH), context.reach.lan, key=key, on_change=turn)


def _confirm_revoking(context: Context) -> None:
    st.html(message(context.say(_REVOKE), "warning"))
    store = context.journal.store
    has_both = current(context) and links.seated(store, context.campaign_id)
    with st.container(horizontal=True):
        kept = st.button(context.tr("Keep them", "Les garder"), type="primary")
        revoked = st.button(context.tr("Yes, revoke them", "Oui, les révoquer"))
        shared = has_both and st.button(context.tr("Only the shared link", "Seulement le lien commun"))
    if revoked:
        links.revoke(store, context.campaign_id)
    if shared:
        links.revoke_shared(store, context.campaign_id)
    if kept or revoked or shared:
        del st.session_state[_REVOKING]
        st.rerun()


def make(context: Context, player: str | None = None) -> None:
    token = links.issue(context.journal.store, context.campaign_id, player)
    st.session_state[f"link.{context.campaign_id}.{player or ''}"] = token


def current(context: Context, player: str | None = None) -> str | None:
    """The shared token, or a player's. With a data folder that can't be written, only the tab that made it has it."""
    store = context.journal.store
    made: str | None = st.session_state.get(f"link.{context.campaign_id}.{player or ''}")
    return links.latest(store, context.campaign_id, player) or (made if made and links.grant(store, made) else None)


def _why_not(context: Context) -> None:
    reach = context.reach
    if reach.lan:
        st.html(message(context.say(_PORT_TAKEN(port=str(reach.port)) if reach.networks else _NO_NETWORK), "warning"))
    else:
        st.html(tag("p.help", context.say(_OFF)))


def show_code(context: Context, token: str, key: str = "link") -> None:
    """A link to localhost works on this computer alone, so it gets no QR code."""
    link = addresses.link(context.reach.address, token)
    for_phones = context.reach.address != context.reach.local
    code = segno.make(link).svg_data_uri(scale=6, light="#fff") if for_phones else None
    host.show(
        key,
        tag(
            "div.link",
            tag("img", src=code, alt=context.tr("QR code of the link", "Code QR du lien"))
            if code
            else tag("p.help", context.tr("On this computer only:", "Sur cet ordinateur seulement :")),
            tag("code", link),
            tag("button", context.tr("Copy the link", "Copier le lien"), **attrs.copies(link)),
        ),
    )


def _other_addresses(context: Context) -> None:
    reach = context.reach
    names = {one.ip: one.name for one in reach.interfaces}
    if reach.current is None or len(names) < 2:
        return
    # The key names the address in use, so that a choice made in another tab shows here too.
    key = f"address {reach.current.ip}"
    st.radio(
        context.say(_ANOTHER_ADDRESS),
        list(names),
        index=list(names).index(reach.current.ip),
        format_func=lambda ip: f"{ip} `{names[ip].replace('`', '')}`",
        key=key,
        on_change=lambda: reach.choose(st.session_state[key]),
    )
