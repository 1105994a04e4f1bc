"""Where a player enters their own actions: the GM's forms, with only what players know and may choose."""

from dataclasses import dataclass, replace
from zlib import crc32

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets import seat_handlers
from dashboard.widgets.chances import can_be_told, chances
from dashboard.widgets.forms import Form, spares, verb_name
from domain.model.sheet_view import SheetView
from domain.notation.params import Who
from domain.notation.verb import SECRET, WHO, Verb
from domain.refusal import Refusal
from domain.story.verbs import NOTE, TO
from domain.text import Text
from journal.queries.seat import own_odds, own_pcs, usable_verbs
from journal.views import attrs
from journal.views.markup import tag

_OPEN_NOTE = Text("Everyone reads this note, in the log.", "Tout le monde pourra lire cette note dans le journal.")


@dataclass(frozen=True)
class _OwnForm(Form):
    own: tuple[str, ...] = ()

    def _offers(self, param: Who, sheet: SheetView) -> bool:
        if param.key == WHO.key:
            return sheet.name in self.own and super()._offers(param, sheet)
        at_oneself = self.verb.category == "roll" and self.own == (sheet.name,)
        return not at_oneself and super()._offers(param, sheet)


def panel(context: Context) -> Markup:
    verbs = usable_verbs(context.scope)
    current = next((verb for verb in verbs if verb.key == context.query.get("do")), verbs[0])
    tabs = [
        tag("button", verb_name(v, context.language), **attrs.opens(v.key), aria_pressed=str(v is current).lower())
        for v in verbs
    ]
    return tag(
        "section.panel",
        tag("div.tabs", tabs, **attrs.key("tabs")) if len(verbs) > 1 else None,
        _form(context, current, _aside(context, current)),
        aria_label=context.tr("Enter an action", "Saisir une action"),
        **attrs.SWAPS,
        **attrs.key("panel"),
    )


def spare_forms(context: Context) -> Markup:
    return spares({verb.key: _form(context, verb, _help(context, verb)) for verb in usable_verbs(context.scope)})


def _form(context: Context, verb: Verb, aside: Markup) -> Markup:
    own = tuple(pc.name for pc in own_pcs(context.scope))
    values = {**context.table.remembered(verb), **({WHO.key: own[0]} if len(own) == 1 else {})}
    open_to_all = replace(verb, params=tuple(param for param in verb.params if param not in (SECRET, TO)))
    key = f"{context.campaign_id} seat {verb.key} {crc32(repr(own).encode())}"
    foes_first = sorted(context.table.cast, key=lambda sheet: (sheet.kind == "pc", sheet.name in own))
    form = _OwnForm(
        open_to_all, foes_first, context.language, values, own=own, completes_names=False, state=context.table.state
    )
    return form.draw(key, context.tr("Record", "Enregistrer"), aside)


def _help(context: Context, verb: Verb) -> Markup:
    return tag("p.help", context.say(_OPEN_NOTE if verb is NOTE else verb.help))


def _aside(context: Context, verb: Verb) -> Markup:
    draft = context.draft
    if not can_be_told(verb, draft):
        return _help(context, verb)
    try:
        return chances(
            context, own_odds(context.scope, seat_handlers.line_of_form(context, {**draft, "note": ()}, dice=False))
        )
    except Refusal as refusal:
        return tag("p.help", context.say(refusal.on_screen))
