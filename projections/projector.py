"""Feeds actions to every projection. The same code serves a live action and a rebuild, so the two agree."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any
from uuid import UUID

from sqlalchemy import Connection, Select, bindparam, select

from domain.campaign import Campaign
from domain.corrections.log_rewriter import LogChange, rewrite_log
from domain.corrections.plan import CorrectionPlan
from domain.corrections.walk import Walk
from domain.game import AnyGame
from domain.model.action import END, REVEAL_ACTION, START, Action, History, Moment
from domain.model.state import AnyCharacter, AnyState, CharacterId, Shelf
from domain.secrets import disclosure
from domain.secrets.narrator import Narrator
from domain.story import writings
from domain.story.lore import LoreWritten
from projections import actions, campaigns, checkpoints, shown_writings
from projections.characters import Cast, characters
from projections.descriptions import descriptions
from projections.log.writer import EntryWriter
from projections.names import names
from projections.registry import PROJECTIONS, Context
from projections.row_buffer import Rows

_MOST_WAITING = 1000


@cache
def _forgetting(*, sheets: bool) -> Select[Any]:
    """One statement that deletes a stretch of the story from each table that follows corrections, and perhaps the sheets."""
    stale = [one.table for one in PROJECTIONS if one.follows_corrections] + [characters] * sheets
    deletes = (
        table.delete().where(
            table.c.campaign_id == bindparam("campaign"),
            table.c.place >= bindparam("start"),
            table.c.place < bindparam("stop"),
        )
        for table in stale
    )
    return select().add_cte(*(delete.cte() for delete in deletes))


def _only_makes_lore(action: Action) -> bool:
    """It then borrows nothing from the shelf."""
    first = action.events[0] if action.events else None
    return isinstance(first, LoreWritten) and action.head.offstage == (first.character,)


class Projector:
    """Writes in the caller's transaction, and never commits. Rows wait until `flush`."""

    def __init__(self, connection: Connection, campaign_id: UUID, game: AnyGame, history: History) -> None:
        self.player_actions = self.player_changes = 0
        self.out_of_step = False
        """A correction restated something else than the story gives, as one made from a damaged cache could."""
        self._connection, self._campaign_id, self._game, self._history = connection, campaign_id, game, history
        self._rows, self._index = Rows(campaign_id), actions.ActionIndex(connection, campaign_id)
        self._entries, self._narrator = EntryWriter(campaign_id, self._rows), Narrator(game, history)
        self._cast = Cast(game)
        self._shelved: dict[CharacterId, AnyCharacter] = {}
        """Those whose rows of the shelf still wait, so that borrowing one needs no flush."""

    def project(self, action: Action, version: int, states: Sequence[AnyState], walk: Walk | None = None) -> LogChange:
        """Takes the action's last version, and the states that the aggregate went through in folding it.

        A correction that has just been decided brings its `walk`.
        """
        if action.retraction or action.head.command.verb == REVEAL_ACTION or self._cast.waiting >= _MOST_WAITING:
            self.flush()
        if action.retraction:
            walk = walk or Walk(self._history, CorrectionPlan.of(self._history, action))
            change = self._correct(action, walk, states[0], states[-1])
        else:
            moment = self._moment(action, states)
            self.out_of_step |= bool(action.head.offstage) and moment.after != states[-1]
            if action.head.shows is None and writings.coming_into_view(moment):
                self.flush()
            change = LogChange(list(self._narrator.lines(moment).values()), writings.shown_in(self._history, moment))
            number = self.player_actions + 1 if disclosure.sees("player", moment) else None
            self._tell(moment, number)
            self._entries.add(change.lines, number)
        told, seen = change.line("gm", action.number), change.line("player", action.number) is not None
        assert told is not None
        self.player_actions += seen
        self.player_changes += seen or change.players_notice
        shown_writings.project(self._rows, action.number, change.shows)
        actions.project(self._rows, action, version, self.player_actions if seen else None, secret=told.secret)
        checkpoints.project(self._rows, action.number, version - len(action.events) - 1, states[0])
        return change

    def mark_reached(self, campaign: Campaign) -> None:
        """Notes how far the campaign is projected."""
        campaigns.project(self._rows, campaign, self.player_actions, self.player_changes)

    @property
    def names_wait(self) -> bool:
        return self._rows.waits_for(names) or self._rows.waits_for(descriptions)

    def flush(self) -> None:
        self._cast.flush(self._rows)
        self._rows.flush(self._connection)
        self._shelved = {}

    def _moment(self, action: Action, states: Sequence[AnyState]) -> Moment:
        """The aggregate has folded it already, unless it needs the shelf."""
        if _only_makes_lore(action):
            return action.played(states[0])
        if action.head.offstage:
            stored, waiting = self._history.shelf(action.head.place), self._shelved
            return action.played(replace(states[0], shelf=Shelf(lambda who: waiting.get(who) or stored.get(who))))
        return Moment(action, states[0], states)

    def _tell(self, moment: Moment, player_number: int | None) -> None:
        context = Context(self._game, player_number)
        for projection in PROJECTIONS:
            projection.project(self._rows, moment, context)
        self._cast.project(moment)
        self._shelved.update((subject.id, subject) for subject in moment.shelved)

    def _correct(self, correction: Action, walk: Walk, before: AnyState, after: AnyState) -> LogChange:
        """Reads the old story to its end before it writes anything of the new one."""
        change = rewrite_log(self._game, self._history, correction, walk, before)
        start, state = walk.plan.start, walk.first
        numbers = actions.PlayerNumbers(self._index, {correction.number: self.player_actions + 1})
        first, touched = state, set[CharacterId]()
        reached = start
        for step in walk.again():
            touched.update(
                step.old.states[0].cast.keys() - step.old.before.cast.keys()
                if step.old and step.old.action.head.offstage
                else ()
            )
            if step.new:
                head = step.new.action.head
                checkpoints.revise(self._rows, reached, head.place, state)
                self._tell(step.new, None if head.secret else numbers[head.number])
                state, reached = step.new.after, head.place
        stop = min(walk.stop, (correction.number,))
        checkpoints.revise(self._rows, reached, stop, state)
        self.out_of_step = walk.new != after or (self.out_of_step and start != START)

        if walk.stop == END:
            self._cast.rewind(first, start, filter(None, map(first.shelf.get, touched - first.cast.keys())))
        else:  # The stories have rejoined, so everyone's latest sheet stands.
            self._cast = Cast(self._game)
        changes = [
            checkpoints.forgetting_revised(self._campaign_id, start, stop),
            *actions.striking(self._campaign_id, correction),
            *self._entries.rewrite(correction, change, numbers),
        ]
        together = _forgetting(sheets=walk.stop == END).add_cte(*(one.cte() for one in changes))
        self._connection.execute(together, {"campaign": self._campaign_id, "start": start, "stop": stop})
        self.flush()
        return change
