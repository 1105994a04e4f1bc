"""A campaign as one audience may read it. The audience is fixed when the reader is made, on the server."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from copy import copy
from typing import Concatenate, ParamSpec, Self, TypeVar
from uuid import UUID

from domain.analysis.odds import Odds
from domain.games.registry import game_called
from domain.model import sheet_view
from domain.model.sheet_view import SheetView
from domain.model.state import Kind
from domain.model.wording import Audience
from domain.notation.verb import Category
from domain.secrets import disclosure
from domain.story import players
from domain.text import Language, Text
from journal.queries import dossiers, fight_replay, pictures
from journal.queries.dossiers import Career, Dossier, Subject
from journal.queries.fight_replay import Step, WhatIf
from journal.queries.fights import Exposure, exposure_of, fights_between
from journal.queries.overview import Overview, overview_of
from journal.queries.seat import inbox_of
from journal.queries.sheets import PartyMember, Standing, _known, open_threads, party_members, sheets_at, standing_at
from journal.queries.story import Summary, gauge_shifts, summary_of
from journal.queries.table import odds_of
from journal.queries.timeline import Chapter, landmarks_of, timeline
from journal.storage.store import Store
from projections import chapters, characters, names, rolls
from projections.chapters import Session
from projections.fights import Fight
from projections.gauges import Shift
from projections.inbox import Whisper
from projections.log import entries
from projections.log.entries import Filter
from projections.log.entry import Entry
from projections.names import Glossary
from projections.rolls import Tally
from projections.scope import Scope

__all__ = ["Overview", "Reader", "or_reader"]
P = ParamSpec("P")
T = TypeVar("T")


def or_reader(query: Callable[Concatenate[Scope, P], T]) -> Callable[Concatenate["Scope | Reader", P], T]:
    """Lets the pages that still hold a reader call a function of a scope."""

    def either(source: "Scope | Reader", /, *arguments: P.args, **options: P.kwargs) -> T:
        with nullcontext(source) if isinstance(source, Scope) else source._scope() as scope:
            return query(scope, *arguments, **options)

    return either


class Reader:
    def __init__(self, store: Store, campaign: str | UUID, audience: Audience) -> None:
        self._store, self.audience = store, audience
        row = store.open(campaign)
        self._id, self.game = row.campaign_id, game_called(row.system)

    @contextmanager
    def read_transaction(self) -> Iterator[Self]:
        """A reader whose answers all come from the same moment, whatever is recorded meanwhile. For one thread."""
        with self._store.read_transaction(self._id) as store:
            pinned = copy(self)
            pinned._store = store
            yield pinned

    def overview(self) -> Overview:
        with self._scope() as scope:
            return overview_of(scope)

    def show(self, at: int | None = None, *, corrected: bool = False, all: bool = False) -> list[SheetView]:
        with self._scope() as scope:
            return sheets_at(scope, at, corrected=corrected, all=all)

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
        """Oldest first. A limit keeps the latest, or with `after` the earliest. `unrevealed` keeps the secrets that still are."""
        wanted = Filter(
            search=search,
            character=character,
            session=session,
            category=category,
            after=after,
            before=before,
            unrevealed=unrevealed,
            language=language,
        )
        with self._scope() as scope:
            return entries.page(scope, wanted, limit)

    def story(self, session: int | None = None) -> list[Entry]:
        """The corrected story: no undo, nothing struck out, each amendment in its original's place."""
        with self._scope() as scope:
            return entries.story(scope, session)

    def drift(self, *, until: int | None = None) -> list[Shift]:
        with self._scope() as scope:
            return gauge_shifts(scope, until=until)

    def fights(self, first: int = 1, last: int | None = None, *, until: int | None = None) -> list[Fight]:
        with self._scope() as scope:
            return fights_between(scope, first, last, until=until)

    def timeline(self) -> list[Chapter]:
        with self._scope() as scope:
            return timeline(scope)

    def landmarks(self, session: int) -> set[int]:
        with self._scope() as scope:
            return landmarks_of(scope, session)

    def fight_exposure(self, fight: int) -> Exposure:
        with self._scope() as scope:
            return exposure_of(scope, fight)

    def replay(self, fight: int) -> list[Step]:
        with self._scope() as scope:
            return fight_replay.replay(scope, fight)

    def what_if(self, fight: int, action: int, line: str, *, insert: bool = False) -> WhatIf:
        """The rest of a fight, with `line` in place of one action or, with `insert`, just after it."""
        with self._scope() as scope:
            return fight_replay.imagine(scope, fight, action, line, insert=insert)

    def odds(self, line: str) -> Odds:
        with self._scope() as scope:
            return odds_of(scope, line)

    def subjects(
        self,
        *,
        search: str = "",
        kinds: Sequence[Kind] = (),
        gone: bool = True,
        limit: int | None = None,
        skip: int = 0,
    ) -> list[Subject]:
        """The characters and the lore that have a dossier."""
        with self._scope() as scope:
            return dossiers.subjects(scope, search=search, kinds=kinds, gone=gone, limit=limit, skip=skip)

    def census(self, search: str = "") -> dict[Kind, int]:
        with self._scope() as scope:
            return dossiers.census(scope, search)

    def career(self, name: str) -> Career:
        with self._scope() as scope:
            return dossiers.career(scope, name)

    def about(self, name: str, *, before: int | None = None, limit: int | None = None) -> Dossier:
        """`before` and `limit` page through its entries."""
        with self._scope() as scope:
            return dossiers.dossier(scope, name, before=before, limit=limit)

    def picture(self, picture_hash: str) -> bytes | None:
        """A picture as WebP, if a subject that this audience knows shows it now."""
        with self._scope() as scope:
            return pictures.shown(scope, picture_hash)

    def portraits(self) -> dict[str, str]:
        """The hash of each character's picture, by `pictures.portrait_key`."""
        with self._scope() as scope:
            return pictures.portraits(scope)

    def dossiers(self) -> list[Dossier]:
        """Every dossier, whole. `subjects` is much quicker."""
        with self._scope() as scope:
            return dossiers.every(scope)

    def summary(self, session: int) -> Summary:
        with self._scope() as scope:
            return summary_of(scope, session)

    def threads(self, session: int | None = None) -> list[SheetView]:
        with self._scope() as scope:
            return open_threads(scope, until=session)

    def party_members(self) -> list[PartyMember]:
        with self._scope() as scope:
            return party_members(scope)

    def glossary(self, texts: Iterable[str]) -> Glossary:
        """With one query, what finds the mentions in any of these texts."""
        with self._scope() as scope:
            return names.glossary(scope, texts)

    def players(self) -> list[str]:
        """Those who have a PC."""
        with self._scope() as scope:
            return players.names(scope.present())

    def inbox(self, player: str) -> list[Whisper]:
        with self._scope() as scope:
            return inbox_of(scope, player)

    def sessions(self) -> list[Session]:
        with self._scope() as scope:
            return chapters.sessions(scope)

    def names(self, limit: int | None = None) -> list[str]:
        with self._scope() as scope:
            return characters.names(scope, limit)

    def tallies(self, session: int | None = None) -> list[Tally]:
        with self._scope() as scope:
            return rolls.tallies(scope, session)

    def standing(self, *, at: int | None = None, session: int | None = None) -> Standing:
        with self._scope() as scope:
            return standing_at(scope, at=at, session=session)

    def changes(self, at: int) -> list[Text]:
        """How the sheets right after action `at` differ from those after the one before."""
        with self._scope() as scope:
            after, before = (disclosure.sheets(self.game, _known(scope, n), self.audience) for n in (at, at - 1))
        return sheet_view.changes(before, after)

    def _scope(self) -> AbstractContextManager[Scope]:
        return self._store.reading(self._id, self.audience)
