"""Recording what buttons and forms send, and answering each by its id. The handlers here are the GM's alone."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple
from uuid import UUID

import streamlit as st
from markupsafe import Markup

from dashboard.context import Context
from dashboard.live import bridge
from dashboard.live.messages import FormValues, Write
from dashboard.widgets.form_to_line import line_for
from domain.deciding.requests import with_word
from domain.deciding.secrecy_check import HeldBack
from domain.model.dice import Roller
from domain.refusal import NeedsWord, Refusal
from domain.text import Language, Text
from journal.commands import new_lore, prep
from journal.commands.new_lore import NewLore
from journal.storage.postgres import Unavailable
from journal.storage.unit_of_work import Receipt, request_for, roll_die
from journal.views import attrs
from journal.views.markup import join, message, tag
from journal.views.rolls import told

TAKE_BACK = "take back"
OUT_OF_DATE = Text("This page is out of date: reload it.", "Cette page n’est plus à jour : rechargez-la.")

_SHOW = Text("Show it to players", "Montrer aux joueurs")
_INSIST = {
    "anyway": Text("Let that name out", "Laisser passer ce nom"),
    "open": _SHOW,
}
_ANSWERS_KEPT = 50
_NOT_RECORDED = Text("Not recorded: ", "Non enregistré : ")
_NOT_PREVIEWED = Text(
    "This correction does more than it seems. Read its preview, then confirm it again.",
    "Cette correction en fait plus qu’il n’y paraît. Lisez son aperçu, puis confirmez-la de nouveau.",
)


class Answer(NamedTuple):
    recorded: bool
    said: Markup


Handler = Callable[[Context, Write], Answer]
_HANDLERS: dict[str, Handler] = {}


def handles(name: str) -> Callable[[Handler], Handler]:
    """Registers what `attrs.does(name)` calls. It may raise a `Refusal`, and must do nothing twice for one `write.id`."""

    def register(handler: Handler) -> Handler:
        _HANDLERS[name] = handler
        return handler

    return register


@dataclass
class Writing:
    """One tab's entries for one campaign, kept in Streamlit's session state from one run to the next."""

    answers: dict[str, Answer] = field(default_factory=dict)
    feedback: Markup = field(default_factory=Markup)
    draft: FormValues = field(default_factory=dict)
    shown_on: tuple[str, Language] | None = None
    recorded: bool = False
    """Whether this run recorded an action."""


def current(context: Context) -> Writing:
    key = f"writing.{context.campaign_id}.{context.reader.audience}.{context.player}"
    writing: Writing = st.session_state.setdefault(key, Writing())
    return writing


def receive(context: Context, page: str, record: Handler) -> Writing:
    """Gives `record` what the browser posted. An action that gets no answer, as while the database is away, is sent again."""
    writing, post = current(context), bridge.posted()
    writing.recorded = False
    if writing.shown_on != (page, context.language):
        writing.shown_on, writing.feedback = (page, context.language), Markup()
    # A click can come from the page of the campaign that the GM has just left.
    if post is None or post.campaign != str(context.campaign_id):
        return writing
    writing.draft = post.draft or {}
    for write in post.writes:
        if write.id not in writing.answers:
            writing.answers[write.id] = answer = _answer(context, write, record)
            writing.recorded |= answer.recorded
    if unseen := [writing.answers[write.id] for write in post.writes]:
        writing.feedback = join([answer.said for answer in unseen[:-1] if not answer.recorded], unseen[-1].said)
    writing.answers = dict([*writing.answers.items()][-(_ANSWERS_KEPT + len(post.writes)) :])
    return writing


def show(context: Context, key: str, html: Markup) -> None:
    """Shows HTML whose buttons and forms write to the campaign."""
    answers = {write: answer.recorded for write, answer in current(context).answers.items()}
    waiting = tag(
        "div.waiting.message.warning",
        context.tr("Waiting to be recorded:", "En attente d’enregistrement :"),
        tag("ol"),
        tag("button", context.tr("Take back the latest", "Reprendre la dernière"), **attrs.TAKES_BACK),
        **attrs.WAITING,
        **attrs.key("waiting"),
    )
    bridge.show(key, join(html, waiting), answers=bridge.Answers(str(context.campaign_id), answers))


def feedback(context: Context) -> Markup:
    """The answer to the latest entry."""
    return tag("div.feedback", current(context).feedback, **attrs.key("feedback"))


def line_of_form(context: Context, values: FormValues, *, dice: bool = True) -> str:
    if "line" in values:
        return values["line"][0]
    verb = context.reader.game.verb[values["verb"][0]]
    # In the form's own language, so that it reads the same when it is sent again from a page in the other.
    line = line_for(verb, values, "fr" if values.get("language") == ["fr"] else "en", dice=dice)
    if "corrects" not in values:
        return line
    keep = " keep" * (any(values.get("keep", ())) and _was_previewed(context, values))
    return f"{values['corrects'][0]}{keep} {line}"


def roller_for(values: FormValues) -> Roller:
    """A correction's form carries a seed, so that its preview and its record roll the same dice."""
    if "seed" not in values:
        return roll_die
    dice = Random(values["seed"][0])
    return lambda: dice.randint(1, 6)


