"""The sheets at one moment, as an audience knows them: who is there, who has left, and the open threads."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from sqlalchemy import ColumnElement, func, select

from domain.model.action import START, StoryPosition, just_after
from domain.model.mentions import as_read
from domain.model.sheet_view import RESOLVED, SheetView
from domain.model.state import AnyCharacter, AnyState, CharacterId, Gauge
from domain.secrets import disclosure
from domain.text import Text
from journal.queries.story import end_of
from projections import party_history, shelf
from projections.characters import characters, decode_sheet, in_play, last_sheets
from projections.checkpoints import DamagedCheckpoint
from projections.log import entries as log
from projections.log_table import entries
from projections.scope import Scope


@dataclass(frozen=True, kw_only=True)
class Standing:
    """The table at one moment."""

    sheets: list[SheetView]
    party: list[SheetView]
    """The PCs, and the vehicles whose sheets players see."""
    session: int | None
    in_session: bool
    session_title: str
    scene: str
    fight: int | None
    round: int | None
    fights: int
    gauges: tuple[Gauge, ...]
    warnings: list[Text]
    notices: list[Text]


@dataclass(frozen=True)
class PartyMember:
    """Someone who is, or once was, a PC."""

    sheet: SheetView
    left_in: int | None
    """The number of the action in which they left the party, unless they are in it."""


def sheets_at(scope: Scope, at: int | None = None, *, corrected: bool = False, all: bool = False) -> list[SheetView]:
    """The sheets now; or right after action `at`, as they were known then or in the `corrected` story.

    Players have only the corrected one. With `all`, those who had left by then come after them.
    """
    if at is None:
        return in_play(scope) + (_departed(scope) if all else [])
    place = log.after(scope, at) if corrected or not disclosure.sees_all(scope.audience) else None
    state = _known(scope, at) if place is None else scope.history.state_before(place)
    there = list(disclosure.sheets(scope.game, state, scope.audience).values())
    return there + (_departed_by(scope, state, at, place) if all else [])


def standing_at(scope: Scope, *, at: int | None = None, session: int | None = None) -> Standing:
    """The table now; or as known right after action `at`; or, in the corrected story, as a game session left it."""
    following = end_of(scope, session)
    state = scope.history.state_before(following) if following else _known(scope, at)
    state = disclosure.known_to(scope.audience, state)
    panel, stage = scope.game.panel, state.stage
    sheets = disclosure.sheets(scope.game, state, scope.audience)
    ours = {who for who, c in state.cast.items() if c.kind == "pc" or (c.kind == "vehicle" and c.sheet_revealed)}
    return Standing(
        sheets=list(sheets.values()),
        party=[sheet for who, sheet in sheets.items() if who in ours],
        session=stage.session or None,
        in_session=stage.in_session,
        session_title=as_read(stage.session_title),
        scene=as_read(stage.scene_title),
        fight=stage.fight.number if stage.fight else None,
        round=stage.fight.round if stage.fight else None,
        fights=stage.fights,
        gauges=(*scope.game.gauges, *stage.gauges),
        warnings=[warning for pc in state.party for warning in panel.warnings(state, pc)],
        notices=list(panel.notices(state)),
    )


def open_threads(scope: Scope, *, until: int | None) -> list[SheetView]:
    """The threads that a game session left open, or that are open now, oldest first."""
    threads, stop = characters.c.kind == "thread", end_of(scope, until)
    if stop is None:
        found = _now(scope, threads & ~characters.c.retired)
    else:
        there = (one for one in _before(scope, threads, stop) if not one.fate)
        found = [disclosure.sheet(scope.game, scope.game.start, one, scope.audience) for one in there]
    return [sheet for sheet in found if RESOLVED not in sheet.conditions]


def party_members(scope: Scope) -> list[PartyMember]:
    """Everyone who has been a PC, in order of arrival."""
    left_in = {step.character: None if step.gauges else step.number for step in party_history.steps(scope)}
    latest = last_sheets(scope, left_in)
    return [PartyMember(latest[who], number) for who, number in left_in.items()]


def _known(scope: Scope, at: int | None) -> AnyState:
    """The state as this audience knew it right after an action; by default, now."""
    if at == 0:
        return scope.game.start
    if at is None:
        return scope.present()
    if disclosure.sees_all(scope.audience):
        return scope.history.state_after(scope.action_numbered(at))
    return scope.history.state_before(log.after(scope, at))


def _departed(scope: Scope) -> list[SheetView]:
    return sorted(_now(scope, ~characters.c.lore & characters.c.retired), key=lambda sheet: sheet.order)


def _departed_by(scope: Scope, state: AnyState, action: int, place: StoryPosition | None) -> list[SheetView]:
    """Those who had left before a place of the corrected story; by default, as far as it had got with an action."""
    if place is None:
        furthest = select(func.max(entries.c.place)).where(scope.visible(entries), entries.c.number <= action)
        place = just_after(reached) if (reached := scope.rows(furthest)[0][0]) else START
    shelved = _before(scope, ~characters.c.lore & characters.c.id.not_in(list(state.cast)), place)
    found = (disclosure.sheet(scope.game, state, one, scope.audience) for one in shelved if one.fate)
    return sorted(found, key=lambda sheet: sheet.order)


def _now(scope: Scope, wanted: ColumnElement[bool]) -> list[SheetView]:
    found = select(characters.c.sheet).where(scope.visible(characters), wanted)
    return [decode_sheet(row.sheet) for row in scope.rows(found.order_by(characters.c.place, characters.c.name))]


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
