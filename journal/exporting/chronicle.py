"""The whole corrected story of a campaign, arranged for reading."""

from dataclasses import dataclass
from itertools import groupby

from domain.model.sheet_view import SheetView
from domain.story.wording import GAME_SESSION
from domain.text import NOTHING, Text, counted, joined
from journal.formats.numbers_and_dates import day
from journal.queries.fights import fights_between
from journal.queries.overview import overview_of
from journal.queries.sheets import open_threads, party_members
from journal.queries.story import Summary, happenings, summary_of
from journal.review.arc import Arcs, arcs
from journal.review.recap import Scene, scenes, session_title
from projections.chapters import sessions as game_sessions
from projections.fights import Fight
from projections.log.entry import Entry
from projections.scope import Scope

EMPTY = Text("Nothing has been recorded yet.", "Rien n’a encore été enregistré.")
FATES = Text("What became of them", "Ce qu’ils sont devenus")
_HOLDS_SECRETS = Text(
    "The GM’s copy: it holds secrets. Don’t show it to players.",
    "Exemplaire du MJ : il contient des secrets. Ne le montrez pas aux joueurs.",
)


@dataclass(frozen=True)
class Chapter:
    number: int
    """Of its game session; 0 before the first."""
    title: Text
    subtitle: Text
    summary: Summary
    scenes: tuple[Scene, ...]


@dataclass(frozen=True)
class Fate:
    """What became of a PC: how they left the party, or else how they stand."""

    sheet: SheetView
    departure: Entry | None

    @property
    def text(self) -> Text:
        if self.departure is None:
            return NOTHING
        when = GAME_SESSION(n=self.departure.session) if self.departure.session else NOTHING
        return joined([when, self.departure.text], " · ")


@dataclass(frozen=True, kw_only=True)
class Chronicle:
    name: str
    subtitle: Text
    caution: Text | None
    credit: Text
    chapters: tuple[Chapter, ...]
    fights: tuple[Fight, ...]
    drifts: tuple[Arcs, ...]
    """Of the gauges that have moved."""
    threads: tuple[SheetView, ...]
    fates: tuple[Fate, ...]


def chronicle(scope: Scope) -> Chronicle:
    fights = {fight.number: fight for fight in fights_between(scope, until=None)}
    sessions = {session.number: session for session in game_sessions(scope)}
    chapters, happened = [], {entry.number: entry for entry in happenings(scope)}
    for number, run in groupby(happened.values(), lambda entry: entry.session):
        story = list(run)
        first = story[0]
        title = session_title(sessions.get(number or 0))
        subtitle = joined([first.scenario, day(first.date)], " · ")
        summary = summary_of(scope, number)
        chapters.append(Chapter(number or 0, title, subtitle, summary, tuple(scenes(story, fights))))
    length = counted(len(sessions), Text("{n} game session", "{n} séance"), Text("{n} game sessions", "{n} séances"))
    return Chronicle(
        name=overview_of(scope).title,
        subtitle=joined([scope.game.title, length], " · "),
        caution=_HOLDS_SECRETS if scope.audience == "gm" else None,
        credit=scope.game.credit,
        chapters=tuple(chapters),
        fights=tuple(fights.values()),
        drifts=tuple(drift for drift in arcs(scope) if drift.shifts),
        threads=tuple(open_threads(scope, until=None)),
        fates=tuple(Fate(member.sheet, happened.get(member.left_in or 0)) for member in party_members(scope)),
    )
