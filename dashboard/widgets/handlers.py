"""Recording what buttons and forms send, and answering each by its id. The handlers here are the GM's alone."""

import json
import logging
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from random import Random
from threading import Lock
from uuid import UUID

from eventsourcing.application import LRUCache
from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import Answer, FormValues, Write
from dashboard.widgets.form_to_line import language_of, line_for
from domain.deciding.requests import with_word
from domain.deciding.secrecy_check import HeldBack
from domain.model.dice import Roller
from domain.refusal import NeedsWord, Refusal
from domain.story.lore import KINDS
from domain.story.ties import TIE
from domain.text import Text
from journal.commands import new_lore, prep
from journal.commands.new_lore import NewLore
from journal.commands.receipt import Receipt
from journal.commands.record import record as record_line
from journal.queries import name_suggestions
from journal.queries.corrections import consequences_of
from journal.storage.postgres import Unavailable
from journal.system.clock_and_dice import request_for, roll_die
from journal.views import attrs
from journal.views.markup import join, message, tag
from journal.views.rolls import told

RECORD_LINE = ""
"""The handler of a button or a form that names none."""
TAKE_BACK = "take back"
"""The handler that `static/outbox.js` calls."""
OUT_OF_DATE = Text("This page is out of date: reload it.", "Cette page n’est plus à jour : rechargez-la.")
FAULT = Text(
    "Hubris met an error, which its window describes. Reload the page, and check the log.",
    "Hubris a rencontré une erreur, décrite dans sa fenêtre. Rechargez la page, puis vérifiez le journal.",
)

_SHOW = Text("Show it to players", "Montrer aux joueurs")
_INSIST = {
    "anyway": Text("Let that name out", "Laisser passer ce nom"),
    "open": _SHOW,
}
_NOT_RECORDED = Text("Not recorded: ", "Non enregistré : ")
_NOT_PREVIEWED = Text(
    "This correction does more than it seems. Read its preview, then confirm it again.",
    "Cette correction en fait plus qu’il n’y paraît. Lisez son aperçu, puis confirmez-la de nouveau.",
)


Handler = Callable[[Context, Write], Answer]
_HANDLERS: dict[str, Handler] = {}
_answers: LRUCache[tuple[str | None, str], Answer] = LRUCache(maxsize=1000)
_writing: defaultdict[str | None, Lock] = defaultdict(Lock)


def handles(name: str) -> Callable[[Handler], Handler]:
    """Registers what `attrs.does(name)` calls. It may raise a `Refusal`, and must do nothing twice for one `write.id`."""

    def register(handler: Handler) -> Handler:
        _HANDLERS[name] = handler
        return handler

    return register


def answer_once(context: Context, write: Write, record: Handler) -> Answer:
    """A write that comes again gets its first answer. One that gets none, as while the database is away, comes again."""
    with _writing[context.writer]:
        if (answer := _earlier_answer(context, write.id)) is None:
            _answers.put((context.writer, write.id), answer := _answer(context, write, record))
    return answer


def _earlier_answer(context: Context, id: str) -> Answer | None:
    with suppress(KeyError):
        return _answers.get((context.writer, id))
    return None


def feedback() -> Markup:
    """The place of the answer to the latest entry."""
    return tag("div.feedback", **attrs.FEEDBACK, **attrs.key("feedback"))


def unanswered(context: Context) -> Markup:
    """For every page that can write: the entries that wait, and a refusal that has no better place."""
    waiting = tag(
        "div.waiting.message.warning",
        context.tr("Waiting to be recorded:", "En attente d’enregistrement :"),
        tag("ol"),
        tag("button", context.tr("Take back the latest", "Annuler la dernière"), **attrs.TAKES_BACK),
        **attrs.WAITING,
        **attrs.key("waiting"),
    )
    return join(waiting, tag("div", **attrs.SPARE_FEEDBACK, **attrs.key("refusals")))


def line_of_form(context: Context, values: FormValues, *, dice: bool = True) -> str:
    if "line" in values:
        return values["line"][0]
    verb = context.reader.game.verb[values["verb"][0]]
    line = line_for(verb, values, language_of(values), dice=dice)
    if "corrects" not in values:
        return line
    keep = " keep" * (any(values.get("keep", ())) and _was_previewed(context, values))
    return f"{values['corrects'][0]}{keep} {line}"


def roller_for(values: FormValues) -> Roller:
    """A correction's form carries a seed, so that its preview and its record roll the same dice."""
    if "seed" not in values:
        return roll_die
    dice = Random(values["seed"][0])
    return lambda sides: dice.randint(1, sides)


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
        found = context.reader.ask(consequences_of, line, roller_for(values))
    except Unavailable:
        raise
    except Refusal:
        return False  # Recording gives the same refusal, or the first answer if it is already recorded.
    return found.discloses or (bool(found.differences) and not found.impossible)


