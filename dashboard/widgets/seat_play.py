"""What the whole table looks at, on a phone: what the GM displays, both sides of a fight, and how it ended."""

from collections.abc import Sequence

from markupsafe import Markup

from dashboard.context import Context
from domain.model.mentions import as_read
from journal.queries.screen import Display, Screen, Shown
from journal.views import attrs
from journal.views.cards import shown_conditions
from journal.views.markup import tag, tint
from journal.views.portraits import portrait, source
from projections.log.entry import Entry


def display(context: Context, shown: Display) -> Markup:
    sheet, picture = shown.subject.sheet, shown.subject.picture
    address = picture and source(context, picture, small=False)
    return tag(
        "figure.on-display",
        tag("small", context.tr("The GM shows you", "Le MJ vous montre")),
        tag("img", src=address, alt=sheet.name) if address else None,
        tag(
            "figcaption",
            tag("h3", tag("a", sheet.name, href=context.url("dossiers", name=sheet.name))),
            tag("p.whispered", as_read(shown.entry.note)) if shown.entry.note else None,
        ),
        **attrs.key(f"display {shown.entry.number}"),
    )


def outcome(context: Context, entry: Entry) -> Markup:
    return tag(
        "section.on-display",
        tag("h3", context.say(entry.sentence)),
        tag("p.whispered", as_read(entry.note)) if entry.note else None,
        **attrs.key(f"outcome {entry.number}"),
    )


def fight(context: Context, screen: Screen) -> Markup:
    sides = [
        _side(context, context.tr("Foes", "Adversaires"), screen.foes),
        _side(context, context.tr("Allies", "Alliés"), screen.party),
    ]
    return tag("div.sides", sides, **attrs.key("sides"))


def _side(context: Context, title: str, fighters: Sequence[Shown]) -> Markup:
    standing = [_fighter(context, one) for one in fighters if not one.sheet.out]
    fallen = ", ".join(one.sheet.name for one in fighters if one.sheet.out)
    return tag(
        "section",
        tag("small", title),
        tag("ul", standing),
        tag("p.help", context.tr("Out: ", "Hors combat : "), fallen) if fallen else None,
        aria_label=title,
    )


def _fighter(context: Context, one: Shown) -> Markup:
    sheet, guard = one.sheet, one.sheet.guard
    facts = [f"{context.say(guard.label)} {context.say(guard.shown)}"] if guard else []
    facts += [context.say(condition.label) for condition in shown_conditions(sheet)]
    acted = context.tr("Has acted", "A agi")
    return tag(
        "li",
        portrait(sheet, one.picture and source(context, one.picture, small=True)),
        tag(
            "div",
            tag("b", sheet.name),
            tag("small", " · ".join(facts), class_="hurt" if guard and guard.value < guard.full else None),
        ),
        tag("span", "✓", role="img", aria_label=acted, title=acted) if one.acted else None,
        style=tint(sheet.colour_rank),
        **attrs.key(sheet.name),
    )
