"""What can happen in Robur, besides the engine's events."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from domain.games.engine import events as engine
from domain.games.robur.sheet import HUBRIS, RoburHouseRules, RoburSheet, RoburState
from domain.model import event
from domain.model.event import Event, GaugeRequest, Shifted
from domain.model.state import CharacterId, Fate

Cause = Literal["brilliance", "joker", "applause", "humility", "humanity", "rescue", "declared", "offer"]


@dataclass(frozen=True, kw_only=True)
class CharacterIntroduced(event.Introduced[RoburSheet]):
    TOPIC = "robur.character-introduced"


@dataclass(frozen=True, kw_only=True)
class HubrisShifted(Shifted):
    TOPIC = "robur.hubris-shifted"
    character: CharacterId
    requested: int
    cause: Cause

    def moves(self, before: RoburState) -> Iterator[GaugeRequest]:
        yield GaugeRequest(self.character, HUBRIS.key, self.requested, self.cause)

    def apply(self, state: RoburState) -> RoburState:
        sheet = state.sheet(self.character)
        assert sheet.hubris is not None
        if state.world.nemesis_lock and sheet.nemesis and self.cause != "rescue":
            return state
        return state.with_sheet(self.character, replace(sheet, hubris=HUBRIS.clamp(sheet.hubris + self.requested)))


@dataclass(frozen=True, kw_only=True)
class Rescued(Event):
    TOPIC = "robur.rescued"
    character: CharacterId
    helper: CharacterId


@dataclass(frozen=True, kw_only=True)
class Succeeded(event.Departed):
    """The secret ending: a PC takes Robur's place, and leaves the party."""

    TOPIC = "robur.succeeded"

    @property
    def how(self) -> Fate:
        return "succeeded"


@dataclass(frozen=True, kw_only=True)
class CharacterRestated(event.CharacterRestated[RoburSheet]):
    TOPIC = "robur.character-restated"


@dataclass(frozen=True, kw_only=True)
class HouseRulesRestated(event.WorldRestated[RoburHouseRules]):
    TOPIC = "robur.house-rules-restated"


EVENTS: tuple[type[Event], ...] = (
    *engine.EVENTS,
    engine.TestRolled,
    engine.AttackRolled,
    CharacterIntroduced,
    HubrisShifted,
    Rescued,
    Succeeded,
    CharacterRestated,
    HouseRulesRestated,
)
