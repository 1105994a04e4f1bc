"""Links instead of accounts. A token is shown once; only its hash is stored."""

import secrets
from dataclasses import dataclass
from hashlib import sha256
from uuid import UUID

from sqlalchemy import func, select

from journal.storage.store import Store
from journal.storage.tables import links


@dataclass(frozen=True)
class Grant:
    campaign_id: UUID | None
    """The one campaign that a players' link may read. None for the GM."""


def _hashed(token: str) -> bytes:
    return sha256(token.encode(errors="replace")).digest()


def issue(store: Store, campaign_id: UUID | None) -> str:
    token = secrets.token_urlsafe(24)
    with store.transaction() as connection:
        connection.execute(links.insert().values(token_hash=_hashed(token), campaign_id=campaign_id))
    return token


def grant(store: Store, token: str) -> Grant | None:
    with store.transaction() as connection:
        found = connection.execute(select(links.c.campaign_id).where(links.c.token_hash == _hashed(token))).first()
    return Grant(found.campaign_id) if found else None


def count(store: Store, campaign_id: UUID | None) -> int:
    with store.transaction() as connection:
        return connection.scalar(select(func.count()).where(links.c.campaign_id == campaign_id)) or 0


def revoke(store: Store, campaign_id: UUID | None) -> int:
    with store.transaction() as connection:
        return connection.execute(links.delete().where(links.c.campaign_id == campaign_id)).rowcount
