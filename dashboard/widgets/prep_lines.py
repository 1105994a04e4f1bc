"""A prepared item as it would play: each line as a sentence, with the reason if it would be refused, and its odds."""

from collections.abc import Sequence
from contextlib import suppress

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets.forms import verb_name
from domain.deciding import requests
from domain.model.action import Value
from domain.notation.params import Choice, Flag, Param
from domain.notation.parser import Line
from domain.notation.verb import GROUP
from domain.refusal import Refusal
from domain.text import Text
from journal.commands.rehearsal import Rehearsal, TriedLine, rehearse
from journal.formats import prose
from journal.queries.foresight import in_todays_names
from journal.review.encounter import encounter
from journal.views.encounter import encounter_odds
from journal.views.markup import join, message, tag
from journal.views.rolls import told
from projections import prep
from projections.prep import Item

_WONT_PLAY = Text("This no longer plays. {why}", "Cette action ne peut plus être jouée. {why}")
_ROLLED_LATER = Text("Dice rolled when played", "Dés lancés le moment venu")


def all_items(context: Context) -> list[Item]:
    return context.cached("prepared items", lambda: prep.items(context.scope))


def tried(context: Context, item: Item, items: Sequence[Item]) -> Rehearsal:
    store, others = context.journal.store, [other for other in items if other.id != item.id]
    return context.cached(
        ("rehearsal", item.id, items), lambda: rehearse(store, context.campaign_id, item.lines, others, item.id)
    )


def odds(context: Context, rehearsal: Rehearsal) -> Markup | None:
    return encounter_odds(encounter(context.table.game, rehearsal.state, rehearsal.brought_in), context.language)


def as_written(context: Context, item: Item) -> list[TriedLine]:
    """For an item that has been played, though cues may wait: its lines are read in today's names, and not tried."""
    lines = context.cached(("lines today", item.id), lambda: in_todays_names(context.scope, item))
    return [_read(context, line) for line in lines]


def _read(context: Context, line: str) -> TriedLine:
    with suppress(Refusal):
        if isinstance(asked := requests.read(context.table.game, line), Line):
            for called in ([sheet.name for sheet in context.table.cast], [token.text for token in asked.tokens]):
                with suppress(Refusal):
                    return TriedLine(asked.verb, asked.bind([(name, name) for name in called]).arguments, asked.note)
            return TriedLine(asked.verb, None, asked.note)
    return TriedLine()


def in_words(context: Context, step: TriedLine) -> Markup:
    """The outcome of dice that are not thrown yet is not told."""
    receipt = step.receipt
    rolled = receipt is not None and any(not roll.typed for roll in receipt.rolls)
    return join(
        tag("span.tag.secret", "Secret") if receipt and receipt.secret else None,
        tag("span.tag", context.say(_ROLLED_LATER)) if rolled else None,
        told(receipt.sentence, receipt.note, receipt.rolls, context.language)
        if receipt and not rolled
        else _as_its_form(context, step),
        message(context.say(_WONT_PLAY(why=step.fault.on_screen)), "warning") if step.fault else None,
    )


def _as_its_form(context: Context, step: TriedLine) -> Markup:
    if step.verb is None:
        return tag("span.told", context.tr("Reveal a secret action", "Révéler une action secrète"))
    given = step.values or {}
    fields = [_field(context, step.verb.accepted[key], value) for key, value in given.items() if key != GROUP.key]
    sentence = " · ".join([verb_name(step.verb, context.language), *fields])
    return tag(
        "span.told", tag("span.sentence", sentence), tag("span.note", prose.caption(step.note)) if step.note else None
    )


def _field(context: Context, param: Param, value: Value) -> str:
    label = context.say(param.title)
    if isinstance(param, Flag):
        return label
    if isinstance(param, Choice) and isinstance(value, str):
        value = context.say(param.options[value])
    words = ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)
    return words if param.positional and not words.isdigit() else f"{label} {words}"
