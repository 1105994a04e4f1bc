"""The Campaign aggregate: one stream, in which every action is decided."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from eventsourcing.domain import AggregateEvent, BaseAggregate

from domain import corrections, requests
from domain.action import UNDO, Action, ActionRetracted, ActionTaken, Command, History
from domain.corrections import Impact, Revision
from domain.decide import Decision, decide, names, typed_dice
from domain.dice import Roller
from domain.event import Event, Restated
from domain.events import ActionRevealed
from domain.games import game_called
from domain.judging import LOGGED, REVEAL_ACTION
from domain.notation import Line
from domain.refusal import Refusal
from domain.requests import Amend, RevealAction, Undo
from domain.text import Text


@dataclass(frozen=True, kw_only=True)
class CampaignStarted(Event):
    TOPIC = "campaign.started"
    name: str
    system: str


@dataclass(frozen=True, kw_only=True)
class CampaignRenamed(Event):
    TOPIC = "campaign.renamed"
    name: str


@dataclass(frozen=True, kw_only=True)
class CampaignArchived(Event):
    TOPIC = "campaign.archived"
    archived: bool


EVENTS: tuple[type[Event], ...] = (CampaignStarted, CampaignRenamed, CampaignArchived)
"""About the campaign rather than its story: they belong to no action."""


@dataclass(frozen=True)
class Recorded(AggregateEvent):
    """An event at its version in a stream. Rules deal in bare events, so they can also run where nothing is stored."""

    event: Event

    def mutate(self, aggregate: Any) -> Any:
        if isinstance(self.event, CampaignStarted):
            return Campaign.begun(self.originator_id, self.originator_version, self.timestamp, self.event)
        return super().mutate(aggregate)

    def apply(self, aggregate: "Campaign") -> None:
        aggregate.evolve(self.event)


class Slip(NamedTuple):
    """What comes with a request: its id, its words, the time, and the dice if none are typed."""

    id: UUID
    line: str
    now: datetime
    roller: Roller | None = None
    batch: int | None = None
    source: str | None = None


class Taken(NamedTuple):
    action: Action
    warnings: Sequence[Text] = ()


class Campaign(BaseAggregate[UUID]):
    def __init__(self, name: str, system: str) -> None:
        self.name = name
        self.game = game_called(system)
        self.archived = False
        self.actions = 0
        self.state = self.game.start
        self._amending = False

    @classmethod
    def begun(cls, id: UUID, version: int, at: datetime, started: CampaignStarted) -> "Campaign":
        campaign = object.__new__(cls)
        campaign.__base_init__(originator_id=id, originator_version=version, timestamp=at)
        cls.__init__(campaign, started.name, started.system)
        return campaign

    @classmethod
    def start(cls, id: UUID, name: str, system: str, now: datetime) -> "Campaign":
        started = CampaignStarted(name=name, system=game_called(system).key)
        campaign = cls.begun(id, 1, now, started)
        campaign.pending_events.append(Recorded(id, 1, now, started))
        return campaign

    def evolve(self, event: Event) -> None:
        """The fold. An amendment's facts belong to an earlier place: what they change now is restated after them."""
        if isinstance(event, ActionTaken):
            self.actions, self._amending = event.number, event.place != event.number
        elif isinstance(event, CampaignRenamed):
            self.name = event.name
        elif isinstance(event, CampaignArchived):
            self.archived = event.archived
        if not self._amending or isinstance(event, Restated):
            self.state = event.apply(self.state)

    def rename(self, name: str, now: datetime) -> None:
        if name != self.name:
            self._record([CampaignRenamed(name=name)], now)

    def archive(self, archived: bool, now: datetime) -> None:
        if archived != self.archived:
            self._record([CampaignArchived(archived=archived)], now)

    def take(self, slip: Slip, history: History) -> Taken:
        """Decides a line and records its events, or refuses and records nothing."""
        request = requests.read(self.game, slip.line)
        if isinstance(request, Line):
            command = request.bind(names(self.state))
            dice = typed_dice(self.game, command, slip.roller)
            return self._act(slip, command, decide(self.game, self.state, command, self.actions + 1, dice))
        if isinstance(request, RevealAction):
            return self._act(slip, Command(REVEAL_ACTION, note=request.note), self._reveal(request.number, history))
        (action, warnings), revision, impact = self._weigh(request, slip, history)
        impact.check(keep=request.keep)
        retraction = ActionRetracted(
            struck=revision.struck,
            restored=tuple(restored.number for restored in revision.restored),
            kept=tuple(difference.number for difference in impact.differences),
        )
        events = (retraction, *action.events, *corrections.restatements(self.game, self.state, impact.after))
        return self._append(Taken(replace(action, events=events), warnings), slip.now)

    def log(self, slip: Slip, events: Sequence[Event], note: str, *, secret: bool) -> Taken:
        """Records what happened elsewhere, and that no rule judges."""
        return self._act(slip, Command(LOGGED, note=note), Decision(tuple(events), secret))

    def impact(self, slip: Slip, history: History) -> Impact:
        """What a correction would change, without recording it."""
        request = requests.read(self.game, slip.line)
        if not isinstance(request, Undo | Amend):
            raise Refusal(
                Text(
                    "Only undo and amend have an impact to show.", "Seuls annuler et corriger ont un impact à montrer."
                )
            )
        return self._weigh(request, slip, history)[2]

    def _weigh(self, request: Undo | Amend, slip: Slip, history: History) -> tuple[Taken, Revision, Impact]:
        if isinstance(request, Undo):
            revision = self._undoing(request, history)
            taken = self._taken(slip, Command(UNDO, note=request.note), Decision((), revision.secret), self.actions + 1)
            return taken, revision, corrections.weigh(self.game, history, revision)
        original = corrections.standing(history, request.number, self.actions)
        if original.is_undo:
            raise Refusal(
                Text(
                    "Action {n} is an undo, which can’t be amended. To take it back, write: undo {n}",
                    "L’action {n} est une annulation, qui ne se corrige pas. Pour la reprendre, écrivez : annuler {n}",
                )(n=original.number)
            )
        place = original.head.place
        then = history.state_before(place)
        # A character renamed since answers to either name.
        command = request.line.bind(
            [*names(then), *((who, name) for who, name in names(self.state) if who in then.cast)]
        )
        decision = decide(self.game, then, command, place, typed_dice(self.game, command, slip.roller))
        taken = self._taken(slip, command, decision, place)
        revision = Revision((original.number,), (), place, decision.secret)
        return taken, revision, corrections.weigh(self.game, history, revision, taken.action)

    def _undoing(self, undo: Undo, history: History) -> Revision:
        if undo.whole_import:
            return corrections.undoing_import(history, history.imported(undo.number))
        number = undo.number or history.latest()
        if number is None:
            raise Refusal(
                Text(
                    "There is nothing to undo. Record an action first.",
                    "Il n’y a rien à annuler. Enregistrez d’abord une action.",
                )
            )
        return corrections.undoing(history, corrections.standing(history, number, self.actions))

    def _reveal(self, number: int, history: History) -> Decision:
        secret, revealed = corrections.standing(history, number, self.actions), ActionRevealed(action=number)
        if not secret.head.secret or secret.is_undo or any(revealed in a.facts for a in history.story(number)):
            raise Refusal(
                Text(
                    "Action {n} holds no secret to reveal. Give the number of one that the log marks as secret.",
                    "L’action {n} n’a pas de secret à révéler. Donnez le numéro d’une action marquée secrète au journal.",
                )(n=number)
            )
        named = secret.played(history.state_before(secret.head.place)).characters
        return Decision((revealed,), involves=tuple(who for who in named if who in self.state.cast))

    def _act(self, slip: Slip, command: Command, decision: Decision) -> Taken:
        return self._append(self._taken(slip, command, decision, self.actions + 1), slip.now)

    def _taken(self, slip: Slip, command: Command, decision: Decision, place: int) -> Taken:
        head = ActionTaken(
            number=self.actions + 1,
            place=place,
            id=slip.id,
            line=slip.line.strip(),
            command=command,
            secret=decision.secret,
            involves=decision.involves,
            batch=slip.batch,
            source=slip.source,
        )
        return Taken(Action(head, decision.events), decision.warnings)

    def _append(self, taken: Taken, now: datetime) -> Taken:
        if self.archived:
            raise Refusal(
                Text(
                    "This campaign is archived. Bring it back first, on the Campaign page or with: hubris unarchive",
                    "Cette campagne est archivée. Rouvrez-la d’abord, page Campagne ou avec : hubris unarchive",
                )
            )
        self._record([taken.action.head, *taken.action.events], now)
        return taken

    def _record(self, events: Sequence[Event], now: datetime) -> None:
        for event in events:
            recorded = Recorded(self.id, self.version + 1, now, event)
            recorded.mutate(self)
            self.pending_events.append(recorded)
