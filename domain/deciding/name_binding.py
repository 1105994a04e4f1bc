"""Binding a line that may name lore, or someone who has left. They are looked up, and borrowed for the decision."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from domain.deciding.decide import involved
from domain.game import AnyGame
from domain.model.action import END, Command, History, Offstage, StoryPosition
from domain.model.names import compact, matching
from domain.model.state import AnyCharacter, AnyState, CharacterId
from domain.notation.params import Names
from domain.notation.parser import Line, with_aliases
from domain.notation.verb import WHO, Verb
from domain.refusal import Refusal
from domain.story import characters, lore_verbs
from domain.text import Text

_Lookup = Callable[..., list[Offstage]]
_LONGEST_NAME = 5
_EXACT = re.compile(r"\[\[(.+)\]\]")
_NO_TRAITS = Text(
    "{name} is lore, and has only names, a kind, or an item’s armour. Only a person can be given traits.",
    "{name} est un élément d’univers, qui n’a que des noms, un genre, ou l’armure d’un objet. Seul un figurant peut recevoir des traits.",
)
_TWICE = Text(
    "After this correction, two would be called {name}. Rename one of them first.",
    "Après cette correction, deux s’appelleraient {name}. Renommez d’abord l’un d’eux.",
)


class Bound(NamedTuple):
    command: Command
    state: AnyState
    """With the borrowed in its cast."""
    borrowed: tuple[CharacterId, ...] = ()


def may_reach(verb: Verb) -> bool:
    """A verb that gives a name reaches lore too, since the two share their names."""
    return bool(verb.reaches) or (characters.NAME.key in verb.accepted and verb.category in ("cast", "lore"))


def bind(game: AnyGame, line: Line, names: Names, state: AnyState, history: History, place: StoryPosition) -> Bound:
    """A word means a character, or else lore, or else a group.

    `place` is END for a line that is played now.
    """
    if not may_reach(line.verb):
        return Bound(line.bind(names, state.cast.values()), state)
    shelved = replace(state, shelf=history.shelf(place))
    past, names = place != END, with_aliases(names, state.cast.values())
    command = _bind(line, names, state, partial(_called_then, history, shelved) if past else history.offstage_called)
    named = [who for who in involved(line.verb, command) if who not in state.cast]
    if line.verb.key == "sheet" and named:
        command = _sheet_of_lore(game, command, shelved.borrowing(named))
    subject = shelved.borrowing(named).cast.get(named[0]) if named else None
    # Whoever returns takes their name again, so it must be free.
    name = command.arguments.get(characters.NAME.key, subject.name if subject and subject.fate else "")
    aliases = command.arguments.get(characters.ALIAS.key)
    taken = [str(name), *(aliases if isinstance(aliases, tuple) else ())]
    namesakes = [other.id for one in taken for other in history.offstage_called(one, whole=True) if not other.departed]
    borrowing = shelved.borrowing([*named, *namesakes])
    return Bound(command, borrowing, tuple(who for who in dict.fromkeys([*named, *namesakes]) if who in borrowing.cast))


def check_names(before: AnyState, after: AnyState, history: History) -> None:
    """Refuses a correction after which some lore would share its name. The rules miss it, as it is on the shelf."""
    touched = [*after.cast, *before.shelf.changed, *after.shelf.changed]
    was, now = ({who: _in_the_story(state, who) for who in touched} for state in (before, after))
    bearers: dict[str, set[CharacterId]] = {}
    for bearer in filter(None, now.values()):
        bearers.setdefault(compact(bearer.name), set()).add(bearer.id)
    for who, subject in now.items():
        if subject is None or ((old := was[who]) and old.name == subject.name):
            continue
        called = history.offstage_called(subject.name, whole=True)
        others = {other.id for other in called if not other.departed and other.id not in now}
        namesakes = [_in_the_story(after, other) for other in bearers[compact(subject.name)] | others]
        if len(namesakes) > 1 and any(other and other.is_lore for other in namesakes):
            raise Refusal(_TWICE(name=subject.name))


def _in_the_story(state: AnyState, who: CharacterId) -> AnyCharacter | None:
    subject = state.cast.get(who) or state.shelf.get(who)
    return subject if subject and subject.fate is None else None


def _called_then(history: History, state: AnyState, typed: str, *, whole: bool) -> list[Offstage]:
    """Those who were offstage in an earlier state. They answer to any name that they have borne."""
    now = [(other.id, other.name) for other in history.offstage_called(typed, whole=whole)]
    return [
        Offstage(who, name, subject.fate is not None)
        for who, name in dict.fromkeys([*now, *history.ever_called(typed)])
        if who not in state.cast and (subject := state.shelf.get(who))
    ]


def _bind(line: Line, names: Names, state: AnyState, called: _Lookup) -> Command:
    reaches = ("lore",) if line.verb.key == "sheet" else line.verb.reaches
    line, names = _whole_names_first(line, names, called, reaches)
    if reaches == ("departed",):
        return line.bind(_found(line, (), called, reaches) or names)
    return replace(line, offstage=_found(line, names, called, reaches)).bind(names, state.cast.values())


def _whole_names_first(line: Line, names: Names, called: _Lookup, reaches: tuple[str, ...]) -> tuple[Line, Names]:
    """Lets the place Bouvier win over Jean Bouvier: in the verbs of lore, and elsewhere if it is written `exactly`."""
    marked = {
        token: found[1]
        for token in line.tokens
        if reaches and (found := _EXACT.fullmatch(token.text)) and not matching(token.text, names)
    }
    tokens = [token._replace(text=marked[token], quoted=True) if token in marked else token for token in line.tokens]
    words = [token.text for token in tokens] if line.verb.category == "lore" else marked.values()
    exact = [other for word in words if matching(word, names) for other in called(word, whole=True)]
    return replace(line, tokens=tokens), [*names, *_reached(exact, names, reaches)]


def exactly(name: str) -> str:
    """How a line names lore whose name may also start a character's."""
    return f"[[{name}]]"


