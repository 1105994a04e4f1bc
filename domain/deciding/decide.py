"""From a command to its events: gives a verb's rule its arguments, its dice, and whether the action is secret."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from domain.game import AnyGame
from domain.model.action import END, Action, Command, History, StoryPosition
from domain.model.dice import Dice, Roller, Throw, spell
from domain.model.event import Event, Rolled
from domain.model.state import AnyState, CharacterId
from domain.notation.params import Faces, Names, Who
from domain.notation.parser import write
from domain.notation.verb import ANYWAY, GROUP, HELD, SECRET, Turn, Verb
from domain.refusal import Refusal
from domain.secrets import disclosure
from domain.text import Language, Text


class Decision(NamedTuple):
    events: tuple[Event, ...]
    secret: bool = False
    involves: tuple[CharacterId, ...] = ()
    warnings: tuple[Text, ...] = ()


def names(state: AnyState) -> Names:
    return [(who, character.name) for who, character in state.cast.items()]


def typed_dice(game: AnyGame, command: Command, roller: Roller | None) -> Dice:
    slots = game.verb[command.verb].faces
    given = [command.arguments.get(slot.key) for slot in slots]
    if any(given) and not all(given):
        raise Refusal(
            Text(
                "This action has {n} throws. Give the faces of each, or of none.",
                "Cette action compte {n} lancers. Donnez les faces de chacun, ou d’aucun.",
            )(n=len(given))
        )
    typed = (throw for slot in slots for throw in slot.throws(command.arguments))
    return Dice([Throw(faces, typed=True) for faces in typed], roller)


def throws(events: Iterable[Event]) -> list[Throw]:
    return [Throw(faces, event.typed) for event in events if isinstance(event, Rolled) for _, faces in event.throws]


def command_of(game: AnyGame, action: Action) -> Command:
    """The command that would play this action again, with the faces that came up."""
    command = action.head.command
    rolled = [event for event in action.facts if isinstance(event, Rolled) and event.faces]
    slots = game.past_verb[command.verb].faces if rolled else ()
    faces = {slot.key: spell(event.faces, event.sides) for slot, event in zip(slots, rolled, strict=False)}
    return replace(command, arguments={**command.arguments, **faces})


def line_of(game: AnyGame, action: Action, state: AnyState, language: Language) -> str:
    game = game.at(state)
    return write(command_of(game, action), game.verb[action.head.command.verb], dict(names(state)), language)


def involved(verb: Verb, command: Command) -> tuple[CharacterId, ...]:
    named: list[str] = []
    for key, value in command.arguments.items():
        if isinstance(verb.accepted[key], Who):
            named.extend(value if isinstance(value, tuple) else [str(value)])
    return tuple(dict.fromkeys(named))


def require_present(state: AnyState, involves: Iterable[CharacterId], *, departed_too: bool = False) -> None:
    if any(who not in state.cast or (state.cast[who].fate and not departed_too) for who in involves):
        raise Refusal(
            Text("One of its characters is not in the story.", "L’un de ses personnages n’est pas dans l’histoire.")
        )


def prepare(
    verb: Verb, state: AnyState, command: Command, origin: int, dice: Dice
) -> tuple[Turn[Any, Any], dict[str, Any]]:
    """What the verb's rule is called with."""
    involves = involved(verb, command)
    require_present(state, involves, departed_too="departed" in verb.reaches)
    arguments: dict[str, Any] = {}
    for key, value in command.arguments.items():
        param = verb.accepted[key]
        if isinstance(param, Who):
            arguments[key] = (
                tuple(state.cast[who] for who in value) if isinstance(value, tuple) else state.cast[str(value)]
            )
        elif not isinstance(param, Faces) and param not in (SECRET, ANYWAY, HELD, GROUP):
            arguments[key] = value
    secret = disclosure.is_secret(verb, command, [state.cast[who] for who in involves])
    asked, anyway = SECRET.key in command.arguments, ANYWAY.key in command.arguments
    return Turn(state, origin, dice, command.note, secret, asked, anyway), arguments


def _events(verb: Verb, turn: Turn[Any, Any], arguments: dict[str, Any]) -> Iterator[Event]:
    """A rule for one character is applied to each member of a group in turn."""
    param = verb.group_param
    if param is None or param.many or not isinstance(arguments[param.key], tuple):
        yield from verb.rule(turn, **arguments)
        return
    for member in dict.fromkeys(character.id for character in arguments[param.key]):
        for event in tuple(verb.rule(turn, **arguments | {param.key: turn.state.cast[member]})):
            turn.state = event.apply(turn.state)
            yield event


def decide(
    game: AnyGame,
    state: AnyState,
    command: Command,
    origin: int,
    dice: Dice,
    history: History | None = None,
    place: StoryPosition = END,
) -> Decision:
    verb = game.at(state).verb_for(command)
    turn, arguments = prepare(verb, state, command, origin, dice)
    turn.past, turn.place = history, place
    events = tuple(_events(verb, turn, arguments))
    if dice.unused:
        raise Refusal(
            Text(
                "This action rolls no such dice. Remove the faces.",
                "Cette action ne lance pas ces dés. Retirez les faces.",
            )
        )
    return Decision(events, turn.secret, turn.involves or involved(verb, command), tuple(turn.warnings))
