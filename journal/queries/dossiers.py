"""Everything about one character or one piece of lore, as an audience knows it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from sqlalchemy import ColumnElement, Row, Select, func, select

from domain import limits
from domain.model import mentions
from domain.model.action import END, StoryPosition
from domain.model.names import compact, resolve
from domain.model.sheet_view import HIDDEN, SheetView
from domain.model.state import CharacterId, Kind
from domain.notation.tokens import check_text
from domain.secrets import disclosure
from domain.text import Text
from journal.queries import subject_history
from journal.queries.ending import epilogues
from journal.queries.subject_history import Fought, GaugeStep
from journal.queries.ties import Tie, ties
from projections import descriptions, names
from projections.characters import NTH, characters, decode_sheet
from projections.log import entries
from projections.log.entry import Entry
from projections.scope import Scope

_UNKNOWN = Text("No character or lore is called {name}.", "Aucun personnage ni élément d’univers ne s’appelle {name}.")
_WRITING = ("describe", "picture", "sheet lore", "tie", "untie")
_LAST_LOOKED_AT = 8
_COME_IN_LOTS = ("npc", "vehicle")
_ORDER = (characters.c.kind != "pc", characters.c.retired, characters.c.name_key, characters.c.place)


@dataclass(frozen=True, kw_only=True)
class Subject:
    sheet: SheetView
    """For lore, it has no figures. Its tags say whether it is hidden, resolved, retired or dead."""
    picture: str | None
    nth: int | None
    """Its rank among those of the same name, in the order in which they were met. None if it has no namesake."""
    prepared_in: UUID | None = None
    """The item that has yet to bring it in, if it is not in the story."""

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def kind(self) -> Kind:
        return self.sheet.kind


@dataclass(frozen=True)
class Lot:
    """Numbered characters of one name, such as Sailor 1 to Sailor 12."""

    name: str
    size: int
    gone: int
    """How many of them have left the story."""
    first: Subject


@dataclass(frozen=True)
class Item:
    name: str
    armour: int | None
    """None if this audience may not see it."""
    nth: int | None = None


@dataclass(frozen=True, kw_only=True)
class Dossier(Subject):
    description: str
    epilogue: str
    """What became of them, in Markdown."""
    withheld: bool
    """The description was written as an NPC was made, so players don't read it. `describe` gives them one."""
    unshown: bool
    """Players know the subject, but lack its description or its picture."""
    held_in: int | None
    """The action that wrote its description, if those words are held."""
    secret: str | None
    """The GM's own text. None for players."""
    former_names: tuple[str, ...]
    aliases: tuple[str, ...]
    namesakes: tuple[Subject, ...]
    """The others of the same name."""
    answers_to_name: bool
    """False if a line that gives this name would reach a namesake."""
    holder: str | None
    holder_nth: int | None
    armour: int | None
    items: tuple[Item, ...]
    entries: tuple[Entry, ...]
    """Those that involve or mention it, in the story's order."""
    first: Entry | None
    """Its first appearance in a game session, or else the entry in which this audience met it."""

    @property
    def mentions(self) -> list[int]:
        return [entry.number for entry in self.entries]


@dataclass(frozen=True, kw_only=True)
class Career:
    """The latest of what a subject has been through."""

    arc: list[GaugeStep]
    fights: list[Fought]
    highlights: list[tuple[Text, Entry]]
    last: Entry | None
    """Their last appearance. Writing in their dossier is not one."""
    ties: list[Tie]
    """A PC's own."""
    inward_ties: list[Tie]
    """Those of which it is the other end."""


def career(scope: Scope, typed: str, nth: int | None = None) -> Career:
    row, _ = _find(scope, typed, nth)
    involved = subject_history.involving(scope, row.id)
    gauged = involved and any(figure.role == "gauge" for figure in decode_sheet(row.sheet).figures)
    latest = entries.about(scope, row.id, limit=_LAST_LOOKED_AT)
    tied = ties(scope)
    return Career(
        arc=subject_history.arc(scope, row.id, row.place, involved[-1].place if row.retired else END) if gauged else [],
        fights=subject_history.fought(scope, row.id, involved),
        highlights=subject_history.highlights(scope, row.id, involved),
        last=next((entry for entry in reversed(latest) if entry.verb not in _WRITING), None),
        ties=[tie for tie in tied if tie.pc == row.id],
        inward_ties=[tie for tie in tied if tie.subject == row.id],
    )


