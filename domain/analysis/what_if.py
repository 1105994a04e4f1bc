"""Playing on from a change that never happened. Nothing here is recorded."""

from collections.abc import Iterable, Set
from dataclasses import replace
from typing import NamedTuple
from uuid import UUID

from domain.deciding.decide import decide, involved, names, require_present, typed_dice
from domain.deciding.rejudge import judge_again
from domain.game import AnyGame
from domain.model.action import START, Action, ActionTaken, Command, Moment
from domain.model.dice import WrongDice
from domain.model.state import AnyState, CharacterId
from domain.model.wording import Audience
from domain.notation import parser
from domain.notation.params import Words
from domain.refusal import Refusal
from domain.secrets.disclosure import known_to, require_known
from domain.text import Text


class Divergence(NamedTuple):
    moments: list[tuple[Moment, Text | None]]
    """An action that no longer applies changes nothing, and comes with the reason."""
    stopped: Text | None


def question(
    game: AnyGame, state: AnyState, audience: Audience, line: str, exposed: Set[CharacterId] = frozenset()
) -> tuple[AnyState, Command]:
    """A line that is asked about, not recorded, with the state as far as this audience knows it.

    The numbers of those who are `exposed` may be asked about, though their sheets are secret.
    """
    known = known_to(audience, state)
    read = parser.read(line, game.at(state).verbs)
    if read.verb.category == "cast":
        raise Refusal(
            Text(
                "Only play can be tried out, not changes to the cast. Try a roll or a wound.",
                "Seules les actions de jeu peuvent être simulées, pas les changements de personnages. Essayez un jet ou une blessure.",
            )
        )
    command = read.bind(names(known), known.cast.values())
    if any(isinstance(param, Words) for param in read.verb.params):
        exposed = frozenset()  # Free words could guess at what else a sheet holds, such as its talents.
    require_known(audience, known, (who for who in involved(read.verb, command) if who not in exposed))
    return known, command


def diverge(
    game: AnyGame, state: AnyState, audience: Audience, line: str, later: Iterable[Action], exposed: Set[CharacterId]
) -> Divergence:
    """Plays `line`, then judges the later actions again with their recorded dice.

    One that the rules now refuse is skipped. One that needs other dice, or numbers that are secret, ends the trial.
    """
    game = game.at(state)
    state, command = question(game, state, audience, line, exposed)
    decision = decide(game, state, command, 0, typed_dice(game, command, None))
    head = ActionTaken(
        number=0,
        place=START,
        id=UUID(int=0),
        line=line,
        command=command,
        secret=decision.secret,
        involves=decision.involves,
    )
    moments: list[tuple[Moment, Text | None]] = [(Action(head, decision.events).played(state), None)]
    for action in later:
        state = moments[-1][0].after
        try:
            require_present(state, action.head.involves)
            if (verb := game.past_verb.get(action.head.command.verb)) is None or verb.category != "cast":
                require_known(audience, state, (who for who in action.head.involves if who not in exposed))
            moments.append(_played_again(game, state, action))
        except Refusal as refusal:
            return Divergence(moments, refusal.message)
    return Divergence(moments, None)


def _played_again(game: AnyGame, state: AnyState, action: Action) -> tuple[Moment, Text | None]:
    try:
        decision = judge_again(game, state, action)
    except WrongDice:
        raise
    except Refusal as refusal:
        return Moment(Action(action.head, ()), state, [state, state]), refusal.message
    return Action(replace(action.head, secret=decision.secret), decision.events).played(state), None