def _found(line: Line, names: Names, called: _Lookup, reaches: tuple[str, ...]) -> Names:
    """For each word that is no character's, and each run of words that is a whole name: who else bears it."""
    if not reaches:
        return ()
    words = [token.text for token in line.tokens][: 2 * _LONGEST_NAME]
    runs = [
        " ".join(words[at:end])
        for at in range(len(words))
        for end in range(at + 2, min(at + _LONGEST_NAME, len(words)) + 1)
    ]
    if line.lists_names:
        # Where each word is one character's, the run is a list of them.
        runs = [run for run in runs if any(len(matching(word, names)) != 1 for word in run.split())]
    others = [token.text for token in line.possible_names(line.tokens) if not matching(token.text, names)]
    found: list[Offstage] = [
        *(other for word in others for other in called(word, whole=False)),
        *(other for run in runs for other in called(run, whole=True)),
    ]
    return _reached(found, names, reaches)


def _reached(found: list[Offstage], names: Names, reaches: tuple[str, ...]) -> Names:
    taken = {compact(name) for _, name in names}
    wanted = [other for other in found if ("departed" if other.departed else "lore") in reaches]
    # Of several who have borne a name, it means the one who bears it now, or else the latest.
    by_name = {compact(other.name): other for other in sorted(wanted, key=lambda other: not other.departed)}
    return [(other.id, other.name) for name, other in by_name.items() if name not in taken]


def _sheet_of_lore(game: AnyGame, command: Command, state: AnyState) -> Command:
    """`sheet` changes lore; with traits, it makes an NPC of a person."""
    subject = state.cast.get(str(command.arguments[WHO.key]))
    if subject is None or command.arguments.keys() <= lore_verbs.REVISE.accepted.keys():
        return replace(command, verb=lore_verbs.REVISE.key)
    given = {key: value for key, value in command.arguments.items() if key != WHO.key}
    if subject.kind != "person" or characters.NAME.key in given or not given.keys() <= game.verb["npc"].accepted.keys():
        raise Refusal(_NO_TRAITS(name=subject.name))
    return Command(
        "npc",
        {**given, characters.NAME.key: subject.name, **({"hidden": True} if subject.hidden else {})},
        command.note,
    )
