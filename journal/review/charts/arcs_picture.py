"""The PCs' arcs as a PNG, for a chat, which shows no SVG. Each gauge that has moved has a chart."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from math import ceil
from pathlib import Path
from textwrap import shorten

from PIL import Image, ImageDraw, ImageFont

from domain.text import Language, joined
from journal.formats.palette import colour
from journal.queries.sheets import standing_at
from journal.review.arc import Arc, Arcs, arcs
from projections.scope import Scope

_SESSIONS, _GAUGES = 6, 3
"""A picture shows the latest game sessions and the first gauges, so that it reads on a phone."""
_WIDTH, _HEIGHT = 1600, 800
"""Of one chart. It is drawn at twice the size at which it is seen, which smooths its lines."""
_LEFT, _RIGHT, _TOP, _BOTTOM = 110, 1130, 150, 660
_NAME_HEIGHT = 48
_PAPER, _INK, _FAINT, _RULE = "#fdf9ee", "#2e2619", "#6f6350", "#e6dcc3"


def arcs_picture(scope: Scope, session: int, language: Language) -> bytes | None:
    """Up to the end of a game session, and with nothing from later. None if no gauge has moved."""
    if not (drifts := _as_they_stood(scope, session)[:_GAUGES]):
        return None
    picture = Image.new("RGB", (_WIDTH, _HEIGHT * len(drifts)))
    for at, drift in enumerate(drifts):
        picture.paste(_Chart(drift).drawn(language), (0, _HEIGHT * at))
    picture.save(file := BytesIO(), "PNG")
    return file.getvalue()


def _as_they_stood(scope: Scope, session: int) -> list[Arcs]:
    then = standing_at(scope, session=session)
    gauges, names = {gauge.key: gauge for gauge in then.gauges}, {pc.colour_rank: pc.name for pc in then.party}

    def until_then(arc: Arc) -> Arc:
        steps = tuple(step for step in arc.steps if step.session <= session and step.kind not in ("offer", "answer"))
        return replace(arc, name=names.get(arc.colour_rank, arc.name), steps=steps)

    found = []
    for drift in arcs(scope):
        titles = {number: "" for number in sorted(drift.titles) if 0 < number <= session}
        sessions = list(titles)[-_SESSIONS:]
        courses = tuple(arc for arc in map(until_then, drift.courses) if arc.appears_in(sessions))
        if drift.gauge.key in gauges and any(step.shift for arc in courses for step in arc.steps):
            shown = dict.fromkeys(sessions, "")
            found.append(replace(drift, gauge=gauges[drift.gauge.key], courses=courses, titles=shown))
    return found


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Pillow's own font has no accents, so Streamlit lends the dashboard's."""
    streamlit = find_spec("streamlit")
    for file in Path((streamlit and streamlit.origin) or "").parent.glob("static/static/media/SourceSansVF-Upright*"):
        font = ImageFont.truetype(file, size)
        font.set_variation_by_axes([600])
        return font
    return ImageFont.load_default(size)


class _Chart:
    """A step chart, on which game sessions have equal widths."""

    def __init__(self, drift: Arcs) -> None:
        self._drift, self._sessions = drift, list(drift.titles)
        self._image = Image.new("RGB", (_WIDTH, _HEIGHT), _PAPER)
        self._pen = ImageDraw.Draw(self._image)
        self._unit = (_RIGHT - _LEFT) / len(self._sessions)
        self._across: dict[int, float] = {}
        for at, session in enumerate(self._sessions):
            orders = sorted(step.order for arc in drift.courses for step in arc.steps if step.session == session)
            for rank, order in enumerate(orders, 1):
                self._across[order] = _LEFT + self._unit * (at + rank / (len(orders) + 1))

    def drawn(self, language: Language) -> Image.Image:
        courses = self._drift.courses
        self._grid(language)
        for lane, arc in enumerate(courses):
            # Lines are set slightly apart, so that equal values don't hide one another.
            self._line(arc, (lane - (len(courses) - 1) / 2) * min(8, 36 / len(courses)))
        self._names(courses)
        return self._image

    def _grid(self, language: Language) -> None:
        gauge = self._drift.gauge
        self._write(40, 56, joined([gauge.name]).say(language), _INK, size=56)
        for value in (*range(gauge.low, gauge.high, ceil((gauge.high - gauge.low) / 10)), gauge.high):
            y, is_end = self._y(value), value in (gauge.low, gauge.high)
            self._pen.line([(_LEFT, y), (_RIGHT, y)], _FAINT if is_end else _RULE, 2)
            self._write(_LEFT - 20, y, str(value), _FAINT, anchor="rm")
        for at, session in enumerate(self._sessions):
            x = _LEFT + self._unit * at
            self._pen.line([(x, _TOP), (x, _HEIGHT - 30)], _RULE, 2)
            self._write(x + 12, _HEIGHT - 46, f"S{session}", _FAINT)
        for value, name in self._drift.ends.items():
            y = self._y(value) + (-42 if value > gauge.low else 42)
            self._write(_RIGHT, y, name.say(language), _FAINT, anchor="rm")

    def _line(self, arc: Arc, offset: float) -> None:
        tint, carried = colour(arc.colour_rank), arc.carried_into(self._sessions[0])
        last = None if carried is None else (float(_LEFT), self._y(carried) + offset)
        for step in (step for step in arc.steps if step.order in self._across):
            x, y = self._across[step.order], self._y(step.value) + offset
            if last:
                self._pen.line([last, (x, last[1]), (x, y)], tint, 6, joint="curve")
            self._pen.circle((x, y), 9, tint)
            last = None if step.kind == "departure" else (x, y)
        if last:
            self._pen.line([last, (_RIGHT, last[1])], tint, 6)

    def _names(self, courses: Sequence[Arc]) -> None:
        """Each stands at the height of its last value, unless the one above or the lower edge pushes it."""
        y, room = 0.0, min(_NAME_HEIGHT, (_HEIGHT - _TOP) / len(courses))
        for at, arc in enumerate(sorted(courses, key=lambda arc: -arc.value)):
            y = min(max(self._y(arc.value), y + room), _HEIGHT - room * (len(courses) - at))
            name = shorten(arc.name, 20, placeholder="…").removeprefix("…") or f"{arc.name[:19]}…"
            self._write(_RIGHT + 24, y, f"{arc.value}  {name}", colour(arc.colour_rank), size=int(room * 0.85))

    def _write(self, x: float, y: float, words: str, tint: str, *, size: int = 36, anchor: str = "lm") -> None:
        self._pen.text((x, y), words, tint, _font(max(size, 8)), anchor)

    def _y(self, value: int) -> float:
        gauge = self._drift.gauge
        return _TOP + min(max((gauge.high - value) / (gauge.high - gauge.low), 0), 1) * (_BOTTOM - _TOP)
