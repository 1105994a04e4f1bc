"""The unit of work: one campaign, locked, in one transaction that appends its events and writes its projections."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from secrets import randbelow
from typing import Self
from uuid import UUID, uuid4

from sqlalchemy import Connection, text

from domain.campaign import EVENTS as ABOUT_THE_CAMPAIGN
from domain.campaign import Campaign, Recorded, Taken
from domain.corrections.correcting import OutOfStep
from domain.corrections.log_rewriter import LogChange
from domain.corrections.walk import Walk
from domain.deciding import requests
from domain.deciding.decide import Decision
from domain.deciding.requests import ActionRequest
from domain.model.action import Action, ActionTaken
from domain.model.event import Event
from domain.model.telling import Roll
from domain.model.wording import Audience
from domain.prep import PrepEvent
from domain.text import Text, joined
from journal.storage import pictures
from journal.storage.history import StoredHistory
from journal.storage.tables import stored_events
from projections import campaigns, prep, tables
from projections.campaigns import CampaignRow
from projections.projector import Projector
from projections.scope import Scope

_FLUSH_EVERY = 1000
"""In actions. A file's events and rows are written in batches, which bounds both its round trips and its memory."""

# Without statistics Postgres picks the wrong indexes, and autovacuum sees nothing of a long import or of a server that
# lives for one command. So they are gathered each time that a campaign doubles.
_FIRST_ANALYSIS = 256
_TABLES = ", ".join([*tables.metadata.tables, stored_events.name])
_ANALYSE = text(f"SET LOCAL default_statistics_target = 10; ANALYZE (SKIP_LOCKED) {_TABLES}")


@dataclass(frozen=True)
class Receipt:
    """What an action brought about, in the words of whoever entered it. A player's private note has the number 0."""

    number: int
    sentence: Text
    note: str
    rolls: tuple[Roll, ...]
    secret: bool
    warnings: tuple[Text, ...] = ()

    @property
    def text(self) -> Text:
        return joined([self.sentence, self.note], " — ")


def now() -> datetime:
    return datetime.now(UTC)


def roll_die() -> int:
    return randbelow(6) + 1


def request_for(line: str, id: UUID | None = None, by: str = "") -> ActionRequest:
    """A request to record this line now, with fair dice for the faces that it leaves out."""
    return ActionRequest(id or uuid4(), line, now(), roll_die, by=by)


