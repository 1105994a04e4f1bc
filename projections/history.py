"""The corrected story: an index over the stream, and checkpoints from which to fold it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any
from uuid import UUID

import msgspec
from sqlalchemy import Connection, Executable, Row, bindparam, case, func, select, update

from domain.action import Action, ActionTaken, Moment
from domain.event import Event
from domain.game import AnyGame
from domain.state import AnyState
from projections.rows import Rows, any_of, packed
from projections.tables import actions, checkpoints, entries

Stream = Callable[[int, int], Iterable[Event]]
"""A campaign's events, from one version to another."""

CHECKPOINT_EVERY = 13
_CHUNK = 500
_NEAR = 100
_END = 2**31 - 1

_OURS = actions.c.campaign_id == bindparam("campaign")
_STANDS = actions.c.struck_by.is_(None) & ~actions.c.is_undo
_BY_NUMBER = select(actions).where(_OURS, actions.c.number == bindparam("number"))
_BY_ID = select(actions).where(_OURS, actions.c.id == bindparam("id"))
_STORY = (
    select(actions.c.place, actions.c.first_version, actions.c.last_version, actions.c.player_number)
    .where(_OURS, _STANDS, actions.c.place >= bindparam("start"), actions.c.place < bindparam("stop"))
    .order_by(actions.c.place)
    .limit(_CHUNK)
)
_CHECKPOINT = (
    select(checkpoints)
    .where(checkpoints.c.campaign_id == bindparam("campaign"), checkpoints.c.place <= bindparam("place"))
    .order_by(checkpoints.c.place.desc())
    .limit(1)
)


def project_checkpoint(rows: Rows, moment: Moment) -> None:
    if moment.action.head.place % CHECKPOINT_EVERY == 0:
        rows.add(checkpoints, place=moment.action.head.place, state_before=packed(moment.before))


class StoredHistory:
    """The domain's `History`. A writer passes `flush`, so that it reads what it has not yet written out."""

    def __init__(
        self,
        connection: Connection,
        campaign_id: UUID,
        game: AnyGame,
        stream: Stream,
        flush: Callable[[], None] = lambda: None,
    ) -> None:
        self.connection, self.campaign_id, self.game = connection, campaign_id, game
        self._stream, self._flush = stream, flush

    def action(self, number: int) -> Action:
        return next(self._load([self.indexed(number)]))

    def with_id(self, id: UUID) -> Action | None:
        return next(self._load(self._rows(_BY_ID, id=id)), None)

    def indexed(self, number: int) -> Row[Any]:
        return self._rows(_BY_NUMBER, number=number)[0]

    def struck_by(self, number: int) -> int | None:
        by: int | None = self.indexed(number).struck_by
        return by

    def player_numbers(self, numbers: Iterable[int]) -> list[int]:
        """The numbers by which players know these actions, for those that are not secret.

        A secret amendment to an open action has such a number too, but only for the undo that players take it for.
        """
        told = (entries.c.campaign_id == actions.c.campaign_id) & (entries.c.number == actions.c.number)
        found = self._rows(
            select(actions.c.player_number)
            .join(entries, told & (entries.c.audience == "gm"))
            .where(_OURS, actions.c.number == any_of(numbers), ~entries.c.secret)
        )
        return sorted(row.player_number for row in found if row.player_number)

    def strike(self, correction: Action) -> int:
        """Marks what a correction strikes out and brings back, and gives the first place that it touches."""
        assert correction.retraction is not None
        places = []
        for numbers, by in (correction.retraction.struck, correction.number), (correction.retraction.restored, None):
            if numbers:
                marked = update(actions).where(_OURS, actions.c.number == any_of(numbers)).values(struck_by=by)
                places += [row.place for row in self._rows(marked.returning(actions.c.place))]
        return int(min(places))

    def latest(self) -> int | None:
        found = self._rows(select(actions.c.number).where(_OURS, _STANDS).order_by(actions.c.number.desc()).limit(1))
        return found[0].number if found else None

    def imported(self, number: int | None) -> Mapping[int, int]:
        which = _STANDS if number is None else actions.c.number == number
        batch = self._rows(select(func.max(actions.c.batch)).where(_OURS, which, actions.c.batch.is_not(None)))[0][0]
        if batch is None:
            return {}
        # An amendment to one of its actions has taken that action's place, and goes with the rest.
        places = select(actions.c.place).where(_OURS, actions.c.batch == batch, actions.c.place == actions.c.number)
        found = self._rows(select(actions.c.number, actions.c.place).where(_OURS, _STANDS, actions.c.place.in_(places)))
        return {row.number: row.place for row in found}

    def corrected_from(self, first: int) -> int | None:
        of_file = _OURS & (actions.c.batch == first) & actions.c.struck_by.is_(None)
        corrections = select(actions).where(of_file, actions.c.is_undo | (actions.c.place < first))
        for action in self._load(self._rows(corrections.order_by(actions.c.number.desc()))):
            assert action.retraction is not None
            if min(action.head.place, *action.retraction.struck, *action.retraction.restored) < first:
                return action.number
        return None

    def sources(self) -> Iterator[tuple[int, UUID, str | None]]:
        """Each action's number and id, with the row that brought it in, unless its file was undone as a whole."""
        batches = select(actions.c.batch).where(_OURS, _STANDS, actions.c.batch.is_not(None)).distinct()
        source = case((actions.c.batch.in_(batches), actions.c.source))
        found = select(actions.c.number, actions.c.id, source.label("source")).where(_OURS).order_by(actions.c.number)
        return ((row.number, row.id, row.source) for row in self._rows(found))

    def state_before(self, place: int) -> AnyState:
        state, start = self.game.start, 1
        for checkpoint in self._rows(_CHECKPOINT, place=place):
            state, start = msgspec.json.decode(checkpoint.state_before, type=self.game.state_type), checkpoint.place
        for action in self.story(start, place):
            state = action.played(state).after
        return state

    def story(self, start: int, stop: int = _END) -> Iterator[Action]:
        for chunk in self._chunks(start, stop):
            yield from self._load(chunk)

    def moments(self, state: AnyState, start: int, stop: int = _END) -> Iterator[tuple[Moment, int | None]]:
        """The story played on from `state`, each action with the number by which players know it."""
        for chunk in self._chunks(start, stop):
            for row, action in zip(chunk, self._load(chunk), strict=True):
                moment = action.played(state)
                state = moment.after
                yield moment, row.player_number

    def _chunks(self, start: int, stop: int) -> Iterator[Sequence[Row[Any]]]:
        while start < stop and (chunk := self._rows(_STORY, start=start, stop=stop)):
            yield chunk
            start = chunk[-1].place + 1 if len(chunk) == _CHUNK else stop

    def _rows(self, statement: Executable, **values: object) -> Sequence[Row[Any]]:
        self._flush()
        return self.connection.execute(statement, {"campaign": self.campaign_id, **values}).all()

    def _load(self, index: Sequence[Row[Any]]) -> Iterator[Action]:
        """Reads neighbouring actions in one query: only amendments lie far from their place."""
        runs: list[list[Row[Any]]] = []
        for row in index:
            if runs and 0 < row.first_version - runs[-1][-1].last_version <= _NEAR:
                runs[-1].append(row)
            else:
                runs.append([row])
        for run in runs:
            first = run[0].first_version
            events = list(self._stream(first, run[-1].last_version))
            for row in run:
                head, *rest = events[row.first_version - first : row.last_version - first + 1]
                assert isinstance(head, ActionTaken)
                yield Action(head, tuple(rest))
