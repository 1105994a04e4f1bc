"""A game as data: traits, dice, bands, gauges, a Joker and fights. docs/adding-a-game.md describes each key.

A definition is stored in events, so its fields are a stored format, and its checks may be loosened but never tightened.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from domain import limits
from domain.model.state import Gauge
from domain.refusal import Refusal
from domain.text import Text, normalise, quoted, words_of

_TYPABLE = re.compile(r"[^\W\d_]\w*(?:[ '-]\w+)*")
_LARGEST_BAND = 999


def key_of(name: str) -> str:
    """How a name is stored, and given in JSON."""
    return "_".join(normalise(name).split())


class Faulty(Refusal):
    """A definition can't be played. `key` is where it is wrong, such as `band[2].up_to`, counting from 1."""

    def __init__(self, key: str, mend: Text) -> None:
        self.key, self.mend = key, mend
        told = Text("In the game’s definition, {key}: {mend}", "Dans la définition du jeu, {key} : {mend}")
        super().__init__(told(key=key, mend=mend))


@dataclass(frozen=True, kw_only=True)
class Band:
    """The results up to a number, from where the band before it stops. The last has no top."""

    name: str
    up_to: int | None = None
    fails: bool = False

    @property
    def key(self) -> str:
        return key_of(self.name)


@dataclass(frozen=True, kw_only=True)
class Move:
    """A cause and what it does to its gauge, or a gauge and what the Joker does to it."""

    name: str
    by: int

    @property
    def key(self) -> str:
        return key_of(self.name)


@dataclass(frozen=True, kw_only=True)
class DefinedGauge:
    gauge: Gauge
    causes: tuple[Move, ...] = ()
    at_min: str = ""
    at_max: str = ""

    @property
    def ends(self) -> dict[int, str]:
        """The named ones, by value."""
        return {at: name for at, name in ((self.gauge.low, self.at_min), (self.gauge.high, self.at_max)) if name}

    def is_called(self, name: str) -> bool:
        return words_of(name) in (words_of(self.gauge.name), words_of(self.gauge.key))


