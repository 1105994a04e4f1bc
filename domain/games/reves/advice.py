"""What the GM should know before the dice are thrown."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from domain.games.reves import terms
from domain.games.reves.events import CharacteristicRolled
from domain.games.reves.ladders import rung
from domain.games.reves.sheet import RevesTurn, Someone
from domain.model.dice import Dice
from domain.notation.verb import Rule
from domain.refusal import Refusal
from domain.text import NOTHING, Text, joined

_OURS = Text(
    "The stand-in table is Hubris’s own, not the book’s.",
    "La table provisoire est celle de Hubris, pas celle du livre.",
)


def _grounds(rolled: CharacteristicRolled) -> Text:
    """Explains a threshold, such as “Force Bon, Difficile, stand-in threshold 6”."""
    return Text(
        "{trait} {level}, difficulty {difficulty}, {source} {n}",
        "{trait} {level}, difficulté {difficulty}, {source} {n}",
    )(
        trait=terms.CHARACTERISTICS[rolled.characteristic],
        level=terms.LEVEL_NAMES[rolled.level],
        difficulty=terms.DIFFICULTIES[rolled.difficulty],
        source=terms.THRESHOLDS[rolled.source],
        n=rolled.threshold,
    )


def advising(rule: Rule, *, melee: bool = False) -> Callable[..., Text | None]:
    """Builds the advice for a verb.

    It runs the rule with dummy dice, so that it announces the thresholds that the real roll will use.
    """

    def advice(turn: RevesTurn, **arguments: Any) -> Text | None:
        state = turn.state.with_stage(in_session=True)
        rehearsal = replace(turn, state=state, dice=Dice(roller=lambda sides: 1), warnings=[])
        try:
            rolls = [event for event in rule(rehearsal, **arguments) if isinstance(event, CharacteristicRolled)]
        except Refusal as refusal:
            return refusal.message
        line = Text("{name}: {grounds}.", "{name} : {grounds}.")
        told = [line(name=state.cast[rolled.character].name, grounds=_grounds(rolled)) for rolled in rolls]
        if any(rolled.source == "stand_in" for rolled in rolls):
            told.append(_OURS)
        if melee and (target := rolls[0].target):
            told.append(_melee_order(state.cast[rolls[0].character], state.cast[target]))
        return joined(told, " ")

    return advice


def _melee_order(one: Someone, other: Someone) -> Text:
    """The order in which fighters act. It is shown to the GM, and never enforced."""
    if other.sheet.size:
        return NOTHING
    lead = rung(one.sheet.levels["agilite"]) - rung(other.sheet.levels["agilite"])
    if lead == 0:
        return Text(
            "With equal Agilité, both blows land together (exchange).",
            "À Agilité égale, les deux coups portent ensemble (échange).",
        )
    first = Text(
        "{name} has the higher Agilité, and strikes first.", "{name} a la meilleure Agilité et frappe d’abord."
    )
    return first(name=(one if lead > 0 else other).name)
