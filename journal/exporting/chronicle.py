"""The whole corrected story of a campaign, arranged for reading."""

from dataclasses import dataclass
from itertools import groupby

from domain.model.sheet_view import SheetView
from domain.story.wording import GAME_SESSION
from domain.text import NOTHING, Text, counted, joined
from journal.formats.figures import day
from journal.queries.reader import Reader, Summary
from journal.review.arc import Arcs, arcs
from journal.review.recap import Scene, happenings, scenes, session_title
from projections.fights import Fight
from projections.log.entry import Entry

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


def chronicle(reader: Reader) -> Chronicle:
    fights = {fight.number: fight for fight in reader.fights()}
    sessions = {session.number: session for session in reader.sessions()}
    chapters, happened = [], {entry.number: entry for entry in happenings(reader)}
    for number, run in groupby(happened.values(), lambda entry: entry.session):
        story = list(run)
        first = story[0]
        title = session_title(sessions.get(number or 0))
        subtitle = joined([first.scenario, day(first.date)], " · ")
        summary = reader.summary(number) if number else Summary()
        chapters.append(Chapter(number or 0, title, subtitle, summary, tuple(scenes(story, fights))))
    length = counted(len(sessions), Text("{n} game session", "{n} séance"), Text("{n} game sessions", "{n} séances"))
    return Chronicle(
        name=reader.overview().title,
        subtitle=joined([reader.game.title, length], " · "),
        caution=_HOLDS_SECRETS if reader.audience == "gm" else None,
        credit=reader.game.credit,
        chapters=tuple(chapters),
        fights=tuple(fights.values()),
        drifts=tuple(drift for drift in arcs(reader) if drift.shifts),
        threads=tuple(reader.threads()),
        fates=tuple(Fate(member.sheet, happened.get(member.left_in or 0)) for member in reader.party_members()),
    )
