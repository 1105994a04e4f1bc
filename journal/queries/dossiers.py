"""Everything about one character or one piece of lore, as an audience knows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
from sqlalchemy import ColumnElement, Row, func, select

from domain import limits
from domain.game import Reason
from domain.model import mentions
from domain.model.action import END
from domain.model.names import compact, resolve
from domain.model.sheet_view import HIDDEN, SheetView
from domain.model.state import Kind
from domain.notation.tokens import check_text
from domain.secrets import disclosure
from domain.text import Text
from journal.queries import subject_history
from journal.queries.subject_history import Fought, GaugeStep
from projections import descriptions, names
from projections.characters import characters
from projections.log import entries
from projections.log.entry import Entry
from projections.scope import Scope

_UNKNOWN = Text("No character or lore is called {name}.", "Aucun personnage ni élément ne s’appelle {name}.")
_WRITING = ("describe", "picture")
_LAST_LOOKED_AT = 8
_SHEET = msgspec.json.Decoder(SheetView)


@dataclass(frozen=True, kw_only=True)
class Subject:
    sheet: SheetView
    """For lore, it has no figures. Its tags say whether it is hidden, resolved, retired or dead."""
    picture: str | None

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def kind(self) -> Kind:
        return self.sheet.kind


@dataclass(frozen=True)
class Item:
    name: str
    armour: int | None
    """None if this audience may not see it."""


@dataclass(frozen=True, kw_only=True)
class Dossier(Subject):
    description: str
    withheld: bool
    """The description was written as an NPC was made, so players don't read it. `describe` gives them one."""
    unshown: bool
    """Players know the subject, but lack its description or its picture."""
    held_in: int | None
    """The action that wrote its description, if those words are held."""
    secret: str | None
    """The GM's own text. None for players."""
    former_names: tuple[str, ...]
    holder: str | None
    armour: int | None
    items: tuple[Item, ...]
    entries: tuple[Entry, ...]
    """Those that involve or mention it, in the story's order."""
    first: Entry | None
    """The one in which this audience met it."""

    @property
    def mentions(self) -> list[int]:
        return [entry.number for entry in self.entries]


@dataclass(frozen=True, kw_only=True)
class Career:
    """The latest of what a subject has been through."""

    arc: list[GaugeStep]
    fights: list[Fought]
    highlights: list[tuple[Reason, Entry]]
    last: Entry | None
    """Their last appearance. Writing in their dossier is not one."""


def career(scope: Scope, typed: str) -> Career:
    row = _find(scope, typed)
    involved = subject_history.involving(scope, row.id)
    gauged = involved and any(figure.role == "gauge" for figure in _SHEET.decode(row.sheet).figures)
    latest = entries.about(scope, row.id, row.name, limit=_LAST_LOOKED_AT)
    return Career(
        arc=subject_history.arc(scope, row.id, row.place, involved[-1].place if row.retired else END) if gauged else [],
        fights=subject_history.fought(scope, row.id, involved),
        highlights=subject_history.highlights(scope, row.id, involved),
        last=next((entry for entry in reversed(latest) if entry.verb not in _WRITING), None),
    )


def census(scope: Scope, search: str = "") -> dict[Kind, int]:
    """How many subjects there are of each kind."""
    found = select(characters.c.kind, func.count()).where(_named(scope, search)).group_by(characters.c.kind)
    return {row[0]: row[1] for row in scope.rows(found)}


def _named(scope: Scope, search: str) -> ColumnElement[bool]:
    check_text(search, limits.TITLE)
    return scope.visible(characters) & characters.c.name_key.contains(compact(search), autoescape=True)


def subjects(
    scope: Scope,
    *,
    search: str = "",
    kinds: Sequence[Kind] = (),
    gone: bool = True,
    limit: int | None = None,
    skip: int = 0,
) -> list[Subject]:
    """Those who have a dossier: PCs, then whoever is still in the story, by name. `search` is a part of a name."""
    row = characters.c
    found = select(row.id, row.sheet).where(_named(scope, search))
    found = found.where(*([row.kind.in_(kinds)] if kinds else []), *([] if gone else [~row.retired]))
    rows = scope.rows(found.order_by(row.kind != "pc", row.retired, row.name_key, row.place).limit(limit).offset(skip))
    written = descriptions.latest(scope, [one.id for one in rows], only_pictures=True)
    return [Subject(sheet=_SHEET.decode(one.sheet), picture=written[one.id].picture) for one in rows]


def dossier(scope: Scope, typed: str, *, before: int | None = None, limit: int | None = None) -> Dossier:
    return _dossier(scope, _find(scope, typed), before, limit)


def every(scope: Scope) -> list[Dossier]:
    """Every dossier, whole, in the order of `subjects`, which is much quicker."""
    row = characters.c
    found = select(characters).where(scope.visible(characters))
    rows = scope.rows(found.order_by(row.kind != "pc", row.retired, row.name_key, row.place))
    return [_dossier(scope, one, None, None) for one in rows]


def _dossier(scope: Scope, row: Row[Any], before: int | None, limit: int | None) -> Dossier:
    sheet = _SHEET.decode(row.sheet)
    written = descriptions.latest(scope, [row.id])[row.id]
    held = (
        select(characters)
        .where(scope.visible(characters), characters.c.holder == row.id)
        .order_by(characters.c.name_key)
    )
    holders = (
        scope.rows(select(characters.c.sheet).where(scope.visible(characters), characters.c.id == row.holder))
        if row.holder
        else []
    )
    holder = _SHEET.decode(holders[0].sheet) if holders else None
    return Dossier(
        sheet=sheet,
        picture=written.picture,
        description=written.description,
        withheld=written.withheld,
        unshown=written.unshown and HIDDEN not in sheet.conditions,
        held_in=written.held_in,
        secret=written.for_gm if disclosure.sees_all(scope.audience) else None,
        former_names=tuple(dict.fromkeys(name for name in names.of(scope, row.id).values() if name != row.name)),
        holder=holder.name if holder else None,
        armour=disclosure.armour_of_item(scope.audience, row.armour, holder) if row.kind == "item" else None,
        items=tuple(
            Item(item.name, disclosure.armour_of_item(scope.audience, item.armour, sheet)) for item in scope.rows(held)
        ),
        entries=tuple(entries.about(scope, row.id, row.name, before=before, limit=limit)),
        first=entries.at(scope, row.place),
    )


def _find(scope: Scope, typed: str) -> Row[Any]:
    """The subject with this name, present or former, or its start. Of several: the one who is there, else the latest."""
    check_text(typed, limits.TITLE)
    row = characters.c
    known = select(characters).where(scope.visible(characters)).order_by(~row.retired, row.place)
    found = scope.rows(known.where(row.name_key == compact(typed)))
    if not found:
        glossary = names.glossary(scope, [typed])
        named = [
            (name, name)
            for (name,) in scope.rows(select(row.name).where(scope.visible(characters)).distinct().order_by(row.name))
        ]
        name = glossary.whole.get(mentions.key(typed)) or resolve(typed, named, _UNKNOWN)
        found = scope.rows(known.where(row.name_key == compact(name)))
    last: Row[Any] = found[-1]
    return last
