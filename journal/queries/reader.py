"""A campaign as one audience may read it. The audience is fixed when the reader is made, on the server."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from copy import copy
from dataclasses import dataclass, replace
from typing import Self
from uuid import UUID

from domain import limits
from domain.analysis import what_if
from domain.analysis.odds import Odds, odds
from domain.games.registry import game_called
from domain.model import sheet_view
from domain.model.action import StoryPosition, just_after
from domain.model.sheet_view import SheetView
from domain.model.state import AnyState, Gauge, Kind
from domain.model.wording import Audience
from domain.notation.tokens import check_text
from domain.notation.verb import Category
from domain.secrets import disclosure
from domain.story import players
from domain.story.annotations import Summarised, SummarisedForGm
from domain.text import Language, Text
from journal import samples
from journal.formats import pictures
from journal.queries import dossiers, fight_replay, offstage
from journal.queries.dossiers import Career, Dossier, Subject
from journal.queries.fight_replay import Step, WhatIf
from journal.queries.fight_reveal import Exposure, exposure
from journal.queries.offstage import PartyMember
from journal.queries.timeline import Chapter, landmarks_of, timeline
from journal.storage.store import Store
from projections import annotations, chapters, characters, fights, gauges, inbox, names, rolls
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


@dataclass(frozen=True, kw_only=True)
class Overview:
    """Where a campaign stands. It changes only when something changes for this audience."""

    name: str
    title: str
    """For the screen. It is the name, except for a sample."""
    system: str
    archived: bool
    actions: int
    change_counter: int


@dataclass(frozen=True, kw_only=True)
class Standing:
    """The table at one moment."""

    sheets: list[SheetView]
    party: list[SheetView]
    """The PCs, and the vehicles whose sheets players see."""
    session: int | None
    in_session: bool
    session_title: str
    scene: str
    fight: int | None
    round: int | None
    fights: int
    gauges: tuple[Gauge, ...]
    warnings: list[Text]
    notices: list[Text]


@dataclass(frozen=True)
class Summary:
    """The GM's account of a game session, in Markdown."""

    text: str = ""
    secret: str = ""
    """Always empty for players."""


