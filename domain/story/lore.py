"""The kinds of lore, and the events of lore and of dossiers. Their rules are in `lore_verbs.py`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from domain.model.clock import Clock
from domain.model.event import Event
from domain.model.state import AnyState, Character, CharacterId, Lore, LoreKind
from domain.text import Text

KINDS: Mapping[str, Text] = {
    "person": Text("Person", "Figurant"),
    "place": Text("Place", "Lieu"),
    "item": Text("Item", "Objet"),
    "faction": Text("Faction", "Faction"),
    "thread": Text("Thread", "Intrigue"),
}
EVERY_KIND = {"pc": Text("PC", "PJ"), "npc": Text("NPC", "PNJ"), "vehicle": Text("Vehicle", "Véhicule"), **KINDS}
"""With those that have traits, and so are not lore."""


@dataclass(frozen=True, kw_only=True)
class LoreWritten(Event):
    """Its description is the action's own note."""

    TOPIC = "lore.written"
    character: CharacterId
    name: str
    kind: LoreKind
    hidden: bool = False
    armour: int = 0

    def apply(self, state: AnyState) -> AnyState:
        made = Character(id=self.character, name=self.name, kind=self.kind, sheet=Lore(armour=self.armour))
        return state.entering(made, hidden=self.hidden)


@dataclass(frozen=True, kw_only=True)
class KindChanged(Event):
    """What only the former kind has, such as armour or a clock, goes with it."""

    TOPIC = "lore.kind-changed"
    character: CharacterId
    kind: LoreKind

    def apply(self, state: AnyState) -> AnyState:
        was = state.cast[self.character]
        return state.with_character(replace(was, kind=self.kind, sheet=Lore(gear=was.sheet.gear)))


@dataclass(frozen=True, kw_only=True)
class Described(Event):
    """The action's note becomes the description, or the GM's own text."""

    TOPIC, ONLY_WORDS = "lore.described", True
    character: CharacterId
    for_gm: bool = False


@dataclass(frozen=True, kw_only=True)
class Pictured(Event):
    TOPIC = "lore.pictured"
    character: CharacterId
    picture: str
    """The SHA-256 of its bytes, in hexadecimal."""


@dataclass(frozen=True, kw_only=True)
class Displayed(Event):
    """The subject is on the table's screen and the phones. The action's note is its caption."""

    TOPIC = "lore.displayed"
    character: CharacterId


@dataclass(frozen=True, kw_only=True)
class ItemMoved(Event):
    TOPIC = "lore.item-moved"
    item: CharacterId
    holder: CharacterId | None

    def apply(self, state: AnyState) -> AnyState:
        return _with_item(state, self.item, replace(state.sheet(self.item), holder=self.holder))


@dataclass(frozen=True, kw_only=True)
class ItemRevised(Event):
    TOPIC = "lore.item-revised"
    item: CharacterId
    armour: int

    def apply(self, state: AnyState) -> AnyState:
        return _with_item(state, self.item, replace(state.sheet(self.item), armour=self.armour))


@dataclass(frozen=True, kw_only=True)
class ThreadResolved(Event):
    TOPIC = "lore.thread-resolved"
    thread: CharacterId

    def apply(self, state: AnyState) -> AnyState:
        return state.with_sheet(self.thread, replace(state.sheet(self.thread), resolved=True))


@dataclass(frozen=True, kw_only=True)
class ClockSet(Event):
    """What was filled stays so, as far as it fits. No segments means no clock."""

    TOPIC = "lore.clock-set"
    thread: CharacterId
    segments: int

    def apply(self, state: AnyState) -> AnyState:
        was = state.sheet(self.thread)
        clock = Clock.held(was.clock.filled if was.clock else 0, self.segments) if self.segments else None
        return state.with_sheet(self.thread, replace(was, clock=clock))


@dataclass(frozen=True, kw_only=True)
class ClockTicked(Event):
    """A requested change. The fold clamps it, so the clock stays right when an earlier action is corrected."""

    TOPIC = "lore.clock-ticked"
    thread: CharacterId
    requested: int

    def apply(self, state: AnyState) -> AnyState:
        was = state.sheet(self.thread)
        clock = was.clock and Clock.held(was.clock.filled + self.requested, was.clock.segments)
        return state.with_sheet(self.thread, replace(was, clock=clock))


EVENTS: tuple[type[Event], ...] = (
    LoreWritten,
    KindChanged,
    Described,
    Pictured,
    Displayed,
    ItemMoved,
    ItemRevised,
    ThreadResolved,
    ClockSet,
    ClockTicked,
)


def _with_item(state: AnyState, item: CharacterId, now: Lore) -> AnyState:
    """Every game's sheet has `gear`: the armour of the items that its character holds."""
    for lore, sign in (state.sheet(item), -1), (now, +1):
        holder = state.cast.get(lore.holder or "")
        if holder and lore.armour:
            gear = max(0, holder.sheet.gear + sign * lore.armour)
            state = state.with_sheet(holder.id, replace(holder.sheet, gear=gear))
    return state.with_sheet(item, now)
