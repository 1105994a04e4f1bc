"""Dice charts: bars for the observed counts, and ticks for those expected of fair dice."""

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

import altair as alt

from domain.text import Language, Text
from journal.formats.numbers_and_dates import decimal
from journal.review.charts.svg import INK
from journal.review.dice import Fairness, Luck

Spec = dict[str, Any]


class _Bar(NamedTuple):
    value: int
    seen: int
    due: float
    due_told: str
    colour: str


def totals_chart(luck: Luck, colour: str, language: Language) -> Spec:
    bars = ((total, luck.seen[total], float(due)) for total, due in luck.due.items())
    return _chart(bars, Text("Kept total", "Total gardé"), colour, language)


def faces_chart(fairness: Fairness, colour: str, language: Language) -> Spec:
    bars = ((face, seen, fairness.faces / len(fairness.counts)) for face, seen in enumerate(fairness.counts, 1))
    return _chart(bars, Text("Face", "Face"), colour, language)


def _chart(bars: Iterable[tuple[int, int, float]], what: Text, colour: str, language: Language) -> Spec:
    rows = (_Bar(value, seen, due, decimal(due).say(language), colour) for value, seen, due in bars)
    return {**_layout(what, language), "datasets": {"bars": [row._asdict() for row in rows]}}


@cache
def _layout(what: Text, language: Language) -> Spec:
    """Altair is slow, so a layout is built once, and its rows are attached by name."""
    titles = {"value": what, "seen": Text("Came up", "Obtenus"), "due_told": Text("Expected", "Attendus")}
    bars = alt.Chart(alt.NamedData(name="bars")).encode(
        alt.X("value:O", axis=alt.Axis(labelAngle=0, labelPadding=4, labelOverlap="parity", labelSeparation=4)),
        tooltip=[alt.Tooltip(f"{field}:N", title=title.say(language)) for field, title in titles.items()],
    )
    axis = alt.Axis(tickMinStep=1, tickCount=4, format="d", labelPadding=4)
    layers = alt.layer(
        bars.mark_bar(opacity=0.75).encode(alt.Y("seen:Q", axis=axis), alt.Color("colour:N", scale=None)),
        bars.mark_tick(color=INK, thickness=2, opacity=1).encode(alt.Y("due:Q", axis=axis)),
    )
    chart = (
        layers.properties(height=220)
        .configure(background="transparent", font="system-ui, sans-serif")
        .configure_view(stroke=None)
        .configure_axis(
            labelColor=INK, labelFontSize=12, title=None, gridColor=INK, gridOpacity=0.1, domain=False, ticks=False
        )
    )
    spec: Spec = chart.to_dict(validate=False)
    return spec
