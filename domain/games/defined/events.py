"""The events of a game that is only a definition, besides the engine's."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from domain.games.engine import events as engine
from domain.games.engine.sheet import HouseRules, Sheet, Trait
from domain.model import event
from domain.model.definition import Definition
from domain.model.event import Aim, Event, GaugeRequest, Shifted
from domain.model.state import Character, CharacterId, Gauge, State
from domain.story import gauges
from domain.text import Text, same


@dataclass(frozen=True, kw_only=True)
class World(HouseRules):
    definition: Definition
    former_traits: Mapping[Trait, Trait] = field(default_factory=dict)
    """What each renamed trait is now, for those who were away."""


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
class DefinitionChanged(Shifted):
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
        world = replace(state.world, definition=self.definition, former_traits=self._former_traits(state.world))
        after = replace(state, cast=cast, world=world)
        return (after if self.definition.fights else after.ending_fight()).with_stage(gauges=every)

    def moves(self, before: DefinedState) -> Iterator[GaugeRequest]:
        """Whoever stands beyond a gauge's new ends goes to the nearest."""
        for gauge in (one.gauge for one in self.definition.gauges):
            if self._was(gauge.key) == gauge.key and (old := gauges.find(before, gauge.key)):
                for who in before.cast.values():
                    if who.kind == "pc" and (by := gauge.clamp(value := gauges.value(who, old)) - value):
                        yield GaugeRequest(who.id, gauge.key, by, "new rules")

    def _following(self, state: DefinedState, who: Character[Sheet], every: tuple[Gauge, ...]) -> Character[Sheet]:
        sheet = _fitted(who.sheet, self.definition, {trait: self._was(trait) for trait in self.definition.trait_keys})
        values = {
            gauge.key: gauge.clamp(gauges.value(who, old))
            for gauge in every
            if who.kind == "pc" and (old := gauges.find(state, self._was(gauge.key)))
        }
        # An offer is about the first gauge.
        same_first = [self._was(gauge.key) for gauge in every[:1]] == [gauge.key for gauge in state.stage.gauges[:1]]
        return replace(who, sheet=sheet, gauges=values, offer=who.offer if same_first else None)

    def _former_traits(self, world: World) -> dict[Trait, Trait]:
        traits, becomes = self.definition.trait_keys, {was: now for now, was in self.renamed.items()}
        earlier = {**world.former_traits, **{trait: trait for trait in world.definition.trait_keys}}
        latest = {first: becomes.get(last, last) for first, last in earlier.items()}
        return {first: now for first, now in latest.items() if now in traits and first not in traits}

    def _was(self, key: str) -> str:
        return self.renamed.get(key, key)


@dataclass(frozen=True, kw_only=True)
class SheetFitted(Event):
    """Someone who returns catches up with any change of definition that they missed. An offer didn't wait for them."""

    TOPIC = "defined.sheet-fitted"
    character: CharacterId

    def apply(self, state: DefinedState) -> DefinedState:
        who, world = state.cast[self.character], state.world
        if who.is_lore:
            return state
        was = {trait: trait for trait in world.definition.trait_keys}
        was |= {world.former_traits[trait]: trait for trait in who.sheet.base if trait in world.former_traits}
        return state.with_character(replace(who, sheet=_fitted(who.sheet, world.definition, was), offer=None))


def _fitted(sheet: Sheet, game: Definition, was: Mapping[Trait, Trait]) -> Sheet:
    """`was` gives each of the game's traits the key that it has on this sheet."""
    base = {trait: sheet.base.get(old, 0) for trait, old in was.items()}
    if game.fights:
        lost = {trait: sheet.lost[old] for trait, old in was.items() if old in sheet.lost}
        return replace(sheet, base=base, lost=lost, fresh_wound=None)
    return replace(sheet, base=base, lost={}, fresh_wound=None, out=False, disadvantaged=False, rank=None)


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
    SheetFitted,
    CharacterRestated,
    WorldRestated,
)
