"""Whom each audience knows from a story, and under which names. A correction compares the old story with the new."""

from collections.abc import Iterable
from dataclasses import replace

from domain.model import mentions
from domain.model.action import Moment
from domain.model.state import AnyCharacter, AnyState, CharacterId
from domain.model.wording import AUDIENCES, Audience
from domain.secrets import disclosure

Name = tuple[CharacterId, str]
"""A subject under one of its names. A lot's numbers are left out: they may shift, and hide nothing."""


def name_of(subject: AnyCharacter) -> Name:
    return subject.id, mentions.lot_of(subject.name)


def _under_each_name(subject: AnyCharacter) -> list[AnyCharacter]:
    """An alias is known, held and mentioned like any name, so each comes as the subject with that for its name."""
    return [subject, *(replace(subject, name=alias) for alias in subject.aliases)]


class Knowledge:
    """From one of a story's states on."""

    def __init__(self, state: AnyState) -> None:
        self.of: dict[Audience, dict[Name, AnyCharacter]] = {audience: {} for audience in AUDIENCES}
        self.meet(state.cast.values())

    def meet(self, subjects: Iterable[AnyCharacter]) -> None:
        self._learn(named for subject in subjects for named in _under_each_name(subject))

    def _learn(self, subjects: Iterable[AnyCharacter]) -> None:
        for subject in subjects:
            for audience, known in self.of.items():
                if disclosure.has_met(audience, subject):
                    known[name_of(subject)] = subject

    def follow(self, moment: Moment) -> None:
        self._learn(renamed_or_revealed(moment))

    def differs_from(self, other: "Knowledge") -> bool:
        return any(known.keys() != other.of[audience].keys() for audience, known in self.of.items())

    def beyond(self, other: "Knowledge") -> list[AnyCharacter]:
        """Those whom players know here under a name that the other story doesn't give them."""
        return [subject for name, subject in self.of["player"].items() if name not in other.of["player"]]


def renamed_or_revealed(moment: Moment) -> list[AnyCharacter]:
    """Those who enter, come into view or take a new name in an action, under each name that is new to someone."""
    found = []
    for state, earlier in (moment.states[1], moment.states[0]), (moment.states[-1], moment.states[1]):
        for who, subject in state.cast.items() if state.cast is not earlier.cast else ():
            was = earlier.cast.get(who)
            if was is subject:
                continue
            # The kind of some lore decides whether its name has a first name and a surname.
            if was is None or was.hidden != subject.hidden or (subject.is_lore and was.kind != subject.kind):
                found += _under_each_name(subject)
            elif was.names != subject.names:
                found += [subject] * (was.name != subject.name) + _under_each_name(subject)[len(was.names) :]
    return found
