"""A game session's post as it will look in Discord, and the buttons that send, update or delete it."""

from base64 import b64encode

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import Answer, Write
from dashboard.widgets import handlers
from dashboard.widgets.discord import is_behind, status
from domain.refusal import Refusal
from domain.text import Text
from journal.formats.markdown_reading import MARKDOWN, parsed
from journal.posting import outbox
from journal.posting.message import JOURNAL, Message, preview
from journal.posting.outbox import Post
from journal.posting.troubles import TOLD
from journal.views import attrs
from journal.views.controls import menu, picker, session_options
from journal.views.markup import message, tag
from projections import chapters

_PROMISE = Text(
    "It holds only what players can already read, and pings nobody.",
    "Il ne contient que ce que les joueurs peuvent déjà lire, et ne notifie personne.",
)
_UPDATE_ALL = Text("Bring every post up to date", "Mettre à jour tous les messages")
_JOURNAL = Text("The players’ journal, if it is within 10 MB", "Le journal des joueurs, s’il tient en 10 Mo")


def draw(context: Context) -> Markup:
    channel = outbox.channel(context.journal.store, context.campaign_id)
    if channel is None or channel.is_gone:
        why = context.say(TOLD["webhook gone"] if channel else outbox.NO_WEBHOOK.on_screen)
        link = tag("a.button", context.tr("Campaign", "Campagne"), href=context.url("campaign"))
        return tag("div.post-page", tag("p.message.invitation", why, link))
    known = dict(session_options(context, chapters.sessions(context.scope.for_players())))
    # A post outlives a game session that is struck out, and must still be within reach.
    sessions = known | {number: str(number) for number in channel.posts if number not in known}
    if not sessions:
        return tag("div.post-page", message(context.say(outbox.NO_SESSION)))
    session = asked if (asked := context.number("session") or 0) in sessions else max(sessions)
    shown = context.cached(("post", session), lambda: preview(context.scope, session, context.language))
    post = channel.posts.get(session)
    # Each post carries the whole journal, so words that a correction takes back may lie in any of them.
    behind = [n for n, one in channel.posts.items() if n in known and one.state == "posted" and is_behind(context, one)]
    every = attrs.does("discord", " ".join(map(str, ["post", *behind])))
    update_all = tag("button", context.say(_UPDATE_ALL), **every) if post and set(behind) - {session} else None
    choice = picker("session", context.tr("Game session", "Séance"), sessions.items(), session)
    return tag(
        "div.post-page",
        tag("header", tag("h2", context.tr("Post to Discord", "Publier sur Discord")), choice),
        status(context, post) if post else tag("p.help", context.say(_PROMISE)),
        tag("div.post-buttons", _buttons(context, session, post, can_post=shown is not None), update_all),
        handlers.feedback(),
        shown and _as_in_discord(context, shown),
    )


def _buttons(context: Context, session: int, post: Post | None, *, can_post: bool) -> list[Markup | None]:
    tr = context.tr

    def button(label: str, wish: str, style: str | None = None) -> Markup:
        return tag("button", label, **attrs.does("discord", f"{wish} {session}"), class_=style, **attrs.key(wish))

    if post and post.is_pending:
        return [button(tr("Call it off", "Annuler l’envoi"), "stop") if post.state == "waiting" else None]
    if post and post.state == "unsure":
        there = button(tr("It is there", "Elle y est"), "confirm")
        return [there, button(tr("It isn’t: send it again", "Elle n’y est pas : la renvoyer"), "again")]
    if post and post.may_be_there:
        return [button(tr("Post it a second time", "La publier une seconde fois"), "again")]
    if not (post and post.message_id):
        return [button(tr("Post it", "Publier"), "post", "primary") if can_post else None]
    can_update = can_post and (is_behind(context, post) or post.language != context.language)
    delete = button(tr("Yes, delete it from Discord", "Oui, le supprimer de Discord"), "delete")
    return [
        button(tr("Bring it up to date", "Le mettre à jour"), "post", "primary") if can_update else None,
        menu(tr("Delete the post…", "Supprimer le message…"), delete),
    ]


def _as_in_discord(context: Context, shown: Message) -> Markup:
    first, *rest = (Markup(MARKDOWN.renderer.render(parsed(part), MARKDOWN.options, {})) for part in shown.text)
    href = context.url("download/journal", lang=context.language)
    file = tag("p.post-file", tag("a", JOURNAL, href=href, **attrs.SLOW_DOWNLOAD), tag("small", context.say(_JOURNAL)))
    picture = shown.picture and tag(
        "img",
        src=f"data:image/png;base64,{b64encode(shown.picture).decode()}",
        alt=context.tr("How each PC’s gauge has moved", "L’évolution de la jauge de chaque PJ"),
    )
    return tag(
        "article.post", first, [file, [tag("section", part) for part in rest], picture] if rest else [picture, file]
    )


@handlers.handles("discord")
def _ask(context: Context, write: Write) -> Answer:
    wish, *sessions = write.value.split()
    for session in sessions:
        _grant(context, wish, int(session))
    return Answer(True, Markup())


def _grant(context: Context, wish: str, session: int) -> None:
    store, campaign = context.journal.store, context.campaign_id
    channel = outbox.channel(store, campaign)
    post = channel.posts.get(session) if channel else None
    if wish in ("post", "again"):
        if not (post and post.is_pending and post.wish == "post"):
            outbox.ask_to_post(store, campaign, session, context.language, again=wish == "again")
    elif wish == "delete":
        outbox.ask_to_delete(store, campaign, session)
    elif post and wish == "confirm":
        outbox.confirm(store, post)
    elif post and post.state == "waiting":
        outbox.call_off(store, post)
    elif post:
        raise Refusal(Text("Too late: it has left.", "Trop tard : l’envoi est parti."))
