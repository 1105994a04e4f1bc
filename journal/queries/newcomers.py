"""The PCs that players have made, and that wait for the GM to accept them."""

from collections.abc import Mapping
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import select

from domain.deciding.proposed_pc import PLAYER
from domain.model.action import Value
from domain.model.names import compact
from domain.notation import parser
from domain.refusal import Refusal
from domain.story.characters import NAME
from domain.text import Text
from journal.queries import requests
from journal.queries.requests import Request
from journal.storage.tables import waiting_requests
from projections.scope import Scope

NEWCOMER = "newcomer"
"""The kind of these requests. The subject says who asks: the hash of a browser's ticket, or `asker_at_seat`."""


class Proposal(NamedTuple):
    id: UUID
    player: str
    name: str
    sheet: Text
    """In one line."""
    caution: Text
    values: Mapping[str, Value]


def asker_at_seat(player: str) -> str:
    return f"seat {compact(player)}"


def waiting(scope: Scope) -> list[Proposal]:
    return [_proposal(scope, request) for request in requests.waiting(scope, NEWCOMER)]


def own(scope: Scope, asker: str) -> Proposal | None:
    row = waiting_requests.c
    theirs = row.campaign_id == scope.campaign.campaign_id, row.kind == NEWCOMER, row.subject == asker
    return next(
        (_proposal(scope, Request.of(one)) for one in scope.rows(select(waiting_requests).where(*theirs))), None
    )


def _proposal(scope: Scope, request: Request) -> Proposal:
    details = request.details
    try:
        values = parser.read(details["line"], scope.game.verbs).bind(()).arguments
    except Refusal:  # The game's traits have changed since it was sent.
        values = {NAME.key: details["name"], PLAYER: request.player}
    return Proposal(
        request.id, request.player, details["name"], Text(*details["sheet"]), Text(*details["caution"]), values
    )
