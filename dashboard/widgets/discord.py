"""Discord on other pages: the offer once a game session has ended, and the webhook's setting."""

import streamlit as st
from markupsafe import Markup

from dashboard.context import Context
from dashboard.live import host
from dashboard.widgets.streamlit_messages import refusals
from domain.model.action import END
from domain.text import Text
from journal.posting import outbox
from journal.posting.outbox import Post
from journal.posting.troubles import TOLD
from journal.review import story
from journal.views import attrs
from journal.views.markup import message, tag
from projections import chapters

_OFFER = Text("Tell the group about game session {n}?", "Raconter la séance {n} au groupe ?")
_CHANGED = Text("The story has changed since.", "L’histoire a changé depuis.")
_HOW = Text(
    "Hubris can post each game session in your group’s channel. In the channel’s settings, open Integrations, make a "
    "webhook, and paste its address here.",
    "Hubris peut publier chaque séance dans le salon du groupe. Dans les paramètres du salon, ouvrez Intégrations, créez "
    "un webhook, et collez son adresse ici.",
)
_SET = Text(
    "A webhook is set. Nothing is posted until you have seen it and said so.",
    "Un webhook est enregistré. Rien n’est publié sans que vous l’ayez vu et demandé.",
)


def is_behind(context: Context, post: Post) -> bool:
    """Whether players' story has changed since a message that Hubris can edit was sent."""
    return bool(post.message_id) and post.edition != context.scope.for_players().change_counter


def status(context: Context, post: Post, *controls: object) -> Markup:
    behind = post.state == "posted" and is_behind(context, post)
    words = f"{context.say(post.text)} {context.say(_CHANGED)}" if behind else context.say(post.text)
    tone = "warning" if post.state in ("unsure", "failed") else "done" if post.state == "posted" else None
    return tag("p.message.invitation", words, controls, class_=tone, role="status", **attrs.key("discord"))


def offer(context: Context) -> Markup | None:
    """About a post that needs the GM, or else about the latest game session. Nothing without a webhook."""
    if (channel := outbox.channel(context.journal.store, context.campaign_id)) is None:
        return None
    latest = chapters.session_at(context.scope, END)
    post = next((post for post in channel.posts.values() if post.state == "unsure"), channel.posts.get(latest))
    if post:
        href = context.url("discord", session=post.session)
        return status(context, post, tag("a.button", context.tr("See the post…", "Voir le message…"), href=href))
    if not story.has_chapter(context.scope.for_players(), latest):
        return None
    label = context.tr("Post to Discord…", "Publier sur Discord…")
    link = tag("a.button", label, href=context.url("discord", session=latest))
    return tag("p.message.invitation", context.say(_OFFER(n=latest)), link, **attrs.key("discord"))


def setting(context: Context) -> None:
    """A field of Streamlit's, since the browser keeps a copy of what is typed in our own forms."""
    tr, journal = context.tr, context.journal
    channel = outbox.channel(journal.store, context.campaign_id)
    st.html(tag("h3", "Discord"))
    if channel and not channel.is_gone:
        st.html(tag("p.help", context.say(_SET)))
        host.show(
            "discord", tag("a.button", tr("Post to Discord…", "Publier sur Discord…"), href=context.url("discord"))
        )
    else:
        st.html(message(context.say(TOLD["webhook gone"]), "warning") if channel else tag("p.help", context.say(_HOW)))
        with st.form(f"webhook {context.campaign_id}", border=False, clear_on_submit=True), refusals(context):
            address = st.text_input(tr("Webhook’s address", "Adresse du webhook"), type="password", autocomplete="off")
            if st.form_submit_button(tr("Use this webhook", "Utiliser ce webhook")):
                journal.discord(context.campaign_id, address)
                st.rerun()
    if channel and st.button(tr("Forget the webhook", "Oublier le webhook")):
        journal.discord(context.campaign_id, None)
        st.rerun()
