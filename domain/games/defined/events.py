"""The events of a game that is only a definition, besides the engine's."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from domain.games.engine import events as engine
from domain.games.engine.sheet import HouseRules, Sheet
from domain.model import event
from domain.model.definition import Definition
from domain.model.event import Aim, Event
from domain.model.state import Character, Gauge, State
from domain.story import gauges
from domain.text import Text, same


@dataclass(frozen=True, kw_only=True)
class World(HouseRules):
    definition: Definition


DefinedState = State[Sheet, World]


@dataclass(frozen=True, kw_only=True)
class CharacterIntroduced(event.Introduced[Sheet]):
    TOPIC = "defined.character-introduced"


@dataclass(frozen=True, kw_only=True)
class _DefinedRoll(engine.TraitRolled):
    """It holds what the definition said of it, and so keeps its meaning when that changes."""

    die: int
    trait_name: str

    @property
    def sides(self) -> int:
        return self.die

    @property
    def trait_label(self) -> Text:
        return same(self.trait_name)

    def verdict(self) -> object:
        return super().verdict(), self.die


@dataclass(frozen=True, kw_only=True)
class TestRolled(_DefinedRoll, engine.TestRolled):
    TOPIC = "defined.test-rolled"
    under: bool = False
    """The total is then the dice alone."""

    def aim(self) -> Aim:
        if self.under:
            return Aim(self.trait_label, None, self.trait_value + self.bonus, Text("threshold", "seuil"))
        return super().aim()


@dataclass(frozen=True, kw_only=True)
class AttackRolled(_DefinedRoll, engine.AttackRolled):
    TOPIC = "defined.attack-rolled"


@dataclass(frozen=True, kw_only=True)
class DefinitionChanged(Event):
    """Sheets follow: a new trait is 0, a new gauge is at its start, and without fights there are no wounds."""

    TOPIC = "defined.definition-changed"
    definition: Definition
    renamed: Mapping[str, str] = field(default_factory=dict)
    """For a trait or a gauge that has a new key: the one that it had."""

    def apply(self, state: DefinedState) -> DefinedState:
        defined = [one.gauge for one in self.definition.gauges]
        replaced = {gauge.key for gauge in (*defined, *(one.gauge for one in state.world.definition.gauges))}
        every = (*defined, *(gauge for gauge in state.stage.gauges if gauge.key not in replaced))
        cast = {who: one if one.is_lore else self._following(state, one, every) for who, one in state.cast.items()}
        after = replace(state, cast=cast, world=replace(state.world, definition=self.definition))
        return (after if self.definition.fights else after.ending_fight()).with_stage(gauges=every)

    def _following(self, state: DefinedState, who: Character[Sheet], every: tuple[Gauge, ...]) -> Character[Sheet]:
        sheet, was = who.sheet, {trait: self._was(trait) for trait in self.definition.trait_keys}
        base = {trait: sheet.base.get(old, 0) for trait, old in was.items()}
        if self.definition.fights:
            lost = {trait: sheet.lost[old] for trait, old in was.items() if old in sheet.lost}
            sheet = replace(sheet, base=base, lost=lost, fresh_wound=None)
        else:
            sheet = replace(sheet, base=base, lost={}, fresh_wound=None, out=False, disadvantaged=False, rank=None)
        values = {
            gauge.key: gauge.clamp(gauges.value(who, old))
            for gauge in every
            if who.kind == "pc" and (old := gauges.find(state, self._was(gauge.key)))
        }
        # An offer is about the first gauge.
        same_first = [self._was(gauge.key) for gauge in every[:1]] == [gauge.key for gauge in state.stage.gauges[:1]]
        return replace(who, sheet=sheet, gauges=values, offer=who.offer if same_first else None)

    def _was(self, key: str) -> str:
        return self.renamed.get(key, key)


@dataclass(frozen=True, kw_only=True)
class CharacterRestated(event.CharacterRestated[Sheet]):
    TOPIC = "defined.character-restated"


@dataclass(frozen=True, kw_only=True)
class WorldRestated(event.WorldRestated[World]):
    TOPIC = "defined.world-restated"


EVENTS: tuple[type[Event], ...] = (
    *engine.EVENTS,
    CharacterIntroduced,
    TestRolled,
    AttackRolled,
    DefinitionChanged,
    CharacterRestated,
    WorldRestated,
)
