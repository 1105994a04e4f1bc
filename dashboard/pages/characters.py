"""Every sheet in full."""

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import Fragments
from dashboard.widgets import entry_panel
from domain.model.sheet_view import SheetView
from domain.text import Text
from journal.queries.sheets import sheets_at
from journal.views import attrs
from journal.views.cards import linked_card
from journal.views.markup import message, tag

_EMPTY_FOR_GM = Text(
    "No one yet. Add the first PC with the form.", "Pas encore de personnage. Ajoutez le premier PJ avec le formulaire."
)
_EMPTY_FOR_PLAYERS = Text(
    "No one yet. Sheets appear here as the GM makes them.",
    "Pas encore de personnage. Les fiches apparaîtront ici dès que le MJ les aura créées.",
)


def draw(context: Context) -> Fragments:
    sheets = sheets_at(context.scope)
    empty = context.say(_EMPTY_FOR_GM if context.is_gm else _EMPTY_FOR_PLAYERS)
    cards = tag(
        "div.board",
        None if sheets else message(empty),
        _group(context, context.tr("The party", "Le groupe"), [sheet for sheet in sheets if sheet.kind == "pc"]),
        _group(context, context.tr("The others", "Les autres"), [sheet for sheet in sheets if sheet.kind != "pc"]),
    )
    if not context.is_gm:
        return {"page": cards}
    panel = entry_panel.panel(context, ("pc", "npc", "sheet", "reveal", "retire"))
    return {"page": tag("div.table", cards, panel), "forms": entry_panel.spare_forms(context)}


def _group(context: Context, title: str, sheets: list[SheetView]) -> Markup | None:
    log = context.tr("In the story", "Dans l’histoire")
    cards = [
        linked_card(context, sheet, tag("a.quiet", log, href=context.url("story", who=sheet.name))) for sheet in sheets
    ]
    return tag("section", tag("h2", title), tag("div.cards.full", cards), **attrs.key(title)) if sheets else None
