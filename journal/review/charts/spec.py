"""What all charts share."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import altair as alt

Spec = dict[str, Any]

INK = "currentColor"
"""The colour of the text around the chart, so that one chart suits the light theme and the dark."""


def source(name: str) -> alt.Chart:
    return alt.Chart(alt.NamedData(name=name))


def layout(*layers: alt.Chart, **properties: Any) -> Spec:
    chart = (
        alt.layer(*layers)
        .properties(**properties)
        .configure(background="transparent", font="system-ui, sans-serif")
        .configure_view(stroke=None)
        .configure_axis(
            labelColor=INK, labelFontSize=12, title=None, gridColor=INK, gridOpacity=0.1, domain=False, ticks=False
        )
    )
    spec: Spec = chart.to_dict(validate=False)
    return spec


def filled(spec: Spec, **datasets: Iterable[NamedTuple]) -> Spec:
    return {**spec, "datasets": {name: [row._asdict() for row in rows] for name, rows in datasets.items()}}


class Label(NamedTuple):
    x: float
    y: float
    words: str