def described_at(scope: Scope, subject: Subject) -> StoryPosition:
    return descriptions.described_at(scope, _find(scope, subject.name, subject.nth)[0].id)


def census(scope: Scope, search: str = "") -> dict[Kind, int]:
    """How many subjects there are of each kind."""
    found = select(characters.c.kind, func.count()).where(_named(scope, search)).group_by(characters.c.kind)
    return {row[0]: row[1] for row in scope.rows(found)}


def _named(scope: Scope, search: str) -> ColumnElement[bool]:
    check_text(search, limits.TITLE)
    return names.partly_called(scope, search)


def subjects(
    scope: Scope,
    *,
    search: str = "",
    kinds: Sequence[Kind] = (),
    gone: bool = True,
    limit: int | None = None,
    skip: int = 0,
) -> list[Subject]:
    """Those who have a dossier: PCs, then whoever is still in the story, by name. `search` is a part of any of their names."""
    row = characters.c
    found = select(row.id, row.sheet, NTH).where(_named(scope, search))
    found = found.where(*([row.kind.in_(kinds)] if kinds else []), *([] if gone else [~row.retired]))
    return list(_subjects(scope, found.order_by(*_ORDER).limit(limit).offset(skip)).values())


def _subjects(scope: Scope, found: Select[Any]) -> dict[CharacterId, Subject]:
    rows = scope.rows(found)
    written = descriptions.latest(scope, [one.id for one in rows], only_pictures=True)
    return {
        one.id: Subject(sheet=decode_sheet(one.sheet), picture=written[one.id].picture, nth=one.nth) for one in rows
    }


def listing(
    scope: Scope, kind: Kind, *, search: str = "", limit: int, skip: int = 0
) -> tuple[list[Subject | Lot], bool]:
    """A page of one kind's subjects, and whether more follow. A lot counts as one, unless `search` has its whole name."""
    if kind not in _COME_IN_LOTS:
        found = subjects(scope, search=search, kinds=[kind], limit=limit + 1, skip=skip)
        return [*found[:limit]], len(found) > limit
    row, sought = characters.c, compact(search)
    named = select(row.id, row.name, row.retired).where(_named(scope, search), row.kind == kind)
    tiles: dict[tuple[str, CharacterId | None], list[Row[Any]]] = defaultdict(list)
    for one in sorted(scope.rows(named.order_by(*_ORDER)), key=lambda one: (one.retired, _counting_order(one.name))):
        lot = mentions.lot_of(one.name)
        alone = lot == one.name or sought.startswith(compact(lot))
        tiles[lot, one.id if alone else None].append(one)
    page = list(tiles.items())[skip : skip + limit]
    first_ids = [members[0].id for _, members in page]
    firsts = _subjects(scope, select(row.id, row.sheet, NTH).where(scope.visible(characters), row.id.in_(first_ids)))
    return [
        Lot(lot, len(members), sum(one.retired for one in members), firsts[members[0].id])
        if len(members) > 1
        else firsts[members[0].id]
        for (lot, _), members in page
    ], len(tiles) > skip + limit


def _counting_order(name: str) -> tuple[str, int]:
    """Puts Sailor 2 before Sailor 10."""
    lot = mentions.lot_of(name)
    return compact(lot), len(name) - len(lot)


def dossier(
    scope: Scope, typed: str, nth: int | None = None, *, before: int | None = None, limit: int | None = None
) -> Dossier:
    row, bearers = _find(scope, typed, nth)
    near = select(characters, NTH).where(scope.visible(characters))
    items = scope.rows(near.where(characters.c.holder == row.id))
    holders = scope.rows(near.where(characters.c.id == row.holder)) if row.holder else []
    found = _dossiers(scope, [row], [*bearers, *items, *holders])[row.id]
    about = entries.about(scope, row.id, before=before, limit=limit)
    is_all = before is None and not (limit and len(about) >= limit)
    first = first_appearance(about if is_all else entries.from_the_first_session(scope, row.id), found.first)
    return replace(found, entries=tuple(about), first=first)


def first_appearance(about: Iterable[Entry], met: Entry | None) -> Entry | None:
    """From the entries about a subject, in order. Writing dossiers and making someone hidden is only preparation."""

    def appears(entry: Entry) -> bool:
        if entry.category in ("cast", "lore") and entry.secret:
            return False
        return entry.happens or entry.verb == "summary" or (met is not None and entry.number == met.number)

    return next((entry for entry in about if entry.session and appears(entry)), met)


