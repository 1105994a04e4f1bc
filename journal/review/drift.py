"""How each PC's gauge has drifted: by game session, by cause, and at its ends."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, takewhile

from domain.game import AnyGame
from domain.model.sheet_view import SheetView
from domain.model.state import Gauge
from domain.text import NOTHING, Text, counted, joined, signed
from projections.gauges import Shift

LONG_RISE = 3
"""So many game sessions of rise in a row deserve a warning."""


@dataclass(frozen=True)
class Cause:
    label: Text
    times: int
    gained: int
    lost: int
    absorbed: int
    """Points that were asked for, and that an end of the gauge swallowed."""


@dataclass(frozen=True)
class Stretch:
    """A stay at one end of a gauge. It has no `first` shift if the PC started there, and no `last` while it lasts."""

    label: Text
    first: Shift | None
    last: Shift | None

    @property
    def text(self) -> Text:
        since = _moment(self.first) if self.first else NOTHING
        start = Text("from {it}", "depuis {it}")(it=since) if self.first else Text("from the start", "dès le début")
        end = (
            Text("until {it}", "jusqu’à {it}")(it=_moment(self.last))
            if self.last
            else Text("and ever since", "sans interruption")
        )
        return joined([self.label, " ", start, ", ", end, "."], "")


@dataclass(frozen=True, kw_only=True)
class Course:
    """The history of one PC's gauge."""

    name: str
    colour_rank: int | None
    start: int
    shifts: tuple[Shift, ...]
    in_play: bool

    @property
    def value(self) -> int:
        return self.shifts[-1].after if self.shifts else self.start

    @cached_property
    def by_session(self) -> dict[int, list[Shift]]:
        """The shifts of each game session. Those before the first are under 0."""
        grouped = defaultdict(list)
        for shift in self.shifts:
            grouped[shift.session or 0].append(shift)
        return dict(grouped)

    @property
    def text(self) -> Text:
        """“From 3 to 5: Brilliance +3, Humility −1.”"""
        if not self.shifts:
            return Text("Steady at {n}.", "Stable à {n}.")(n=self.value)
        causes = joined(joined([cause.label, signed(cause.gained - cause.lost)], " ") for cause in self.causes())
        told = Text("From {start} to {now}: {causes}.", "De {start} à {now} : {causes}.")
        return told(start=self.start, now=self.value, causes=causes)

    def net(self, session: int) -> int:
        return sum(shift.after - shift.before for shift in self.by_session.get(session, ()))

    def rising(self, latest: int) -> int:
        """Counts the latest game sessions in a row in which the gauge rose.

        The current one is ignored until the gauge moves in it.
        """
        last = latest if latest in self.by_session else latest - 1
        return len(list(takewhile(lambda session: session > 0 and self.net(session) > 0, count(last, -1))))

    def causes(self) -> list[Cause]:
        """What moved the gauge, the cause of the greatest gain first."""
        grouped = defaultdict(list)
        for shift in self.shifts:
            grouped[shift.cause_label].append(shift)
        found = [
            Cause(
                label,
                times=len(shifts),
                gained=sum(max(s.after - s.before, 0) for s in shifts),
                lost=sum(max(s.before - s.after, 0) for s in shifts),
                absorbed=sum(map(absorbed, shifts)),
            )
            for label, shifts in grouped.items()
        ]
        return sorted(found, key=lambda cause: cause.lost - cause.gained)


@dataclass(frozen=True, kw_only=True)
class Drift:
    gauge: Gauge
    ends: dict[int, Text]
    """What the game calls those who stand at an end."""
    shifts: tuple[Shift, ...]
    courses: tuple[Course, ...]

    def stretches(self, course: Course) -> Iterator[Stretch]:
        value, first = course.start, None
        for shift in course.shifts:
            if shift.after != value:
                if value in self.ends:
                    yield Stretch(self.ends[value], first, shift)
                value, first = shift.after, shift
        if value in self.ends:
            yield Stretch(self.ends[value], first, None)

    def warnings(self, latest: int) -> list[Text]:
        told = Text(
            "{name}: {gauge} has been rising for {n} game sessions.", "{name} : {gauge} en hausse depuis {n} séances."
        )
        return [
            told(name=course.name, gauge=self.gauge.name, n=run)
            for course in self.courses
            if course.in_play and (run := course.rising(latest)) >= LONG_RISE
        ]


def drifts(game: AnyGame, gauges: Iterable[Gauge], sheets: Sequence[SheetView], shifts: Sequence[Shift]) -> list[Drift]:
    """One for each gauge, over the PCs of `sheets` and those who have shifted. `arc.arcs` adds who came and went."""
    return [_drift(game, gauge, sheets, [s for s in shifts if s.gauge == gauge.key]) for gauge in gauges]


def named_ends(game: AnyGame, gauge: Gauge) -> dict[int, Text]:
    return {value: label for (key, value), label in game.gauge_ends.items() if key == gauge.key}


def absorbed(shift: Shift) -> int:
    return abs(shift.before + shift.requested - shift.after)


def shift_told(shift: Shift) -> Text:
    """“Glorious Joker +2 (7 → 8), 1 point absorbed at 8”"""
    lost = counted(
        absorbed(shift),
        Text("{n} point absorbed", "{n} point absorbé"),
        Text("{n} points absorbed", "{n} points absorbés"),
    )
    return joined(
        [
            joined([shift.cause_label, f"{signed(shift.requested)} ({shift.before} → {shift.after})"], " "),
            Text("{lost} at {end}", "{lost} à {end}")(lost=lost, end=shift.after) if absorbed(shift) else NOTHING,
        ]
    )


def _drift(game: AnyGame, gauge: Gauge, sheets: Sequence[SheetView], shifts: Sequence[Shift]) -> Drift:
    present = {(s.name, s.colour_rank): s.values[gauge.key] for s in sheets if s.kind == "pc" and gauge.key in s.values}
    moves: dict[tuple[str, int | None], list[Shift]] = {who: [] for who in present}
    for shift in shifts:
        moves.setdefault((shift.character, shift.colour_rank), []).append(shift)
    courses = (
        Course(
            name=name,
            colour_rank=colour_rank,
            start=own[0].before if own else present[name, colour_rank],
            shifts=tuple(own),
            in_play=(name, colour_rank) in present,
        )
        for (name, colour_rank), own in moves.items()
    )
    return Drift(gauge=gauge, ends=named_ends(game, gauge), shifts=tuple(shifts), courses=tuple(courses))


def _moment(shift: Shift) -> Text:
    session = Text("(game session {n})", "(séance {n})")(n=shift.session) if shift.session else NOTHING
    return joined([Text("action {n}", "l’action {n}")(n=shift.action), session], " ")