@dataclass(frozen=True, kw_only=True)
class Joker:
    glory: tuple[Move, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Definition:
    name: str
    traits: tuple[str, ...]
    dice: int
    sides: int
    under: bool = False
    """Bands read the trait less the dice, instead of the dice plus the trait."""
    bands: tuple[Band, ...]
    gauges: tuple[DefinedGauge, ...] = ()
    joker: Joker | None = None
    fights: Literal["erosion"] | None = None

    def __post_init__(self) -> None:
        """So no faulty definition exists, whether it comes from a file, a form or a backup."""
        for check in (_whole, _bands, _gauges, _joker):
            for key, mend in check(self):
                raise Faulty(key, mend)

    @property
    def trait_keys(self) -> tuple[str, ...]:
        return tuple(map(key_of, self.traits))

    @property
    def names(self) -> set[str]:
        """All that the GM has named in it."""
        gauges = ((one.gauge.name, *one.ends.values(), *(cause.name for cause in one.causes)) for one in self.gauges)
        return {self.name, *self.traits, *(band.name for band in self.bands)}.union(*gauges)

    @property
    def glory(self) -> tuple[tuple[Gauge, int], ...]:
        """The gauges that a Joker spent for glory moves, and by how much."""
        moves = self.joker.glory if self.joker else ()
        return tuple((one.gauge, move.by) for move in moves for one in self.gauges if one.is_called(move.name))


_Faults = Iterator[tuple[str, Text]]


def _whole(game: Definition) -> _Faults:
    yield from _words("name", game.name, limits.NAME)
    yield from _counted("traits", len(game.traits), 1, limits.TRAITS)
    yield from _names(("traits", name) for name in game.traits)
    if not (1 <= game.dice <= limits.DICE and 2 <= game.sides <= limits.SIDES) or (
        game.dice * game.sides > limits.HIGHEST_THROW
    ):
        mend = Text(
            "use 1 to {dice} dice of 2 to {sides} sides, which can’t total more than {most}.",
            "prenez de 1 à {dice} dés de 2 à {sides} faces, dont le total ne peut dépasser {most}.",
        )
        yield "dice", mend(dice=limits.DICE, sides=limits.SIDES, most=limits.HIGHEST_THROW)
    if game.under and game.fights:
        mend = Text(
            "erosion adds the dice to a trait, to reach a Défense. Do without fights, or don’t roll under.",
            "l’érosion ajoute les dés à un trait pour atteindre une Défense. Renoncez aux combats, ou au jet sous le trait.",
        )
        yield "fights", mend


def _bands(game: Definition) -> _Faults:
    yield from _counted("band", len(game.bands), 2, limits.BANDS)
    yield from _names(((f"band[{n}].name", band.name) for n, band in enumerate(game.bands, 1)), typed=False)
    lowest = -_LARGEST_BAND
    for n, band in enumerate(game.bands[:-1], 1):
        if band.up_to is None or not lowest <= band.up_to <= _LARGEST_BAND:
            mend = Text(
                "give the highest result of {name}, from {low} to {high}. Bands go from the worst to the best.",
                "donnez le plus haut résultat de {name}, de {low} à {high}. Les paliers vont du pire au meilleur.",
            )
            yield f"band[{n}].up_to", mend(name=quoted(band.name), low=lowest, high=_LARGEST_BAND)
        else:
            lowest = band.up_to + 1
    if game.bands[-1].up_to is not None:
        mend = Text(
            "the last band takes all higher results. Remove its limit.",
            "le dernier palier prend tous les résultats plus hauts. Retirez sa limite.",
        )
        yield f"band[{len(game.bands)}].up_to", mend


def _gauges(game: Definition) -> _Faults:
    yield from _counted("gauge", len(game.gauges), 0, limits.GAUGES)
    named = [(f"gauge[{n}].name", one.gauge.name) for n, one in enumerate(game.gauges, 1)]
    yield from _names([*(("traits", name) for name in game.traits), *named])
    keys = list(game.trait_keys)
    for n, one in enumerate(game.gauges, 1):
        gauge, where = one.gauge, f"gauge[{n}]"
        if gauge.key in keys:
            yield f"{where}.name", _TWICE(name=quoted(gauge.name))
        keys.append(gauge.key)
        yield from _between(f"{where}.min", gauge.low, -limits.NUMBER, limits.NUMBER)
        yield from _between(f"{where}.max", gauge.high, gauge.low + 1, limits.GAUGE_TOP)
        yield from _between(f"{where}.start", gauge.start, gauge.low, gauge.high)
        yield from _counted(f"{where}.causes", len(one.causes), 0, limits.CAUSES)
        yield from _names((f"{where}.causes", cause.name) for cause in one.causes)
        for cause in one.causes:
            yield from _move(f"{where}.causes.{cause.name}", gauge, cause.by)
        for key, name in (("at_min", one.at_min), ("at_max", one.at_max)):
            yield from _words(f"{where}.{key}", name, limits.TERM) if name else ()


def _joker(game: Definition) -> _Faults:
    moves = game.joker.glory if game.joker else ()
    yield from _names(("joker.glory", move.name) for move in moves)
    for move in moves:
        if moved := next((one.gauge for one in game.gauges if one.is_called(move.name)), None):
            yield from _move(f"joker.glory.{move.name}", moved, move.by)
        else:
            mend = Text(
                "no gauge is called {name}. Name one of the game’s gauges.",
                "aucune jauge ne s’appelle {name}. Nommez une jauge du jeu.",
            )
            yield "joker.glory", mend(name=quoted(move.name))


_TWICE = Text("{name} is used twice. Rename one.", "{name} sert deux fois. Changez l’un des deux noms.")


def _move(key: str, gauge: Gauge, by: int) -> _Faults:
    low = 1 if gauge.direction == "up" else -limits.NUMBER
    high = -1 if gauge.direction == "down" else limits.NUMBER
    yield from _between(key, by, low, high)
    if by == 0:
        yield key, Text("0 moves nothing. Give +N or -N.", "0 ne change rien. Donnez +N ou -N.")


def _between(key: str, number: int, low: int, high: int) -> _Faults:
    if not low <= number <= high:
        mend = Text("give a whole number from {low} to {high}.", "donnez un nombre entier de {low} à {high}.")
        yield key, mend(low=low, high=high)


def _counted(key: str, count: int, least: int, most: int) -> _Faults:
    if not least <= count <= most:
        mend = Text("give from {least} to {most}, not {n}.", "donnez-en de {least} à {most}, pas {n}.")
        yield key, mend(least=least, most=most, n=count)


def _words(key: str, words: str, longest: int) -> _Faults:
    is_printable = words.replace("\u200d", "").isprintable()  # That one joins the parts of an emoji.
    if not (words_of(words) and len(words) <= longest and is_printable):
        mend = Text(
            "give a name of 1 to {n} characters, on one line.", "donnez un nom de 1 à {n} caractères, sur une ligne."
        )
        yield key, mend(n=longest)


def _names(named: Iterable[tuple[str, str]], *, typed: bool = True) -> _Faults:
    """No two may be alike. Those that are `typed` in lines can't hold the notation's own signs."""
    seen = []
    for key, name in named:
        yield from _words(key, name, limits.TERM)
        if typed and not _TYPABLE.fullmatch(normalise(name)):
            mend = Text(
                "{name} must start with a letter, and hold only letters, digits, spaces, hyphens and apostrophes.",
                "{name} doit commencer par une lettre, et ne contenir que lettres, chiffres, espaces, traits d’union et "
                "apostrophes.",
            )
            yield key, mend(name=quoted(name))
        if (plain := words_of(name) if typed else [key_of(name)]) in seen:
            yield key, _TWICE(name=quoted(name))
        seen.append(plain)
