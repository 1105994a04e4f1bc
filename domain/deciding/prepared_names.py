"""Whom a prepared line means. Its names are read as on the day it was written, and the line is said again in today's."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from domain.deciding import name_binding, requests
from domain.deciding.decide import decide, involved, names
from domain.game import AnyGame
from domain.model.action import END, Command, History
from domain.model.dice import Dice
from domain.model.names import compact, matching
from domain.model.state import AnyCharacter, AnyState, CharacterId
from domain.notation import groups, parser
from domain.notation.params import Names, Who
from domain.notation.parser import Line
from domain.notation.verb import GROUP, Verb
from domain.refusal import Refusal
from domain.text import Text, quoted

_UNPLAYED = 1_000_000_000
"""Beyond any action's number. Until an item is played, those whom its line `at` makes have ids from `_UNPLAYED + at`."""
_NAMESAKE = Text(
    "The {name} that this was written for is not in the story, and that name now means another. "
    "Change this action, to say whom it means.",
    "Cette action a été écrite pour {name}, qui n’est pas dans l’histoire, et ce nom désigne maintenant quelqu’un "
    "d’autre. Modifiez-la pour dire qui elle concerne.",
)


class Written(NamedTuple):
    line: str
    after: int
    """How many actions the campaign had when it was written."""


def read(game: AnyGame, text: str) -> Line | None:
    with suppress(Refusal):
        if isinstance(line := requests.read(game, text), Line):
            return line
    return None


def _cast_after(game: AnyGame, state: AnyState, text: str, origin: int, history: History) -> AnyState:
    """With what a line does to the cast. Nothing is recorded."""
    if (line := read(game, text)) and line.verb.category in ("cast", "lore"):
        command, state, _ = name_binding.bind(game, line, names(state), state, history, END)
        for event in decide(game, state, command, origin, Dice(roller=lambda sides: 1), history).events:
            state = event.apply(state)
    return state


class PreparedNames:
    """For one item. `played_as` gives the number of the action that one of its lines became, if it did."""

    def __init__(
        self, game: AnyGame, history: History, lines: Sequence[Written], played_as: Callable[[int], int | None]
    ) -> None:
        self._game, self._history, self._lines, self._played_as = game, history, lines, played_as
        self._imagined: dict[int, list[AnyState]] = {}

    def today(self, at: int, state: AnyState) -> str:
        """The line, in words that now mean whom it meant. Refuses rather than let a namesake stand in."""
        text = self._lines[at].line
        line = read(self._game, text)
        if line is None or not any(isinstance(param, Who) for param in line.verb.params):
            return text
        if (as_written := self._as_written(at, line, state)) is None:
            return text
        command, then = as_written
        verb, shelf = self._game.verb[command.verb], self._history.shelf(END)
        now: dict[CharacterId, AnyCharacter] = {}
        for who in involved(verb, command):
            subject = state.cast.get(real := self._real(who)) or shelf.get(real)
            if subject and (subject.fate is None or "departed" in verb.reaches):
                now[who] = subject
        gone = [who for who in involved(verb, command) if who not in now]
        as_typed = self._bound(text, state)
        if as_typed and as_typed.arguments.get(GROUP.key) == command.arguments.get(GROUP.key) == groups.PARTY:
            return text  # The party is whoever is in it on the day.
        if gone and not (GROUP.key in command.arguments and _only_members(verb, command, gone)):
            if as_typed is None:
                return text  # The rules say what is missing.
            raise Refusal(_NAMESAKE(name=quoted(then.get(gone[0], ""))))
        meant = _with_ids(verb, command, {who: subject.id for who, subject in now.items()})
        if as_typed and _same_subjects(verb, meant, as_typed):
            return text
        return self._said(verb, meant, list(now.values()), state)

    def _as_written(self, at: int, line: Line, today: AnyState) -> tuple[Command, dict[CharacterId, str]] | None:
        """What it meant, and the names of that day. It may count on someone whom another item has brought in since."""
        after, then = self._lines[at].after, self._as_imagined(at)
        known = _own_lots_first(then)
        for called in (known, None):
            with suppress(Refusal):
                called = called or [*known, *self._newcomers(line, known, then, today)]
                bound = name_binding.bind(self._game, line, called, then, self._history, (after + 1,))
                verb = self._game.verb[bound.command.verb]
                return _own_members(verb, bound.command), dict([*called, *names(bound.state)])
        return None

    def _as_imagined(self, at: int) -> AnyState:
        """The campaign when this line was written, with those whom the lines before it make."""
        after = self._lines[at].after
        if after not in self._imagined:
            self._imagined[after] = [self._history.state_after(after) if after else self._game.start]
        states = self._imagined[after]
        for earlier in range(len(states) - 1, at):
            state = states[-1]
            with suppress(Refusal):
                state = _cast_after(self._game, state, self._lines[earlier].line, _UNPLAYED + earlier, self._history)
            states.append(state)
        return states[at]

    def _newcomers(self, line: Line, known: Names, then: AnyState, today: AnyState) -> Names:
        """Those who have entered since, under the name that the line gives them if they have borne it."""
        since = {who: name for who, name in names(today) if who not in then.cast}
        words = [token.text for token in line.tokens if not matching(token.text, known)]
        borne = [(who, name) for word in words for who, name in self._history.ever_called(word) if who in since]
        first: dict[str, tuple[CharacterId, str]] = {}
        for who, name in (*known, *borne, *since.items()):
            first.setdefault(compact(name), (who, name))
        return [(who, name) for who, name in first.values() if who in since]

    def _real(self, who: CharacterId) -> CharacterId:
        origin, _, index = who.partition(".")
        return f"{self._played_as(int(origin) - _UNPLAYED)}.{index}" if _is_own(who) else who

    def _bound(self, text: str, state: AnyState) -> Command | None:
        with suppress(Refusal):
            if line := read(self._game, text):
                return name_binding.bind(self._game, line, names(state), state, self._history, END).command
        return None

    def _said(self, verb: Verb, meant: Command, subjects: Sequence[AnyCharacter], state: AnyState) -> str:
        """As a lot if today's lot is the same, or else one by one."""
        singly = replace(meant, arguments={key: value for key, value in meant.arguments.items() if key != GROUP.key})
        plain = {subject.id: subject.name for subject in subjects}
        exact = plain | {subject.id: name_binding.exactly(subject.name) for subject in subjects if subject.is_lore}
        for command, called in ((meant, plain), (singly, plain), (singly, exact)):
            text = parser.write(command, verb, called)
            if (again := self._bound(text, state)) and _same_subjects(verb, meant, again):
                return text
        raise Refusal(_NAMESAKE(name=quoted(subjects[0].name)))


