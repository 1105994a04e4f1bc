"""The whispers that a player has yet to read, and their answers on the GM's Table."""

from collections import Counter
from collections.abc import Iterable, Sequence
from uuid import UUID
from zlib import crc32

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import Answer, Write
from dashboard.widgets import requests, seat_handlers
from domain.story.verbs import NOTE, TO
from domain.text import Text
from journal.commands import replies
from journal.queries.replies import waiting
from journal.views import attrs
from journal.views.markup import message, tag
from projections.inbox import Whisper

REPLY = "reply"
_MOST = 15
_FROM = Text("✉ {player}: {words}", "✉ {player} : {words}")


def unread(context: Context, inbox: Sequence[Whisper], *, writes: bool) -> Markup | None:
    """Those of this game session and the one before, until each is put away. Phones lie on the table, so a tap opens them.

    The browser remembers which are read, and the styles hide the notice once all are.
    """
    since, times = context.table.stage.session - 1, Counter[Whisper]()
    rows = []
    for whisper in inbox:
        if not whisper.by and (whisper.session or 0) >= since:
            times[whisper] += 1
            name = f"whisper {context.campaign_id} {whisper.session} {crc32(whisper.text.encode())} {times[whisper]}"
            seen = tag("button", context.tr("Got it", "C’est lu"), **attrs.DISMISSES)
            rows.append(
                tag("div.unread", tag("p.whispered", whisper.text), seen, **attrs.dismissible(name), **attrs.key(name))
            )
    if not rows:
        return None
    summary = tag("summary", context.tr("✉ The GM whispers to you", "✉ Le MJ vous parle en aparté"))
    # Each new whisper makes a new notice, which is closed: it must not appear in one that was left open.
    # So does an answer.
    key = attrs.key(f"whispers {sum(not one.by for one in inbox)} {len(inbox)}")
    return tag("details.message.whispers", summary, rows[-_MOST:], _answer_form(context) if writes else None, **key)


def _answer_form(context: Context) -> Markup:
    label = context.tr("Your answer", "Votre réponse")
    return tag(
        "form.send",
        tag("textarea", name="note", required=True, rows=1, placeholder=f"{label}…", aria_label=label),
        tag("button", context.tr("Answer", "Répondre")),
        autocomplete="off",
        **attrs.form(),
        **attrs.does(REPLY),
        **attrs.key(f"{context.campaign_id} reply {context.player}"),
    )


@seat_handlers.handles(REPLY)
def _reply(context: Context, player: str, write: Write) -> Answer:
    words = "".join(write.values.get("note", ())).strip()
    replies.send(context.journal.store, context.campaign_id, player, words, UUID(write.id))
    return Answer(True, message(context.tr("Sent to the GM alone.", "Envoyé au MJ seul."), "done"))


@requests.lists
def _replies(context: Context) -> Iterable[Markup]:
    for reply in waiting(context.scope):
        back = tag(
            "button", context.tr("Whisper back…", "Répondre…"), **attrs.opens(NOTE.key, **{TO.key: reply.player})
        )
        words = _FROM(player=reply.player, words=reply.words)
        yield requests.row(context, reply.id, words, back, dismiss=Text("Got it", "C’est lu"))
