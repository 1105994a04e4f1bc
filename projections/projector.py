"""Feeds actions to every projection. The same code serves a live action and a rebuild, so the two agree."""

from collections.abc import Callable
from uuid import UUID

from sqlalchemy import Connection

from domain.action import Action, Moment
from domain.disclosure import Telling
from domain.game import AnyGame
from domain.state import AnyState
from projections import chapters, fights, gauges, rolls, tables
from projections.characters import Cast
from projections.entries import Log
from projections.history import StoredHistory, Stream, project_checkpoint
from projections.rows import Rows

_BATCH = 1000
_OF_THE_STORY = (
    tables.checkpoints,
    tables.chapters,
    tables.characters,
    tables.gauge_steps,
    tables.fights,
    tables.rolls,
)


class Projector:
    """Writes in the caller's transaction, and never commits. `append` stores the events that it is about to read."""

    def __init__(
        self,
        connection: Connection,
        campaign_id: UUID,
        game: AnyGame,
        stream: Stream,
        player_actions: int,
        append: Callable[[], None],
    ) -> None:
        self.player_actions = player_actions
        self.history = StoredHistory(connection, campaign_id, game, stream, self._flush_rows)
        self._connection, self._game, self._append = connection, game, append
        self._rows = Rows(campaign_id)
        self._log = Log(self._rows, self.history)
        self._cast = Cast(campaign_id, game)
        self._waiting = 0

    def project(self, action: Action, first_version: int, before: AnyState, after: AnyState) -> Telling:
        """Takes the campaign's state around the action, and gives the GM's entry."""
        if action.retraction is None:
            return self._tell(action.played(before), self._index(action, first_version, seen=not action.head.secret))
        undone = self._log.undone(action, before, after, "player")
        # A secret amendment to an open action reads, for players, as an undo.
        as_undo = action.is_undo or action.head.secret
        number = self._index(action, first_version, seen=undone is not None or not as_undo)
        start = self.history.strike(action)
        self._log.strike(action, start)
        told = self._retell(start, action.number) or self._log.undone(action, before, after, "gm")
        assert told is not None
        if action.is_undo:
            self._log.project_undo(action, "gm", action.number, told, secret=number is None)
        if as_undo and undone and number:
            self._log.project_undo(action, "player", number, undone, secret=False)
        return told

    def flush(self) -> None:
        self._flush_rows()
        self._cast.flush(self._connection)

    def _flush_rows(self) -> None:
        """All that the history reads."""
        self._append()
        self._rows.flush(self._connection)
        self._waiting = 0

    def _index(self, action: Action, first_version: int, *, seen: bool) -> int | None:
        head = action.head
        self.player_actions += seen
        number = self.player_actions if seen else None
        self._rows.add(
            tables.actions,
            number=head.number,
            id=head.id,
            place=head.place,
            first_version=first_version,
            last_version=first_version + len(action.events),
            is_undo=action.is_undo,
            struck_by=None,
            player_number=number,
            batch=head.batch,
            source=head.source,
        )
        return number

    def _tell(self, moment: Moment, player_number: int | None) -> Telling:
        if max(self._waiting, self._cast.waiting) >= _BATCH:
            self.flush()
        self._waiting += 1
        project_checkpoint(self._rows, moment)
        chapters.project(self._rows, moment)
        fights.project(self._rows, moment)
        rolls.project(self._rows, moment)
        gauges.project(self._rows, self._game, moment, player_number)
        self._cast.project(moment)
        return self._log.project(moment, player_number)

    def _retell(self, start: int, correction: int) -> Telling | None:
        """Projects the story again from a corrected place on. Struck-out entries keep the words that they had."""
        state, told = self.history.state_before(start), None
        for table in (*_OF_THE_STORY, tables.entries):
            # The upper bound keeps a rebuild from walking over the rows that it has just deleted.
            tail = table.delete().where(
                table.c.campaign_id == self.history.campaign_id, table.c.place.between(start, correction)
            )
            self._connection.execute(
                tail.where(table.c.in_story, ~table.c.retracted) if table is tables.entries else tail
            )
        self._cast.rewind(state, start)
        for moment, player_number in self.history.moments(state, start, correction):
            retold = self._tell(moment, player_number)
            told = retold if moment.action.number == correction else told
        return told
