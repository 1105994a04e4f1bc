"""Whom a player may applaud, and the requests that wait for the GM."""

from typing import NamedTuple
from uuid import UUID

from domain.game import AnyGame, Shortcut
from domain.model.state import AnyCharacter, AnyState
from domain.secrets import disclosure
from domain.story import players
from domain.text import Text
from journal.queries import requests
from projections.scope import Scope

APPLAUSE = "applause"


class Applaudable(NamedTuple):
    """A PC whom a player may applaud."""

    name: str
    asked: bool
    """Whether this player's request is waiting."""


class Applause(NamedTuple):
    """All who are waiting to applaud one PC."""

    id: UUID
    name: str
    players: tuple[str, ...]
    label: Text
    caution: Text


def offers(scope: Scope) -> list[Applaudable]:
    """For a seat. Empty in a game without applause."""
    asked = {request.subject for request in requests.waiting(scope, APPLAUSE)}
    return [Applaudable(pc.name, pc.id in asked) for pc in applaudable_by(scope.game, scope.present(), scope.player)]


def waiting(scope: Scope) -> list[Applause]:
    """For the GM, the oldest first. A request for a PC who has left the table is not shown."""
    if not (asked := requests.waiting(scope, APPLAUSE)):
        return []
    state = scope.present()
    offered = applaudable(scope.game, state)
    found = []
    for who in dict.fromkeys(request.subject for request in asked if request.subject in offered):
        theirs, shortcut = [request for request in asked if request.subject == who], offered[who]
        askers = tuple(request.player for request in theirs)
        found.append(Applause(theirs[0].id, state.cast[who].name, askers, shortcut.label, shortcut.caution))
    return found


def applaudable(game: AnyGame, state: AnyState) -> dict[str, Shortcut]:
    party = [pc for pc in disclosure.known_to("player", state).party if not pc.benched]
    return {pc.id: shortcut for pc in party if (shortcut := game.panel.applause(pc))}


def applaudable_by(game: AnyGame, state: AnyState, player: str) -> list[AnyCharacter]:
    return [state.cast[who] for who in applaudable(game, state) if not players.plays(player, state.cast[who])]
