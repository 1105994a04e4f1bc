"""What the GM settles for the campaign: the threshold table, and how oppositions are won."""

from collections.abc import Iterator, Mapping

from domain.games.reves.events import OppositionRuleSet, ThresholdsEntered
from domain.games.reves.sheet import Cell, Opposition, RevesTurn, World
from domain.games.reves.thresholds import CELLS
from domain.model.event import Event
from domain.refusal import Refusal
from domain.text import NOTHING, Text

OPPOSITION_RULES: Mapping[Opposition, Text] = {
    "higher": Text(
        "Between two successes, the higher roll wins.", "Entre deux réussites, le jet le plus haut l’emporte."
    ),
    "margin": Text(
        "House rule: between two successes, the wider margin wins.",
        "Règle maison : entre deux réussites, la plus grande marge l’emporte.",
    ),
}


def enter_thresholds(turn: RevesTurn, reset: bool = False, **given: int) -> Iterator[Event]:
    if not (given or reset):
        raise Refusal(
            Text("No threshold is given.", "Aucun seuil n’est donné.").with_remedy(
                typed=Text(
                    "Give some, such as bon_moyen=8, or go back to the stand-in with: reset",
                    "Donnez-en, par exemple bon_moyen=8, ou revenez à la table provisoire avec : effacer",
                ),
                on_screen=Text(
                    "Fill in a cell, or tick “Clear the other cells” to go back to the stand-in.",
                    "Remplissez une case, ou cochez «\u00a0Effacer les autres cases\u00a0» "
                    "pour revenir à la table provisoire.",
                ),
            )
        )
    cells = [
        Cell(level=level, difficulty=difficulty, threshold=given[key])
        for key, (level, difficulty) in CELLS.items()
        if key in given
    ]
    yield ThresholdsEntered(cells=tuple(cells), reset=reset)


def house_rule(turn: RevesTurn, opposition: Opposition) -> Iterator[Event]:
    yield OppositionRuleSet(opposition=opposition)


def stand_in_notice(world: World) -> Text:
    missing = len(CELLS) - len(world.table)
    if not world.table:
        return Text(
            "Thresholds come from Hubris’s own stand-in table, not from the book.",
            "Les seuils viennent de la table provisoire de Hubris, pas du livre.",
        ).with_remedy(
            typed=Text(
                "The GM can enter the book’s with: thresholds", "Le MJ peut saisir celle du livre avec : seuils"
            ),
            on_screen=Text(
                "The GM can enter the book’s in the “Thresholds” form.",
                "Le MJ peut saisir celle du livre dans le formulaire «\u00a0Seuils\u00a0».",
            ),
        )
    if missing:
        return Text(
            "Hubris’s own stand-in table, not the book, still gives {n} of the {all} thresholds.",
            "La table provisoire de Hubris, et non le livre, fournit encore {n} des {all} seuils.",
        )(n=missing, all=len(CELLS))
    return NOTHING