def line_without_note(context: Context, values: FormValues) -> str:
    """The corrected line without its note. The GM accepts consequences only for the line that was previewed."""
    return line_for(context.reader.game.verb[values["verb"][0]], {**values, "note": ()}, "en")


def _was_previewed(context: Context, values: FormValues) -> bool:
    return values.get("previewed") == [line_without_note(context, values)]


def _needs_preview(context: Context, line: str, values: FormValues) -> bool:
    """Whether a correction that was sent ahead of its preview discloses a secret, or changes later actions."""
    if "corrects" not in values or _was_previewed(context, values):
        return False
    try:
        found = context.gm_view().consequences(line, roller_for(values))
    except Unavailable:
        raise
    except Refusal:
        return False  # Recording gives the same refusal, or the first answer if it is already recorded.
    return found.discloses or (bool(found.differences) and not found.impossible)


def record_as_gm(context: Context, write: Write) -> Answer:
    if not context.is_gm or write.handler not in _HANDLERS:
        raise Refusal(OUT_OF_DATE)
    answer = _HANDLERS[write.handler](context, write)
    if write.handler and (lore := _lore_in(write)):
        new_lore.record_hidden(context.journal.store, context.campaign_id, UUID(write.id), lore)
    return answer


def _lore_in(write: Write) -> list[NewLore]:
    return new_lore.named_in("\n".join(value for values in write.values.values() for value in values), write.lore)


def _answer(context: Context, write: Write, record: Handler) -> Answer:
    try:
        return record(context, write)
    except Unavailable:
        raise
    except Refusal as refusal:
        return _refused(context, write, refusal)


def _refused(context: Context, write: Write, refusal: Refusal, offer: Markup | None = None) -> Answer:
    entry = tag("small", context.say(_NOT_RECORDED), write.typed or write.line)
    why = refusal.message if "line" in write.values else refusal.on_screen
    return Answer(False, tag("p.message.refusal", context.say(why), " " if offer else None, offer, entry, role="alert"))


@handles("")
def _record_line(context: Context, write: Write) -> Answer:
    line = write.line or line_of_form(context, write.values)
    if _needs_preview(context, line, write.values):
        raise Refusal(_NOT_PREVIEWED)
    request = request_for(line, UUID(write.id))._replace(roller=roller_for(write.values))
    try:
        receipts = new_lore.record(context.journal.store, context.campaign_id, request, _lore_in(write))
    except NeedsWord as needs:
        insisting = with_word(context.reader.game, line, needs.word)
        return _refused(
            context, write, needs, tag("button", context.say(_INSIST[needs.word]), **attrs.records(insisting))
        )
    return Answer(True, join([answer_for(context, receipt).said for receipt in receipts]))


@handles(TAKE_BACK)
def _take_back(context: Context, write: Write) -> Answer:
    """Of an entry that was waiting in the browser. If it had arrived all the same, it is undone."""
    with context.journal.store.reading(context.campaign_id, "gm") as scope:
        arrived = scope.history.with_id(UUID(write.value))
    if arrived and arrived.head.prepared:
        return _undo_item(context, Write(write.id, value=str(arrived.number)))
    if arrived:
        return _record_line(context, Write(write.id, f"undo {arrived.number}"))
    return taken_back(context, write)


def taken_back(context: Context, write: Write) -> Answer:
    """Answers for an entry that made no action."""
    if (answer := current(context).answers.get(write.value)) and answer.recorded:
        return answer  # It was no action, so there is nothing to undo.
    return Answer(True, message(context.tr("Taken back: ", "Repris : ") + write.typed, "done"))


@handles("undo item")
def _undo_item(context: Context, write: Write) -> Answer:
    receipt = prep.undo(context.journal.store, context.campaign_id, int(write.value), UUID(write.id))
    return answer_for(context, receipt) if receipt else Answer(True, Markup())


def answer_for(context: Context, receipt: Receipt) -> Answer:
    done = tag("p.message.done", told(receipt.sentence, receipt.note, receipt.rolls, context.language), role="status")
    return Answer(True, join(done, [warned(context, warning) for warning in receipt.warnings]))


def warned(context: Context, warning: Text) -> Markup:
    """What is held back from players comes with the button that shows it."""
    if not isinstance(warning, HeldBack):
        return message(context.say(warning.on_screen), "warning")
    show = tag("button", context.say(_SHOW), **attrs.records(warning.line))
    return tag("p.message.warning", context.say(warning.on_screen), " ", show)