def every(scope: Scope) -> list[Dossier]:
    """Every dossier, whole, in the order of `subjects`, which is much quicker."""
    found = ((one, entries.about(scope, who)) for who, one in without_entries(scope).items())
    return [replace(one, entries=tuple(about), first=first_appearance(about, one.first)) for one, about in found]


def without_entries(scope: Scope) -> dict[CharacterId, Dossier]:
    """Every dossier but for its entries and its first appearance, in a handful of queries however many there are."""
    rows = scope.rows(select(characters, NTH).where(scope.visible(characters)).order_by(*_ORDER))
    return _dossiers(scope, rows, rows)


def _dossiers(scope: Scope, rows: Sequence[Row[Any]], around: Sequence[Row[Any]]) -> dict[CharacterId, Dossier]:
    """`around` holds these rows, with their namesakes, their holders and their items."""
    by_id = {one.id: one for one in around}
    written, sheets = descriptions.latest(scope, by_id), {one.id: decode_sheet(one.sheet) for one in around}
    known = {who: Subject(sheet=sheets[who], picture=written[who].picture, nth=by_id[who].nth) for who in by_id}
    borne = names.borne_by(scope, [one.id for one in rows])
    met = entries.at_places(scope, {one.place for one in rows})
    ends = {} if all(one.lore for one in rows) else {one.who: one.text for one in epilogues(scope)}
    called, held = defaultdict(list), defaultdict(list)
    for one in sorted(around, key=lambda one: (one.name_key, one.place)):
        called[one.name_key].append(one)
        held[one.holder].append(one)
    answering = {one.name_key: one.id for one in sorted(around, key=lambda one: (not one.retired, one.place))}

    def made(row: Row[Any]) -> Dossier:
        sheet, own, holder = sheets[row.id], written[row.id], known.get(row.holder)
        armour = disclosure.armour_of_item(scope.audience, row.armour, holder.sheet if holder else None)
        return Dossier(
            sheet=sheet,
            picture=own.picture,
            nth=row.nth,
            namesakes=tuple(known[one.id] for one in called[row.name_key] if one.id != row.id),
            answers_to_name=answering[row.name_key] == row.id,
            description=own.description,
            epilogue=ends.get(row.id, ""),
            withheld=own.withheld,
            unshown=own.unshown and HIDDEN not in sheet.conditions,
            held_in=own.held_in,
            secret=own.for_gm if disclosure.sees_all(scope.audience) else None,
            former_names=tuple(name for name, alias in borne[row.id].items() if name != row.name and not alias),
            aliases=tuple(name for name, alias in borne[row.id].items() if name != row.name and alias),
            holder=holder.name if holder else None,
            holder_nth=holder.nth if holder else None,
            armour=armour if row.kind == "item" else None,
            items=tuple(
                Item(item.name, disclosure.armour_of_item(scope.audience, item.armour, sheet), item.nth)
                for item in held[row.id]
            ),
            entries=(),
            first=met.get(row.place),
        )

    return {row.id: made(row) for row in rows}


def _find(scope: Scope, typed: str, nth: int | None) -> tuple[Row[Any], Sequence[Row[Any]]]:
    """The subject with this name, present or former, or its start; and all who have its name.

    Of several, it is the `nth`, or else the one who is there, or else the latest.
    """
    check_text(typed, limits.TITLE)
    if not (found := _called(scope, typed)):
        glossary, row = names.glossary(scope, [typed]), characters.c
        named = [
            (name, name)
            for (name,) in scope.rows(select(row.name).where(scope.visible(characters)).distinct().order_by(row.name))
        ]
        name = glossary.whole.get(mentions.key(typed)) or resolve(typed, named, _UNKNOWN)
        found = _called(scope, name)
        nth = nth or (glossary.meant[name].nth if name in glossary.meant else None)
    return next((one for one in found if one.nth == nth), found[-1]), found


def _called(scope: Scope, name: str) -> Sequence[Row[Any]]:
    """Those of this very name. The last is the one whom the name alone means."""
    row = characters.c
    found = select(characters, NTH).where(scope.visible(characters), row.name_key == compact(name))
    return scope.rows(found.order_by(~row.retired, row.place))
