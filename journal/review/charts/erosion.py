"""Each fighter's guard over a fight, in a lane of its own: fighters often start level, and one plot would hide them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from markupsafe import Markup

from domain.model.sheet_view import OUT, SheetView
from domain.text import Language, Text, joined
from journal.formats.palette import colour
from journal.review.charts.svg import INK, add, canvas
from journal.review.fight import Summary, share_left

_NAME = 22
_BAND, _SECRET_BAND = 48, 16
"""How high a whole guard stands. One whose numbers are secret has little to show."""
_HEAD = 16
_ROUND_LABELS = 10
_MARK_WIDTH = 0.06
"""As a share of a phone's width."""


class _Lane(NamedTuple):
    fighter: int
    floor: int
    band: int


class _Label(NamedTuple):
    x: float
    """As a share of the width."""
    y: float
    words: str


def erosion_chart(summary: Summary, language: Language) -> Markup:
    """The steps share the whole width equally, with no margin: a fraction of the width is a fraction of the fight."""
    steps, lanes = summary.steps, list(_lanes(summary))
    height = lanes[-1].floor + 2 if lanes else _HEAD
    title = Text("Each fighter, round by round", "Chaque combattant, tour par tour")
    svg = canvas("erosion-chart", "group", title.say(language), height)
    rounds = [at for at, step in enumerate(steps) if at == 0 or step.round != steps[at - 1].round]
    for at in rounds[:: len(rounds) // _ROUND_LABELS + 1]:
        x = f"{at / len(steps):.2%}"
        add(svg, "line", x1=x, x2=x, y1=0, y2=height, stroke=INK, opacity=0.18)
        add(svg, "text", Text("R{n}", "T{n}")(n=steps[at].round).say(language), x=x, dx=3, y=12, opacity=0.75)
    stretched = add(svg, "svg", viewBox=f"0 0 100 {height}", preserveAspectRatio="none", aria_hidden="true")
    for lane in lanes:
        _draw_guard(stretched, summary, lane)
        add(svg, "text", _name(summary, lane.fighter).say(language), x=3, y=lane.floor - lane.band - 5, font_size=14)
    for mark in _without_overlaps(_marks(summary, lanes, language)):
        add(svg, "text", mark.words, x=f"{mark.x:.2%}", dx=2, y=mark.y - 4, font_size=14, font_weight="bold")
    return Markup(tostring(svg, encoding="unicode"))


def _lanes(summary: Summary) -> Iterator[_Lane]:
    floor = _HEAD
    for position, fighter in enumerate(summary.fighters):
        band = _BAND if fighter.guard else _SECRET_BAND
        floor += _NAME + band
        yield _Lane(position, floor, band)


def _name(summary: Summary, lane: int) -> Text:
    first = next(sheet for step in summary.steps for sheet in (step.before[lane], step.after[lane]) if sheet)
    guard = (
        joined([first.guard.label, first.guard.shown], " ")
        if first.guard
        else Text("numbers secret", "valeurs secrètes")
    )
    return joined([summary.fighters[lane].name, guard], " · ")


def _draw_guard(svg: Element, summary: Summary, drawn: _Lane) -> None:
    """A stepped line over a tinted area. It is dashed and paler where the fighter's numbers are secret."""
    lane, floor, band = drawn
    steps, fighter = summary.steps, summary.fighters[lane]

    def level(sheet: SheetView | None) -> str:
        return f"{floor - band * float(share_left(sheet)) if sheet else floor:.1f}"

    path = f"M0 {level(steps[0].before[lane])}"
    for at, step in enumerate(steps):
        if step.after[lane] != (steps[at - 1].after if at else step.before)[lane]:
            path += f"H{100 * (at + 0.5) / len(steps):.2f}V{level(step.after[lane])}"
    tint, known = colour(fighter.colour_rank), fighter.guard is not None
    add(svg, "path", d=f"{path}H100V{floor}H0z", fill=tint, opacity=0.28 if known else 0.1)
    pen = {"stroke": tint, "stroke_width": 2, "stroke_dasharray": "none" if known else "4 4"}
    add(svg, "path", d=f"{path}H100", fill="none", vector_effect="non-scaling-stroke", **pen)


def _marks(summary: Summary, lanes: Sequence[_Lane], language: Language) -> Iterator[_Label]:
    """Marks a fighter's lane where they fell, or else with the guard's new value.

    If that value is secret or not a number, the mark only shows a blow.
    """
    count, struck = len(summary.steps), {(blow.step, blow.on) for blow in summary.blows}
    for at, step in enumerate(summary.steps):
        for lane, (was, now) in enumerate(zip(step.before, step.after, strict=True)):
            if was is None or now is None:
                continue
            place = (at + 0.5) / count, lanes[lane].floor
            if now.out and not was.out:
                yield _Label(*place, "✕" if at > count * 0.7 else f"✕ {OUT.label.say(language)}")
            elif now.guard and now.guard != was.guard and not now.guard.word.en:
                yield _Label(*place, str(now.guard.value))
            elif (at, lane) in struck:
                yield _Label(*place, "▾")


def _without_overlaps(marks: Iterable[_Label]) -> Iterator[_Label]:
    """Where two marks in a lane would overlap, keeps only the later one."""
    following: dict[float, float] = {}
    for mark in reversed(list(marks)):
        if following.get(mark.y, 2) - mark.x >= _MARK_WIDTH:
            following[mark.y] = mark.x
            yield mark
