"""Each fighter's guard over a fight, in a lane of its own: fighters often start level, and one plot would hide them."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import altair as alt

from domain.model.sheet_view import OUT, SheetView
from domain.text import Language, Text, joined
from journal.formats.palette import colour
from journal.review.charts.spec import INK, Label, Spec, filled, layout, source
from journal.review.fight import Summary, share_left

_LANE = 44
_BAND = 24
_HEAD = 18
_ROUND_LABELS = 10
_MARK_WIDTH = 0.045
"""As a share of a phone's width."""


class _Level(NamedTuple):
    lane: int
    x: float
    y: float
    floor: float
    colour: str
    known: bool


def erosion_chart(summary: Summary, language: Language) -> Spec:
    """The steps share the whole width equally, with no margin: a fraction of the width is a fraction of the fight."""
    steps, lanes = summary.steps, len(summary.fighters)
    rounds = [at for at, step in enumerate(steps) if at == 0 or step.round != steps[at - 1].round]
    short = Text("R{n}", "T{n}")
    return filled(
        _layout(lanes),
        levels=(level for lane in range(lanes) for level in _levels(summary, lane)),
        names=(Label(0, _floor(lane) - _BAND, _name(summary, lane).say(language)) for lane in range(lanes)),
        rounds=(
            Label(at / len(steps), 0, short(n=steps[at].round).say(language))
            for at in rounds[:: len(rounds) // _ROUND_LABELS + 1]
        ),
        marks=_without_overlaps(_marks(summary, language)),
    )


def _floor(lane: int) -> int:
    return _HEAD + (lane + 1) * _LANE - 2


def _name(summary: Summary, lane: int) -> Text:
    first = next(sheet for step in summary.steps for sheet in (step.before[lane], step.after[lane]) if sheet)
    guard = (
        joined([first.guard.label, first.guard.shown], " ")
        if first.guard
        else Text("numbers secret", "valeurs secrètes")
    )
    return joined([summary.fighters[lane].name, guard], " · ")


def _levels(summary: Summary, lane: int) -> Iterator[_Level]:
    steps, fighter, floor = summary.steps, summary.fighters[lane], _floor(lane)

    def level(x: float, sheet: SheetView | None) -> _Level:
        top = floor - _BAND * float(share_left(sheet)) if sheet else floor
        return _Level(lane, x / len(steps), top, floor, colour(fighter.colour_rank), fighter.guard is not None)

    yield level(0, steps[0].before[lane])
    for at, step in enumerate(steps):
        if step.after[lane] != (steps[at - 1].after if at else step.before)[lane]:
            yield level(at + 0.5, step.after[lane])
    yield level(len(steps), steps[-1].after[lane])


def _marks(summary: Summary, language: Language) -> Iterator[Label]:
    """Marks a fighter's lane where they fell, or else with the guard's new value.

    If that value is secret or not a number, the mark only shows a blow.
    """
    count, struck = len(summary.steps), {(blow.step, blow.on) for blow in summary.blows}
    for at, step in enumerate(summary.steps):
        for lane, (was, now) in enumerate(zip(step.before, step.after, strict=True)):
            if was is None or now is None:
                continue
            place = (at + 0.5) / count, _floor(lane)
            if now.out and not was.out:
                yield Label(*place, "✕" if at > count * 0.7 else f"✕ {OUT.label.say(language)}")
            elif now.guard and now.guard != was.guard and not now.guard.word.en:
                yield Label(*place, str(now.guard.value))
            elif (at, lane) in struck:
                yield Label(*place, "▾")


def _without_overlaps(marks: Iterable[Label]) -> Iterator[Label]:
    """Where two marks in a lane would overlap, keeps only the later one."""
    following: dict[float, float] = {}
    for mark in reversed(list(marks)):
        if following.get(mark.y, 2) - mark.x >= _MARK_WIDTH:
            following[mark.y] = mark.x
            yield mark


@cache
def _layout(lanes: int) -> Spec:
    height = _HEAD + lanes * _LANE
    x = alt.X("x:Q", axis=None, scale=alt.Scale(domain=[0, 1], nice=False))
    y = alt.Y("y:Q", axis=None, scale=alt.Scale(domain=[height, 0], nice=False))
    tint = alt.Color("colour:N", scale=None)
    levels, rounds = source("levels"), source("rounds")
    known = alt.when(alt.datum.known)
    return layout(
        rounds.mark_rule(color=INK, opacity=0.18, aria=False).encode(x),
        rounds.mark_text(color=INK, align="left", baseline="top", dx=3, dy=2, opacity=0.75).encode(
            x, y, text="words:N"
        ),
        levels.mark_area(interpolate="step-after", aria=False).encode(
            x, y, tint, y2="floor:Q", detail="lane:N", opacity=known.then(alt.value(0.28)).otherwise(alt.value(0.1))
        ),
        levels.mark_line(interpolate="step-after", strokeWidth=2, aria=False).encode(
            x, y, tint, detail="lane:N", strokeDash=known.then(alt.value([1, 0])).otherwise(alt.value([4, 4]))
        ),
        source("names")
        .mark_text(color=INK, align="left", baseline="bottom", dx=3, dy=-2, fontSize=12)
        .encode(x, y, text="words:N"),
        source("marks")
        .mark_text(color=INK, align="left", baseline="bottom", dx=2, dy=-2, fontWeight="bold")
        .encode(x, y, text="words:N"),
        height=height,
        padding=0,
        autosize=alt.AutoSizeParams(type="none"),
    )
