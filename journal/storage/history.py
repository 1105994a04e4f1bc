"""A campaign's past as it is stored: its events, found through the index of actions and folded from checkpoints."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from uuid import UUID

from eventsourcing.application import LRUCache
from sqlalchemy import Connection

from domain.campaign import Campaign
from domain.game import AnyGame
from domain.model.action import END, START, Action, ActionTaken, Offstage, Spelling, StoryPosition, Writing
from domain.model.roster import Roster
from domain.model.state import AnyCharacter, AnyState, CharacterId, Shelf
from journal.storage.stream import Stream
from projections import (
    castings,
    chapters,
    characters,
    checkpoints,
    descriptions,
    fights,
    names,
    names_read,
    shelf,
    shown_writings,
)
from projections.actions import ActionIndex, Span

_NEAR = 100
"""Actions that lie within so many events of each other are read in one query."""


class StoredHistory:
    """The domain's `History`, on Postgres. It only reads, and sees what the transaction has written so far."""

    def __init__(self, connection: Connection, campaign_id: UUID, game: AnyGame) -> None:
        self.stream, self.index = Stream(connection, campaign_id), ActionIndex(connection, campaign_id)
        self._connection, self._campaign_id, self._game = connection, campaign_id, game
        self.met_damage = False
        """A checkpoint was damaged. The answer was folded from the start instead, and a writer should rebuild."""
        self.horizon = END[0] - 1
        """No action is projected beyond it. In a rebuild, a query that looked there would walk every deleted row."""
        # A page or a correction asks for the same one several times running, and neither can ever change.
        self._last_action: Action | None = None
        self._last_states: LRUCache[int, AnyState] = LRUCache(maxsize=2)
        """Two, so that a look at the past doesn't cost a page its present."""

    def action(self, number: int) -> Action:
        if self._last_action is None or self._last_action.number != number:
            self._last_action = next(self._load([self.index.span(number)]))
        return self._last_action

    def actions(self, numbers: Iterable[int]) -> Iterator[Action]:
        return self._load(self.index.spans(numbers))

    def kept(self) -> set[int]:
        return self.index.kept()

    def count(self) -> int:
        return self.index.count()

    def fight_ends(self, number: int) -> tuple[StoryPosition, StoryPosition] | None:
        return fights.open_ends(self._connection, self._campaign_id, number)

    def places(self, numbers: Iterable[int]) -> list[StoryPosition]:
        return self.index.places(numbers)

    def player_numbers(self, numbers: Iterable[int]) -> list[int]:
        return self.index.player_numbers(numbers)

    def reveal_of(self, secret: int) -> int | None:
        return self.index.reveal_of(secret)

    def spellings_in(self, text: str) -> list[Spelling]:
        return names.spellings_in(self._connection, self._campaign_id, text)

    def names_read(self, subjects: Iterable[CharacterId]) -> set[tuple[CharacterId, str]]:
        return names_read.of(self._connection, self._campaign_id, subjects)

    def writings(self, subject: str) -> list[Writing]:
        return descriptions.standing(self._connection, self._campaign_id, subject)

    def shown_by(self, number: int) -> list[int]:
        return shown_writings.shown_by(self._connection, self._campaign_id, number)

    def with_id(self, id: UUID) -> Action | None:
        return next(self._load(self.index.with_id(id)), None)

    def struck_by(self, number: int) -> int | None:
        return self.index.struck_by(number)

    def latest(self) -> int | None:
        return self.index.latest()

    def roster(self) -> Roster:
        return castings.roster(self._connection, self._campaign_id)

    def latest_by(self, player: str, *, openly: bool = False) -> int | None:
        return self.index.latest_by(player, openly=openly)

    def imported(self, number: int | None) -> Mapping[int, StoryPosition]:
        return self.index.imported(number)

    def batch_of(self, number: int) -> Mapping[int, StoryPosition]:
        return self.index.in_batch(self.action(number).head.batch)

    def corrected_from(self, first: int) -> Iterator[Action]:
        for action in self._load(self.index.corrections_in_file(first)):
            assert action.retraction is not None
            if min(action.head.origin, *action.retraction.struck, *action.retraction.restored) < first:
                yield action

    def story(self, start: StoryPosition, stop: StoryPosition = END) -> Iterator[Action]:
        for spans in self.index.story(start, min(stop, (self.horizon + 1,))):
            yield from self._load(spans)

    def state_before(self, place: StoryPosition) -> AnyState:
        saved = self._checkpoint(min(place[0], self.horizon), corrected=True)
        state = replace(saved.state, shelf=self.shelf((saved.place,))) if saved else self._game.start
        for action in self.story((saved.place,) if saved else START, place):
            state = action.played(state).after
        return state

    def shelf(self, place: StoryPosition) -> Shelf:
        @cache
        def stored(who: CharacterId) -> AnyCharacter | None:
            try:
                return shelf.before(self._connection, self._campaign_id, self._game, who, place)
            except checkpoints.DamagedCheckpoint:
                self.met_damage, state = True, self._game.start
                for action in self.story(START, place):
                    state = action.played(state).after
                return state.shelf.get(who)

        return Shelf(stored)

    def offstage_called(self, typed: str, *, whole: bool) -> list[Offstage]:
        asked = self._connection, self._campaign_id, typed
        return [*names.offstage_aliased(*asked, whole=whole), *characters.offstage_called(*asked, whole=whole)]

    def ever_called(self, typed: str) -> list[tuple[CharacterId, str]]:
        return names.bearers(self._connection, self._campaign_id, typed)

    def session_start(self, number: int) -> StoryPosition | None:
        return chapters.start_of(self._connection, self._campaign_id, number)

    def state_after(self, number: int) -> AnyState:
        try:
            return self._last_states.get(number)
        except KeyError:
            self._last_states.put(number, state := self.load(number, self.index.span(number).last_version).state)
            return state

    def load(self, actions: int, version: int, name: str = "", archived: bool = False) -> Campaign:
        """The aggregate as it was at a version, when it had so many actions. Checkpoints serve as its snapshots."""
        saved = self._checkpoint(actions, corrected=False)
        events = self.stream.read(saved.version + 1 if saved else 1, version)
        if saved is None:
            campaign = Campaign.from_first_event(next(events))
        else:
            campaign = Campaign.resumed(self._campaign_id, saved.version, name, self._game)
            campaign.archived, campaign.actions, campaign.state = archived, saved.place - 1, saved.state
        for recorded in events:
            recorded.mutate(campaign)
        return campaign

    def _checkpoint(self, number: int, *, corrected: bool) -> checkpoints.Checkpoint | None:
        try:
            return checkpoints.nearest(self._connection, self._campaign_id, self._game, number, corrected=corrected)
        except checkpoints.DamagedCheckpoint:
            self.met_damage = True
            return None

    def _load(self, spans: Sequence[Span]) -> Iterator[Action]:
        """Reads neighbouring actions in one query: only corrections lie far from their place."""
        runs: list[list[Span]] = []
        for span in spans:
            if runs and 0 < span.first_version - runs[-1][-1].last_version <= _NEAR:
                runs[-1].append(span)
            else:
                runs.append([span])
        for run in runs:
            first = run[0].first_version
            events = [recorded.event for recorded in self.stream.read(first, run[-1].last_version)]
            for span in run:
                head, *rest = events[span.first_version - first : span.last_version - first + 1]
                assert isinstance(head, ActionTaken)
                yield Action(head, tuple(rest))
