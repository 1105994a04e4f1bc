"""All who have played a PC in a campaign, and the spellings that their names have had.

A PC's `player=` changes for two reasons: a name is mended, or the PC passes to someone else. Whispers and links must
follow the first and never the second. So a change is a mend only if the GM says so, or if it is one that makes no other
first name: Julie and Julien are two people.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from domain.model.event import Event
from domain.model.names import compact
from domain.model.state import AnyState, CharacterId
from domain.text import words_of


@dataclass(frozen=True, kw_only=True)
class PlayerRenamed(Event):
    """The GM says that two names are one player's."""

    TOPIC = "story.player-renamed"
    was: str
    now: str

    def apply(self, state: AnyState) -> AnyState:
        for pc in state.party:
            if compact(pc.sheet.player) == compact(self.was):
                state = state.with_sheet(pc.id, replace(pc.sheet, player=self.now))
        return state


class Casting(NamedTuple):
    character: CharacterId
    """Empty where the GM has renamed the player, whatever PCs they have."""
    player: str
    mends: str
    """The player's name until then, if this only mends it."""


class Roster:
    def __init__(self, castings: Iterable[Casting]) -> None:
        self._called: dict[str, str] = {}
        """For each spelling, in compact form, the name that its player has now."""
        for character, player, mends in castings:
            key, was = compact(player), compact(mends)
            is_free = compact(self._called.get(key, mends)) == was
            is_a_mend = mends and (is_free or not character)
            theirs = {key, was} if is_a_mend else {key}
            self._called = {one: player if compact(now) in theirs else now for one, now in self._called.items()}
            self._called[key] = player

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(self._called.values()))

    def __contains__(self, name: str) -> bool:
        return compact(name) in self._called

    def now(self, name: str) -> str:
        """What the player of that name is called today."""
        return self._called.get(compact(name), name)

    def spellings(self, name: str) -> list[str]:
        """All that this player has been called, in compact form."""
        return [one for one, now in self._called.items() if now == self.now(name)] or [compact(name)]


def castings_in(before: AnyState, after: AnyState, facts: Iterable[Event]) -> Iterator[Casting]:
    yield from (Casting("", event.now, event.was) for event in facts if isinstance(event, PlayerRenamed))
    for pc in after.party:
        earlier, player = before.cast.get(pc.id), pc.sheet.player
        was = earlier.sheet.player if earlier and earlier.kind == "pc" else ""
        if player and player != was:
            replaces = was and not _has_a_pc(after, was) and not _has_a_pc(before, player)
            yield Casting(pc.id, player, was if replaces and _is_respelt(was, player) else "")


def _has_a_pc(state: AnyState, player: str) -> bool:
    return any(compact(pc.sheet.player) == compact(player) for pc in state.party)


def _is_respelt(was: str, now: str) -> bool:
    """A surname more or less, a letter doubled or not, or two neighbouring letters swapped."""
    fewer, more = sorted((list(words_of(was)), list(words_of(now))), key=len)
    if fewer and fewer == more[: len(fewer)]:
        return True
    old, new = compact(was), compact(now)
    if len(old) != len(new):
        return [letter for letter, _ in groupby(old)] == [letter for letter, _ in groupby(new)]
    return any(old[:at] + old[at + 1] + old[at] + old[at + 2 :] == new for at in range(len(old) - 1))
