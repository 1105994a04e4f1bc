"""The changes that can be tried at a step of a fight, drawn from the game's own table of verbs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from domain.game import AnyGame
from domain.model.action import Command, Value
from domain.model.dice import WrongDice, spell
from domain.model.sheet_view import SheetView
from domain.notation import parser
from domain.notation.params import Choice, Flag, Param, Who
from domain.notation.verb import SECRET, Verb
from domain.refusal import Refusal
from domain.text import Text, joined
from journal.queries.fight_replay import FightStep, WhatIf, imagine
from projections.scope import Scope

Throws = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Change:
    """A command to play in place of a step or, with `insert`, just after it. It names characters by name."""

    label: Text
    command: Command
    insert: bool = False


@dataclass(frozen=True)
class Trial:
    throws: Throws
    """The faces that were tried, as many as the change called for."""
    story: WhatIf

    @property
    def throwers(self) -> tuple[str, ...]:
        """Whose each of the `throws` is."""
        return tuple(roll.character for roll in self.story.steps[0].rolls[: len(self.throws)])

    def sides(self, throw: int, die: int) -> int:
        rolls = self.story.steps[0].rolls
        return rolls[throw].sides[die] if throw < len(rolls) and rolls[throw].sides else 6


def changes(scope: Scope, fight: int, step: FightStep) -> list[Change]:
    """Lists the changes that the rules allow at this step, and that would make a difference.

    There are none if the step's numbers are secret.
    """
    return list(_changes(scope, fight, step))


def can_change(scope: Scope, fight: int, step: FightStep) -> bool:
    """Whether there is any change to offer. For a step with dice, it needs no query."""
    return any(_changes(scope, fight, step))


def _game_at(scope: Scope, step: FightStep) -> AnyGame:
    """The rules that it was played by. Only a game that can change takes a query."""
    if not scope.game.can_change:
        return scope.game
    place = scope.history.action(scope.action_numbered(step.action)).head.place
    return scope.game.at(scope.history.state_before(place))


def _changes(scope: Scope, fight: int, step: FightStep) -> Iterator[Change]:
    if step.line is None or not step.involves:
        return
    names = [sheet.name for at in step.involves if (sheet := step.before[at])]
    game = _game_at(scope, step)
    try:
        played = parser.read(step.line.en, game.verbs).bind([(name, name) for name in names])
    except Refusal:
        return  # It names someone who takes no part in the fight.
    played, verb = replace(played, note=""), game.verb[played.verb]
    if thrown := _throws(verb, played):
        yield Change(Text("Other dice", "D’autres dés"), played)
    candidates = [*(_circumstances(verb, played) if thrown else ()), *_jokers(game, played, step)]
    for change in candidates:
        try:
            first = attempt(scope, fight, step, change).story.steps[0]
        except Refusal:
            continue
        if _changes_a_guard(first) if change.insert else _differs(first, step):
            yield change


def attempt(scope: Scope, fight: int, step: FightStep, change: Change, throws: Throws | None = None) -> Trial:
    """Plays a change, by default with the recorded faces.

    If it needs more dice or fewer, the last throw is adjusted to that number, with middling faces.
    """
    verb = _game_at(scope, step).verb[change.command.verb]

    def play(faces: Throws) -> Trial:
        given = change.command.arguments
        typed = {slot.key: spell(throw, slot.sides_in(given)) for slot, throw in zip(verb.faces, faces, strict=False)}
        command = replace(change.command, arguments={**change.command.arguments, **typed})
        line = parser.write(command, verb, {sheet.name: sheet.name for sheet in step.before if sheet})
        return Trial(faces, imagine(scope, fight, step.action, line, insert=change.insert))

    throws = throws or _throws(verb, change.command)
    try:
        return play(throws)
    except WrongDice as wrong:
        if not throws:
            raise
        size, middling = wrong.handful.size, wrong.handful.sides // 2 + 1
        return play((*throws[:-1], (*throws[-1], *[middling] * size)[:size]))


def _differs(tried: FightStep, played: FightStep) -> bool:
    return not reads_alike(tried, played) or _chances(tried) != _chances(played)


def reads_alike(one: FightStep, other: FightStep) -> bool:
    """Whether they have the same sentence and the same totals."""
    return one.sentence == other.sentence and [r.total for r in one.rolls] == [r.total for r in other.rolls]


def _chances(step: FightStep) -> Mapping[str, Fraction]:
    return step.odds.chances if step.odds else {}


def _changes_a_guard(step: FightStep) -> bool:
    pairs = zip(step.before, step.after, strict=True)
    return any(was and now and (was.guard, was.out) != (now.guard, now.out) for was, now in pairs)


def _throws(verb: Verb, command: Command) -> Throws:
    return tuple(sum(throws, ()) for slot in verb.faces if (throws := slot.throws(command.arguments)))


def _circumstances(verb: Verb, played: Command) -> Iterator[Change]:
    """Variants of the command: each flag toggled, then each other value of each choice."""
    for param in sorted(verb.params, key=lambda param: not isinstance(param, Flag)):
        others = {key: value for key, value in played.arguments.items() if key != param.key}
        if isinstance(param, Flag) and param is not SECRET:
            if param.key in played.arguments:
                yield Change(Text("Without: {it}", "Sans : {it}")(it=param.title), Command(verb.key, others))
            else:
                label = Text("With: {it}", "Avec : {it}")(it=param.title)
                yield Change(label, Command(verb.key, others | {param.key: True}))
        elif isinstance(param, Choice):
            for key, option in param.options.items():
                if key != played.arguments.get(param.key):
                    label = Text("{what}: {it}", "{what} : {it}")(what=param.title, it=option)
                    yield Change(label, Command(verb.key, others | {param.key: key}))


def _jokers(game: AnyGame, played: Command, step: FightStep) -> Iterator[Change]:
    """Variants that spend a resource such as the Joker.

    Whoever acts spends it instead of rolling, or whoever was hurt spends it just after.
    """
    actor = step.before[step.involves[0]]
    hurt = [
        now for at in step.involves if (now := step.after[at]) and (was := step.before[at]) and _is_touched(was, now)
    ]
    for verb in game.verbs:
        needed = [param for param in verb.params if param.required]
        if verb.category != "joker" or verb.faces or not all(isinstance(p, Who | Choice) for p in needed):
            continue
        who = next(param.key for param in needed if isinstance(param, Who))
        for use, words in _uses(needed):
            name = joined([Text(*map(str.capitalize, verb.word)), words], " · ")
            if actor and step.rolls:
                alike = {p.key: played.arguments[p.key] for p in verb.params if p.key in played.arguments}
                label = Text("{it}, instead of the roll", "{it}, à la place du jet")(it=name)
                yield Change(label, Command(verb.key, {**alike, **use, who: actor.name}))
            for sheet in hurt:
                label = Text("{it}, for {name} just after", "{it}, pour {name} juste après")(it=name, name=sheet.name)
                yield Change(label, Command(verb.key, {**use, who: sheet.name}), insert=True)


def _is_touched(was: SheetView, now: SheetView) -> bool:
    """Whether more than a gauge has changed. Each change that is tried plays the fight again, and no Joker mends a gauge."""
    before, after = ([one for one in sheet.figures if one.role != "gauge"] for sheet in (was, now))
    return before != after or was.out != now.out


def _uses(needed: Sequence[Param]) -> Iterable[tuple[Mapping[str, Value], Text]]:
    choices = [param for param in needed if isinstance(param, Choice)]
    for keys in product(*(choice.options for choice in choices)):
        picked = list(zip(choices, keys, strict=True))
        yield {choice.key: key for choice, key in picked}, joined(choice.options[key] for choice, key in picked)