def record_as_gm(context: Context, write: Write) -> Answer:
    if not context.is_gm or write.handler not in _HANDLERS:
        raise Refusal(OUT_OF_DATE)
    answer = _HANDLERS[write.handler](context, write)
    if write.handler != RECORD_LINE and (lore := _lore_in(write)):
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
    except Exception:  # Left without an answer, it would come again for ever, and hold up the writes behind it.
        logging.getLogger("hubris").exception("A write failed.")
        return _refused(context, write, Refusal(FAULT))


def _refused(context: Context, write: Write, refusal: Refusal, offer: Markup | None = None) -> Answer:
    entry = tag("small", context.say(_NOT_RECORDED), write.typed or write.line)
    why = refusal.message if "line" in write.values else refusal.on_screen
    return Answer(False, tag("p.message.refusal", context.say(why), " " if offer else None, offer, entry, role="alert"))


@handles(RECORD_LINE)
def _record_line(context: Context, write: Write) -> Answer:
    line = write.line or line_of_form(context, write.values)
    if _needs_preview(context, line, write.values):
        raise Refusal(_NOT_PREVIEWED)
    request = request_for(line, UUID(write.id))._replace(
        roller=roller_for(write.values), saw=write.saw, progress=context.progress
    )
    store, campaign, lore = context.journal.store, context.campaign_id, _lore_in(write)
    try:
        receipts = new_lore.record(store, campaign, request, lore) if lore else [record_line(store, campaign, request)]
    except NeedsWord as needs:
        insisting = with_word(context.reader.game, line, needs.word)
        return _refused(
            context, write, needs, tag("button", context.say(_INSIST[needs.word]), **attrs.records(insisting))
        )
    except Unavailable:
        raise
    except Refusal as refusal:
        return _refused(context, write, refusal, _kinds_of_new_subject(context, write, line))
    return Answer(True, join([answer_for(context, receipt).said for receipt in receipts]))


def _kinds_of_new_subject(context: Context, write: Write, line: str) -> Markup | None:
    """A tie's other end is often invented on the spot. It is never made unasked: it may be a secret name, misspelt."""
    if write.values.get("verb") != [TIE] or "corrects" in write.values:
        return None
    name, lore = " ".join("".join(write.values.get("subject", ())).split()), _lore_in(write)
    if not name or name in dict(lore):
        return None
    with context.journal.store.reading(context.campaign_id, "gm") as scope:
        if name_suggestions.completions(scope, name):
            return None
    buttons = [
        tag("button", context.say(label), **attrs.does("with lore", json.dumps([line, [*lore, (name, kind)]])))
        for kind, label in KINDS.items()
    ]
    return tag(
        "span.kinds", context.tr("If it is new, say what it is:", "Si c’est nouveau, dites ce que c’est :"), buttons
    )


@handles("with lore")
def _record_with_lore(context: Context, write: Write) -> Answer:
    line, lore = json.loads(write.value)
    return _record_line(context, Write(write.id, values={"line": [line]}, lore=[NewLore(*one) for one in lore]))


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
    if (answer := _earlier_answer(context, write.value)) and answer.recorded:
        return answer  # It was no action, so there is nothing to undo.
    answer = Answer(True, message(context.tr("Taken back: ", "Annulé : ") + write.typed, "done"))
    _answers.put((context.writer, write.value), answer)  # It may still be on its way, or in another tab's outbox.
    return answer


@handles("undo item")
def _undo_item(context: Context, write: Write) -> Answer:
    receipt = prep.undo(context.journal.store, context.campaign_id, int(write.value), UUID(write.id))
    return answer_for(context, receipt)


def answer_for(context: Context, receipt: Receipt | None) -> Answer:
    """Without a receipt, there was nothing left to do, and nothing is said."""
    if receipt is None:
        return Answer(True, Markup())
    done = tag("p.message.done", told(receipt.sentence, receipt.note, receipt.rolls, context.language), role="status")
    return Answer(True, join(done, [warned(context, warning) for warning in receipt.warnings]))


def warned(context: Context, warning: Text) -> Markup:
    """What is held back from players comes with the button that shows it."""
    if not isinstance(warning, HeldBack):
        return message(context.say(warning.on_screen), "warning")
    show = tag("button", context.say(_SHOW), **attrs.records(warning.line))
    return tag("p.message.warning", context.say(warning.on_screen), " ", show)
