"""Dice: what is thrown, the exact chance of each total, and where faces come from."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, groupby, islice
from math import comb
from typing import Literal, NamedTuple

from domain import limits
from domain.refusal import Refusal
from domain.text import Text, counted, joined, normalise, quoted

Keep = Literal["best", "worst"]
"""Which dice count: the highest or the lowest. These are the stored words, also where it is better to roll low."""
Roller = Callable[[int], int]
"""Gives one face of a die with so many sides."""
ONE_DIGIT = 9
"""Up to so many sides, faces are typed run together, as in `625`."""
_TERM = re.compile(r"\+([0-9]{0,4})d([0-9]{1,4}|%)|([+-][0-9]{1,4})")
_NO_FORMULA = Text(
    "{typed} can’t be rolled. Write such as 2d6+1 or 1d8+1d6-1: up to {dice} dice of 2 to {sides} sides, all added, "
    "and at most {number} more or less.",
    "{typed} ne peut pas être lancé. Écrivez par exemple 2d6+1 ou 1d8+1d6-1 : jusqu’à {dice} dés de 2 à {sides} faces, "
    "tous additionnés, et au plus {number} à ajouter ou à retirer.",
)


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


class Formula(NamedTuple):
    """Dice of any kinds and a number, all added up: `1d8+1d6-1`."""

    dice: tuple[int, ...]
    """The sides of each die."""
    added: int = 0

    @classmethod
    def read(cls, typed: str) -> "Formula":
        written = "+" + re.sub(r" ?([+-]) ?", r"\1", normalise(typed[: limits.NAME + 1]).strip())
        terms = _TERM.findall(written) if len(typed) <= limits.NAME and not _TERM.sub("", written) else []
        groups = [(int(count or 1), 100 if sides == "%" else int(sides)) for count, sides, _ in terms if sides]
        added = sum(int(number) for _, _, number in terms if number)
        if not (
            0 < sum(count for count, _ in groups) <= limits.DICE
            and all(count and 2 <= sides <= limits.SIDES for count, sides in groups)
            and abs(added) <= limits.ADDED
        ):
            raise Refusal(
                _NO_FORMULA(typed=quoted(typed[:60]), dice=limits.DICE, sides=limits.SIDES, number=limits.ADDED)
            )
        return cls(tuple(sides for count, sides in groups for _ in range(count)), added)

    def __str__(self) -> str:
        return "+".join(f"{one.size}d{one.sides}" for one in self.handfuls) + (f"{self.added:+d}" if self.added else "")

    @property
    def handfuls(self) -> list[Handful]:
        return [Handful(len(list(alike)), sides) for sides, alike in groupby(self.dice)]

    def dealt(self, faces: Iterable[int]) -> list[tuple[Handful, tuple[int, ...]]]:
        """Each handful with its share of the faces."""
        left = iter(faces)
        return [(handful, tuple(islice(left, handful.size))) for handful in self.handfuls]


@lru_cache(maxsize=256)
def chances(handful: Handful) -> Mapping[int, Fraction]:
    """The exact chance of each total that the kept dice can make."""
    ways = _ways_dropping(handful) if handful.dropped else _ways_adding(handful)
    return {total: Fraction(n, handful.sides**handful.size) for total, n in sorted(ways.items()) if n}


def _ways_adding(handful: Handful) -> Mapping[int, int]:
    """With one more die, a total is reached from any of the `sides` totals below it."""
    ways = [1]
    for _ in range(handful.size):
        below = [0, *accumulate([*ways, *[0] * handful.sides])]
        ways = [below[total] - below[max(0, total - handful.sides)] for total in range(len(ways) + handful.sides)]
    return dict(enumerate(ways))


def _ways_dropping(handful: Handful) -> Mapping[int, int]:
    """Takes the faces in turn, from the end that is kept, and counts the ways in which so many dice show each."""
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
    return whole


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
