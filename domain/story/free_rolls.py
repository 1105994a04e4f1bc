"""A roll of any dice, in any game. No rule judges it, and it changes no sheet."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from domain.model.dice import Formula, Handful
from domain.model.event import Aim, Event, Rolled
from domain.model.state import AnyCharacter
from domain.notation.params import DiceFormula, FormulaFaces
from domain.notation.verb import FACES, SECRET, WHO, Turn, Verb
from domain.text import NOTHING, Text, same


@dataclass(frozen=True, kw_only=True)
class FormulaRolled(Rolled):
    """Every die is kept, and its outcome is empty."""

    TOPIC = "story.formula-rolled"
    dice: tuple[int, ...]
    """The sides of each die, in the order of the faces."""
    added: int

    @property
    def formula(self) -> Formula:
        return Formula(self.dice, self.added)

    @property
    def sides(self) -> int:
        return max(self.dice)

    @property
    def throws(self) -> list[tuple[Handful, tuple[int, ...]]]:
        return self.formula.dealt(self.faces)

    def aim(self) -> Aim:
        return Aim(same(str(self.formula)), trait_tells_numbers=True)


def _roll(turn: Turn[Any, Any], who: AnyCharacter, formula: str) -> Iterator[Event]:
    turn.require_session()
    asked = Formula.read(formula)
    throws = [turn.dice.throw(handful, NOTHING) for handful in asked.handfuls]
    faces = tuple(face for throw in throws for face in throw.faces)
    yield FormulaRolled(
        character=who.id,
        faces=faces,
        kept=faces,
        typed=throws[0].typed,
        total=sum(faces) + asked.added,
        outcome="",
        dice=asked.dice,
        added=asked.added,
    )


EVENTS: tuple[type[Event], ...] = (FormulaRolled,)
_FORMULA = DiceFormula("formula", Text("formula", "formule"), positional=True, required=True, lasts=True)
ROLL = Verb(
    word=Text("roll", "lancer"),
    aliases=("lance",),
    label=Text("Any dice", "Lancer"),
    help=Text(
        "Roll any dice, such as 1d20+2 or 1d8+1d6. It changes no sheet.",
        "Lancer n’importe quels dés, comme 1d20+2 ou 1d8+1d6. Aucune fiche ne change.",
    ),
    category="roll",
    rule=_roll,
    params=(
        WHO,
        _FORMULA,
        FormulaFaces(
            FACES.key,
            FACES.word,
            label=Text("Faces", "Faces"),
            positional=True,
            aliases=FACES.aliases,
            of=_FORMULA.key,
        ),
        SECRET,
    ),
    for_players=True,
)
