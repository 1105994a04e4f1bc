"""A game while its form is being filled: it may be faulty, which a `Definition` can't be."""

import re
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from domain.games.definition_table import Table, from_table, to_table
from domain.games.registry import game_for
from domain.model.definition import Definition, Faulty
from domain.text import Text, joined, quoted

LABELS = {
    "name": Text("Name", "Nom"),
    "dice": Text("Dice", "Dés"),
    "under": Text("Roll under the trait", "Jet sous le trait"),
    "fights": Text("Fights, with Défense and wounds", "Combats, avec Défense et blessures"),
    "joker": Text("Each PC has a Joker", "Chaque PJ a un Joker"),
    "traits": Text("Traits", "Traits"),
    "band": Text("Results", "Résultats"),
    "up_to": Text("Up to", "Jusqu’à"),
    "fails": Text("A failure", "Un échec"),
    "gauge": Text("Gauges", "Jauges"),
    "min": Text("Lowest", "Minimum"),
    "max": Text("Highest", "Maximum"),
    "start": Text("Starts at", "Départ"),
    "direction": Text("Direction", "Sens"),
    "reset": Text("Reset", "Remise au départ"),
    "at_min": Text("Name at its lowest", "Nom au minimum"),
    "at_max": Text("Name at its highest", "Nom au maximum"),
    "causes": Text("What moves it", "Ce qui la fait bouger"),
    "by": Text("By", "De"),
    "glory": Text("A glorious Joker adds", "Un Joker glorieux ajoute"),
}
"""Of the form's fields and sections, by the key that they fill in a file."""
GAME_NAME = Text("Game’s name", "Nom du jeu")
_KEY = re.compile(r"(\w+)(?:\[([0-9]+)\])?(?:\.(\w+))?(?:\.(.+))?")
_GAUGE_KEYS = ("name", "min", "max", "start", "direction", "reset", "at_min", "at_max")


@dataclass(eq=False)
class Row:
    """Some fields of the form. Its id keys their widgets, which so keep their values when another row goes."""

    values: dict[str, Any]
    id: str = field(default_factory=lambda: uuid4().hex)


def _band_row(name: str = "", up_to: int = 0, fails: bool = False) -> Row:
    return Row({"name": name, "up_to": up_to, "fails": fails})


def move_row(name: str = "", by: int = 1) -> Row:
    return Row({"name": name, "by": by})


def gauge_row(**given: Any) -> Row:
    blank = dict(zip(_GAUGE_KEYS, ("", 0, 6, 0, "both", "never", "", ""), strict=True), glory=0)
    return Row(blank | given | {"causes": [move_row(*cause) for cause in given.get("causes", {}).items()]})


class GameDraft:
    def __init__(self, game: Definition) -> None:
        self.origin = game
        table, glory = to_table(game), {gauge.name: by for gauge, by in game.glory}
        switches = {key: key in table for key in ("under", "fights", "joker")}
        self.whole = Row({"name": game.name, "dice": table["dice"], **switches})
        self.traits = [Row({"name": trait}) for trait in game.traits]
        self.bands = [_band_row(**band) for band in table["band"]]
        self.gauges = [gauge_row(**gauge, glory=glory.get(gauge["name"], 0)) for gauge in table.get("gauge", [])]

    @property
    def is_untouched(self) -> bool:
        try:
            return self.definition() == self.origin
        except Faulty:
            return False

    def add_band(self) -> None:
        """Before the last, which has no top."""
        *others, last = self._ordered_bands()
        self.bands = [*others, _band_row(up_to=others[-1].values["up_to"] + 1 if others else 0), last]

    def definition(self) -> Definition:
        """Raises `Faulty`. A row that was added and left blank counts for nothing."""
        whole, (*bands, last) = self.whole.values, (row.values for row in self._used_bands())
        gauges = [row.values for row in self._used_gauges()]
        table: Table = {
            **{key: whole[key] for key in ("name", "dice", "under")},
            "traits": [row.values["name"] for row in self.traits if row.values["name"].strip()],
            "band": [*bands, {"name": last["name"], "fails": last["fails"]}],
            "gauge": [{**{key: one[key] for key in _GAUGE_KEYS}, "causes": _moves(one["causes"])} for one in gauges],
        }
        if whole["fights"]:
            table["fights"] = "erosion"
        if whole["joker"]:
            table["joker"] = {"glory": {one["name"]: one["glory"] for one in gauges if one["glory"]}}
        game_for(game := from_table(table))  # It refuses the names that lines use for something else.
        return game

    def explain(self, fault: Faulty) -> tuple[str, Text]:
        """The section of the form that is at fault, and the fault in the form's own words."""
        found = _KEY.fullmatch(fault.key)
        assert found, fault.key
        first, number, key, move = found.groups()
        section = {"joker": "gauge", "traits": "traits", "band": "band", "gauge": "gauge"}.get(first, "whole")
        row = {"band": self._used_bands(), "gauge": self._used_gauges()}[first][int(number) - 1] if number else None
        name = row.values["name"].strip() if row else ""
        path = [
            GAME_NAME if first == "name" else LABELS["gauge" if first == "joker" else first],
            quoted(name) if name else number,
            key and LABELS[key],
            move and quoted(move),
        ]
        return section, Text("{field}: {mend}", "{field} : {mend}")(
            field=joined(filter(None, path), " › "), mend=fault.mend
        )

    def _used_bands(self) -> list[Row]:
        *others, last = self._ordered_bands()
        return [*(row for row in others if row.values["name"].strip()), last]

    def _used_gauges(self) -> list[Row]:
        return [row for row in self.gauges if row.values != gauge_row().values]

    def _ordered_bands(self) -> list[Row]:
        """By their tops, so that a new one can be typed anywhere."""
        return [*sorted(self.bands[:-1], key=lambda row: row.values["up_to"]), self.bands[-1]]


def _moves(rows: list[Row]) -> dict[str, int]:
    """Spaces keep two causes of one name apart, so that they are refused, and neither is dropped."""
    return {
        row.values["name"] + " " * at: row.values["by"] for at, row in enumerate(rows) if row.values["name"].strip()
    }
