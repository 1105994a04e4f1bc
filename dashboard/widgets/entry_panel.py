"""Where the GM enters actions: a form for each verb, the odds before the dice are thrown, and the one-line entry."""

from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from zlib import crc32

from eventsourcing.application import LRUCache
from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import FormValues
from dashboard.widgets import asked_rolls, handlers, offers, ties
from dashboard.widgets.chances import can_be_told, chances
from dashboard.widgets.form_to_line import GROUP_MARK
from dashboard.widgets.forms import Form, spares, verb_name
from dashboard.widgets.sheet_values import sheet_values
from domain.deciding.requests import every_verb
from domain.game import AnyGame
from domain.notation.params import Choice, Who
from domain.notation.verb import Verb
from domain.refusal import Refusal
from domain.story.offers import OFFER
from domain.story.verbs import TO
from domain.text import NOTHING, Language, Text, joined, signed
from journal.queries.seat import all_players
from journal.queries.table import odds_of
from journal.views import attrs
from journal.views.markup import join, tag

_SPARES: LRUCache[str, Markup] = LRUCache(maxsize=8)
_SHARED_BUTTONS = {
    *("session", "end session", "scene", "fight", "round", "end fight"),
    *("bench", "enter", "resolve", "star", "unstar", "why"),
}
"""The verbs of every game that a button does."""


def panel(context: Context, favourites: Sequence[str], *, opening: str | None = None) -> Markup:
    verbs = context.table.verbs
    verb = verbs.get(context.query.get("do", "")) or verbs[opening or favourites[0]]
    with_buttons = _SHARED_BUTTONS | {key for key, other in verbs.items() if other.has_button}
    return tag(
        "section.panel",
        tabs(context, [verbs[key] for key in favourites], verb, unlisted=with_buttons),
        _no_session(context) if verb.category == "roll" and not context.table.stage.in_session else None,
        _form(context, _for_its_gauge(context, verb), _aside(context, verb), asked_rolls.button(context, verb)),
        handlers.feedback(),
        _one_line(context),
        **attrs.SWAPS,
    )


def _form(context: Context, verb: Verb, aside: Markup, ask: Markup | None = None) -> Markup:
    players = all_players(context.scope) if TO in verb.params else ()
    form = Form(
        verb,
        context.table.cast,
        context.language,
        context.table.remembered(verb),
        state=context.table.state,
        players=players,
        keeps_readers=TO in verb.params,
    )
    once = attrs.closes("do") if verb.category == "story" else None  # Nobody ends two fights in a row.
    return form.draw(_key(context, verb), context.tr("Record ↵", "Enregistrer ↵"), aside, does=once, instead=ask)


def _for_its_gauge(context: Context, verb: Verb) -> Verb:
    """Once a gauge is chosen, `shift` offers only that gauge's causes."""
    game, chosen = context.table.game.definition, context.draft.get("gauge", ())
    if not (game and any(chosen) and verb.key == "shift" and isinstance(cause := verb.accepted.get("cause"), Choice)):
        return verb
    own = [move for one in game.gauges if one.gauge.name in chosen for move in one.causes]
    narrowed = [replace(cause, options={move.key: joined([signed(move.by), move.name], " ") for move in own})]
    return replace(
        verb, params=tuple(p for one in verb.params for p in (narrowed * bool(own) if one is cause else [one]))
    )


def _key(context: Context, verb: Verb) -> str:
    """A form that opens with the campaign's present values is a new form whenever they change."""
    sheets = [sheet_values(verb, sheet) for sheet in context.table.cast] if verb.key == "sheet" else []
    present = [*sorted(context.table.remembered(verb).items()), *sheets]
    return f"{context.campaign_id} {verb.key} {crc32(repr(present).encode()) if present else ''}"


def spare_forms(context: Context) -> Markup:
    """The `forms` fragment of a page with the panel. It is drawn again only when what a form offers has changed."""
    cast = [
        (s.name, s.colour_rank, s.out, s.benched, [figure.label for figure in s.figures]) for s in context.table.cast
    ]
    keys = [_key(context, verb) for verb in context.table.verbs.values()]
    params = [param for verb in context.table.verbs.values() for param in verb.params]
    pressing = [param.matters(context.table.state) for param in params if param.matters]
    rules = context.table.game.definition, context.table.stage.gauges
    offered = repr((context.language, rules, cast, pressing, all_players(context.scope), keys))
    with suppress(KeyError):
        return _SPARES.get(offered)
    forms = spares({v.key: _form(context, v, tag("p.help", context.say(v.help))) for v in context.table.verbs.values()})
    _SPARES.put(offered, forms)
    return forms


def starting_a_session() -> str:
    """The line that opens a game session, dated today."""
    return f"session date={datetime.now().astimezone().date()}"


