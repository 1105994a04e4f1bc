"""The Table's cards. A click on one fills in the form; its buttons hold what can be done to that character."""

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets import ties
from dashboard.widgets.kept_drawings import kept
from journal.queries.cards import Card
from journal.views import attrs
from journal.views.cards import card
from journal.views.controls import action_button, menu
from journal.views.markup import tag
from journal.views.portraits import portrait_source


def table_card(context: Context, held: Card, verb: str) -> Markup:
    """`verb` is the form that a click opens, if the one in sight asks for nobody."""
    return _card(context, held, verb, portrait_source(context, held.sheet), ties.at_hand(context, held.sheet.name))


@kept
def _card(context: Context, held: Card, verb: str, picture: str | None, tied: Markup | None) -> Markup:
    sheet = held.sheet
    menus = [
        menu(
            context.say(one.label),
            [action_button(context, button) for button in one.buttons],
            tied if one.shifts else None,
            class_="cannot-wait" if one.urgent else None,
        )
        for one in held.menus
    ]
    pressing = [action_button(context, button) for button in held.pressing]
    rare = menu(
        "⋯",
        [action_button(context, button) for button in held.rare],
        tag("button", context.tr("Display…", "Montrer…"), **attrs.opens("display", who=sheet.name)),
        tag("button", context.tr("Tie…", "Attache…"), **attrs.opens("tie", who=sheet.name))
        if sheet.kind == "pc"
        else None,
        tag("a", "Dossier", href=context.url("dossiers", name=sheet.name)),
        name=context.tr("Other actions", "Autres actions"),
        class_="rare",
    )
    foot = tag(
        "footer",
        tag("span.acted", context.tr("✓ Has acted", "✓ A agi")) if held.acted else None,
        tag("span.at-hand", context.say(held.at_hand), title=context.say(held.at_hand) or None),
        rare,
        **attrs.key("foot"),
    )
    return card(
        sheet,
        context.language,
        tag("div.menus", menus, **attrs.key("menus")) if menus else None,
        tag("div.buttons", pressing, **attrs.key("buttons")) if pressing else None,
        foot,
        brief=True,
        picture=picture,
        heading=tag("button.pick", sheet.name),
        **attrs.offers_name(sheet.name, verb),
    )
