"""The PCs' arcs as a step chart, in plain SVG that needs no script and no stylesheet.

Positions across are percentages and heights are pixels, so the chart fits any width while its text keeps its size.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from markupsafe import Markup

from domain.model import mentions
from domain.text import Language, Text, joined, signed
from journal.formats.palette import colour
from journal.review.arc import Arc, Arcs, ArcStep
from journal.review.character_shapes import mark
from journal.review.charts.svg import INK, add, canvas
from journal.review.drift import absorbed

Link = Callable[[Arc, ArcStep], Mapping[str, object]]
"""Gives the attributes of a point's `<a>`, such as its `href`."""

_LEFT, _RIGHT = 6, 98
"""In percent."""
_TOP, _BOTTOM = 58, 56
"""In pixels: room for the caption, the ends' names, what they absorbed, and the game sessions."""
_SESSION_LABELS, _CROWDED = 8, 100
_SHAPES = {
    "circle": "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0z",
    "square": "M-4.5-4.5h9v9h-9z",
    "triangle-up": "M0-6 6 4.5H-6z",
    "diamond": "M0-6.5 6.5 0 0 6.5-6.5 0z",
    "triangle-down": "M0 6 6-4.5H-6z",
    "cross": "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
}
_ARRIVAL, _DEPARTURE = "M0-6v12", "M-4-4 4 4M-4 4 4-4"
_STYLE = (
    ".arc-chart a{outline:none!important}.arc-caption{display:none}"
    ".arc-chart a:is(:hover,:focus,[aria-current]) .arc-ring{stroke:currentColor}"
    ".arc-chart a:focus-visible .arc-ring{stroke-width:3}"
    ".arc-chart a[tabindex='-1'] .arc-ring{pointer-events:none}"
    ".arc-chart a:focus .arc-caption{display:inline}"
)


class _Dot(NamedTuple):
    x: float
    """In percent."""
    steps: Sequence[ArcStep]
    """One; or, by game session, a run of shifts."""


def drift_chart(
    drift: Arcs,
    sessions: Sequence[int],
    language: Language,
    link: Link,
    *,
    arcs: Sequence[Arc] | None = None,
    chosen: Arc | None = None,
    step: int | None = None,
    by_session: bool = False,
    height: int = 340,
) -> Markup:
    """Draws `arcs`, by default all. Behind a `chosen` one the others fade, and its `step` is ringed."""
    shown = [arc for arc in (drift.courses if arcs is None else arcs) if arc.appears_in(sessions)]
    starts, dots = (_by_session if by_session else _by_action)(shown, sessions)
    chart = _Chart(drift, language, height, small=sum(map(len, dots)) > _CROWDED)
    chart.grid(starts)
    for lane, (arc, own) in enumerate(zip(shown, dots, strict=True)):
        # Lines are set slightly apart, so that equal values don't hide one another.
        offset = (lane - (len(shown) - 1) / 2) * min(3, 14 / len(shown))
        faded = chosen is not None and arc.who != chosen.who
        group = add(chart.svg, "g", class_="arc-line", data_who=arc.who, opacity=0.25 if faded else 1)
        chart.line(group, arc, arc.carried_into(sessions[0]), own, offset)
        for dot in own:
            attributes = {**link(arc, dot.steps[-1]), "tabindex": -1 if faded else 0}
            if chosen and not faded and any(it.number == step for it in dot.steps):
                attributes["aria-current"] = "true"
            chart.point(add(group, "a", **attributes), arc, dot, offset)
    return Markup(tostring(chart.svg, encoding="unicode"))


def _by_action(arcs: Sequence[Arc], sessions: Sequence[int]) -> tuple[dict[int, float], list[list[_Dot]]]:
    """Where each game session starts, and each arc's dots. A step takes one unit across, and so does a game session."""
    steps = sorted((s for arc in arcs for s in arc.steps if s.session in sessions), key=lambda s: s.order)
    unit = (_RIGHT - _LEFT) / (len(steps) + len(sessions))
    across = {s.order: _LEFT + unit * (at + 1 + sessions.index(s.session)) for at, s in enumerate(steps)}
    starts = {n: _LEFT + unit * (at + sum(s.session < n for s in steps)) for at, n in enumerate(sessions)}
    return starts, [[_Dot(across[s.order], [s]) for s in arc.steps if s.order in across] for arc in arcs]


def _by_session(arcs: Sequence[Arc], sessions: Sequence[int]) -> tuple[dict[int, float], list[list[_Dot]]]:
    """The same, with game sessions of equal width, in which a PC's shifts make one dot."""
    unit = (_RIGHT - _LEFT) / len(sessions)
    starts = {session: _LEFT + unit * at for at, session in enumerate(sessions)}

    def dots(lane: int, arc: Arc) -> Iterator[_Dot]:
        for session, steps in arc.chapters():
            runs = [list(run) for _, run in groupby(steps, lambda s: s.kind)] if session in sessions else []
            for at, run in enumerate(runs):
                yield _Dot(starts[session] + unit * (at + (lane + 1) / (len(arcs) + 1)) / len(runs), run)

    return starts, [list(dots(lane, arc)) for lane, arc in enumerate(arcs)]