def _end_of(scope: Scope, session: int | None) -> StoryPosition | None:
    """Where the next game session starts, if there is one."""
    return None if session is None else chapters.places(scope, session)[1]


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
            row = scope.campaign
            return Overview(
                name=row.name,
                title=samples.title_of(scope.connection, row),
                system=row.system,
                archived=row.archived,
                actions=scope.actions,
                change_counter=scope.change_counter,
            )

    def show(self, at: int | None = None, *, corrected: bool = False, all: bool = False) -> list[SheetView]:
        """The characters now; or right after action `at`, as they were known then or in the `corrected` story.

        Players have only the corrected one. With `all`, those who had left by then come after them.
        """
        with self._scope() as scope:
            if at is None:
                return characters.in_play(scope) + (offstage.departed(scope) if all else [])
            place = entries.after(scope, at) if corrected or not disclosure.sees_all(self.audience) else None
            state = self._known(scope, at) if place is None else scope.history.state_before(place)
            there = list(disclosure.sheets(self.game, state, self.audience).values())
            return there + (offstage.departed_by(scope, state, at, place) if all else [])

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
        """With `until`, nothing from after that game session."""
        with self._scope() as scope:
            return gauges.shifts(scope, _end_of(scope, until))

    def fights(self, first: int = 1, last: int | None = None, *, until: int | None = None) -> list[Fight]:
        """With `until`, as that game session left them."""
        with self._scope() as scope:
            return fights.between(scope, first, fights.count(scope) if last is None else last, _end_of(scope, until))

    def timeline(self) -> list[Chapter]:
        with self._scope() as scope:
            return timeline(scope)

    def landmarks(self, session: int) -> set[int]:
        with self._scope() as scope:
            return landmarks_of(scope, session)

    def fight_exposure(self, fight: int) -> Exposure:
        """Whether a fight is revealed, and which of its survivors have numbers that only its reveal gives players."""
        with self._scope() as scope:
            return exposure(scope, fight)

    def replay(self, fight: int) -> list[Step]:
        with self._scope() as scope:
            return fight_replay.replay(scope, fight)

    def what_if(self, fight: int, action: int, line: str, *, insert: bool = False) -> WhatIf:
        """The rest of a fight, with `line` in place of one action or, with `insert`, just after it."""
        with self._scope() as scope:
            return fight_replay.imagine(scope, fight, action, line, insert=insert)

    def odds(self, line: str) -> Odds:
        with self._scope() as scope:
            state = self._known(scope, None)
        return odds(self.game, *what_if.question(self.game, state, self.audience, line))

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
        kinds = (Summarised, SummarisedForGm) if disclosure.sees_all(self.audience) else (Summarised,)
        with self._scope() as scope:
            start, _ = chapters.places(scope, session)
            return Summary(*(annotations.latest(scope, k, start, just_after(start)).get(start, "") for k in kinds))

    def threads(self, session: int | None = None) -> list[SheetView]:
        """Those that are open now, or as a game session left them."""
        with self._scope() as scope:
            return offstage.open_threads(scope, _end_of(scope, session))

    def party_members(self) -> list[PartyMember]:
        with self._scope() as scope:
            return offstage.party_members(scope)

    def glossary(self, texts: Iterable[str]) -> Glossary:
        """With one query, what finds the mentions in any of these texts."""
        with self._scope() as scope:
            return names.glossary(scope, texts)

    def players(self) -> list[str]:
        """Those who have a PC."""
        with self._scope() as scope:
            return players.names(scope.present())

    def inbox(self, player: str) -> list[Whisper]:
        """One player's whispers and private notes, which outlast their PCs. The caller answers for who is asking."""
        check_text(player, limits.NAME)
        with self._scope() as scope:
            found = inbox.read(replace(scope, audience="player", player=player))
            if not found:
                players.called(scope.present(), player)
            return found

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
        """Now; or as known right after action `at`; or, in the corrected story, as a game session left it."""
        with self._scope() as scope:
            following = _end_of(scope, session)
            state = scope.history.state_before(following) if following else self._known(scope, at)
        state = disclosure.known_to(self.audience, state)
        panel, stage = self.game.panel, state.stage
        sheets = disclosure.sheets(self.game, state, self.audience)
        ours = {who for who, c in state.cast.items() if c.kind == "pc" or (c.kind == "vehicle" and c.sheet_revealed)}
        return Standing(
            sheets=list(sheets.values()),
            party=[sheet for who, sheet in sheets.items() if who in ours],
            session=stage.session or None,
            in_session=stage.in_session,
            session_title=stage.session_title,
            scene=stage.scene_title,
            fight=stage.fight.number if stage.fight else None,
            round=stage.fight.round if stage.fight else None,
            fights=stage.fights,
            gauges=(*self.game.gauges, *stage.gauges),
            warnings=[warning for pc in state.party for warning in panel.warnings(state, pc)],
            notices=list(panel.notices(state)),
        )

    def changes(self, at: int) -> list[Text]:
        """How the sheets right after action `at` differ from those after the one before."""
        with self._scope() as scope:
            after, before = (disclosure.sheets(self.game, self._known(scope, n), self.audience) for n in (at, at - 1))
        return sheet_view.changes(before, after)

    def _scope(self) -> AbstractContextManager[Scope]:
        return self._store.reading(self._id, self.audience)

    def _known(self, scope: Scope, at: int | None) -> AnyState:
        if at == 0:
            return self.game.start
        if at is None:
            return scope.present()
        if disclosure.sees_all(self.audience):
            return scope.history.state_after(scope.action_numbered(at))
        return scope.history.state_before(entries.after(scope, at))
