"""Those who hold the players' link, and wait for the GM to accept the PC that they have made."""

from collections.abc import Mapping
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import select

from domain.model.action import Value
from domain.notation import parser
from domain.text import Text
from journal.queries import requests
from journal.queries.requests import Request
from journal.storage.tables import waiting_requests
from projections.scope import Scope

NEWCOMER = "newcomer"
"""The kind of their requests. The subject is the hash of their browser's ticket."""


class Proposal(NamedTuple):
    id: UUID
    player: str
    name: str
    sheet: Text
    """In one line."""
    values: Mapping[str, Value]


def waiting(scope: Scope) -> list[Proposal]:
    return [_proposal(scope, request) for request in requests.waiting(scope, NEWCOMER)]


def own(scope: Scope, ticket: str) -> Proposal | None:
    """That of the browser whose ticket has this hash."""
    row = waiting_requests.c
    theirs = row.campaign_id == scope.campaign.campaign_id, row.kind == NEWCOMER, row.subject == ticket
    return next(
        (_proposal(scope, Request.of(one)) for one in scope.rows(select(waiting_requests).where(*theirs))), None
    )


def _proposal(scope: Scope, request: Request) -> Proposal:
    details = request.details
    values = parser.read(details["line"], scope.game.verbs).bind(()).arguments
    return Proposal(request.id, request.player, details["name"], Text(*details["sheet"]), values)
