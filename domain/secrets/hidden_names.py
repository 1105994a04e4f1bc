"""Finds, in the GM's words, the names that players don't know: present or former, in the story or prepared."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Protocol, cast

from domain.game import AnyGame
from domain.model import mentions
from domain.model.action import Spelling, Value
from domain.model.state import AnyCharacter, Kind
from domain.notation import parser
from domain.notation.verb import HIDDEN, WHO
from domain.refusal import Refusal
from domain.story.characters import ALIAS, COUNT, NAME
from domain.text import normalise


def spellings(subjects: Iterable[AnyCharacter], *, known: bool) -> list[Spelling]:
    return [one for subject in subjects for one in spellings_of(subject.name, subject.kind, known=known)]


def spellings_of(name: str, kind: Kind, *, known: bool) -> Iterator[Spelling]:
    """Words give a name away in more ways than they link to it: “the Assassin” for Assassin 1."""
    own = mentions.keys(name, kind)
    for key, whole in own.items():
        yield Spelling(key, name, whole, known)
    lot = mentions.lot_of(name)
    shorter = [mentions.key(mentions.without_article(lot)), *mentions.parts(name)[: kind == "faction"]]
    for key in dict.fromkeys(key for key in shorter if key not in own or (" " in key and not own[key])):
        yield Spelling(key, lot, " " in key, known)


def prepared(game: AnyGame, lines: Iterable[str]) -> Iterator[Spelling]:
    """Of those whom some lines would bring in hidden, and of the aliases that the lines give them."""
    made: dict[str, Kind] = {}
    for text in lines:
        with suppress(Refusal):
            line = parser.read(text, game.verbs)
            if HIDDEN in line.verb.params and HIDDEN.key in (given := _arguments(line)):
                name = f"{given[NAME.key]}{' 1' * (COUNT.key in given)}"
                made[name] = cast(Kind, given.get("kind", line.verb.key))
                yield from spellings_of(name, made[name], known=False)
            elif ALIAS in line.verb.params:
                given = line.bind([(one, one) for one in made]).arguments
                for alias in cast(tuple[str, ...], given.get(ALIAS.key, ())):
                    yield from spellings_of(alias, made[str(given[WHO.key])], known=False)


def _arguments(line: parser.Line) -> Mapping[str, Value]:
    """A line whose traits the game has since lost won't play, but its name must stay hidden."""
    with suppress(Refusal):
        return line.bind(()).arguments
    telling = NAME.spellings | HIDDEN.spellings | COUNT.spellings
    first = next((token for token in line.tokens if not token.key and normalise(token.text) not in telling), None)
    kept = [token for token in line.tokens if token is first or normalise(token.key or token.text) in telling]
    return replace(line, tokens=kept).bind(()).arguments


class Names(Protocol):
    def spellings_in(self, text: str) -> list[Spelling]: ...


class HiddenNames:
    """`known` and `hidden_again` say how the action that is being decided changes what `history` has."""

    def __init__(self, history: Names, known: Iterable[Spelling], hidden_again: Iterable[Spelling]) -> None:
        self._history, self._known, self._hidden_again = history, list(known), list(hidden_again)

    def know(self, more: Iterable[Spelling]) -> None:
        self._known += more

    def within(self, text: str) -> list[Spelling]:
        """A link's target is no part of what players read, so only its label counts."""
        text = mentions.without_targets(text)
        return _hidden(text, self._spellings_in(text))

    def within_a_name(self, name: str) -> list[Spelling]:
        """“Vane’s henchman” gives Vane away. Sharing a surname doesn't, nor does bearing the very name."""
        own = mentions.key(name), mentions.key(mentions.lot_of(name))
        if " " not in own[1]:
            return []
        return _hidden(
            name, [one for one in self._spellings_in(name) if one.key not in own and (one.whole or one.known)]
        )

    def _spellings_in(self, text: str) -> list[Spelling]:
        if not text:
            return []
        lost = {(one.key, one.name) for one in self._hidden_again}
        stored = (one for one in self._history.spellings_in(text) if (one.key, one.name) not in lost)
        return [*stored, *self._hidden_again, *self._known]


def _hidden(text: str, candidates: list[Spelling]) -> list[Spelling]:
    """The longest name wins, so a known Rose Garden doesn't name a hidden Rose. A name comes with its own parts."""
    known = {one.key for one in candidates if one.known}
    hidden = [one for one in candidates if one.key not in known]
    if not hidden:
        return []
    whole, short = ({one.key: one.name for one in candidates if one.whole is wanted} for wanted in (True, False))
    found = {mentions.key(mention.label) for mention in mentions.find(text, whole, short) if mention.name}
    named = {one.name for one in hidden if one.key in found and one.whole}
    return [one for one in hidden if one.key in found or one.name in named]
