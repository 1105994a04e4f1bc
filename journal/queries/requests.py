"""Requests that wait for an answer: a player's to the GM, or the GM's to a player. Each kind has a module of its own."""

from collections.abc import Mapping
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import Row, bindparam, select

from domain.model.names import compact
from journal.storage.store import Store
from journal.storage.tables import waiting_requests
from projections.scope import Scope

_ROW = waiting_requests.c
_OURS = _ROW.campaign_id == bindparam("campaign")
_OF_A_KIND = select(waiting_requests).where(_OURS, _ROW.kind == bindparam("kind")).order_by(_ROW.asked_at)
_WHOSE = select(_ROW.id, _ROW.player).where(_OURS)


class Request(NamedTuple):
    id: UUID
    player: str
    """Who asks the GM, or whom the GM asks."""
    subject: str
    """What it is about, such as a PC's id. One answer settles all the requests of a kind on one subject."""
    details: Mapping[str, Any]

    @classmethod
    def of(cls, row: Row[Any]) -> "Request":
        return cls(row.id, row.player, row.subject, row.details)


def waiting(scope: Scope, kind: str) -> list[Request]:
    """The oldest first. The GM reads them all, and a seat only those of its player."""
    rows = scope.connection.execute(_OF_A_KIND, {"campaign": scope.campaign.campaign_id, "kind": kind})
    return [Request.of(row) for row in rows if scope.audience == "gm" or compact(row.player) == compact(scope.player)]


def revision(store: Store, campaign_id: UUID, player: str | None = None) -> list[UUID]:
    """Changes whenever a request comes or goes: one of this player's, or with None anyone's."""
    with store.database.read_only() as connection:
        rows = connection.execute(_WHOSE, {"campaign": campaign_id}).all()
    return sorted(row.id for row in rows if player is None or compact(row.player) == compact(player))
