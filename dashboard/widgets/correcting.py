"""The panel that undoes or amends a log entry, or inserts an action after it, with the consequences shown first."""

from dataclasses import replace

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import FormValues
from dashboard.widgets import handlers
from dashboard.widgets.consequences import preview
from dashboard.widgets.form_to_line import OPEN, SECRET_BY
from dashboard.widgets.forms import Form, verb_name
from domain.corrections.amendments import SECRECY
from domain.deciding.requests import with_word
from domain.model.action import UNDO
from domain.notation.verb import SECRET
from domain.refusal import NeedsWord, Refusal
from domain.text import Text
from journal.queries.corrections import (
    Consequences,
    Draft,
    consequences_of,
    draft_after,
    draft_of,
    is_correction,
    undo_label,
)
from journal.views import attrs
from journal.views.controls import picker
from journal.views.markup import join, message, tag
from projections.log.entry import Entry

CLOSED = {"correct": None, "insert": None}
"""The parameters that take the panel out of the address."""

_KEEPING = Text("{verb}, and keep those as played", "{verb}, et les garder telles quelles")
_DISCLOSING = Text("{verb} (shows a secret)", "{verb} (dévoile un secret)")
_OPEN_AFTER_SECRET = Text(
    "Careful: this follows a secret action, but players will read it.",
    "Attention : ceci suit une action secrète, mais les joueurs le liront.",
)
_INTO_VIEW = Text(
    "Players will read this entry, and come to know of: {names}.",
    "Les joueurs liront cette entrée, et découvriront : {names}.",
)
_NOBODY_NEW = Text(
    "Players will read this entry. No hidden character comes into view.",
    "Les joueurs liront cette entrée. Aucun personnage caché n’apparaît.",
)
_AMEND, _INSERT = Text("Amend", "Corriger"), Text("Insert", "Insérer")


def panel(context: Context, entry: Entry) -> Markup:
    number, tr = entry.number, context.tr
    if entry.retracted:
        return Markup()
    undo = _undo(context, f"undo {number}", undo_label(context.scope, number))
    if entry.verb == UNDO:
        return _frame(context, number, [], undo)
    inserted = context.table.verbs.get(context.query.get("insert", ""))
    forgot = tr("Insert a forgotten action after it…", "Insérer une action oubliée après elle…")
    verbs = sorted(
        ((verb.key, verb_name(verb, context.language)) for verb in context.table.verbs.values()), key=lambda v: v[1]
    )
    tools = [picker("insert", forgot, [("", forgot), *verbs], inserted and inserted.key)]
    if entry.secret and not entry.revealed and not entry.held:
        tools.append(_reveal(context, entry))
    if inserted:
        after = draft_after(context.scope, number, inserted)
        if entry.secret and not entry.revealed and not entry.held and SECRET in inserted.params:
            after = replace(after, values={**after.values, SECRET.key: True})
        form = _form(context, after, f"insert {number}", _INSERT, entry)
        return _frame(context, number, tools, form)
    draft = draft_of(context.scope, number)
    amend = _form(context, draft, f"amend {number}", _AMEND, entry) if draft else None
    return _frame(context, number, tools, undo, amend)


def import_panel(context: Context, first: int, label: Text) -> Markup:
    """For the whole file that brought in action `first`."""
    return _frame(context, first, [], _undo(context, f"undo import {first}", label))


def quick_undo(context: Context, entry: Entry) -> Markup | None:
    """One click, unless there is something to read first: then it opens the panel."""
    number, latest = entry.number, entry.number == context.overview.actions

    def draw() -> Markup | None:
        label = context.say(undo_label(context.scope, number))
        # Undoing the latest action returns to a story that the GM had accepted, with whatever it kept as played.
        line = f"undo {number}" + " keep" * latest
        if not latest or is_correction(context.scope, number):
            try:
                found = consequences_of(context.scope, line)
            except Refusal:
                return None
            if found.impossible or found.discloses or (found.differences and not latest):
                return tag("a.button", f"{label}…", href=context.url("story", ledger=1, entry=number, correct=number))
        return tag("button", label, **attrs.records(line), **attrs.TAKES_BACK, **attrs.key(line))

    return context.cached(("quick undo", number, context.kept), draw)


