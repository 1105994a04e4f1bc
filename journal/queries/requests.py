"""Requests that wait for an answer: a player's to the GM, or the GM's to a player. Each kind has a module of its own."""

from collections.abc import Mapping
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import Row, select

from domain.model.names import compact
from journal.storage.store import Store
from journal.storage.tables import waiting_requests
from projections.scope import Scope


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
    rows = scope.rows(
        select(waiting_requests)
        .where(waiting_requests.c.campaign_id == scope.campaign.campaign_id, waiting_requests.c.kind == kind)
        .order_by(waiting_requests.c.asked_at)
    )
    return [Request.of(row) for row in rows if scope.audience == "gm" or compact(row.player) == compact(scope.player)]


def revision(store: Store, campaign_id: UUID, player: str | None = None) -> list[UUID]:
    """Changes whenever a request comes or goes: one of this player's, or with None anyone's."""
    found = select(waiting_requests.c.id, waiting_requests.c.player).where(
        waiting_requests.c.campaign_id == campaign_id
    )
    with store.database.read_only() as connection:
        rows = connection.execute(found).all()
    return sorted(row.id for row in rows if player is None or compact(row.player) == compact(player))
