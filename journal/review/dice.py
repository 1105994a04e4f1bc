"""Dice statistics: a fairness test, and each player's totals compared with those of fair dice."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from math import erfc, exp, lgamma, log, sqrt

from domain.game import AnyGame
from domain.model.dice import Handful, chances
from domain.model.names import compact
from domain.model.sheet_view import SheetView
from domain.text import Text, same
from journal.formats.numbers_and_dates import percent
from projections.rolls import Tally

_ENOUGH_OF_EACH = 5
"""The chi-square test wants each face to be expected five times."""
_ENOUGH_ROLLS = 10
_SUSPECT = 0.01
"""Strict, because a table tests several sets of dice at once, and after every game session."""

_GM = Text("The GM", "Le MJ")


@dataclass(frozen=True)
class Fairness:
    """Pearson's chi-square test on the raw faces of one kind of die, dropped ones included."""

    counts: tuple[int, ...]

    @property
    def faces(self) -> int:
        return sum(self.counts)

    @property
    def enough(self) -> int:
        return _ENOUGH_OF_EACH * len(self.counts)

    @property
    def chance(self) -> float | None:
        """How often fair dice are at least this uneven. None with too few faces."""
        if self.faces < self.enough:
            return None
        even = self.faces / len(self.counts)
        return _chi_square_tail(sum((count - even) ** 2 / even for count in self.counts), len(self.counts) - 1)

    @property
    def verdict(self) -> Text:
        if self.chance is None:
            return Text(
                "Too few rolls to judge the dice: {n} faces of the {enough} needed.",
                "Trop peu de jets pour juger les dés : {n} faces sur les {enough} nécessaires.",
            )(n=self.faces, enough=self.enough)
        if self.chance < _SUSPECT:
            return Text(
                "Suspect: fair dice are this uneven less than once in a hundred.",
                "Suspect : des dés équilibrés sont aussi irréguliers moins d’une fois sur cent.",
            )
        return Text(
            "No sign of bias: fair dice are at least this uneven {p} of the time.",
            "Aucun signe de biais : des dés équilibrés sont au moins aussi irréguliers dans {p} des cas.",
        )(p=percent(self.chance))


@dataclass(frozen=True)
class Luck:
    """One player's throws, against the exact expectation for the pools that they threw."""

    player: Text
    tallies: tuple[Tally, ...]

    @cached_property
    def characters(self) -> list[SheetView]:
        return list(dict.fromkeys(tally.character for tally in self.tallies if tally.player is not None))

    @cached_property
    def rolls(self) -> int:
        return sum(tally.times for tally in self.tallies)

    @cached_property
    def seen(self) -> Counter[int]:
        """How many times each kept total came up."""
        totals: Counter[int] = Counter()
        for tally in self.tallies:
            totals[sum(tally.handful.kept(tally.faces))] += tally.times
        return totals

    @cached_property
    def due(self) -> dict[int, Fraction]:
        """How many times fair dice would give each, on average."""
        totals: dict[int, Fraction] = defaultdict(Fraction)
        for pool, times in self._pools.items():
            for total, chance in chances(pool).items():
                totals[total] += times * chance
        return dict(sorted(totals.items()))

    @cached_property
    def mean(self) -> Fraction:
        return Fraction(sum(total * times for total, times in self.seen.items()), self.rolls)

    @cached_property
    def expected(self) -> Fraction:
        return sum((total * times for total, times in self.due.items()), Fraction()) / self.rolls

    @cached_property
    def deviations(self) -> float:
        """The gap between the observed mean and the expected one, in standard deviations."""
        variance = sum(times * _variance(pool) for pool, times in self._pools.items())
        return float(self.mean - self.expected) * self.rolls / sqrt(variance)

    @property
    def verdict(self) -> Text:
        if self.rolls < _ENOUGH_ROLLS:
            return Text("Too few rolls to speak of luck.", "Trop peu de jets pour parler de chance.")
        # High and low, not lucky and unlucky: some games want to roll under.
        if self.deviations >= 2:
            return Text("Unusually high totals.", "Des totaux inhabituellement hauts.")
        if self.deviations <= -2:
            return Text("Unusually low totals.", "Des totaux inhabituellement bas.")
        return Text("Within the usual play of chance.", "Dans les écarts habituels du hasard.")

    @cached_property
    def _pools(self) -> Counter[Handful]:
        pools: Counter[Handful] = Counter()
        for tally in self.tallies:
            pools[tally.handful] += tally.times
        return pools


def by_player(tallies: Sequence[Tally]) -> list[Luck]:
    """Groups throws by player. A PC with no named player counts as a player, and other characters' throws are the GM's."""
    grouped: dict[str | None, list[Tally]] = defaultdict(list)
    for tally in tallies:
        grouped[None if tally.player is None else compact(_player(tally))].append(tally)
    return [Luck(_GM if key is None else _usual_spelling(own), tuple(own)) for key, own in grouped.items()]


def which_is_lucky(game: AnyGame) -> Text:
    under = Text(
        "In {game}, high totals are unlucky: the aim is to roll low.",
        "Dans {game}, un total haut est une malchance : il faut faire bas.",
    )
    over = Text("In {game}, high totals are lucky.", "Dans {game}, un total haut est une chance.")
    return (under if game.rolls_under else over)(game=game.title)


def by_kind(tallies: Iterable[Tally]) -> dict[int, list[Tally]]:
    """Groups throws by their dice's sides, the most often thrown first. Each kind is judged on its own."""
    grouped: dict[int, list[Tally]] = defaultdict(list)
    for tally in tallies:
        grouped[tally.handful.sides].append(tally)
    return dict(sorted(grouped.items(), key=lambda kind: (-sum(tally.times for tally in kind[1]), kind[0])))


def fairness(tallies: Sequence[Tally]) -> Fairness:
    """Takes throws of one kind of die."""
    (sides,) = {tally.handful.sides for tally in tallies}
    counts: Counter[int] = Counter()
    for tally in tallies:
        for face in tally.faces:
            counts[face] += tally.times
    return Fairness(tuple(counts[face] for face in range(1, sides + 1)))


def _chi_square_tail(x: float, freedom: int) -> float:
    """For whole degrees of freedom, it is a finite sum (Abramowitz and Stegun, 26.4.4 and 26.4.5)."""
    if not x:
        return 1.0
    half, powers = x / 2, (twice / 2 for twice in range(freedom % 2, freedom, 2))
    terms = sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(1.0, terms + (erfc(sqrt(half)) if freedom % 2 else 0))


@lru_cache(maxsize=256)
def _variance(pool: Handful) -> Fraction:
    mean = sum(total * chance for total, chance in chances(pool).items())
    return sum(((total - mean) ** 2 * chance for total, chance in chances(pool).items()), Fraction())


def _player(tally: Tally) -> str:
    return tally.player or tally.character.name


def _usual_spelling(tallies: Iterable[Tally]) -> Text:
    spellings: Counter[str] = Counter()
    for tally in tallies:
        spellings[_player(tally)] += tally.times
    return same(spellings.most_common(1)[0][0])
