"""Making and answering requests: a player's to the GM, or the GM's to a player.

A request is no action: it has no number and changes no sheet. Its answer records whatever is to be recorded, in the
transaction that takes the request away, so that it is answered once.
"""

from collections.abc import Mapping
from uuid import UUID, uuid4

from sqlalchemy import select, tuple_
from sqlalchemy.dialects.postgresql import insert

from journal.commands.record import Recording, recording
from journal.queries.requests import Request
from journal.storage.store import Store
from journal.storage.tables import waiting_requests


def ask(
    into: Recording, kind: str, player: str, subject: str, details: Mapping[str, object], *, tonight: bool = True
) -> None:
    """Asking the same again changes nothing. With other details it is a new request, so no answer to the old one counts.

    A request for `tonight` lapses when a game session ends or begins.
    """
    values = {"id": uuid4(), "details": dict(details), "tonight": tonight}
    row = insert(waiting_requests).values(
        campaign_id=into.work.campaign.id, kind=kind, player=player, subject=subject, **values
    )
    changed = waiting_requests.c.details != row.excluded.details
    into.work.connection.execute(
        row.on_conflict_do_update(constraint=waiting_requests.primary_key, set_=values, where=changed)
    )


def take(into: Recording, id: UUID, kind: str | None = None) -> Request | None:
    """Takes a request away, with all those of its kind on its subject. None if it is no longer waiting."""
    columns = waiting_requests.c
    ours = columns.campaign_id == into.work.campaign.id
    this = select(columns.kind, columns.subject).where(ours, columns.id == id).correlate(None)
    alike = tuple_(columns.kind, columns.subject).in_(this.where(columns.kind == kind) if kind else this)
    rows = into.work.connection.execute(waiting_requests.delete().where(ours, alike).returning(waiting_requests))
    return next((Request.of(row) for row in rows.all() if row.id == id), None)


def dismiss(store: Store, campaign_id: UUID, id: UUID) -> None:
    with recording(store, campaign_id) as into:
        take(into, id)
