"""All who have played a PC in a campaign, and the spellings that their names have had.

A PC's `player=` changes for two reasons: a name is mended, or the PC passes to someone else. Whispers and links must
follow the first and never the second, so only a change that looks like a slip of the keyboard counts as a mend.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from domain.model.names import compact
from domain.model.state import AnyState, CharacterId
from domain.text import words_of

_LONG_NAME = 6
"""In a shorter name, one letter for another makes someone else: Léa and Léo, Julie and Julia."""


class Casting(NamedTuple):
    character: CharacterId
    player: str
    mends: str
    """The player's name until then, if this only mends it."""


class Roster:
    def __init__(self, castings: Iterable[Casting]) -> None:
        self._called: dict[str, str] = {}
        """For each spelling, in compact form, the name that its player has now."""
        for _, player, mends in castings:
            key, was = compact(player), compact(mends)
            is_a_mend = mends and compact(self._called.get(key, mends)) == was  # Not if someone else had that name.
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


def castings_in(before: AnyState, after: AnyState) -> Iterator[Casting]:
    for pc in after.party:
        earlier, player = before.cast.get(pc.id), pc.sheet.player
        was = earlier.sheet.player if earlier and earlier.kind == "pc" else ""
        if player and player != was:
            replaces = was and not _has_a_pc(after, was) and not _has_a_pc(before, player)
            yield Casting(pc.id, player, was if replaces and _is_respelt(was, player) else "")


def _has_a_pc(state: AnyState, player: str) -> bool:
    return any(compact(pc.sheet.player) == compact(player) for pc in state.party)


def _is_respelt(was: str, now: str) -> bool:
    """A surname more or less, a letter more or less, two letters swapped, or one wrong letter in a long name."""
    fewer, more = sorted((list(words_of(was)), list(words_of(now))), key=len)
    if fewer and fewer == more[: len(fewer)]:
        return True
    short, long = sorted((compact(was), compact(now)), key=len)
    if len(short) < len(long):
        return any(long[:at] + long[at + 1 :] == short for at in range(len(long)))
    differ = [at for at in range(len(long)) if short[at] != long[at]]
    is_swap = len(differ) == 2 and differ[1] == differ[0] + 1 and sorted(short) == sorted(long)
    return is_swap or (len(differ) == 1 and len(long) >= _LONG_NAME)
