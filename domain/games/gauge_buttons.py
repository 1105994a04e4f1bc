"""The buttons of a PC's card for the gauges of the stage: those of a definition, and those that a campaign has added."""

from collections.abc import Iterator, Mapping

from domain.game import Shortcut
from domain.model.action import Command
from domain.model.definition import DefinedGauge
from domain.model.state import AnyCharacter, AnyState
from domain.story import gauges
from domain.text import NOTHING, Text, joined, same, signed

_GAUGES = Text("Gauges", "Jauges")


def shortcuts(state: AnyState, who: AnyCharacter, defined: Mapping[str, DefinedGauge] = {}) -> Iterator[Shortcut]:
    """One gauge has a menu in its own name. Several share one, so that cards keep their size."""
    every = state.stage.gauges if who.kind == "pc" else ()
    for gauge in every:
        own = defined.get(gauge.key) or DefinedGauge(gauge=gauge)
        menu, lead = (same(gauge.name), "") if len(every) == 1 else (_GAUGES, gauge.name)
        given, value = {"who": who.id, "gauge": gauge.name}, gauges.value(who, gauge)
        for cause in own.causes:
            label, command = joined([lead, signed(cause.by), cause.name], " "), given | {"cause": cause.key}
            yield Shortcut(label, Command("shift", command), caution(own, value, cause.by), menu=menu)
        for by in {"both": (1, -1), "up": (1,), "down": (-1,)}[gauge.direction]:
            label = joined([lead, signed(by)], " ")
            yield Shortcut(label, Command("shift", {**given, "by": by}), caution(own, value, by), menu=menu)
        label = joined([lead, Text("Set to…", "Fixer à…")], " · ")
        yield Shortcut(label, Command("shift", {**given, "to": ""}), asks=True, menu=menu)


def caution(defined: DefinedGauge, value: int, by: int) -> Text:
    """Names the end that this move would reach."""
    reached = defined.gauge.clamp(value + by)
    return same(f"→ {defined.ends[reached]}") if reached != value and reached in defined.ends else NOTHING
