"""A game session in short, written from its events."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from domain.model.sheet_view import SheetView
from domain.story.wording import BEFORE_SESSIONS, GAME_SESSION
from domain.text import Text, joined
from journal.formats.figures import day
from journal.queries.reader import Reader, Summary
from journal.review.drift import drifts
from projections.chapters import Session
from projections.fights import Fight
from projections.log.entry import Entry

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
class Move:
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
    moves: tuple[Move, ...]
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


def recap(reader: Reader, session: int | None = None) -> Recap:
    """By default of the latest game session, even if it is open. It is read at one moment, whatever is recorded."""
    with reader.read_transaction() as pinned:
        return _recap(pinned, session)


def _recap(reader: Reader, session: int | None) -> Recap:
    sessions = {known.number: known for known in reader.sessions()}
    number = max(sessions, default=None) if session is None else session
    story, standing, shifts = happenings(reader, number), reader.standing(session=number), reader.drift(until=number)
    gauges = drifts(reader.game, standing.gauges, standing.sheets, shifts)
    fought = [entry.fight for entry in story if entry.fight]
    fights = {fight.number: fight for fight in reader.fights(min(fought), max(fought), until=number)} if fought else {}
    notable = reader.landmarks(number or 0) | {shift.action for shift in shifts}
    moves = (
        Move(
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
        summary=reader.summary(number) if number else Summary(),
        scenes=tuple(_shortened(scenes(story, fights), notable)),
        latest=tuple(story[-_LATEST:]),
        moves=tuple(moves),
        threads=tuple(reader.threads(number)),
        party=tuple(standing.party),
        warnings=(*standing.warnings, *(warning for drift in gauges for warning in drift.warnings(number or 0))),
        for_gm=reader.audience == "gm",
    )


def happenings(reader: Reader, session: int | None = None) -> list[Entry]:
    """The corrected story, without what was only said about it, such as a star or a description."""
    return [entry for entry in reader.story(session) if entry.happens]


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
