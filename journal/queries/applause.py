"""Whom a player may applaud, and the requests that wait for the GM."""

from typing import NamedTuple
from uuid import UUID

from sqlalchemy import func, select

from domain.game import AnyGame, Shortcut
from domain.model.names import compact
from domain.model.state import AnyCharacter, AnyState
from domain.secrets import disclosure
from domain.story import players
from domain.text import Text
from journal.storage.store import Store
from journal.storage.tables import applause


class Offer(NamedTuple):
    """A PC whom a player may applaud."""

    name: str
    asked: bool
    """Whether this player's request is waiting."""


class Request(NamedTuple):
    """All who are waiting to applaud one PC."""

    id: UUID
    name: str
    players: tuple[str, ...]
    label: Text
    caution: Text


def offers(store: Store, campaign_id: UUID, player: str) -> list[Offer]:
    """Empty in a game without applause."""
    with store.reading(campaign_id, "player") as scope:
        rows = scope.rows(select(applause).where(applause.c.campaign_id == campaign_id))
        asked = {row.character for row in rows if compact(row.player) == compact(player)}
        return [Offer(pc.name, pc.id in asked) for pc in applaudable_by(scope.game, scope.present(), player)]


def waiting(store: Store, campaign_id: UUID) -> list[Request]:
    """For the GM, the oldest first. A request for a PC who has left the table is not shown."""
    with store.reading(campaign_id, "gm") as scope:
        rows = scope.rows(select(applause).where(applause.c.campaign_id == campaign_id).order_by(applause.c.asked_at))
        if not rows:
            return []
        state = scope.present()
        offered = applaudable(scope.game, state)
    found = []
    for who in dict.fromkeys(row.character for row in rows if row.character in offered):
        theirs, shortcut = [row for row in rows if row.character == who], offered[who]
        askers = tuple(row.player for row in theirs)
        found.append(Request(theirs[0].id, state.cast[who].name, askers, shortcut.label, shortcut.caution))
    return found


def revision(store: Store, campaign_id: UUID) -> str:
    """Changes whenever a request comes or goes."""
    counted = select(func.count(), func.max(applause.c.asked_at)).where(applause.c.campaign_id == campaign_id)
    with store.database.read_only() as connection:
        count, latest = connection.execute(counted).one()
    return f"{count} {latest.timestamp() if latest else 0}"


def applaudable(game: AnyGame, state: AnyState) -> dict[str, Shortcut]:
    party = [pc for pc in disclosure.known_to("player", state).party if not pc.benched]
    return {pc.id: shortcut for pc in party if (shortcut := game.panel.applause(pc))}


def applaudable_by(game: AnyGame, state: AnyState, player: str) -> list[AnyCharacter]:
    return [state.cast[who] for who in applaudable(game, state) if not players.plays(player, state.cast[who])]
