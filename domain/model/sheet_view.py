"""A character as readers see it: named values, tags and details, in the same shape for every game."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from domain.model.clock import CLOCK, Clock
from domain.model.state import CharacterId, Kind
from domain.text import NOTHING, Text, joined, same


@dataclass(frozen=True)
class Figure:
    key: str
    label: Text
    value: int
    full: int
    """Its value when unhurt; for a gauge, the top of its range."""
    role: Literal["trait", "guard", "gauge"] = "trait"
    """The guard is what a fight erodes."""
    low: int = 0
    word: Text = NOTHING
    """The value in words, on a ladder."""

    @property
    def shown(self) -> Text:
        return self.word if self.word.en else same(str(self.value))


@dataclass(frozen=True)
class Tag:
    key: str
    label: Text


@dataclass(frozen=True)
class Detail:
    label: Text
    text: Text


OUT = Tag("out", Text("Out", "Hors combat"))
PLAYER = Text("Player", "Joueur")
"""The label of the detail that names who plays a PC."""
BENCHED = Tag("benched", Text("Benched", "Hors scène"))
RETIRED = Tag("retired", Text("Has left", "A quitté l’histoire"))
DEAD = Tag("dead", Text("Dead", "N’est plus"))
RESOLVED = Tag("resolved", Text("Resolved", "Résolue"))
HIDDEN = Tag("hidden", Text("Hidden", "Caché"))


class Profile(NamedTuple):
    """All that a game says of a character. The core decides who may see it."""

    figures: tuple[Figure, ...]
    tags: tuple[Tag, ...] = ()
    details: tuple[Detail, ...] = ()


@dataclass(frozen=True)
class SheetView:
    name: str
    kind: Kind
    colour_rank: int | None
    figures: tuple[Figure, ...] = ()
    conditions: tuple[Tag, ...] = ()
    details: tuple[Detail, ...] = ()
    clock: Clock | None = None
    """A thread's, if it has one."""

    @property
    def values(self) -> dict[str, int]:
        return {figure.key: figure.value for figure in self.figures}

    @property
    def tags(self) -> list[str]:
        return [tag.key for tag in self.conditions]

    @property
    def out(self) -> bool:
        return OUT in self.conditions

    @property
    def benched(self) -> bool:
        return BENCHED in self.conditions

    @property
    def guard(self) -> Figure | None:
        return next((figure for figure in self.figures if figure.role == "guard"), None)

    @property
    def order(self) -> tuple[bool, bool, int, int, str]:
        """The party first, then the others as they entered, then the hidden."""
        return self.kind != "pc", self.colour_rank is None, self.colour_rank or 0, len(self.name), self.name


def changes(before: Mapping[CharacterId, SheetView], after: Mapping[CharacterId, SheetView]) -> list[Text]:
    """One sentence for each sheet that differs."""
    told = []
    for who, sheet in sorted({**before, **after}.items(), key=lambda item: item[1].order):
        if who not in before:
            told.append(Text("{name} is in the story.", "{name} est dans l’histoire.")(name=sheet.name))
        elif who not in after:
            told.append(
                Text("{name} is no longer in the story.", "{name} n’est plus dans l’histoire.")(name=sheet.name)
            )
        elif differences := list(_differences(before[who], sheet)):
            told.append(Text("{name}: {what}.", "{name} : {what}.")(name=sheet.name, what=joined(differences)))
    return told


def _differences(before: SheetView, after: SheetView) -> Iterator[Text]:
    if before.name != after.name:
        yield Text("was {name}", "auparavant {name}")(name=before.name)
    earlier = {figure.key: figure for figure in before.figures}
    for figure in after.figures:
        if (was := earlier.get(figure.key)) and was.value != figure.value:
            yield joined([figure.label, was.shown, "→", figure.shown], " ")
    if before.clock != after.clock:
        was_at, now_at = (clock.shown if clock else same("—") for clock in (before.clock, after.clock))
        yield joined([CLOCK, was_at, "→", now_at], " ")
    for tag in after.conditions:
        if tag.key not in before.tags:
            yield Text("now “{tag}”", "désormais « {tag} »")(tag=tag.label)
    for tag in before.conditions:
        if tag.key not in after.tags:
            yield Text("no longer “{tag}”", "fin de « {tag} »")(tag=tag.label)
    for detail in after.details:
        if before.figures and detail not in before.details:
            yield joined([detail.label, detail.text], " ")
