"""What is on the shelf at one moment, as an audience knows it: those who have left, and the open threads."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import msgspec
from sqlalchemy import ColumnElement, func, select

from domain.model.action import START, StoryPosition, just_after
from domain.model.sheet_view import RESOLVED, SheetView
from domain.model.state import AnyCharacter, AnyState, CharacterId
from domain.secrets import disclosure
from projections import characters as sheets
from projections import party_history, shelf
from projections.characters import characters
from projections.checkpoints import DamagedCheckpoint
from projections.log_table import entries
from projections.scope import Scope

_SHEET = msgspec.json.Decoder(SheetView)


@dataclass(frozen=True)
class PartyMember:
    """Someone who is, or once was, a PC."""

    sheet: SheetView
    left_in: int | None
    """The number of the action in which they left the party, unless they are in it."""


def departed(scope: Scope) -> list[SheetView]:
    return sorted(_now(scope, ~characters.c.lore & characters.c.retired), key=lambda sheet: sheet.order)


def departed_by(scope: Scope, state: AnyState, action: int, place: StoryPosition | None) -> list[SheetView]:
    """Those who had left before a place of the corrected story; by default, as far as it had got with an action."""
    if place is None:
        furthest = select(func.max(entries.c.place)).where(scope.visible(entries), entries.c.number <= action)
        place = just_after(reached) if (reached := scope.rows(furthest)[0][0]) else START
    shelved = _before(scope, ~characters.c.lore & characters.c.id.not_in(list(state.cast)), place)
    found = (disclosure.sheet(scope.game, state, one, scope.audience) for one in shelved if one.fate)
    return sorted(found, key=lambda sheet: sheet.order)


def open_threads(scope: Scope, stop: StoryPosition | None) -> list[SheetView]:
    """Oldest first: now, or as they were before a place."""
    threads = characters.c.kind == "thread"
    if stop is None:
        found = _now(scope, threads & ~characters.c.retired)
    else:
        there = (one for one in _before(scope, threads, stop) if not one.fate)
        found = [disclosure.sheet(scope.game, scope.game.start, one, scope.audience) for one in there]
    return [sheet for sheet in found if RESOLVED not in sheet.conditions]


def party_members(scope: Scope) -> list[PartyMember]:
    """In order of arrival."""
    left_in = {step.character: None if step.gauges else step.number for step in party_history.steps(scope)}
    latest = sheets.last_sheets(scope, left_in)
    return [PartyMember(latest[who], number) for who, number in left_in.items()]


def _now(scope: Scope, wanted: ColumnElement[bool]) -> list[SheetView]:
    found = select(characters.c.sheet).where(scope.visible(characters), wanted)
    return [_SHEET.decode(row.sheet) for row in scope.rows(found.order_by(characters.c.place, characters.c.name))]


def _before(scope: Scope, wanted: ColumnElement[bool], stop: StoryPosition) -> Iterator[AnyCharacter]:
    met = select(characters.c.id).where(scope.visible(characters), wanted, characters.c.place < stop)
    ids = [row.id for row in scope.rows(met.order_by(characters.c.place, characters.c.name))]
    stored: Callable[[CharacterId], AnyCharacter | None]
    try:
        stored = shelf.all_before(scope.connection, scope.campaign.campaign_id, scope.game, ids, stop).get
    except DamagedCheckpoint:
        stored = scope.history.shelf(stop).get
    for who in ids:
        if (one := stored(who)) and disclosure.has_met(scope.audience, one):
            yield one
