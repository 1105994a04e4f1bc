"""What Robur adds to a sheet, and to the house rules."""

from dataclasses import dataclass, replace
from typing import Self

from domain.games.engine.sheet import HouseRules, Sheet
from domain.model.state import Character, Gauge, State
from domain.notation.verb import Turn

HUBRIS = Gauge(key="hubris", name="Hubris", low=0, high=8, start=1)


@dataclass(frozen=True, kw_only=True)
class RoburSheet(Sheet):
    hubris: int | None = None
    """None for an NPC."""

    @property
    def nemesis(self) -> bool:
        return self.hubris == HUBRIS.high

    @property
    def humble(self) -> bool:
        return self.hubris == HUBRIS.low

    def as_npc(self) -> Self:
        return replace(super().as_npc(), hubris=None)


@dataclass(frozen=True, kw_only=True)
class RoburHouseRules(HouseRules):
    nemesis_lock: bool = False


Someone = Character[RoburSheet]
RoburState = State[RoburSheet, RoburHouseRules]
RoburTurn = Turn[RoburSheet, RoburHouseRules]
