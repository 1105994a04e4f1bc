"""An action is one command and the events that it caused."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, Protocol
from uuid import UUID

from domain.model.event import Departed, Event, Introduced, Restated
from domain.model.roster import Roster
from domain.model.state import AnyCharacter, AnyState, CharacterId, Shelf, Stage
from domain.refusal import Refusal
from domain.text import Text

Value = bool | int | str | tuple[str, ...]

StoryPosition = tuple[int, ...]
"""Where an action stands in the story. Places sort in the story's order, and none ever changes.

Action 4 takes the place `(4,)`, and its amendments take it over. Action 9, inserted after it, takes `(4, -9, 9)`: that
is before `(5,)`, and before what was inserted there earlier. The last number is always that of the first to hold it.
"""
START: StoryPosition = (0,)
END: StoryPosition = (2**31 - 1,)


def place_after(anchor: StoryPosition, number: int) -> StoryPosition:
    """For action `number`, inserted right after another. Inserts that follow each other form a run, and don't nest."""
    in_a_run = len(anchor) > 1 and anchor[-1] == number - 1
    return (*anchor[:-1], number) if in_a_run else (*anchor, -number, number)


def just_after(place: StoryPosition) -> StoryPosition:
    """A bound that takes in this place, and nothing that follows it."""
    return (*place, -END[0])


@dataclass(frozen=True)
class Command:
    """What was asked, with names resolved to characters. Verb and argument keys are a stored format."""

    verb: str
    arguments: Mapping[str, Value] = field(default_factory=dict)
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class ActionTaken(Event):
    """Opens every action; the events up to the next one belong to it."""

    TOPIC = "campaign.action-taken"
    class_version = 3
    number: int
    place: StoryPosition
    id: UUID
    line: str
    command: Command
    secret: bool = False
    involves: tuple[CharacterId, ...] = ()
    offstage: tuple[CharacterId, ...] = ()
    """The lore, and those who have left, that it borrows or makes. What it changes in the cast is restated."""
    batch: int | None = None
    """The first action of the file that brought it in."""
    source: str | None = None
    """What identifies its row in that file, so that importing it again adds nothing."""
    by: str = ""
    """The player who entered it. Empty for the GM."""
    prepared: UUID | None = None
    """The prepared item that it was played from. `batch` is then the first action of that playing."""
    held: bool = False
    """Its free text waits for the GM's `reveal`. An action that is nothing but words is then `secret` too."""
    let_out: tuple[str, ...] = ()
    """The keys of the hidden names that the GM let it tell. While it stands, they are not held again."""
    shows: tuple[int, ...] | None = ()
    """The secret actions whose description or picture it gives players. None if it was recorded before that was stored."""

    @staticmethod
    def upcast_v1_v2(body: dict[str, Any]) -> None:
        body["place"] = [body["place"]]

    @staticmethod
    def upcast_v2_v3(body: dict[str, Any]) -> None:
        body["shows"] = None

    @property
    def wholly_held(self) -> bool:
        return self.held and self.secret

    @property
    def origin(self) -> int:
        """The number of the first action to hold its place. Characters' ids come from it, so an amendment keeps them."""
        return self.place[-1]

    def apply(self, state: AnyState) -> AnyState:
        # An open action never involves someone hidden: taking part reveals them.
        if not self.secret:
            for who in self.involves:
                state = state.revealing(who)
        return state


@dataclass(frozen=True, kw_only=True)
class ActionRetracted(Event):
    """Opens every correction: it strikes actions out of the story, and brings back those that they had struck out."""

    TOPIC = "campaign.action-retracted"
    class_version = 2
    struck: tuple[int, ...]
    restored: tuple[int, ...] = ()
    kept: tuple[int, ...] = ()
    """Later actions that would now be judged differently, and stand as played."""
    agreed: tuple[int, ...] = ()
    """Actions that were kept as played, and that the rules now give again."""
    withdrawn: tuple[int, ...] = ()
    """Set by `undo N secret`, whose own words are for the GM."""

    @staticmethod
    def upcast_v1_v2(body: dict[str, Any]) -> None:
        body |= {"agreed": [], "withdrawn": []}


@dataclass(frozen=True, kw_only=True)
class StageRestated(Restated):
    TOPIC = "campaign.stage-restated"
    class_version = 2
    stage: Stage

    @staticmethod
    def upcast_v1_v2(body: dict[str, Any]) -> None:
        """What the stage has gained since has defaults that suit."""

    def apply(self, state: AnyState) -> AnyState:
        return replace(state, stage=self.stage)


