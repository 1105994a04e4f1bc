"""The kinds of event that the core understands. Each game derives its own from these."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, NamedTuple

from domain.model.dice import Handful, Keep
from domain.model.state import AnyState, Character, CharacterId, Fate, Kind, S, W
from domain.text import NOTHING, Text


@dataclass(frozen=True, kw_only=True)
class Event:
    """A fact. Its topic and fields are a stored format.

    To change the fields, raise `class_version` and add a static `upcast_v1_v2(body)` that edits the old body in place.
    """

    TOPIC: ClassVar[str]
    class_version: ClassVar[int] = 1
    ONLY_WORDS: ClassVar[bool] = False
    """It tells nothing but its action's free text."""

    def apply(self, state: Any) -> Any:
        """The state after this fact. It never rolls and never judges."""
        return state

    @property
    def quoted(self) -> str:
        """The typed words that its sentence gives everyone who reads it, such as a title."""
        return ""

    def verdict(self) -> object:
        """The part of this event that is compared when a correction has its action judged again.

        None if no part matters.
        """
        return self

    def obstacle(self, state: AnyState) -> Text | None:
        """Why this event can't stand as played, if a correction leaves it in `state`."""
        return None


class Aim(NamedTuple):
    """What a roll was made with, at whom, and against which number."""

    trait: Text = NOTHING
    target: CharacterId | None = None
    against: int | None = None
    against_label: Text = NOTHING
    against_owners: tuple[CharacterId, ...] = ()
    """Whose sheets that number tells of; by default the roller's."""
    trait_tells_numbers: bool = False
    """Whether `trait` is as secret as the roller's sheet."""


@dataclass(frozen=True, kw_only=True)
class Rolled(Event):
    """One throw of dice, judged by a game's rules. `faces` is empty if only the total is known."""

    character: CharacterId
    faces: tuple[int, ...]
    kept: tuple[int, ...]
    keep: Keep = "best"
    typed: bool
    total: int
    outcome: str

    @property
    def sides(self) -> int:
        """Of its largest die."""
        return 6

    @property
    def throws(self) -> list[tuple[Handful, tuple[int, ...]]]:
        """Each kind of die that was thrown, with its faces."""
        handful = Handful(len(self.faces), self.sides, len(self.faces) - len(self.kept), self.keep)
        return [(handful, self.faces)] if self.faces else []

    @property
    def dice_sides(self) -> tuple[int, ...]:
        """For each of the faces."""
        return tuple(handful.sides for handful, _ in self.throws for _ in range(handful.size))

    def aim(self) -> Aim:
        return Aim()

    def verdict(self) -> object:
        return self.TOPIC, self.character, self.outcome


class GaugeRequest(NamedTuple):
    character: CharacterId
    gauge: str
    requested: int
    cause: str


@dataclass(frozen=True, kw_only=True)
class Shifted(Event):
    """A requested change of a gauge. The fold clamps it, so the value stays right when an earlier action is corrected."""

    def moves(self, before: Any) -> Iterable[GaugeRequest]:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Introduced(Event, Generic[S]):
    """A character enters the campaign. `lot` is the shared name and number of one made with `count=`."""

    character: CharacterId
    name: str
    kind: Kind
    hidden: bool = False
    lot: tuple[str, int] | None = None
    sheet: S

    class_version = 2

    @staticmethod
    def upcast_v1_v2(body: dict[str, Any]) -> None:
        """What sheets have gained since has defaults that suit."""

    def apply(self, state: AnyState) -> AnyState:
        if self.lot:
            state = state.making_room(*self.lot)
        character = Character(id=self.character, name=self.name, kind=self.kind, sheet=self.sheet)
        if person := state.cast.get(self.character):  # Given traits, they keep what they hold, and their aliases.
            sheet: Any = self.sheet
            character = replace(character, sheet=replace(sheet, gear=person.sheet.gear), aliases=person.aliases)
        state = state.entering(character, hidden=self.hidden)
        return state.counting(self.name) if self.lot and not self.hidden else state

    def verdict(self) -> object:
        # A lot keeps the numbers that the table has used, even if an earlier lot is undone.
        return self.TOPIC, self.character


@dataclass(frozen=True, kw_only=True)
class Departed(Event):
    """A character or a piece of lore leaves the story, and goes on the shelf."""

    character: CharacterId

    @property
    def how(self) -> Fate:
        raise NotImplementedError

    def apply(self, state: AnyState) -> AnyState:
        return state.without(self.character)


@dataclass(frozen=True, kw_only=True)
class Restated(Event):
    """Replaces part of the state with its value after a correction.

    Replay therefore applies every event in order, and never has to skip a retracted one. These events store whole
    sheets and worlds, which makes the fields of those a stored format too.
    """


@dataclass(frozen=True, kw_only=True)
class CharacterRestated(Restated, Generic[S]):
    class_version = 3
    character: Character[S]

    @staticmethod
    def upcast_v1_v2(body: dict[str, Any]) -> None:
        """What characters have gained since has defaults that suit."""

    @staticmethod
    def upcast_v2_v3(body: dict[str, Any]) -> None:
        body["character"]["colour_rank"] = body["character"].pop("seat")

    def apply(self, state: AnyState) -> AnyState:
        return state.with_character(self.character)


@dataclass(frozen=True, kw_only=True)
class WorldRestated(Restated, Generic[W]):
    world: W

    def apply(self, state: AnyState) -> AnyState:
        return replace(state, world=self.world)
