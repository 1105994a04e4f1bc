"""What the GM prepares: items of a title and some lines. These events belong to no action, and to no story."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from domain.model.event import Event


@dataclass(frozen=True, kw_only=True)
class PrepEvent(Event):
    item: UUID


@dataclass(frozen=True, kw_only=True)
class ItemWritten(PrepEvent):
    """A new item goes last; one that is written again keeps its rank."""

    TOPIC = "prep.item-written"
    title: str
    lines: tuple[str, ...]
    cued: bool = True
    """If it opens a scene, its clues and offers wait for their moment."""

    class_version = 2

    @staticmethod
    def upcast_v1_v2(body: dict[str, Any]) -> None:
        body["cued"] = False


@dataclass(frozen=True, kw_only=True)
class ItemAnnotated(PrepEvent):
    """The GM's own notes, in place of the earlier ones. No action ever carries them."""

    TOPIC = "prep.item-annotated"
    notes: str


@dataclass(frozen=True, kw_only=True)
class ItemMoved(PrepEvent):
    TOPIC = "prep.item-moved"
    rank: int
    """From 0."""


@dataclass(frozen=True, kw_only=True)
class ItemDiscarded(PrepEvent):
    TOPIC = "prep.item-discarded"


EVENTS: tuple[type[Event], ...] = (ItemWritten, ItemAnnotated, ItemMoved, ItemDiscarded)
