"""Exact odds: every total that the dice can make is judged by the rule that judges a real roll."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from domain.deciding.decide import prepare
from domain.deciding.rejudge import outcomes
from domain.game import AnyGame
from domain.model import dice
from domain.model.action import Command
from domain.model.dice import Dice, Throw, WrongDice
from domain.model.state import AnyState
from domain.refusal import Refusal
from domain.text import NOTHING, Text, joined


@dataclass(frozen=True)
class Odds:
    chances: Mapping[str, Fraction]
    """By outcome, the worst first."""
    labels: Mapping[str, Text]
    dice: Text
    """How many to throw, and why."""
    advice: Text


def odds(game: AnyGame, state: AnyState, command: Command) -> Odds:
    game = game.at(state)
    verb = game.verb.get(command.verb)
    if verb is None or not verb.outcomes:
        raise Refusal(
            Text(
                "This line rolls nothing that has odds. Ask about one of: {verbs}.",
                "Cette ligne n’a pas de jet dont calculer les chances. Essayez l’un de ces verbes : {verbs}.",
            )(verbs=joined(other.word for other in game.verbs if other.outcomes))
        )
    turn, arguments = prepare(verb, state.with_stage(in_session=True), command, 0, Dice())
    needs: dict[int, Text] = {}

    def branches(thrown: tuple[Throw, ...], chance: Fraction) -> Iterator[tuple[str, Fraction]]:
        turn.dice = Dice(thrown)
        try:
            yield outcomes(tuple(verb.rule(turn, **arguments)))[-1], chance
        except WrongDice as more:
            needs[len(thrown)] = more.needs
            for total, share in dice.chances(more.handful).items():
                yield from branches((*thrown, Throw(more.handful.making(total), typed=True)), chance * share)

    chances = dict.fromkeys(verb.outcomes, Fraction(0))
    for outcome, chance in branches((), Fraction(1)):
        chances[outcome] += chance
    advice = verb.advice(turn, **arguments) if verb.advice else None
    return Odds(chances, {key: game.outcomes[key] for key in chances}, joined(needs.values(), " + "), advice or NOTHING)
