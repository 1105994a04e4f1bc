"""A definition as a GM writes it: a table of keys, which a TOML file or the form that makes a game fills in."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

from domain import limits
from domain.model.definition import Band, DefinedGauge, Definition, Faulty, Joker, Move, key_of
from domain.model.names import suggestion
from domain.model.state import Direction, Gauge
from domain.story import gauges
from domain.text import NOTHING, Text, joined, normalise

T = TypeVar("T")
Table = dict[str, Any]

_DICE = re.compile(r"([0-9]{0,4}) ?d ?([0-9]{1,4}|%)")
_WANTED: Mapping[type, Text] = {
    str: Text('write words in quotes, as in "Nerve".', 'écrivez des mots entre guillemets droits, comme "Cran".'),
    int: Text("write a whole number, without quotes.", "écrivez un nombre entier, sans guillemets."),
    bool: Text("write true or false, without quotes.", "écrivez true ou false, sans guillemets."),
    list: Text(
        'write a list, as in traits = ["Nerve", "Wits"], or one [[band]] or [[gauge]] for each.',
        'écrivez une liste, comme traits = ["Cran", "Esprit"], ou un [[band]] ou [[gauge]] pour chacun.',
    ),
    dict: Text("write a table, as in {{ Noise = 1 }}.", "écrivez une table, comme {{ Bruit = 1 }}.")(),
}


class _Keys:
    """One table of the file, which may hold only the keys that are `known`."""

    def __init__(self, table: object, where: str, *known: str) -> None:
        self._table, self._where = _typed(table, dict, where), f"{where}." * bool(where)
        for key in self._table.keys() - {*known}:
            unknown = Text("there is no such key here. Use: {keys}.", "cette clé n’existe pas ici. Utilisez : {keys}.")
            mend = joined([unknown(keys=", ".join(known)), suggestion(key, known) or NOTHING], " ")
            raise Faulty(self._where + repr(key[: limits.TERM]).strip("'"), mend)

    def get(self, key: str, kind: type[T]) -> T | None:
        return _typed(self._table[key], kind, self._where + key) if key in self._table else None

    def need(self, key: str, kind: type[T]) -> T:
        if (found := self.get(key, kind)) is None:
            raise Faulty(self._where + key, Text("this key is missing. Add it.", "cette clé manque. Ajoutez-la."))
        return found

    def choice(self, key: str, options: Mapping[str, Text]) -> Any:
        """By its key, or its label in either language."""
        if (typed := self.get(key, str)) is None:
            return None
        for option, label in options.items():
            if normalise(typed) in map(normalise, (option, *label)):
                return option
        mend = Text("choose from {options}.", "choisissez parmi {options}.")
        raise Faulty(self._where + key, mend(options=", ".join(f'"{option}"' for option in options)))

    def moves(self, key: str) -> tuple[Move, ...]:
        given, where = self.get(key, dict) or {}, self._where + key
        return tuple(Move(name=_typed(name, str, where), by=_typed(by, int, where)) for name, by in given.items())


def _typed(value: Any, kind: type[T], key: str) -> T:
    if type(value) is not kind:
        raise Faulty(key, _WANTED[kind])
    tidy: Any = " ".join(value.split()) if isinstance(value, str) else value
    assert isinstance(tidy, kind)
    return tidy


def from_table(table: object) -> Definition:
    game = _Keys(table, "", "name", "traits", "dice", "under", "fights", "band", "gauge", "joker")
    name, traits = game.need("name", str), game.need("traits", list)
    if not (dice := _DICE.fullmatch(normalise(game.need("dice", str)))):
        mend = Text(
            'write how many, d, and their sides, as in "2d6" or "1d20". The trait is added to them.',
            'écrivez leur nombre, d, et leurs faces, comme "2d6" ou "1d20". Le trait s’y ajoute.',
        )
        raise Faulty("dice", mend)
    joker = game.get("joker", dict)
    return Definition(
        name=name,
        traits=tuple(_typed(trait, str, "traits") for trait in traits),
        dice=int(dice[1] or 1),
        sides=100 if dice[2] == "%" else int(dice[2]),
        under=game.get("under", bool) or False,
        bands=tuple(_band(band, f"band[{n}]") for n, band in enumerate(game.need("band", list), 1)),
        gauges=tuple(_gauge(gauge, f"gauge[{n}]") for n, gauge in enumerate(game.get("gauge", list) or [], 1)),
        joker=None if joker is None else Joker(glory=_Keys(joker, "joker", "glory").moves("glory")),
        fights=game.choice("fights", {"erosion": Text("Erosion", "Érosion")}),
    )


def _band(table: object, where: str) -> Band:
    band = _Keys(table, where, "name", "up_to", "fails")
    return Band(name=band.need("name", str), up_to=band.get("up_to", int), fails=band.get("fails", bool) or False)


def _gauge(table: object, where: str) -> DefinedGauge:
    keys = _Keys(table, where, "name", "min", "max", "start", "direction", "reset", "causes", "at_min", "at_max")
    name, low, high = keys.need("name", str), keys.get("min", int) or 0, keys.need("max", int)
    direction: Direction = keys.choice("direction", gauges.DIRECTIONS) or "both"
    start = keys.get("start", int)
    gauge = Gauge(
        key=next((key for key, preset in gauges.PRESETS.items() if key_of(preset.name) == key_of(name)), key_of(name)),
        name=name,
        low=low,
        high=high,
        start=start if start is not None else high if direction == "down" else max(low, min(high, 0)),
        direction=direction,
        reset=keys.choice("reset", gauges.RESETS) or "never",
    )
    return DefinedGauge(
        gauge=gauge,
        causes=keys.moves("causes"),
        at_min=keys.get("at_min", str) or "",
        at_max=keys.get("at_max", str) or "",
    )


def to_table(game: Definition) -> Table:
    """`from_table` gives the same definition again."""
    return _said(
        name=game.name,
        traits=list(game.traits),
        dice=f"{game.dice}d{game.sides}",
        under=game.under or None,
        fights=game.fights,
        band=[_said(name=band.name, up_to=band.up_to, fails=band.fails or None) for band in game.bands],
        gauge=[_gauge_table(gauge) for gauge in game.gauges] or None,
        joker=game.joker and _said(glory={move.name: move.by for move in game.joker.glory} or None),
    )


def _gauge_table(defined: DefinedGauge) -> Table:
    gauge = defined.gauge
    return _said(
        name=gauge.name,
        min=gauge.low,
        max=gauge.high,
        start=gauge.start,
        direction=gauge.direction,
        reset=gauge.reset,
        at_min=defined.at_min or None,
        at_max=defined.at_max or None,
        causes={cause.name: cause.by for cause in defined.causes} or None,
    )


def _said(**keys: object) -> Table:
    return {key: value for key, value in keys.items() if value is not None}
