"""The reader that `Journal.read` gives. Each call is one query, on the campaign as it then stands."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Concatenate, ParamSpec, TypeVar
from uuid import UUID

from domain.analysis.odds import Odds
from domain.model.sheet_view import SheetView
from domain.model.wording import Audience
from domain.notation.verb import Category
from domain.text import Language
from journal.queries import dossiers, fight_replay, fights, seat, sheets, story, table
from journal.queries.dossiers import Dossier, Subject
from journal.queries.fight_replay import FightStep
from journal.queries.overview import Overview, overview_of
from journal.queries.sheets import Standing
from journal.queries.story import Summary
from journal.queries.timeline import Highlight
from journal.review.beats import best_moments
from journal.review.briefing import Briefing, briefing
from journal.storage.store import Store
from projections import chapters
from projections.fights import Fight
from projections.gauges import Shift
from projections.inbox import Whisper
from projections.log import entries
from projections.log.entry import Entry
from projections.scope import Scope

P = ParamSpec("P")
T = TypeVar("T")


class Reader:
    """One campaign, for one audience. docs/python-api.md says what each promised method returns."""

    def __init__(self, store: Store, campaign: str | UUID, audience: Audience | None) -> None:
        """With no audience it is the GM's, except that what is made to be shown is the players' version."""
        row = store.open(campaign)
        self._store, self._id, self.game = store, row.campaign_id, row.game
        self.audience: Audience = audience or "gm"
        self._shown_to: Audience = audience or "player"

    def show(self, at: int | None = None, *, corrected: bool = False, all: bool = False) -> list[SheetView]:
        return self.ask(sheets.sheets_at, at, corrected=corrected, all=all)

    def about(self, name: str) -> Dossier:
        return self.ask(dossiers.dossier, name)

    def dossiers(self) -> list[Dossier]:
        return self.ask(dossiers.every)

    def log(
        self,
        *,
        search: str | None = None,
        character: str | None = None,
        session: int | None = None,
        category: Category | None = None,
        after: int | None = None,
        before: int | None = None,
        limit: int | None = None,
        unrevealed: bool = False,
        language: Language | None = None,
    ) -> list[Entry]:
        wanted = entries.Filter(
            search=search,
            character=character,
            session=session,
            category=category,
            after=after,
            before=before,
            unrevealed=unrevealed,
            language=language,
        )
        return self.ask(entries.page, wanted, limit)

    def story(self, session: int | None = None) -> list[Entry]:
        return self.ask(entries.story, session)

    def inbox(self, player: str) -> list[Whisper]:
        return self.ask(seat.inbox_of, player)

    def drift(self) -> list[Shift]:
        return self.ask(story.gauge_shifts, until=None)

    def briefing(self) -> Briefing:
        return self.ask(briefing)

    def fights(self) -> list[Fight]:
        return self.ask(fights.fights_between, until=None)

    def replay(self, fight: int) -> list[FightStep]:
        return self.ask(fight_replay.replay, fight)

    def highlights(self, session: int | None = None) -> list[Highlight]:
        return self.ask(best_moments, session)

    def recap(
        self,
        session: int | None = None,
        language: Language = "en",
        *,
        audience: Audience | None = None,
        short: bool = False,
    ) -> str:
        from journal.review.markdown import recap_markdown

        with self.scope() as scope:
            shown = scope if (audience or self._shown_to) == "gm" else scope.for_players()
            return recap_markdown(shown, session, language, short=short)

    def odds(self, line: str) -> Odds:
        return self.ask(table.odds_of, line)

    # The manual promises nothing below.

    def scope(self) -> AbstractContextManager[Scope]:
        """A scope for several queries that must agree, whatever is recorded meanwhile. For one thread."""
        return self._store.reading(self._id, self.audience)

    def ask(self, query: Callable[Concatenate[Scope, P], T], /, *arguments: P.args, **options: P.kwargs) -> T:
        """The answer of any query, in a scope of its own."""
        with self.scope() as scope:
            return query(scope, *arguments, **options)

    def overview(self) -> Overview:
        return self.ask(overview_of)

    def standing(self) -> Standing:
        return self.ask(sheets.standing_at)

    def sessions(self) -> list[chapters.Session]:
        return self.ask(chapters.sessions)

    def summary(self, session: int) -> Summary:
        return self.ask(story.summary_of, session)

    def subjects(self) -> list[Subject]:
        return self.ask(dossiers.subjects)
