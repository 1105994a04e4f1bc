"""Ties on the Table: asked for while the party is made, and then recalled wherever a gauge shifts."""

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets.kept_drawings import kept
from domain.game import AnyGame
from domain.story.ties import TIE
from domain.text import Text
from journal.queries.ties import Tie, ties
from journal.views import attrs
from journal.views.markup import join, tag
from journal.views.ties import reminder

_AT_HAND = 6
"""A menu reminds the GM of a PC's latest ties. Their dossier has them all."""
_ADD = Text("+ A tie for {name}", "+ Une attache pour {name}")


def at_hand(context: Context, name: str) -> Markup | None:
    """Those of the PC who has this name at the table."""
    ids = {who for who, sheet in context.table.sheets.items() if sheet.name == name and sheet.kind == "pc"}
    standing = context.cached("ties", lambda: ties(context.scope)) if ids else []
    own = [tie for tie in standing if tie.pc in ids][-_AT_HAND:]
    return _reminder(context, context.scope.game, *own) if own else None


@kept
def _reminder(context: Context, game: AnyGame, *own: Tie) -> Markup:
    """`game` gives the pulls their names."""
    return join(reminder(context, own))


def invitation(context: Context) -> Markup | None:
    """Until the first game session starts."""
    party = [sheet.name for sheet in context.table.cast if sheet.kind == "pc"]
    if not party or context.table.stage.session or context.table.stage.fight:
        return None
    each = [
        tag(
            "div",
            tag("button", context.say(_ADD(name=name)), **attrs.opens(TIE, who=name)),
            at_hand(context, name),
            **attrs.key(name),
        )
        for name in party
    ]
    return tag(
        "section.tying", tag("p.help", context.say(context.table.game.lure.question)), each, **attrs.key("tying")
    )
