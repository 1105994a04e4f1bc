"""What can happen in any game that the engine plays.

Their topics say `robur`, the game for which they were first stored.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from domain.games.engine import terms
from domain.games.engine.sheet import EngineState, Rank, Severity, Talent, Trait
from domain.model.event import Aim, Event, Rolled
from domain.model.state import CharacterId
from domain.text import Text, same

HouseRule = Literal["joker", "zero_trait_out", "nemesis_lock"]
"""The last is Robur's alone."""


@dataclass(frozen=True, kw_only=True)
class SheetRevised(Event):
    """An edit of a sheet. It holds only the changed values, and heals no wound."""

    TOPIC = "robur.sheet-revised"
    character: CharacterId
    base: Mapping[Trait, int] = field(default_factory=dict)
    armour: int | None = None
    rank: Rank | None = None
    player: str | None = None
    job: str | None = None
    hobby: str | None = None

    def apply(self, state: EngineState) -> EngineState:
        sheet = state.sheet(self.character)
        given = {key: value for key, value in vars(self).items() if value is not None and key != "character"}
        sheet = replace(sheet, **{**given, "base": {**sheet.base, **self.base}})
        for trait in sheet.base:
            sheet = sheet.losing(trait, 0)
        return state.with_sheet(self.character, sheet)


@dataclass(frozen=True, kw_only=True)
class TraitRolled(Rolled):
    trait: Trait
    trait_value: int
    bonus: int = 0
    edges: tuple[str, ...] = ()
    """The sources of Avantage and Désavantage."""
    open: bool = True
    """Players saw it, so it is too late to cancel any earlier wound."""
    spends_disadvantage: bool = True

    @property
    def trait_label(self) -> Text:
        return same(self.trait.title())

    def apply(self, state: EngineState) -> EngineState:
        if self.spends_disadvantage and (sheet := state.sheet(self.character)).disadvantaged:
            state = state.with_sheet(self.character, replace(sheet, disadvantaged=False))
        if self.open:
            for other in [c for c in state.cast.values() if c.sheet.fresh_wound]:
                state = state.with_sheet(other.id, replace(other.sheet, fresh_wound=None))
        return state


@dataclass(frozen=True, kw_only=True)
class TestRolled(TraitRolled):
    TOPIC = "robur.test-rolled"
    difficulty: int | None = None

    def aim(self) -> Aim:
        return Aim(self.trait_label, None, self.difficulty, Text("difficulty", "difficulté"))


@dataclass(frozen=True, kw_only=True)
class AttackRolled(TraitRolled):
    TOPIC = "robur.attack-rolled"
    target: CharacterId
    defence: int

    def aim(self) -> Aim:
        return Aim(self.trait_label, self.target, self.defence, terms.DEFENCE, (self.target,))

    def apply(self, state: EngineState) -> EngineState:
        return super().apply(state.fighting() if self.open else state)


@dataclass(frozen=True, kw_only=True)
class WoundDealt(Event):
    """The severity is the requested loss; the fold stops the trait at 0."""

    TOPIC = "robur.wound-dealt"
    character: CharacterId
    trait: Trait
    severity: Severity
    out: bool

    def apply(self, state: EngineState) -> EngineState:
        sheet = state.sheet(self.character).wounded(
            self.trait, self.severity, out=self.out, session=state.stage.session
        )
        return state.with_sheet(self.character, sheet)


@dataclass(frozen=True, kw_only=True)
class WoundCancelled(Event):
    TOPIC = "robur.wound-cancelled"
    character: CharacterId

    def apply(self, state: EngineState) -> EngineState:
        return state.with_sheet(self.character, state.sheet(self.character).spared())

    def obstacle(self, state: EngineState) -> Text | None:
        fresh = state.sheet(self.character).fresh_wound
        if fresh and fresh.session == state.stage.session:
            return None
        gone = Text("{name} would have no wound to cancel.", "{name} n’aurait aucune blessure à annuler.")
        return gone(name=state.cast[self.character].name)


@dataclass(frozen=True, kw_only=True)
class WoundSoftened(WoundDealt):
    """The latest wound is replaced by this one."""

    TOPIC = "robur.wound-softened"

    def apply(self, state: EngineState) -> EngineState:
        return super().apply(WoundCancelled(character=self.character).apply(state))


@dataclass(frozen=True, kw_only=True)
class Healed(Event):
    """Without a trait, everything is restored."""

    TOPIC = "robur.healed"
    character: CharacterId
    trait: Trait | None = None
    points: int = 0

    def apply(self, state: EngineState) -> EngineState:
        sheet = replace(state.sheet(self.character), out=False, fresh_wound=None)
        sheet = sheet.losing(self.trait, -self.points) if self.trait else replace(sheet, lost={}, disadvantaged=False)
        return state.with_sheet(self.character, sheet)


@dataclass(frozen=True, kw_only=True)
class JokerSpent(Event):
    TOPIC = "robur.joker-spent"
    character: CharacterId
    use: Literal["glory", "defence"]
    target: CharacterId | None = None

    def apply(self, state: EngineState) -> EngineState:
        state = state.fighting() if self.target else state
        return state.with_sheet(self.character, replace(state.sheet(self.character), joker_session=state.stage.session))


@dataclass(frozen=True, kw_only=True)
class TalentLearned(Event):
    """Adds a talent, or describes anew the one of that name."""

    TOPIC = "robur.talent-learned"
    character: CharacterId
    name: str
    description: str = ""
    uses: int | None = None

    def apply(self, state: EngineState) -> EngineState:
        sheet = state.sheet(self.character)
        talents = {talent.name: talent for talent in sheet.talents}
        known = talents.get(self.name, Talent(name=self.name))
        talents[self.name] = replace(
            known, description=self.description or known.description, uses=self.uses or known.uses
        )
        return state.with_sheet(self.character, replace(sheet, talents=tuple(talents.values())))


@dataclass(frozen=True, kw_only=True)
class TalentUsed(Event):
    TOPIC = "robur.talent-used"
    character: CharacterId
    name: str
    target: CharacterId | None = None

    def apply(self, state: EngineState) -> EngineState:
        sheet, scenario = state.sheet(self.character), state.stage.scenario
        talents = tuple(
            replace(t, used=t.used + 1 if t.used_in == scenario else 1, used_in=scenario) if t.name == self.name else t
            for t in sheet.talents
        )
        return state.with_sheet(self.character, replace(sheet, talents=talents))


@dataclass(frozen=True, kw_only=True)
class HouseRuleSet(Event):
    TOPIC = "robur.house-rule-set"
    rule: HouseRule
    on: bool

    def apply(self, state: EngineState) -> EngineState:
        return replace(state, world=replace(state.world, **{str(self.rule): self.on}))


EVENTS: tuple[type[Event], ...] = (
    SheetRevised,
    WoundDealt,
    WoundCancelled,
    WoundSoftened,
    Healed,
    JokerSpent,
    TalentLearned,
    TalentUsed,
    HouseRuleSet,
)
"""A game adds its own for rolls, and for those that hold a whole sheet."""