@dataclass(frozen=True, kw_only=True)
class CharacterWithdrawn(Restated):
    TOPIC = "campaign.character-withdrawn"
    character: CharacterId

    def apply(self, state: AnyState) -> AnyState:
        return state.without(self.character)


EVENTS: tuple[type[Event], ...] = (ActionTaken, ActionRetracted, StageRestated, CharacterWithdrawn)

# The verbs of the actions that no game's rule decides.
UNDO = "undo"
LOGGED = "logged"
"""What was said or rolled in another tool."""
REVEAL_ACTION = "reveal action"


@dataclass(frozen=True)
class Action:
    head: ActionTaken
    events: tuple[Event, ...]

    @property
    def number(self) -> int:
        return self.head.number

    @property
    def is_undo(self) -> bool:
        return self.head.command.verb == UNDO

    @property
    def retraction(self) -> ActionRetracted | None:
        first = self.events[0] if self.events else None
        return first if isinstance(first, ActionRetracted) else None

    @property
    def looks_back(self) -> bool:
        """Whether telling it takes earlier actions."""
        return self.retraction is not None or bool(self.head.offstage) or self.head.command.verb == REVEAL_ACTION

    @cached_property
    def facts(self) -> tuple[Event, ...]:
        """What it adds to the story, at its place."""
        if self.retraction is None and not self.head.offstage:
            return self.events
        return tuple(event for event in self.events if not isinstance(event, Restated | ActionRetracted))

    def played(self, state: AnyState) -> "Moment":
        states = [state.borrowing(self.head.offstage)]
        for event in (self.head, *self.facts):
            states.append(event.apply(states[-1]))
        return Moment(self, state, states)


@dataclass(frozen=True)
class Moment:
    """An action at its place in the story."""

    action: Action
    before: AnyState
    states: Sequence[AnyState]
    """Before its first event and after each, with whoever it borrows from the shelf in the cast."""

    @property
    def after(self) -> AnyState:
        """With the borrowed put back."""
        plain = not self.action.head.offstage and len(self.states[-1].cast) >= len(self.before.cast)
        return self.states[-1] if plain else self._shelved

    @cached_property
    def _shelved(self) -> AnyState:
        return self.states[-1].shelving(self.shelved)

    @cached_property
    def shelved(self) -> list[AnyCharacter]:
        """Those whom it leaves offstage and changed: lore, and whoever departs."""
        first, last = self.states[0].cast, self.states[-1].cast
        if not self.action.head.offstage and len(last) >= len(first):
            return []
        changed = [subject for who, subject in last.items() if subject.offstage and subject is not first.get(who)]
        departures = ((event, before) for event, before, _ in self.steps if isinstance(event, Departed))
        return changed + [replace(before.cast[event.character], fate=event.how) for event, before in departures]

    @cached_property
    def steps(self) -> list[tuple[Event, AnyState, AnyState]]:
        return list(zip((self.action.head, *self.action.facts), self.states, self.states[1:], strict=False))

    @cached_property
    def characters(self) -> tuple[CharacterId, ...]:
        """Those that it names and those that it brings in."""
        before, after = self.states[0].cast, self.states[-1].cast
        entered = [who for who in after if who not in before] if len(after) > len(before) else []
        if self.action.head.offstage:  # A person who is given traits was there already.
            entered += [event.character for event in self.action.facts if isinstance(event, Introduced)]
        return (*self.action.head.involves, *entered)


def moments(state: AnyState, actions: Iterable[Action]) -> Iterator[Moment]:
    """Folds actions one after the other, from a state."""
    for action in actions:
        moment = action.played(state)
        state = moment.after
        yield moment


WritingKind = Literal["description", "sheet", "gm", "picture", "summary", "epilogue", "pride", "anchor", "untie"]
"""`sheet` is what was written of an NPC as it was made, which is as secret as its numbers were then."""


class Writing(NamedTuple):
    """A text or a picture that holds until a later one of its subject replaces it."""

    subject: str
    """A character's id. For a summary, it stands for the game session."""
    kind: WritingKind
    text: str
    action: int
    place: StoryPosition
    disclosed: bool
    """Players were given it as it was written."""
    held: bool
    pc: CharacterId = ""
    """For a tie or an untie, the PC at its other end."""

    def is_read(self, history: "History", stands: Callable[[int], bool] | None = None) -> bool:
        """Whether players have been given it. `stands` says which actions do, in a story that is not stored yet."""
        stands = stands or (lambda number: not history.struck_by(number))
        return self.disclosed or any(map(stands, history.shown_by(self.action)))


