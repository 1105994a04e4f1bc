"""Dice: what is thrown, the exact chance of each total, and where faces come from."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import Literal, NamedTuple

from domain.refusal import Refusal
from domain.text import Text, counted, joined

Keep = Literal["best", "worst"]
"""Which dice count: the highest or the lowest. These are the stored words, also where it is better to roll low."""
Roller = Callable[[int], int]
"""Gives one face of a die with so many sides."""
ONE_DIGIT = 9
"""Up to so many sides, faces are typed run together, as in `625`."""


class Handful(NamedTuple):
    """Dice of one kind that are thrown together. All count but for so many that are `dropped`."""

    size: int
    sides: int = 6
    dropped: int = 0
    keep: Keep = "best"

    @property
    def counted(self) -> int:
        return self.size - self.dropped

    def kept(self, faces: Iterable[int]) -> tuple[int, ...]:
        """The faces that count, highest first."""
        ordered = sorted(faces, reverse=True)
        return tuple(ordered[: self.counted] if self.keep == "best" else ordered[self.dropped :])

    def making(self, total: int) -> tuple[int, ...]:
        """One way for it to fall whose kept dice make this total."""
        even, over = divmod(total, self.counted)
        spare = 1 if self.keep == "best" else self.sides
        return (even + 1,) * over + (even,) * (self.counted - over) + (spare,) * self.dropped

    @property
    def told(self) -> Text:
        if self.sides == 6:
            return counted(self.size, Text("{n} die", "{n} dé"), Text("{n} dice", "{n} dés"))
        return joined([f"{self.size}d{self.sides}"])


@lru_cache(maxsize=256)
def chances(handful: Handful) -> Mapping[int, Fraction]:
    """The exact chance of each total that the kept dice can make.

    It takes the faces in turn, from the end that is kept, and counts the ways in which so many dice show each.
    """
    faces = range(handful.sides, 0, -1) if handful.keep == "best" else range(1, handful.sides + 1)
    begun, whole = Counter({(0, 0): 1}), Counter[int]()
    for faces_left, face in zip(range(handful.sides - 1, -1, -1), faces, strict=True):
        for (placed, total), ways in list(begun.items()):
            free, wanted = handful.size - placed, handful.counted - placed
            for showing in range(1, free + 1):
                more = ways * comb(free, showing)
                if showing < wanted:
                    begun[placed + showing, total + face * showing] += more
                else:  # The other dice are dropped, whichever of the remaining faces they show.
                    whole[total + face * wanted] += more * faces_left ** (free - showing)
    return {total: Fraction(ways, handful.sides**handful.size) for total, ways in sorted(whole.items()) if ways}


def spell(faces: Iterable[int], sides: int) -> str:
    """Faces as they are typed."""
    return ("" if sides <= ONE_DIGIT else ",").join(map(str, faces))


class Throw(NamedTuple):
    faces: tuple[int, ...]
    typed: bool


class WrongDice(Refusal):
    """The roll needs other dice than the faces that were given."""

    def __init__(self, handful: Handful, why: Text, given: int) -> None:
        self.handful = handful
        self.needs = joined([handful.told, why])
        sample = (6, 2, 5, 3) if handful.sides <= ONE_DIGIT else (17, 4, 9, 12)
        example = ((sample[at % len(sample)] - 1) % handful.sides + 1 for at in range(handful.size))
        super().__init__(
            Text(
                "This roll needs {needs}; you gave {given}. Type that many faces, such as {example}.",
                "Ce jet demande {needs} ; vous en donnez {given}. Tapez autant de faces, par exemple {example}.",
            )(needs=self.needs, given=given, example=spell(example, handful.sides))
        )


class Dice:
    """Gives a rule the throws that were typed, in order. It rolls by itself only if none was typed."""

    def __init__(self, throws: Iterable[Throw] = (), roller: Roller | None = None) -> None:
        self.unused = list(throws)
        self._roller = None if self.unused else roller

    def throw(self, handful: Handful, why: Text) -> Throw:
        if self._roller:
            return Throw(tuple(self._roller(handful.sides) for _ in range(handful.size)), typed=False)
        given = self.unused[0].faces if self.unused else ()
        if len(given) != handful.size or max(given) > handful.sides:
            raise WrongDice(handful, why, len(given))
        return self.unused.pop(0)
