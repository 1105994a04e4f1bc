"""What one subject has been through. Each query reads the end of their story, and never the whole campaign."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, literal, select, union_all

from domain.game import Reason
from domain.model.action import StoryPosition
from domain.model.state import CharacterId
from domain.story.annotations import Starred
from domain.text import Text
from projections import annotations, chapters
from projections.annotations import annotations as said
from projections.fight_tables import fights
from projections.fights import FIGHTING
from projections.gauges import gauge_steps
from projections.highlights import labels, landmarks
from projections.log import entries, word_index
from projections.log.entry import Entry
from projections.log_table import entries as log
from projections.row_buffer import among, any_of, packed
from projections.scope import Scope

_ENTRIES_READ = 200
FIGHTS = 8
HIGHLIGHTS = 8
_STEPS = 60


@dataclass(frozen=True)
class Fought:
    number: int
    title: str
    session: int | None
    fallen: bool


@dataclass(frozen=True)
class GaugeStep:
    gauge: str
    action: int
    cause: str
    before: int
    after: int


def involving(scope: Scope, who: CharacterId) -> list[Row[Any]]:
    """The latest entries that involve a subject, in the story's order."""
    found = entries.latest_matching(scope, word_index.may_be_about(who, ()), None, _ENTRIES_READ)
    return sorted(found, key=lambda row: row.place)


def fought(scope: Scope, who: CharacterId, involved: Sequence[Row[Any]]) -> list[Fought]:
    """The latest fights among these entries, newest first."""
    fallen = {row.fight: who in row.fallen for row in involved if row.fight and row.category in FIGHTING}
    found = select(fights.c.number, fights.c.title, chapters.as_known(scope, fights.c.session))
    found = found.where(scope.visible(fights), fights.c.number == any_of(fallen))
    rows = scope.rows(found.order_by(fights.c.number.desc()).limit(FIGHTS)) if fallen else []
    return [Fought(row.number, row.title, row.session or None, fallen[row.number]) for row in rows]


def highlights(scope: Scope, who: CharacterId, involved: Sequence[Row[Any]]) -> list[tuple[Text, Entry]]:
    """Their latest landmarks and stars, then Jokers if there is room, newest first, each with its label."""
    if not involved:
        return []
    stars = select(said.c.about.label("place"), literal("starred").label("reason")).where(
        scope.visible(said), said.c.kind == Starred.KIND
    )
    marked = union_all(select(landmarks.c.place, landmarks.c.reason).where(scope.visible(landmarks)), stars).subquery()
    standing = (marked.c.reason != "starred") | (annotations.said_about(scope, Starred, marked.c.place) == packed(True))
    # Whoever has more entries than were read is in so many that a walk from the end soon finds enough.
    within = [among(marked.c.place, (row.place for row in involved))] if len(involved) < _ENTRIES_READ else []
    ordered = select(marked).where(standing, *within).order_by(marked.c.place.desc()).offset(0).subquery()
    theirs = select(log.c.characters.contains([who])).where(
        scope.visible(log), log.c.place == ordered.c.place, log.c.in_story, ~log.c.retracted
    )
    found = select(ordered).where(theirs.limit(1).scalar_subquery()).order_by(ordered.c.place.desc())
    reasons: dict[StoryPosition, Reason] = {row.place: row.reason for row in scope.rows(found.limit(HIGHLIGHTS))}
    for row in reversed(involved):
        if row.verb == "joker" and len(reasons) < HIGHLIGHTS:
            reasons.setdefault(row.place, "joker")
    told = entries.at_places(scope, reasons) if reasons else {}
    named = labels(scope, reasons)
    return [(named[place], told[place]) for place in sorted(told, reverse=True)]


def arc(scope: Scope, who: CharacterId, first: StoryPosition, last: StoryPosition) -> list[GaugeStep]:
    """The latest moves of their gauges between two places, in the story's order."""
    step = gauge_steps.c
    number = step.gm_number if scope.audience == "gm" else step.player_number
    found = select(step.gauge, number, step.cause, step.before, step.after).where(
        scope.visible(gauge_steps), step.character == who, step.place.between(first, last)
    )
    rows = scope.rows(found.order_by(step.place.desc(), step.ordinal.desc()).limit(_STEPS))
    return [GaugeStep(*row) for row in reversed(rows)]
