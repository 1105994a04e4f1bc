"""Each PC's gauge as an arc: their arrival, every shift, offer and answer in order, and their departure."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, groupby
from typing import Literal

from domain.model.action import END, START, StoryPosition
from domain.model.state import Gauge
from domain.story.wording import GAME_SESSION
from domain.text import Text, joined
from journal.queries.offers import OfferStep, offer_steps
from journal.queries.sheets import standing_at
from journal.queries.story import gauge_shifts
from journal.queries.timeline import Chapter, Point, timeline
from journal.review.drift import Course, Drift, named_ends, shift_told
from projections import party_history
from projections.gauges import Shift
from projections.log import entries
from projections.scope import Scope

Kind = Literal["arrival", "start", "shift", "set", "offer", "answer", "departure"]
"""`start` is for a gauge defined after the PC arrived, and `set` for a value that changed without a shift.

`answer` is for one that moves nothing: any other is a `shift`.
"""

_TOLD: dict[Kind, Text] = {
    "arrival": Text("Joins the party at {n}", "Rejoint le groupe à {n}"),
    "start": Text("The gauge starts at {n}", "La jauge démarre à {n}"),
    "set": Text("Set to {n}", "Valeur fixée à {n}"),
    "departure": Text("Leaves the party at {n}", "Quitte le groupe à {n}"),
}
_OFFERS = {
    None: Text("An offer", "Une offre"),
    True: Text("Accepts the offer", "Accepte l’offre"),
    False: Text("Refuses the offer", "Refuse l’offre"),
}


@dataclass(frozen=True, kw_only=True)
class ArcStep:
    kind: Kind
    number: int
    """Its position in its arc, from 0."""
    order: int
    """Sorts the steps of all arcs as in the story. Action numbers don't, once an action is amended or inserted."""
    session: int
    """0 before the first."""
    action: int
    value: int
    shift: Shift | None
    offer: OfferStep | None = None

    @property
    def text(self) -> Text:
        if self.offer:
            return joined([_OFFERS[self.offer.accepted], shift_told(self.shift) if self.shift else ""], " · ")
        return shift_told(self.shift) if self.shift else _TOLD[self.kind](n=self.value)

    @property
    def note(self) -> str:
        return self.shift.note if self.shift else self.offer.entry.note if self.offer else ""


@dataclass(frozen=True, kw_only=True)
class Arc(Course):
    who: int
    """As in the timeline: unlike a name or a colour, it is never reused."""
    steps: tuple[ArcStep, ...]

    @property
    def value(self) -> int:
        return self.steps[-1].value

    def chapters(self) -> list[tuple[int, list[ArcStep]]]:
        """The steps, by game session."""
        return [(session, list(steps)) for session, steps in groupby(self.steps, lambda step: step.session)]

    def carried_into(self, session: int) -> int | None:
        """The value as that game session opens, if the PC is then in the party."""
        last = next((step for step in reversed(self.steps) if step.session < session), None)
        return last.value if last and last.kind != "departure" else None

    def appears_in(self, sessions: Sequence[int]) -> bool:
        return self.carried_into(sessions[0]) is not None or any(step.session in sessions for step in self.steps)


@dataclass(frozen=True, kw_only=True)
class Arcs(Drift):
    """One gauge, for everyone who has been in the party, in order of arrival."""

    courses: tuple[Arc, ...]
    titles: Mapping[int, str]
    """Of the game sessions, by number."""

    @property
    def sessions(self) -> Sequence[int]:
        """The numbers of all game sessions, with 0 only if more than arrivals happened before the first."""
        latest = max(self.titles, default=0)
        early = any(step.session == 0 and step.number > 0 for arc in self.courses for step in arc.steps)
        return [*([0] if early or not latest else []), *filter(None, self.titles)]

    @cached_property
    def span(self) -> tuple[int, int]:
        """The lowest and highest values to draw. They lie beyond the gauge's ends if it was once wider."""
        values = [self.gauge.low, self.gauge.high, *(step.value for arc in self.courses for step in arc.steps)]
        return min(values), max(values)

    def heading(self, session: int) -> Text:
        if not session:
            return Text("Before play", "Avant le jeu")
        return joined([GAME_SESSION(n=session), self.titles[session]], " · ")

    def end_reached(self, step: ArcStep) -> Text | None:
        """What the step makes of its PC, such as a Némésis."""
        return self.ends.get(step.value) if step.shift and step.shift.before != step.value else None


def arcs(scope: Scope) -> list[Arcs]:
    """One for each gauge of the campaign."""
    gauges, chapters, shifts = standing_at(scope).gauges, timeline(scope), gauge_shifts(scope, until=None)
    offered, found = scope.game.stakes.gauge(scope.present()), []
    for gauge in gauges:
        own = tuple(shift for shift in shifts if shift.gauge == gauge.key)
        courses = _Tracer(gauge, chapters).trace(own)
        found.append(
            Arcs(
                gauge=gauge,
                ends=named_ends(scope.game, gauge),
                shifts=own,
                courses=_with_offers(scope, courses) if offered and offered.key == gauge.key else courses,
                titles={chapter.number: chapter.title for chapter in chapters},
            )
        )
    return found