class Spelling(NamedTuple):
    """One way to mention a name."""

    key: str
    name: str
    whole: bool
    known: bool
    """Players know it, or the GM has let it out."""


class Offstage(NamedTuple):
    id: CharacterId
    name: str
    departed: bool


class History(Protocol):
    """A campaign's past, for the decisions that look back. The story is the actions that stand, by place."""

    def action(self, number: int) -> Action: ...

    def with_id(self, id: UUID) -> Action | None: ...

    def count(self) -> int:
        """How many actions have been recorded."""

    def session_start(self, number: int) -> StoryPosition | None: ...

    def fight_ends(self, number: int) -> tuple[StoryPosition, StoryPosition] | None:
        """The places of the first and the last open action of a fight."""

    def actions(self, numbers: Iterable[int]) -> Iterator[Action]: ...

    def places(self, numbers: Iterable[int]) -> list[StoryPosition]:
        """An undo has no place in the story, and is left out."""

    def player_numbers(self, numbers: Iterable[int]) -> list[int]:
        """The numbers by which players know these actions, for those that are not secret."""

    def reveal_of(self, secret: int) -> int | None:
        """The action that stands and reveals this secret one."""

    def spellings_in(self, text: str) -> list[Spelling]:
        """Those that this text may hold, among the names of the story and the hidden ones of prepared items."""

    def names_read(self, subjects: Iterable[CharacterId]) -> set[tuple[CharacterId, str]]:
        """Each name under which players have ever known one of these, even if a correction has taken it back."""

    def writings(self, subject: str) -> list[Writing]:
        """Those that stand, by place."""

    def shown_by(self, number: int) -> list[int]:
        """The actions, standing or not, that gave players what this secret one wrote."""

    def kept(self) -> set[int]:
        """The actions that stand as played, though the rules would give them otherwise."""

    def shelf(self, place: StoryPosition) -> Shelf:
        """Who is offstage before a place of the corrected story."""

    def offstage_called(self, typed: str, *, whole: bool) -> list[Offstage]:
        """Those who are offstage now and whose name or alias is this, or unless `whole` may start so. The latest last."""

    def ever_called(self, typed: str) -> list[tuple[CharacterId, str]]:
        """Whoever has borne this whole name in the story, with its spelling. The latest come last."""

    def struck_by(self, number: int) -> int | None:
        """The correction that struck this action out, if it doesn't stand."""

    def latest(self) -> int | None:
        """The latest action that stands and is not an undo."""

    def roster(self) -> Roster:
        """All who have had a PC, in the corrected story."""

    def latest_by(self, player: str, *, openly: bool = False) -> int | None:
        """A player's latest action that is not an undo, whether or not it stands. `openly` skips private notes."""

    def imported(self, number: int | None) -> Mapping[int, StoryPosition]:
        """Number and place of what stands of the file that holds this action; by default, of the latest file."""

    def batch_of(self, number: int) -> Mapping[int, StoryPosition]:
        """The same, for whatever was recorded together with an action: a file, or a prepared item."""

    def corrected_from(self, first: int) -> Iterator[Action]:
        """The standing corrections, in the file that starts at action `first`, of earlier actions; latest first."""

    def state_before(self, place: StoryPosition) -> AnyState:
        """In the corrected story."""

    def state_after(self, number: int) -> AnyState:
        """As it was known right after this action was recorded, whatever was corrected later."""

    def story(self, start: StoryPosition, stop: StoryPosition = END) -> Iterator[Action]: ...


def require_number(number: int, count: int) -> None:
    if not 1 <= number <= count:
        raise Refusal(
            Text(
                "There is no action {n}: the log has {count}. Look its number up in the log.",
                "Il n’y a pas d’action {n} : le journal en compte {count}. Cherchez son numéro dans le journal.",
            )(n=number, count=count)
        )


def standing(history: History, number: int, count: int) -> Action:
    """The action with this number, if there is one and it still stands."""
    require_number(number, count)
    if by := history.struck_by(number):
        raise Refusal(
            Text(
                "Action {n} was already struck out by action {by}.", "L’action {n} a déjà été rayée par l’action {by}."
            ).with_remedy(
                typed=Text("Correct that one instead: undo {by}", "Corrigez plutôt celle-ci : annuler {by}"),
                on_screen=Text("Undo that one instead, in the log.", "Annulez plutôt celle-ci, dans le journal."),
            )(n=number, by=by)
        )
    return history.action(number)
