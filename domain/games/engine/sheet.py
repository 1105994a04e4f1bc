"""A character of a game that the engine plays, and the table's house rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from domain.model.state import Character, State
from domain.notation.verb import Turn

Trait = str
"""The key of one of the definition's traits."""
Severity = Literal["light", "grave", "mortal"]
Rank = Literal["sbire", "soldat", "veteran", "nemesis"]

_DEFENCE_CAP = 16
EROSION: Mapping[Severity, int] = {"light": 1, "grave": 2, "mortal": 0}


@dataclass(frozen=True, kw_only=True)
class Talent:
    name: str
    description: str = ""
    uses: int | None = None
    """In each scenario; None is without limit."""
    used: int = 0
    used_in: int = 0
    """The scenario that `used` counts for."""

    def left(self, scenario: int) -> int | None:
        return None if self.uses is None else self.uses - (self.used if self.used_in == scenario else 0)


@dataclass(frozen=True, kw_only=True)
class FreshWound:
    """The latest wound, while it can still be cancelled, with what cancelling it would bring back."""

    trait: Trait
    severity: Severity
    session: int
    lost: int
    was_out: bool
    was_disadvantaged: bool


@dataclass(frozen=True, kw_only=True)
class Sheet:
    base: Mapping[Trait, int]
    lost: Mapping[Trait, int] = field(default_factory=dict)
    armour: int = 0
    gear: int = 0
    """The armour of the items that they hold."""
    rank: Rank | None = None
    player: str = ""
    job: str = ""
    hobby: str = ""
    talents: tuple[Talent, ...] = ()
    out: bool = False
    disadvantaged: bool = False
    joker_session: int | None = None
    """The game session in which the Joker was last spent."""
    fresh_wound: FreshWound | None = None

    def trait(self, trait: Trait) -> int:
        return self.base.get(trait, 0) - self.lost.get(trait, 0)

    @property
    def defence(self) -> int:
        return min(_DEFENCE_CAP, sum(self.base.values()) - sum(self.lost.values()) + self.armour + self.gear)

    @property
    def full_defence(self) -> int:
        return min(_DEFENCE_CAP, sum(self.base.values()) + self.armour + self.gear)

    def as_npc(self) -> Self:
        """An NPC has neither Joker nor player."""
        return replace(self, joker_session=None, player="")

    def losing(self, trait: Trait, points: int) -> Self:
        """Ruling: a trait stops at 0. Negative points heal, up to the base value."""
        lost = {**self.lost, trait: max(0, min(self.base.get(trait, 0), self.lost.get(trait, 0) + points))}
        return replace(self, lost={key: lost[key] for key in self.base if lost.get(key)})

    def wounded(self, trait: Trait, severity: Severity, *, out: bool, session: int) -> Self:
        hurt = self.losing(trait, EROSION[severity])
        fresh = FreshWound(
            trait=trait,
            severity=severity,
            session=session,
            lost=self.trait(trait) - hurt.trait(trait),
            was_out=self.out,
            was_disadvantaged=self.disadvantaged,
        )
        return replace(
            hurt, out=self.out or out, disadvantaged=self.disadvantaged or severity == "grave", fresh_wound=fresh
        )

    def spared(self) -> Self:
        """This sheet with its latest wound cancelled."""
        if (wound := self.fresh_wound) is None:
            return self
        healed = self.losing(wound.trait, -wound.lost)
        return replace(healed, out=wound.was_out, disadvantaged=wound.was_disadvantaged, fresh_wound=None)


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    joker: bool = True
    zero_trait_out: bool = False


Someone = Character[Sheet]
EngineState = State[Sheet, HouseRules]
EngineTurn = Turn[Sheet, HouseRules]
