"""The bench, and the actions on the whole party."""

from markupsafe import Markup

from dashboard.context import Context
from journal.queries.cards import Board, Group
from journal.views import attrs
from journal.views.markup import tag, tint


def bench(context: Context, board: Board) -> Markup | None:
    """A click on a name brings them in."""
    seats = [
        tag(
            "button.seat",
            _name(context, group),
            title=context.say(button.label),
            style=tint(group.members[0].colour_rank),
            **attrs.records(button.line),
            **attrs.key(button.line),
        )
        for group in board.bench()
        for button in group.buttons
    ]
    label = context.tr("Bench", "Hors scène")
    hint = tag("small", context.tr("On the bench. Click to bring in:", "Hors scène. Cliquez pour faire entrer :"))
    return tag("section.strip.bench", hint, seats, aria_label=label, **attrs.key("bench")) if seats else None


def healing(context: Context, board: Board) -> Markup | None:
    if not (line := board.healing_the_party()):
        return None
    heal = tag("button", context.tr("Heal the party", "Soigner le groupe"), **attrs.records(line))
    return tag("div.strip", heal, **attrs.key("healing"))


def _name(context: Context, group: Group) -> Markup:
    count = len(group.members)
    hidden = tag("span.tag.hidden", context.tr("Hidden", "Caché")) if group.members[0].colour_rank is None else None
    return tag("span", group.name, f" ×{count}" if count > 1 else None, " ", hidden)
