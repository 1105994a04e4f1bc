"""The Campaign aggregate: one stream, in which every action is decided."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import reduce
from typing import Any, NamedTuple
from uuid import UUID

from eventsourcing.domain import AggregateEvent, BaseAggregate

from domain import prep
from domain.corrections import correcting, from_files, players_undo
from domain.corrections.correcting import Corrected
from domain.corrections.walk import Walk
from domain.deciding import secrecy_check
from domain.deciding.decide import Decision
from domain.deciding.decider import Decided, Decider
from domain.deciding.requests import (
    ActionRequest,
    Amend,
    AsPlayed,
    FromAFile,
    Insert,
    Logged,
    Request,
    RevealAction,
    Undo,
    Unlogged,
)
from domain.deciding.restatements import restatements
from domain.game import AnyGame
from domain.games.registry import first_definition, game_defined, game_for
from domain.model.action import (
    START,
    UNDO,
    Action,
    ActionRetracted,
    ActionTaken,
    Command,
    History,
)
from domain.model.definition import Definition
from domain.model.event import Event, Restated
from domain.model.state import AnyState
from domain.notation.parser import Line
from domain.refusal import Refusal, damaged_stream
from domain.story import players
from domain.text import Text


@dataclass(frozen=True, kw_only=True)
class CampaignStarted(Event):
    TOPIC = "campaign.started"
    name: str
    system: str

    @property
    def game(self) -> AnyGame:
        return game_for(self.system)


@dataclass(frozen=True, kw_only=True)
class CampaignDefined(CampaignStarted):
    """The start of a campaign whose game is a definition. It holds that whole, so a backup needs no other file."""

    TOPIC = "campaign.started-with-definition"
    definition: Definition

    @property
    def game(self) -> AnyGame:
        return game_defined(self.system, self.definition)


@dataclass(frozen=True, kw_only=True)
class CampaignRenamed(Event):
    TOPIC = "campaign.renamed"
    name: str


@dataclass(frozen=True, kw_only=True)
class CampaignArchived(Event):
    TOPIC = "campaign.archived"
    archived: bool


EVENTS: tuple[type[Event], ...] = (CampaignStarted, CampaignDefined, CampaignRenamed, CampaignArchived, *prep.EVENTS)
"""About the campaign rather than its story: they belong to no action."""

_NO_TIME = datetime.min.replace(tzinfo=UTC)
_NO_START = damaged_stream(Text("Event 1 of this campaign is missing.", "Il manque l’événement 1 de cette campagne."))


@dataclass(frozen=True)
class Recorded(AggregateEvent):
    """An event at its version in a stream. Rules deal in bare events, so they can also run where nothing is stored."""

    event: Event

    def mutate(self, aggregate: Any) -> Any:
        return Campaign.from_first_event(self) if aggregate is None else super().mutate(aggregate)

    def apply(self, aggregate: "Campaign") -> None:
        aggregate.evolve(self.event)


class Taken(NamedTuple):
    action: Action
    warnings: Sequence[Text]
    walk: Walk | None
    """A correction's, so that the projections need not play the story again."""


