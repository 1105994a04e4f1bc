"""The whole corrected story of a campaign: its chapters, and what closes them."""

from dataclasses import dataclass, replace

from domain.model.sheet_view import SheetView
from domain.story.wording import GAME_SESSION
from domain.text import NOTHING, Text, counted, joined
from journal.queries.ending import Ending, ending
from journal.queries.overview import overview_of
from journal.queries.sheets import open_threads, party_members
from journal.review import story
from journal.review.arc import Arcs, arcs
from journal.review.story import Chapter
from journal.system.progress import Progress
from projections.log.entry import Entry
from projections.scope import Scope

EMPTY = Text("Nothing has been recorded yet.", "Rien n’a encore été enregistré.")
FATES = Text("What became of them", "Ce qu’ils sont devenus")
REVEALED = Text("What was hidden", "Ce qui était caché")
_HOLDS_SECRETS = Text(
    "The GM’s copy: it holds secrets. Don’t show it to players.",
    "Exemplaire du MJ : il contient des secrets. Ne le montrez pas aux joueurs.",
)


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
    drifts: tuple[Arcs, ...]
    """Of the gauges that have moved."""
    threads: tuple[SheetView, ...]
    fates: tuple[Fate, ...]
    """They close a campaign that goes on. Empty once it has an ending."""
    ending: Ending | None


def chronicle(scope: Scope, progress: Progress) -> Chronicle:
    headings, chapters, end = story.contents(scope), [], ending(scope)
    for done, heading in enumerate(headings, 1):
        chapters.append(story.chapter(scope, heading.number))
        progress(done, len(headings))
    happened = {entry.number: entry for told in chapters for entry in (*told.entries, *told.bookkeeping)}
    fates = () if end else (Fate(one.sheet, happened.get(one.left_in or 0)) for one in party_members(scope))
    if end:
        chapters[-1] = replace(chapters[-1], ending=())  # It is told after the gauges and threads.
    sessions = sum(heading.number > 0 for heading in headings)
    length = counted(sessions, Text("{n} game session", "{n} séance"), Text("{n} game sessions", "{n} séances"))
    return Chronicle(
        name=overview_of(scope).title,
        subtitle=joined([scope.game.title, length], " · "),
        caution=_HOLDS_SECRETS if scope.audience == "gm" else None,
        credit=scope.game.credit,
        chapters=tuple(told for told in chapters if told.number or told.scenes or told.ending),
        drifts=tuple(drift for drift in arcs(scope) if drift.shifts),
        threads=tuple(open_threads(scope, until=None)),
        fates=tuple(fates),
        ending=end,
    )
