"""A game session in short: its chapter without what is ordinary, and where it leaves everyone."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from domain.model.action import END
from domain.model.sheet_view import SheetView
from domain.story.offers import ANSWER, OFFER
from domain.text import Text
from journal.queries.sheets import Standing, open_threads, standing_at
from journal.queries.story import gauge_shifts
from journal.review import story
from journal.review.beats import Beats, beats
from journal.review.drift import LONG_RISE, Drift, drifts
from journal.review.story import Chapter, FightCard, Scene
from projections import chapters
from projections.log.entry import Entry
from projections.scope import Scope

STANDING = Text("Where everyone stands", "Où en est chacun")
THREADS = Text("Open threads", "Intrigues en cours")


@dataclass(frozen=True, kw_only=True)
class Recap:
    chapter: Chapter
    """Abridged: its scenes hold only entries and fights."""
    threads: tuple[SheetView, ...]
    party: tuple[SheetView, ...]
    warnings: tuple[Text, ...]


def recap(scope: Scope, session: int | None = None) -> Recap:
    """A game session with all that was put into words. By default the latest, even if it is open."""
    standing = standing_at(scope, session=session)
    whole = _chapter(scope, session)
    kept = {entry.number for entry in whole.entries if _matters(entry)} | whole.notable
    gauges = _recent_drifts(scope, standing, whole.number)
    return Recap(
        chapter=_abridged(whole, kept, beats(scope, whole.number)),
        threads=tuple(open_threads(scope, until=whole.number or None)),
        party=tuple(standing.party),
        warnings=(*standing.warnings, *(warning for drift in gauges for warning in drift.warnings(whole.number))),
    )


def highlights(scope: Scope, session: int | None = None) -> Chapter:
    """A game session with only its highlights, and how its fights ended."""
    whole = _chapter(scope, session)
    played = beats(scope, whole.number)
    kept = {beat.number for beat in played.beats if beat.reason or beat.verb == "end fight"}
    return _abridged(whole, kept, played)


def _chapter(scope: Scope, session: int | None) -> Chapter:
    if session is not None:
        chapters.places(scope, session)  # Refuses a game session that there never was.
    return story.chapter(scope, chapters.session_at(scope, END) if session is None else session)


def _matters(entry: Entry) -> bool:
    return entry.category in ("note", "joker", "gauge") or entry.verb == "resolve" or bool(entry.note)


def _abridged(whole: Chapter, kept: Collection[int], played: Beats) -> Chapter:
    """A wound and what mends it, or an offer and its answer, are told together: either of them alone misleads."""
    pairs = (*_mended(played), *_answered(played))
    told = {*kept, *(number for pair in pairs if any(one in kept for one in pair) for number in pair)}

    def shortened(scene: Scene) -> Iterator[story.Beat]:
        for beat in scene.beats:
            entries = tuple(entry for entry in story.entries_of(beat) if entry.number in told)
            yield from [replace(beat, entries=entries)] if isinstance(beat, FightCard) else entries

    scenes = (replace(scene, beats=tuple(shortened(scene))) for scene in whole.scenes)
    return replace(whole, scenes=tuple(scene for scene in scenes if scene.beats or scene.title), bookkeeping=())


def _mended(played: Beats) -> Iterator[tuple[int, int]]:
    """The number of each action that hurts someone, with that of the next one that makes them better."""
    sheets: dict[int, SheetView | None] = dict(played.sheets)
    hurt_by: dict[int, int] = {}
    for beat in played.beats:
        for who, after in beat.sheets.items():
            before, sheets[who] = sheets.get(who), after
            if before and after and _is_worse(after, than=before):
                hurt_by[who] = beat.number
            elif before and after and _is_worse(before, than=after) and who in hurt_by:
                yield hurt_by.pop(who), beat.number


def _answered(played: Beats) -> Iterator[tuple[int, int]]:
    """The number of each offer, with that of its answer."""
    offered: dict[int, int] = {}
    for beat in played.beats:
        if beat.verb == OFFER:
            offered[beat.involves[0]] = beat.number
        elif beat.verb == ANSWER and beat.involves[0] in offered:
            yield offered.pop(beat.involves[0]), beat.number


def _is_worse(sheet: SheetView, *, than: SheetView) -> bool:
    guards = sheet.guard, than.guard
    return sheet.out > than.out or bool(guards[0] and guards[1] and guards[0].value < guards[1].value)


def _recent_drifts(scope: Scope, standing: Standing, last: int) -> list[Drift]:
    """The drifts up to a game session, read only as far back as it takes to find where each PC's rise began."""
    sessions, span = [known.number for known in chapters.sessions(scope)], LONG_RISE
    while True:
        since = max((number for number in sessions if number <= last - span), default=0)
        shifts = gauge_shifts(scope, since=since, until=last or None)
        found = drifts(scope.game, standing.gauges, standing.sheets, shifts)
        if not since or all(course.rising(last) < span for drift in found for course in drift.courses):
            return found
        span *= 2
