"""What an item's lines would do if it were played now. It is worked out in memory, so a page may ask."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.deciding import name_binding
from domain.deciding.decide import decide, involved, names, typed_dice
from domain.deciding.prepared_names import PreparedNames, Written, read
from domain.game import AnyGame
from domain.model.action import END, Command, History
from domain.model.event import Event
from domain.model.state import AnyCharacter, AnyState
from domain.refusal import Refusal
from domain.text import Text


class Foreseen(NamedTuple):
    """One line. It has no command if it is refused, or if it reveals a secret action."""

    state: AnyState
    """As the line leaves it."""
    command: Command | None = None
    events: Sequence[Event] = ()
    made: Sequence[AnyCharacter] = ()
    involves: Sequence[AnyCharacter] = ()
    fault: Text | None = None


def foresee(game: AnyGame, history: History, state: AnyState, lines: Sequence[Written], first: int) -> list[Foreseen]:
    """`first` is the number of the next action. Dice come up low, and words are not checked for hidden names."""
    meant = PreparedNames(game, history, lines, lambda at: first + at)
    steps: list[Foreseen] = []
    for at in range(len(lines)):
        try:
            steps.append(_step(game.at(state), history, state, meant.today(at, state), first + at))
        except Refusal as refusal:
            steps.append(Foreseen(state, fault=refusal.message))
        state = steps[-1].state
    return steps


def _step(game: AnyGame, history: History, before: AnyState, text: str, number: int) -> Foreseen:
    if (line := read(game, text)) is None:
        return Foreseen(before)
    command, before, _ = name_binding.bind(game, line, names(before), before, history, END)
    events = decide(game, before, command, number, typed_dice(game, command, lambda sides: 1), history).events
    state = before
    for event in events:
        state = event.apply(state)
    made = [one for who, one in state.cast.items() if who.startswith(f"{number}.")]
    named = involved(game.verb[command.verb], command)
    return Foreseen(state, command, events, made, [state.cast[who] for who in named if who in state.cast])