class _Chart:
    def __init__(self, drift: Arcs, language: Language, height: int, *, small: bool) -> None:
        self._drift, self._language, self._height, self._small = drift, language, height, small
        label = Text("{gauge} drift", "Dérive : {gauge}")(gauge=drift.gauge.name).say(language)
        self.svg = canvas("arc-chart", "group", label, height)
        add(self.svg, "style", _STYLE)

    def grid(self, starts: Mapping[int, float]) -> None:
        grid, gauge = add(self.svg, "g", aria_hidden="true"), self._drift.gauge
        low, high = self._drift.span
        for value in sorted({*range(low, high, ceil((high - low) / 10)), high, gauge.low, gauge.high}):
            y = self._y(value)
            look = {"opacity": 0.6, "stroke_dasharray": "5 4"} if value in (gauge.low, gauge.high) else {"opacity": 0.1}
            add(grid, "line", x1=f"{_LEFT}%", x2=f"{_RIGHT}%", y1=y, y2=y, stroke=INK, **look)
            add(grid, "text", str(value), x=0, y=y + 4)
        for value, name in self._drift.ends.items():
            y = self._y(value) + (-14 if value > gauge.low else 22)
            add(grid, "text", name.say(self._language), x=0, y=y, font_weight="bold")
        for session, x in list(starts.items())[:: ceil(len(starts) / _SESSION_LABELS)]:
            at, foot = f"{x:.2f}%", self._height - 4
            add(grid, "line", x1=at, x2=at, y1=_TOP, y2=foot, stroke=INK, opacity=0.18)
            add(grid, "text", f"S{session}" if session else "", x=at, dx=3, y=foot)

    def line(self, group: Element, arc: Arc, carried: int | None, dots: Sequence[_Dot], offset: float) -> None:
        present = carried is not None
        path = "" if carried is None else f"M{_LEFT} {self._y(carried, offset)}"
        for x, (*_, step) in dots:
            y = self._y(step.value, offset)
            path += f"H{x:.2f}V{y}" if present else f"M{x:.2f} {y}"
            present = step.kind != "departure"
        path += f"H{_RIGHT}" if present else ""
        stretched = add(group, "svg", viewBox=f"0 0 100 {self._height}", preserveAspectRatio="none")
        pen = {
            "fill": "none",
            "stroke": colour(arc.colour_rank),
            "stroke_width": 2,
            "vector_effect": "non-scaling-stroke",
        }
        add(stretched, "path", class_="arc-path", d=path, **pen)

    def point(self, anchor: Element, arc: Arc, dot: _Dot, offset: float) -> None:
        step, tint = dot.steps[-1], colour(arc.colour_rank)
        caption = joined([arc.name, _told(dot.steps)], " · ").say(self._language)
        words = mentions.as_read(step.note)[:200] if len(dot.steps) == 1 else ""
        when = self._drift.heading(step.session).say(self._language)
        add(anchor, "title", "\n".join(filter(None, [caption, when, words])))
        spot = add(anchor, "svg", x=f"{dot.x:.2f}%", y=self._y(step.value, offset), overflow="visible")
        # A finger needs a larger target than the eye does.
        add(spot, "circle", class_="arc-ring", r=7 if self._small else 12, fill="transparent")
        if step.kind in ("arrival", "start", "departure"):
            add(spot, "path", d=_DEPARTURE if step.kind == "departure" else _ARRIVAL, stroke=tint, stroke_width=3)
        else:
            size = 1.5 if self._drift.end_reached(step) else 1
            scale = f"scale({size / 2 if self._small else size})"
            add(spot, "path", d=_SHAPES[mark(arc.colour_rank).shape], fill=tint, transform=scale)
        if len(dot.steps) == 1 and step.shift and (lost := absorbed(step.shift)):
            way = 1 if step.shift.requested > 0 else -1
            # Long and short in turn, so that neighbours' labels don't meet.
            length = 13 + 11 * (step.number % 2)
            stub = add(spot, "g", aria_hidden="true", pointer_events="none")
            add(stub, "path", d=f"M0 0v{-length * way}", stroke=tint, stroke_width=2, stroke_dasharray="2 2")
            add(stub, "text", signed(way * lost), y=4 - (length + 7) * way, text_anchor="middle", font_size=11)
        add(anchor, "text", caption, class_="arc-caption", x=0, y=13, aria_hidden="true")

    def _y(self, value: int, offset: float = 0) -> float:
        low, high = self._drift.span
        share = (high - value) / (high - low)
        return round(_TOP + share * (self._height - _TOP - _BOTTOM) + offset, 1)


def _told(steps: Sequence[ArcStep]) -> Text:
    shifts = [step.shift for step in steps if step.shift]
    if len(shifts) < 2:
        return steps[-1].text
    causes = joined(dict.fromkeys(shift.cause_label for shift in shifts))
    return joined([causes, f"({shifts[0].before} → {shifts[-1].after})"], " ")