class Campaign(BaseAggregate[UUID]):
    def __init__(self, name: str, game: AnyGame) -> None:
        self.name = name
        self._game = game
        self.archived = False
        self.actions = 0
        self.state = game.start
        self.states = [self.state]
        """The state before the latest action and after each of its events, so that projections need not fold it again."""
        self._restating = False

    @property
    def game(self) -> AnyGame:
        """The rules in force."""
        return self._game.at(self.state)

    @classmethod
    def resumed(cls, id: UUID, version: int, name: str, game: AnyGame) -> "Campaign":
        """An empty campaign at a given version. The library's timestamps go unused: each event carries its own."""
        campaign = object.__new__(cls)
        campaign.__base_init__(originator_id=id, originator_version=version, timestamp=_NO_TIME)
        cls.__init__(campaign, name, game)
        return campaign

    @classmethod
    def from_first_event(cls, first: Recorded) -> "Campaign":
        if not isinstance(first.event, CampaignStarted):
            raise Refusal(_NO_START)
        return cls.resumed(first.originator_id, first.originator_version, first.event.name, first.event.game)

    @classmethod
    def start(cls, id: UUID, name: str, system: str | Definition, now: datetime) -> "Campaign":
        game = game_for(system)
        started = CampaignStarted(name=name, system=game.key)
        if definition := first_definition(game):
            started = CampaignDefined(name=name, system=game.key, definition=definition)
        campaign = cls.from_first_event(first := Recorded(id, 1, now, started))
        campaign.pending_events.append(first)
        return campaign

    def evolve(self, event: Event) -> None:
        """The fold. Facts that belong to the past, or that need the shelf, are skipped: their effect is restated."""
        if isinstance(event, ActionTaken):
            self.actions, self._restating = event.number, event.place != (event.number,) or bool(event.offstage)
            self.states = [self.state]
        elif isinstance(event, CampaignRenamed):
            self.name = event.name
        elif isinstance(event, CampaignArchived):
            self.archived = event.archived
        if not self._restating or isinstance(event, Restated):
            self.state = event.apply(self.state)
        self.states.append(self.state)

    def rename(self, name: str, now: datetime) -> None:
        if name != self.name:
            self._record([CampaignRenamed(name=name)], now)

    def archive(self, archived: bool, now: datetime) -> None:
        if archived != self.archived:
            self._record([CampaignArchived(archived=archived)], now)

    def prepare(self, event: prep.PrepEvent, now: datetime) -> None:
        self._require_open()
        self._record([event], now)

    def decider(self, request: ActionRequest, history: History) -> Decider:
        return Decider(self.game, self.state, self.actions, history, request)

    def take(self, asked: Request | FromAFile, request: ActionRequest, history: History) -> Taken:
        """Decides what is asked, checks what it tells players, and records its events; or refuses and records nothing."""
        self._require_open()
        if request.by:
            request = request._replace(by=players.called(self.state, request.by, history))
        decider = self.decider(request, history)
        corrected = _as_a_correction(decider, asked)
        decided = corrected.decided if corrected else _in_its_turn(decider, asked)
        if not (isinstance(asked, Logged) and asked.chat):
            decided = secrecy_check.checked(decider, decided)
        self._record([decided.action.head, *decided.action.events], request.now)
        return Taken(decided.action, decided.warnings, corrected.impact.walk if corrected else None)

    def restate(self, request: ActionRequest, history: History) -> Action:
        """Brings the state back to the fold of the whole story, after a correction that restated it wrongly."""
        events = (ActionRetracted(struck=()), *restatements(self.game, self.state, self.refolded(history)))
        action = self.decider(request, history).action(Command(UNDO), Decision(events, secret=True)).action
        self._record([action.head, *events], request.now)
        return action

    def refolded(self, history: History) -> AnyState:
        """The one truth: the fold of the actions that stand, with no cache. The state must equal it."""
        return reduce(lambda state, action: action.played(state).after, history.story(START), self.game.start)

    def _require_open(self) -> None:
        if self.archived:
            raise Refusal(
                Text("This campaign is archived.", "Cette campagne est archivée.").with_remedy(
                    typed=Text(
                        "Bring it back first, on the Campaign page or with: hubris unarchive",
                        "Rouvrez-la d’abord, page Campagne ou avec : hubris unarchive",
                    ),
                    on_screen=Text("Bring it back first, on the Campaign page.", "Rouvrez-la d’abord, page Campagne."),
                )
            )

    def _record(self, events: Sequence[Event], now: datetime) -> None:
        for event in events:
            recorded = Recorded(self.id, self.version + 1, now, event)
            recorded.mutate(self)
            self.pending_events.append(recorded)


def _as_a_correction(decider: Decider, asked: Request | FromAFile) -> Corrected | None:
    """None for what only adds to the end of the story."""
    if decider.request.by:
        return players_undo.undo(decider, asked) if isinstance(asked, Undo) else None
    match asked:
        case Logged(beside=int(number)):
            return from_files.logged_beside(decider, asked, number)
        case Unlogged():
            return from_files.unlogged(decider, asked)
        case _ if decider.request.after:
            return from_files.earlier(decider, asked, decider.request.after)
        case Undo() | Amend() | Insert():
            return correcting.correct(decider, asked)
        case RevealAction():
            return correcting.reveal_in_place(decider, asked)
    return None


def _in_its_turn(decider: Decider, asked: Request | FromAFile) -> Decided:
    match asked:
        case AsPlayed():
            return decider.as_played(asked)
        case Logged():
            return decider.logged(asked)
        case Line() | Amend() | Insert() | RevealAction() if decider.request.by:
            return decider.players_line(asked)
        case RevealAction():
            return decider.revealing(asked)
    assert isinstance(asked, Line)
    return decider.line(asked)
