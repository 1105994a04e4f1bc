"""A game session in short, written from its events."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from domain.model.sheet_view import SheetView
from domain.story.wording import BEFORE_SESSIONS, GAME_SESSION
from domain.text import Text, joined
from journal.formats.numbers_and_dates import day
from journal.queries.fights import fights_between
from journal.queries.sheets import Standing, open_threads, standing_at
from journal.queries.story import Summary, gauge_shifts, happenings, summary_of
from journal.queries.timeline import landmarks_of
from journal.review.drift import LONG_RISE, Drift, drifts
from projections import chapters
from projections.chapters import Session
from projections.fights import Fight
from projections.log.entry import Entry
from projections.scope import Scope

UNDER_WAY = Text("under way", "en cours")
MOVES = Text("How the gauges moved", "L’évolution des jauges")
STANDING = Text("Where everyone stands", "Où en est chacun")
THREADS = Text("Open threads", "Intrigues en cours")
FOR_GM = Text("For the GM alone", "Réservé au MJ")
QUIET = Text("Nothing of note has happened yet.", "Rien de notable pour l’instant.")
_LATEST = 4


@dataclass(frozen=True)
class Passage:
    """Entries that follow one another, all in one fight or all outside any."""

    fight: Fight | None
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Scene:
    title: str
    passages: tuple[Passage, ...]


@dataclass(frozen=True, kw_only=True)
class NetShift:
    """What one game session did to one PC's gauge."""

    character: str
    colour_rank: int | None
    gauge: str
    before: int
    after: int
    causes: tuple[Text, ...]

    @property
    def text(self) -> Text:
        return joined([f"{self.gauge} {self.before} → {self.after} (", joined(self.causes), ")"], "")


@dataclass(frozen=True, kw_only=True)
class Recap:
    session: Session | None
    """None while the campaign has had no game session."""
    open: bool
    scenario: str
    summary: Summary
    scenes: tuple[Scene, ...]
    latest: tuple[Entry, ...]
    """Its last few actions, however ordinary."""
    moves: tuple[NetShift, ...]
    threads: tuple[SheetView, ...]
    party: tuple[SheetView, ...]
    warnings: tuple[Text, ...]
    for_gm: bool

    @property
    def title(self) -> Text:
        return session_title(self.session)

    @property
    def subtitle(self) -> Text:
        return joined(
            [self.scenario, day(self.session.date) if self.session else "", UNDER_WAY if self.open else ""], " · "
        )

    @property
    def fights(self) -> list[Fight]:
        return list(dict.fromkeys(p.fight for scene in self.scenes for p in scene.passages if p.fight))

    @property
    def entries(self) -> list[Entry]:
        return [entry for scene in self.scenes for passage in scene.passages for entry in passage.entries]


def recap(scope: Scope, session: int | None = None, story: Sequence[Entry] | None = None) -> Recap:
    """The recap of a game session, by default the latest, even if it is open. `story` may abridge what happens in it."""
    sessions = {known.number: known for known in chapters.sessions(scope)}
    number = max(sessions, default=None) if session is None else session
    story, standing = happenings(scope, number) if story is None else story, standing_at(scope, session=number)
    gauges = _recent_drifts(scope, standing, sessions, number)
    fought = [entry.fight for entry in story if entry.fight]
    fights = fights_between(scope, min(fought), max(fought), until=number) if fought else []
    moves = (
        NetShift(
            character=course.name,
            colour_rank=course.colour_rank,
            gauge=drift.gauge.name,
            before=own[0].before,
            after=own[-1].after,
            causes=tuple(dict.fromkeys(shift.cause_label for shift in own)),
        )
        for drift in gauges
        for course in drift.courses
        if (own := course.by_session.get(number or 0))
    )
    return Recap(
        session=sessions.get(number or 0),
        open=standing.in_session and number == max(sessions, default=None),
        scenario=story[0].scenario if story else "",
        summary=summary_of(scope, number),
        scenes=tuple(_shortened(scenes(story, {fight.number: fight for fight in fights}), notable_in(scope, number))),
        latest=tuple(story[-_LATEST:]),
        moves=tuple(moves),
        threads=tuple(open_threads(scope, until=number)),
        party=tuple(standing.party),
        warnings=(*standing.warnings, *(warning for drift in gauges for warning in drift.warnings(number or 0))),
        for_gm=scope.audience == "gm",
    )


def _recent_drifts(scope: Scope, standing: Standing, sessions: Collection[int], last: int | None) -> list[Drift]:
    """The drifts up to a game session, read only as far back as it takes to find where each PC's rise began."""
    latest, span = last or 0, LONG_RISE
    while True:
        since = max((number for number in sessions if number <= latest - span), default=0)
        found = drifts(scope.game, standing.gauges, standing.sheets, gauge_shifts(scope, since=since, until=last))
        if not since or all(course.rising(latest) < span for drift in found for course in drift.courses):
            return found
        span *= 2


def notable_in(scope: Scope, session: int | None) -> set[int]:
    """The numbers of a game session's landmarks, and of its actions that shift a gauge."""
    shifts = gauge_shifts(scope, since=session or 0, until=session)
    return landmarks_of(scope, session or 0) | {shift.action for shift in shifts}


def session_title(session: Session | None) -> Text:
    if session is None:
        return BEFORE_SESSIONS
    return joined([GAME_SESSION(n=session.number), session.title], " · ")


def scenes(story: Sequence[Entry], fights: Mapping[int, Fight]) -> Iterator[Scene]:
    """One game session's story under headings. An entry that says no more than a heading does is left out."""
    for title, entries in groupby(story, lambda entry: entry.scene):
        passages = (
            Passage(fights.get(number or 0), tuple(entry for entry in run if entry.note or not _is_heading(entry)))
            for number, run in groupby(entries, lambda entry: entry.fight)
        )
        if told := tuple(passage for passage in passages if passage.fight or passage.entries):
            yield Scene(title, told)
        elif title:
            yield Scene(title, ())


def _is_heading(entry: Entry) -> bool:
    return entry.verb in ("session", "end session", "scene", "fight", "end fight")


def _shortened(whole: Iterable[Scene], notable: set[int]) -> Iterator[Scene]:
    for scene in whole:
        passages = (
            Passage(passage.fight, tuple(entry for entry in passage.entries if matters(entry, notable)))
            for passage in scene.passages
        )
        told = tuple(passage for passage in passages if passage.fight or passage.entries)
        if told or scene.title:
            yield Scene(scene.title, told)


def matters(entry: Entry, notable: set[int]) -> bool:
    """Whether a recap keeps an entry: notes, Jokers, gauge moves, landmarks, resolved threads and what has words."""
    always = entry.category in ("note", "joker", "gauge") or entry.verb == "resolve"
    return always or entry.number in notable or bool(entry.note)
