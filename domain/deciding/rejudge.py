"""Judging a recorded action again, with its recorded dice, from a state other than the one that it met."""

from typing import NamedTuple

from domain.deciding.decide import Decision, decide, require_present, throws
from domain.game import AnyGame
from domain.model.action import LOGGED, REVEAL_ACTION, UNDO, Action
from domain.model.dice import Dice, WrongDice
from domain.model.event import Event, Introduced, Shifted
from domain.model.names import compact
from domain.model.state import AnyState
from domain.refusal import Refusal
from domain.story.lore import ItemMoved
from domain.text import Text, joined


class Difference(NamedTuple):
    number: int
    line: str
    reason: Text
    impossible: bool = False

    def told(self) -> Text:
        typed = Text("{n}. {line}: {reason}", "{n}. {line} : {reason}")
        shown = Text("Action {n}: {reason}", "Action {n} : {reason}")
        return typed.or_on_screen(shown)(n=self.number, line=self.line[:120], reason=self.reason)


def judge_again(game: AnyGame, state: AnyState, action: Action) -> Decision:
    head, state = action.head, state.borrowing(action.head.offstage)
    verb = None if head.command.verb in (LOGGED, REVEAL_ACTION, UNDO) else game.at(state).verb_for(head.command)
    if verb and not verb.looks_back and not (verb.reveals and head.shows):
        return decide(game, state, head.command, head.origin, Dice(throws(action.facts)))
    require_present(state, head.involves, departed_too=bool(verb and verb.reveals and "departed" in verb.reaches))
    return Decision(action.facts, head.secret, head.involves)


def difference(game: AnyGame, state: AnyState, action: Action) -> Difference | None:
    """How this action would come out otherwise from `state`, if it would."""
    number, line, state = action.number, action.head.line, state.borrowing(action.head.offstage)
    try:
        _check_playable(state, action)
        decision = judge_again(game, state, action)
    except WrongDice as wrong:
        return Difference(number, line, Text("it would need {dice}.", "il faudrait {dice}.")(dice=wrong.needs))
    except Refusal as refusal:
        return Difference(number, line, refusal.message, impossible=True)
    if decision.secret != action.head.secret and not action.head.wholly_held:
        secret = Text("it would have been secret.", "elle aurait été secrète.")
        return Difference(
            number,
            line,
            secret if decision.secret else Text("players would have seen it.", "les joueurs l’auraient vue."),
        )
    if _verdicts(state, decision.events) == _verdicts(state, action.facts):
        return None
    was, now = (joined(game.outcomes[key] for key in outcomes(events)) for events in (action.facts, decision.events))
    if was == now:
        return Difference(number, line, Text("its effects would differ.", "ses effets seraient différents."))
    return Difference(number, line, Text("{now} instead of {was}.", "{now} au lieu de {was}.")(now=now, was=was))


def _check_playable(state: AnyState, action: Action) -> None:
    """The rules may have another way to play it, but it is its recorded facts that would stand."""
    if entering := {compact(event.name) for event in action.facts if isinstance(event, Introduced)}:
        for other in state.cast.values():
            if (
                compact(other.name) in entering and not other.hidden and not other.offstage
            ):  # A hidden one makes room, or the rules refuse.
                twice = Text("Two characters would be called {name}.", "Deux personnages s’appelleraient {name}.")
                raise Refusal(twice(name=other.name))
    for event in action.facts:
        if all(who in state.cast for who in action.head.involves) and (obstacle := event.obstacle(state)):
            raise Refusal(obstacle)
        if isinstance(event, ItemMoved) and (item := state.cast.get(event.item)) and item.kind != "item":
            raise Refusal(Text("{name} would not be an item.", "{name} ne serait plus un objet.")(name=item.name))
        if isinstance(event, Shifted) and all(who in state.cast for who in action.head.involves):
            for moved in (state.cast[move.character] for move in event.moves(state)):
                if moved.kind != "pc":
                    gaugeless = Text(
                        "It moves a gauge of {name}, who would not be a PC.",
                        "Elle fait varier une jauge de {name}, qui ne serait plus un PJ.",
                    )
                    raise Refusal(gaugeless(name=moved.name))


def outcomes(events: tuple[Event, ...]) -> list[str]:
    return [outcome for event in events if (outcome := getattr(event, "outcome", None))]


def _verdicts(state: AnyState, events: tuple[Event, ...]) -> list[object]:
    """The reset of a gauge that hasn't moved changes nothing, whether it is there or not."""
    telling = (event for event in events if not isinstance(event, Shifted) or any(event.moves(state)))
    return [verdict for event in telling if (verdict := event.verdict()) is not None]