def _no_session(context: Context) -> Markup:
    why = context.tr("Rolls need an open game session.", "Pour lancer les dés, il faut une séance en cours.")
    start = tag(
        "button.primary", context.tr("Start one now", "En commencer une"), **attrs.records(starting_a_session())
    )
    return tag("p.message.warning", why, " ", start, **attrs.key("no session"))


def tabs(context: Context, favourites: Sequence[Verb], current: Verb, unlisted: Container[str] = ()) -> Markup:
    """“More…” finds any form by its name, and lists those that are neither `favourites` nor `unlisted`."""
    buttons = [
        tag(
            "button",
            verb_name(verb, context.language),
            **attrs.opens(verb.key),
            aria_pressed=str(verb is current).lower(),
            **attrs.shortcut(at),
        )
        for at, verb in enumerate(favourites, 1)
    ]
    groups = {
        context.say(label): [
            {
                "key": verb.key,
                "name": verb_name(verb, context.language),
                "words": " ".join(sorted(verb.spellings)),
                "listed": verb not in favourites and verb.key not in unlisted,
            }
            for verb in context.table.verbs.values()
            if verb.category == category
        ]
        for category, label in context.table.game.categories.items()
    }
    menu = {
        "groups": groups,
        "search": context.tr("Search the forms", "Chercher un formulaire"),
        "none": context.tr("No form has that name.", "Aucun formulaire ne porte ce nom."),
    }
    more = tag(
        "button.more",
        context.tr("More…", "Autre…"),
        aria_haspopup="dialog",
        **attrs.lists_forms(menu),
        **attrs.shortcut(9),
    )
    chosen = tag("span.chosen", None if current in favourites else verb_name(current, context.language))
    return tag("div.tabs", buttons, chosen, more, **attrs.key("tabs"))


def _aside(context: Context, verb: Verb) -> Markup:
    draft = context.draft
    if verb.category == "gauge" and not verb.outcomes:
        foresight = offers.foresight(context) if verb.key == OFFER else None
        chosen = draft.get("who", ()) if draft.get("verb") == [verb.key] else ()
        tied = ties.at_hand(context, chosen[0]) if len(chosen) == 1 else None
        return join(foresight or tag("p.help", context.say(verb.help)), tied)
    if not can_be_told(verb, draft):
        return tag("p.help", context.say(verb.help))
    try:
        odds = odds_of(context.scope, handlers.line_of_form(context, {**draft, "note": ()}, dice=False))
    except Refusal as refusal:
        return tag("p.help", context.say(refusal.on_screen))
    return chances(context, odds, _exposure(context, verb, draft))


def _exposure(context: Context, verb: Verb, draft: FormValues) -> Text:
    named = {name for param in verb.params if isinstance(param, Who) for name in draft.get(param.key, ()) if name}
    named = {name for name in named if not name.startswith(GROUP_MARK)}
    hidden = {sheet.name for sheet in context.table.cast if sheet.colour_rank is None} & named
    exposes = Text("This shows {name} to the players.", "Ceci dévoile {name} aux joueurs.")
    return exposes(name=", ".join(sorted(hidden))) if hidden and hidden != named else NOTHING


def _one_line(context: Context) -> Markup:
    label = context.tr("Or in one line", "Ou en une ligne")
    box = tag(
        "input",
        name="line",
        required=True,
        aria_label=label,
        placeholder=f"{label}…",
        **attrs.shortcut(0),
        autocapitalize="off",
        spellcheck="false",
    )
    send = tag("button", "↵", aria_label=context.tr("Record the line", "Enregistrer la ligne"))
    form = tag("form.send", box, send, **attrs.form(), **attrs.key(f"{context.campaign_id} line"), autocomplete="off")
    return tag("div.one-line", form, _notation_help(context.table.game, context.language), **attrs.key("line"))


@lru_cache(maxsize=16)
def _notation_help(game: AnyGame, language: Language) -> Markup:
    verbs = [
        (tag("dt", tag("code", verb.usage().say(language))), tag("dd", verb.help.say(language)))
        for verb in every_verb(game)
    ]
    summary = Text("How to write a line", "Comment écrire une ligne")
    rules = Text(
        "Shorten names as you like. Put -- before free text. Without faces, Hubris rolls. "
        "Alt+1, 2… choose a form, Alt+9 searches them; Alt+0 comes here.",
        "Abrégez les noms à votre guise. Mettez -- devant le texte libre. Sans faces, Hubris lance les dés. "
        "Alt+1, 2… choisissent un formulaire, Alt+9 en cherche un ; Alt+0 ramène ici.",
    )
    return tag(
        "details", tag("summary", summary.say(language)), tag("p.help", rules.say(language)), tag("dl.verbs", verbs)
    )