def _frame(context: Context, number: int, tools: list[Markup], *columns: Markup | None) -> Markup:
    close = tag("button.quiet", context.tr("Close", "Fermer"), **attrs.sets_query(**CLOSED))
    return tag(
        "section.panel.correcting.sought", tag("div.wide", tools, close), columns, **attrs.key(f"correcting {number}")
    )


def _undo(context: Context, line: str, label: Text) -> Markup:
    try:
        found = consequences_of(context.scope, line)
    except Refusal as refusal:
        return tag("div", message(context.say(refusal.on_screen), "refusal"))
    line += " keep" * bool(found.differences) + " open" * found.discloses
    button = tag("button", _label(context, label, found), **attrs.records(line))
    confirm = None if found.impossible else tag("div.confirm", button)
    return tag("div", tag("h4", context.say(label)), preview(context, found), confirm, **attrs.key("undo"))


def _reveal(context: Context, entry: Entry) -> Markup:
    with context.journal.store.reading(context.campaign_id, "gm") as scope:
        action, cast = scope.history.action(entry.number), scope.present().cast
        named = action.played(scope.history.state_before(action.head.place)).characters
    hidden = sorted(cast[who].name for who in set(named) if who in cast and cast[who].hidden)
    comes = context.say(_INTO_VIEW(names=", ".join(hidden)) if hidden else _NOBODY_NEW)
    reveal = context.tr("Reveal it to the players", "La révéler aux joueurs")
    button = tag("button", reveal, **attrs.records(f"reveal {entry.number}"))
    return tag("div.reveal", button, message(comes, "warning" if hidden else "hint"))


def _form(context: Context, draft: Draft, correction: str, label: Text, entry: Entry) -> Markup:
    """Its hidden fields say what was previewed, so that `writing` records exactly that, whenever it is sent."""
    fixed = {"verb": draft.verb.key, "corrects": correction, "seed": draft.seed}
    if label is _AMEND:
        fixed[SECRET_BY] = " ".join(word.key for word in SECRECY if word.key in draft.values)
    values: FormValues = context.draft
    edited = all(values.get(name) == [fixed[name]] for name in ("verb", "corrects"))
    values = {**(values if edited else {}), **{name: [value] for name, value in fixed.items()}, "keep": [], OPEN: []}
    aside, previewed, found = tag("p.help", context.say(draft.verb.help)), "", None
    if edited or (label is _INSERT and not draft.values):
        try:
            found = _consequences(context, values)
            values = {**values, OPEN: ["yes"] * found.discloses}
            aside, previewed = preview(context, found, with_entry=True), handlers.line_without_note(context, values)
        except Refusal as refusal:
            aside = message(context.say(refusal.on_screen), "warning") if edited else aside
    secret = entry.secret and not entry.revealed
    if label is _INSERT and secret and found and found.players.newly_read and not found.discloses:
        aside = join(message(context.say(_OPEN_AFTER_SECRET), "warning"), aside)
    form = Form(draft.verb, draft.cast, context.language, draft.values, draft.note).draw(
        f"{context.campaign_id} {correction} {draft.verb.key}",
        _label(context, label, found),
        aside,
        {
            **fixed,
            "previewed": previewed,
            "keep": "yes" if found and found.differences else "",
            OPEN: "".join(values[OPEN]),
        },
    )
    heading = f"{context.say(label)} · {verb_name(draft.verb, context.language)}"
    return tag("div", tag("h4", heading), form, **attrs.key(correction))


def _consequences(context: Context, values: FormValues) -> Consequences:
    """A line that can't stay secret is shown as it would be with `open`, which its button then says."""
    line = handlers.line_of_form(context, values)
    try:
        return consequences_of(context.scope, line, handlers.roller_for(values))
    except NeedsWord as needs:
        if needs.word != OPEN:
            raise
        return consequences_of(context.scope, with_word(context.table.game, line, OPEN), handlers.roller_for(values))


def _label(context: Context, verb: Text, found: Consequences | None) -> str:
    """The button repeats the preview's warnings, which may have scrolled out of sight."""
    if found and found.differences and not found.impossible:
        verb = _KEEPING(verb=verb)
    return context.say(_DISCLOSING(verb=verb) if found and found.discloses else verb)