def _with_offers(scope: Scope, courses: tuple[Arc, ...]) -> tuple[Arc, ...]:
    """Puts each offer and answer among its PC's steps, and counts the steps again."""
    if not (offers := offer_steps(scope)):
        return courses
    ranks, by_action = party_history.ranks(scope, END), {one.entry.number: one for one in offers}
    traced = sorted(((arc.who, step) for arc in courses for step in arc.steps), key=lambda one: one[1].order)
    places = entries.places_of(scope, {step.action for _, step in traced})
    shifted = {step.action for _, step in traced if step.shift}
    waiting = deque(one for one in offers if one.entry.number not in shifted)
    steps: dict[int, list[ArcStep]] = {arc.who: [] for arc in courses}
    order = count()

    def add_offers_before(place: StoryPosition) -> None:
        while waiting and waiting[0].place < place:
            one = waiting.popleft()
            if own := steps.get(ranks.get(one.who, -1)):
                step = ArcStep(
                    kind="offer" if one.accepted is None else "answer",
                    number=len(own),
                    order=next(order),
                    session=one.entry.session or 0,
                    action=one.entry.number,
                    value=own[-1].value,
                    shift=None,
                    offer=one,
                )
                own.append(step)

    for who, step in traced:
        add_offers_before(places.get(step.action, START))
        steps[who].append(replace(step, number=len(steps[who]), order=next(order), offer=by_action.get(step.action)))
    add_offers_before(END)
    return tuple(replace(arc, steps=tuple(steps[arc.who])) for arc in courses)


class _Tracer:
    """Merges two lists that are each in the order of the story.

    The timeline's points say who is in the party, and the shifts say why a gauge moved. A shift that changes a value
    has a point with the same action, which aligns the lists. One that an end absorbs whole has none: it goes as
    early as it can, which is in its game session, after the shift before it, and after its PC's arrival.
    """

    def __init__(self, gauge: Gauge, chapters: Sequence[Chapter]) -> None:
        points = [(chapter.number, point) for chapter in chapters for point in chapter.points]
        self._gauge, self._order = gauge, count()
        self._waiting = deque(points)
        self._unread = {point.action for _, point in points}
        self._known_as = {point.who: (point.name, point.colour_rank) for _, point in points}
        self._present: dict[tuple[str, int | None], int] = {}
        self._steps: dict[int, list[ArcStep]] = {}

    def trace(self, shifts: Sequence[Shift]) -> tuple[Arc, ...]:
        for shift in shifts:
            while self._waiting and self._precedes(*self._waiting[0], shift):
                self._read(*self._waiting.popleft())
            who = self._present[shift.character, shift.colour_rank]
            steps = self._steps[who]
            if steps[-1].action == shift.action and not steps[-1].shift:
                # A point holds the value after its action: here, after this very shift.
                steps[-1] = replace(steps[-1], value=shift.before)
            self._add(who, "shift", shift.session or 0, shift.action, shift.after, shift)
        while self._waiting:
            self._read(*self._waiting.popleft())
        return tuple(self._arc(who) for who in sorted(self._steps))

    def _precedes(self, session: int, point: Point, shift: Shift) -> bool:
        who = self._present.get((shift.character, shift.colour_rank))
        if who is None or session < (shift.session or 0):
            return True
        if shift.action in self._unread:
            return point.action != shift.action
        last = self._steps[who][-1]
        # Another value means another PC: a namesake, who has yet to leave.
        return last.action != shift.action and last.value != shift.before

    def _read(self, session: int, point: Point) -> None:
        self._unread.discard(point.action)
        who, name = point.who, self._known_as[point.who]
        value = next((figure.value for figure in point.gauges if figure.key == self._gauge.key), None)
        if self._present.get(name) != who:
            if value is not None:
                self._present[name] = who
                self._add(who, "arrival" if point.arrives else "start", session, point.action, value)
        elif point.leaves:
            del self._present[name]
            self._add(who, "departure", session, point.action, self._steps[who][-1].value)
        elif value is not None and value != self._steps[who][-1].value:
            self._add(who, "set", session, point.action, value)

    def _add(self, who: int, kind: Kind, session: int, action: int, value: int, shift: Shift | None = None) -> None:
        steps, order = self._steps.setdefault(who, []), next(self._order)
        steps.append(
            ArcStep(kind=kind, number=len(steps), order=order, session=session, action=action, value=value, shift=shift)
        )

    def _arc(self, who: int) -> Arc:
        (name, colour_rank), steps = self._known_as[who], self._steps[who]
        return Arc(
            who=who,
            name=name,
            colour_rank=colour_rank,
            start=steps[0].value,
            shifts=tuple(step.shift for step in steps if step.shift),
            in_play=steps[-1].kind != "departure",
            steps=tuple(steps),
        )
