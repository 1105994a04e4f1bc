"""Characters and lore in lists: a tile for each, which opens its dossier."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from markupsafe import Markup

from domain.model.sheet_view import SheetView
from domain.model.state import Kind
from domain.story import lore
from domain.text import Text
from journal.queries.dossiers import Dossier, Lot, Subject
from journal.views import portraits
from journal.views.cards import shown_conditions
from journal.views.markup import tag, tint
from journal.views.viewer import Viewer

GROUPS: Mapping[Kind, Text] = {
    "pc": Text("The party", "Le groupe"),
    "thread": Text("Threads", "Intrigues"),
    "npc": Text("NPCs", "PNJ"),
    "person": Text("People", "Figurants"),
    "place": Text("Places", "Lieux"),
    "faction": Text("Factions", "Factions"),
    "item": Text("Items", "Objets"),
    "vehicle": Text("Vehicles", "Véhicules"),
}
_KINDS: Mapping[str, Text] = {
    "pc": Text("Player character", "Personnage joueur"),
    "npc": Text("NPC", "PNJ"),
    "vehicle": Text("Vehicle", "Véhicule"),
    **lore.KINDS,
}
_STANDINGS = ("hidden", "dead", "retired", "resolved", "benched")


def tiles(context: Viewer, subjects: Iterable[Subject | Lot]) -> Markup:
    return tag("div.tiles", [_lot(context, one) if isinstance(one, Lot) else _tile(context, one) for one in subjects])


def _lot(context: Viewer, lot: Lot) -> Markup:
    """It opens the list of its members."""
    sheet = replace(lot.first.sheet, name=lot.name)
    in_play = Text("{n} in play", "{n} en jeu")(n=lot.size - lot.gone)
    return tag(
        "a.tile.stack",
        portraits.portrait(sheet, thumbnail(context, lot.first)),
        tag(
            "span",
            tag("b", f"{lot.name} ×{lot.size}"),
            tag("small.standing", context.say(_KINDS[sheet.kind]), f" · {context.say(in_play)}" if lot.gone else None),
        ),
        href=context.url("dossiers", kind=sheet.kind, q=lot.name),
        style=tint(sheet.colour_rank),
    )


def _tile(context: Viewer, subject: Subject) -> Markup:
    """A published file finds a whole dossier by its other names too."""
    others = (*subject.aliases, *subject.former_names) if isinstance(subject, Dossier) else ()
    return tag(
        "a.tile",
        portraits.portrait(subject.sheet, thumbnail(context, subject)),
        tag("span", tag("b", subject.name), kind_and_standing(context, subject.sheet)),
        href=context.url("dossiers", name=subject.name, nth=subject.nth, item=subject.prepared_in),
        style=tint(subject.sheet.colour_rank),
        data_names=" ".join(others) or None,
    )


def thumbnail(context: Viewer, subject: Subject) -> str | None:
    return portraits.source(context, subject.picture, small=True) if subject.picture else None


def kind_and_standing(context: Viewer, sheet: SheetView) -> Markup:
    """A subject's kind and state, such as “NPC”, then “Hidden” or “Dead”."""
    return tag("small.standing", context.say(_KINDS[sheet.kind]), " ", standings(context, sheet))


def standings(context: Viewer, sheet: SheetView) -> list[Markup]:
    return [tag("span.tag", context.say(c.label), class_=c.key) for c in shown_conditions(sheet) if c.key in _STANDINGS]
