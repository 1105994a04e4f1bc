"""The unit of work: one campaign, locked, in one transaction that appends its events and writes its projections."""

import re
from functools import lru_cache
from typing import Self

from sqlalchemy import Connection, event, text

from domain.campaign import Campaign
from domain.corrections.log_rewriter import LogChange
from domain.corrections.walk import Walk
from domain.model.action import Action
from domain.model.wording import Audience
from domain.prep import PrepEvent
from journal.storage.history import StoredHistory
from journal.storage.tables import stored_events
from projections import campaigns, prep, tables
from projections.campaigns import CampaignRow
from projections.descriptions import descriptions
from projections.names import names
from projections.projector import Projector
from projections.scope import Scope

_FLUSH_EVERY = 1000
"""In actions. A file's events and rows are written in batches, which bounds both its round trips and its memory."""
_WRITTEN_LATE = frozenset([*tables.metadata.tables, stored_events.name]) - {campaigns.campaigns.name, prep.prep.name}
_NAMES = {names.name, descriptions.name}
"""The check on secrecy reads these for each note of a file, and few actions write to them."""

# Without statistics Postgres picks the wrong indexes, and autovacuum sees nothing of a long import or of a server that
# lives for one command. So they are gathered each time that a campaign doubles.
_FIRST_ANALYSIS = 256
_TABLES = ", ".join([*tables.metadata.tables, stored_events.name])
_ANALYSE = text(f"SET LOCAL default_statistics_target = 10; ANALYZE (SKIP_LOCKED) {_TABLES}")


@lru_cache(maxsize=1024)
def _tables_in(statement: str) -> frozenset[str]:
    return _WRITTEN_LATE.intersection(re.findall(r"\w+", statement))


class UnitOfWork:
    """Nothing lasts unless `commit` is called.

    Events and rows wait in memory, so that many are written at once. They are written before any query on this
    connection that could read them: a query always sees what has been recorded.
    """

    def __init__(
        self, connection: Connection, history: StoredHistory, campaign: Campaign, row: CampaignRow | None = None
    ) -> None:
        """`row` says how far the campaign is projected; a new one has none."""
        self.connection, self.history, self.campaign, self.row = connection, history, campaign, row
        self.committed = self._projecting = self._flushing = False
        self._projector = Projector(connection, campaign.id, campaign.game, history)
        if row:
            self._projector.player_actions, self._projector.player_changes = row.player_actions, row.player_changes
        event.listen(connection, "before_cursor_execute", self._before_query)

    @classmethod
    def from_scratch(cls, connection: Connection, campaign: Campaign) -> Self:
        """For a campaign that holds only its first event."""
        return cls(connection, StoredHistory(connection, campaign.id, campaign.game), campaign)

    @property
    def out_of_step(self) -> bool:
        """Whether some correction has restated a state that the story doesn't give."""
        return self._projector.out_of_step

    def project(self, action: Action, walk: Walk | None = None) -> LogChange:
        """Projects the action that the campaign has just folded, and gives what it changes in the logs."""
        self.history.horizon, self._projecting = action.number, True
        try:
            change = self._projector.project(action, self.campaign.version, self.campaign.states, walk)
        finally:
            self._projecting = False
        if action.number >= _FIRST_ANALYSIS and action.number.bit_count() == 1:
            self.connection.execute(_ANALYSE)
        elif action.number % _FLUSH_EVERY == 0:
            self.flush()
        return change

    def project_prep(self, event: PrepEvent) -> None:
        prep.project(self.connection, self.campaign.id, self.campaign.game, event)

    def start_over(self, campaign: Campaign) -> None:
        """Empties the projections, and goes back to this campaign, which holds only its first event."""
        campaigns.forget(self.connection, campaign.id)
        self.campaign, self.history.met_damage = campaign, False
        self._projector = Projector(self.connection, campaign.id, campaign.game, self.history)

    def scope(self, audience: Audience) -> Scope:
        """For reading the campaign as this transaction has left it so far."""
        self.finish()
        row = campaigns.find(self.connection, self.campaign.id)
        assert row is not None
        return Scope(self.connection, row, audience, self.history)

    def finish(self) -> None:
        """All that `commit` does but to end the transaction, for a rebuild within someone else's."""
        self._projector.mark_reached(self.campaign)
        self.flush()

    def commit(self) -> None:
        self.finish()
        self.connection.commit()
        self.committed = True

    def flush(self) -> None:
        """Writes what waits. Neither a query nor a commit needs it called."""
        self._flushing = True
        try:
            self.history.stream.append(self.campaign.collect_events())
            if not self._projecting:  # A correction reads the old story while the new one's rows wait.
                self._projector.flush()
        finally:
            self._flushing = False

    def _before_query(self, _connection: Connection, _cursor: object, statement: str, *_: object) -> None:
        read = _tables_in(statement)
        if read and not self._flushing and (self._projector.names_wait or not read <= _NAMES):
            self.flush()