class UnitOfWork:
    """Nothing lasts unless `commit` is called. A refusal changes nothing, so a file's other lines can still be tried."""

    def __init__(
        self, connection: Connection, history: StoredHistory, campaign: Campaign, row: CampaignRow | None = None
    ) -> None:
        """`row` says how far the campaign is projected; a new one has none."""
        self.connection, self.history, self.campaign = connection, history, campaign
        self.committed = self.session_ended = False
        self.latest: tuple[Action, LogChange] | None = None
        """The last action that it recorded, and what that changed in the logs."""
        self.row = row
        self._projector = Projector(connection, campaign.id, campaign.game, history)
        if row:
            self._projector.player_actions, self._projector.player_changes = row.player_actions, row.player_changes

    @classmethod
    def from_scratch(cls, connection: Connection, campaign: Campaign) -> Self:
        """For a campaign that holds only its first event."""
        return cls(connection, StoredHistory(connection, campaign.id, campaign.game.key), campaign)

    @property
    def out_of_step(self) -> bool:
        """Whether some correction has restated a state that the story doesn't give."""
        return self._projector.out_of_step

    def record(self, request: ActionRequest) -> Receipt:
        """Decides a line, appends its events and projects them."""
        asked = requests.read(self.campaign.game, request.line)
        if not request.by:  # A player is refused any picture, and must not learn which are stored.
            pictures.require_named(self.connection, self.campaign.id, asked)
        if requests.needs_history(asked) or request.after or self._may_be_read():
            self.flush()
        try:
            return self._recorded(self.campaign.take(asked, request, self.history))
        except OutOfStep:  # Nothing was appended, and no die has been shown.
            self._rebuild()
            return self._recorded(self.campaign.take(asked, request, self.history))

    def record_as_played(self, request: ActionRequest, played: Decision) -> Receipt:
        """Records a line with the secrecy and the events that it had in another campaign."""
        asked = requests.read(self.campaign.game, request.line)
        assert not isinstance(asked, requests.Correction)
        pictures.require_named(self.connection, self.campaign.id, asked)
        if requests.needs_history(asked) or self._may_be_read():
            self.flush()
        return self._take(requests.AsPlayed(asked, played), request)

    def log(
        self, request: ActionRequest, events: Sequence[Event], note: str, *, secret: bool, chat: bool = True
    ) -> Receipt:
        """Records what happened in another tool, which no rule judges. Players have read a chat, so none of it is held."""
        if request.after or (not chat and self._may_be_read()):
            self.flush()
        return self._take(requests.Logged(Decision(tuple(events), secret), note, chat), request)

    def log_at(
        self, request: ActionRequest, events: Sequence[Event], note: str, *, secret: bool, number: int, replacing: bool
    ) -> Receipt:
        """Logs in place of a logged action, or right after it."""
        self.flush()
        decision = Decision(tuple(events), secret)
        return self._take(requests.Logged(decision, note, beside=number, replacing=replacing), request)

    def withdraw_logged(self, request: ActionRequest, numbers: Sequence[int]) -> Receipt:
        self.flush()
        return self._take(requests.Unlogged(numbers), request)

    def scope(self, audience: Audience) -> Scope:
        """For reading what has been saved, on this connection."""
        row = campaigns.find(self.connection, self.campaign.id)
        assert row is not None
        return Scope(self.connection, row, audience, self.history)

    def prepare(self, event: PrepEvent) -> None:
        self.campaign.prepare(event, now())
        prep.project(self.connection, self.campaign.id, self.campaign.game, event)

    def replay(self, stream: Iterable[Recorded]) -> None:
        """Folds and projects events that are already stored, and that follow the campaign's version."""
        gathered: list[Event] = []

        def project_gathered() -> None:
            if gathered:
                head, *events = gathered
                assert isinstance(head, ActionTaken)
                self._project(Action(head, tuple(events)))
                gathered.clear()

        for recorded in stream:
            part_of_an_action = not isinstance(recorded.event, ABOUT_THE_CAMPAIGN)
            if not part_of_an_action or isinstance(recorded.event, ActionTaken):
                project_gathered()
            recorded.mutate(self.campaign)
            if part_of_an_action:
                gathered.append(recorded.event)
            elif isinstance(recorded.event, PrepEvent):
                prep.project(self.connection, self.campaign.id, self.campaign.game, recorded.event)
        project_gathered()

    def flush(self) -> None:
        """Writes out the events and the rows that are waiting, so that queries in this transaction see them."""
        self.history.stream.append(self.campaign.collect_events())
        self._projector.flush()

    def restate(self) -> None:
        """Ends a replay: if it found the state out of step with the story, appends what sets it right."""
        if self.out_of_step:
            self.flush()
            self._project(self.campaign.restate(request_for(""), self.history))

    def save(self) -> None:
        """Writes everything, and leaves the transaction open."""
        self._projector.mark_reached(self.campaign)
        self.flush()

    def commit(self) -> None:
        if self.history.met_damage:
            self._rebuild()
        self.save()
        self.connection.commit()
        self.committed = True

    def _rebuild(self) -> None:
        """Heals the projections and the aggregate, from the events alone."""
        self.flush()
        events = self.history.stream.read(1, self.campaign.version)
        self.campaign = Campaign.from_first_event(next(events))
        self._projector = Projector(self.connection, self.campaign.id, self.campaign.game, self.history)
        self.history.met_damage = False
        campaigns.forget(self.connection, self.campaign.id)
        self.replay(events)
        self.restate()
        self.flush()

    def _take(self, asked: requests.FromAFile, request: ActionRequest) -> Receipt:
        return self._recorded(self.campaign.take(asked, request, self.history))

    def _may_be_read(self) -> bool:
        """Whether rows are waiting that the check on secrecy reads: names, or what is written of someone hidden."""
        return self._projector.names_wait

    def _recorded(self, decided: Taken) -> Receipt:
        action = decided.action
        was, stage = self.campaign.states[0].stage, self.campaign.state.stage
        self.session_ended |= was.in_session and (not stage.in_session or stage.session > was.session)
        change = self._project(action, decided.walk)
        self.latest = action, change
        line = change.line("gm", action.number)
        assert line is not None
        told = line.told
        sentence, warnings = joined([told.preface, told.sentence], " "), tuple(decided.warnings)
        return Receipt(action.number, sentence, told.note, told.rolls, action.head.secret, warnings)

    def _project(self, action: Action, walk: Walk | None = None) -> LogChange:
        """For the action that the campaign has just folded."""
        self.history.horizon = action.number
        change = self._projector.project(action, self.campaign.version, self.campaign.states, walk)
        doubled = action.number >= _FIRST_ANALYSIS and action.number.bit_count() == 1
        if doubled or action.number % _FLUSH_EVERY == 0:
            self.flush()
        if doubled:
            self.connection.execute(_ANALYSE)
        return change