def _is_own(who: CharacterId) -> bool:
    origin = who.partition(".")[0]
    return origin.isdigit() and int(origin) >= _UNPLAYED


def _own_lots_first(state: AnyState) -> Names:
    """The item's own first guard also answers to “Guard 1”, unless players can see someone of that name."""
    called = {compact(name): (who, name) for who, name in names(state)}
    also: list[tuple[CharacterId, str]] = []
    for lot, members in groups.of(c for c in state.cast.values() if _is_own(c.id) and c.kind != "pc").items():
        for rank, member in enumerate(members, 1):
            other = called.get(key := compact(name := f"{lot} {rank}"))
            if other is None or (not _is_own(other[0]) and state.cast[other[0]].hidden):
                called.pop(key, None)
                also.append((member.id, name))
    return [*also, *called.values()]


def _own_members(verb: Verb, command: Command) -> Command:
    """In an item that brings in some of a lot, the lot's name means these."""
    if verb.group_param is None or command.arguments.get(GROUP.key) in (None, groups.PARTY):
        return command
    own = tuple(filter(_is_own, _members(verb, command)))
    return replace(command, arguments={**command.arguments, verb.group_param.key: own}) if own else command


def _members(verb: Verb, command: Command) -> tuple[CharacterId, ...]:
    given = command.arguments[verb.group_param.key] if verb.group_param else ()
    return given if isinstance(given, tuple) else (str(given),)


def _only_members(verb: Verb, command: Command, gone: Sequence[CharacterId]) -> bool:
    """A group goes on without those who have left it."""
    return set(gone) < set(_members(verb, command))


def _with_ids(verb: Verb, command: Command, ids: Mapping[CharacterId, CharacterId]) -> Command:
    arguments = dict(command.arguments)
    for key, value in command.arguments.items():
        if isinstance(verb.accepted[key], Who):
            arguments[key] = tuple(ids[w] for w in value if w in ids) if isinstance(value, tuple) else ids[str(value)]
    return replace(command, arguments=arguments)


def _same_subjects(verb: Verb, meant: Command, other: Command) -> bool:
    return meant.verb == other.verb and all(
        _as_set(value) == _as_set(other.arguments.get(key))
        for key, value in meant.arguments.items()
        if isinstance(verb.accepted[key], Who)
    )


def _as_set(value: object) -> set[object]:
    return set(value) if isinstance(value, tuple) else {value}
