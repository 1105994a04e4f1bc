"""Links instead of accounts. The database holds only the hash of a token.

The GM's tokens are random, and shown once. A players' token must be shown again to whoever comes late, so it is the
HMAC of its campaign, its moment of issue and any player, under a random key in the data folder. The database alone
can't give it back, and once its row is deleted it is dead for good: the next one has another moment.

A *ticket* is a random token that a browser gets with the shared link. It opens nothing until the GM accepts the PC that
this browser proposes, and is then its seat.
"""

import hmac
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any
from uuid import UUID

from sqlalchemy import Connection, Row, func, select
from sqlalchemy.dialects.postgresql import insert

from domain import limits
from domain.model.names import compact
from domain.notation.tokens import check_text
from domain.refusal import Refusal
from domain.story import players
from journal.backup.files import private_folder, replacing
from journal.storage.store import Store
from journal.storage.tables import entry_allowed, links
from projections import castings, inbox

_KEY_FILE, _KEY_BYTES, _TOKEN_BYTES = "links.key", 32, 24


@dataclass(frozen=True)
class Grant:
    campaign_id: UUID | None
    """The one campaign that a players' link may read. None for the GM."""
    player: str | None = None
    """Whose seat it is. None for the GM, and for the link that players share."""


def _hashed(token: str) -> bytes:
    return sha256(token.encode(errors="replace")).digest()


def _stored_key(store: Store) -> bytes | None:
    try:
        key = (store.home / _KEY_FILE).read_bytes()
    except OSError:
        return None
    return key if len(key) == _KEY_BYTES else None


def _new_key(store: Store) -> bytes:
    key = secrets.token_bytes(_KEY_BYTES)
    with replacing(private_folder(store.home) / _KEY_FILE) as file:
        file.write(key)
    return key


def _derived(key: bytes, campaign_id: UUID, issued: datetime, player: str | None) -> str:
    subject = f"{campaign_id} {issued.astimezone(UTC).isoformat()}" + (f" {player}" if player else "")
    return urlsafe_b64encode(hmac.digest(key, subject.encode(), "sha256")[:_TOKEN_BYTES]).decode()


def _links_of(store: Store, campaign_id: UUID | None, player: str | None) -> list[Row[Any]]:
    """A player's links, or with None those that are no one's seat. The newest is first."""
    newest_first = select(links).where(links.c.campaign_id == campaign_id).order_by(links.c.created_at.desc())
    with store.database.transaction() as connection:
        rows = connection.execute(newest_first).all()
        if player is None or campaign_id is None:
            return [row for row in rows if row.player is None]
        spellings = castings.roster(connection, campaign_id).spellings(player)
    return [row for row in rows if row.player and compact(row.player) in spellings]


def _player_called(store: Store, campaign_id: UUID, typed: str) -> str:
    check_text(typed, limits.NAME)
    with store.reading(campaign_id, "gm") as scope:
        return players.called(scope.present(), typed, scope.history)


def issue(store: Store, campaign_id: UUID | None, player: str | None = None) -> str:
    """Creates an access token: the GM's, the one that a campaign's players share, or the seat of a PC's player.

    If the data folder can't hold a key, a players' token is random too: it works, but `latest` won't find it.
    """
    key = None
    if campaign_id:
        player = None if player is None else _player_called(store, campaign_id, player)
        with suppress(Refusal):
            key = _stored_key(store) or _new_key(store)
    with store.database.transaction() as connection:
        issued = connection.execute(select(func.now())).scalar_one()
        token = secrets.token_urlsafe(_TOKEN_BYTES)
        if key and campaign_id:
            token = _derived(key, campaign_id, issued, player)
        connection.execute(
            links.insert().values(token_hash=_hashed(token), campaign_id=campaign_id, created_at=issued, player=player)
        )
    return token


def latest(store: Store, campaign_id: UUID, player: str | None = None) -> str | None:
    """The newest shared token, or this player's, that still works, among those made with this data folder's key."""
    if (key := _stored_key(store)) is None:
        return None
    rows = _links_of(store, campaign_id, player)
    tokens = ((_derived(key, campaign_id, row.created_at, row.player), row.token_hash) for row in rows)
    return next((token for token, stored in tokens if _hashed(token) == stored), None)


def grants(store: Store, tokens: Sequence[str]) -> list[Grant]:
    """What each of these tokens gives, in their order. Those that give nothing are left out."""
    hashes = [_hashed(token) for token in tokens]
    if not hashes:
        return []
    with store.database.transaction() as connection:
        rows = connection.execute(select(links).where(links.c.token_hash.in_(hashes))).all()
        found = {
            row.token_hash: Grant(
                row.campaign_id, row.player and castings.roster(connection, row.campaign_id).now(row.player)
            )
            for row in rows
        }
    return [found[hashed] for hashed in hashes if hashed in found]


def grant(store: Store, token: str) -> Grant | None:
    return next(iter(grants(store, [token])), None)


def count(store: Store, campaign_id: UUID | None) -> int:
    with store.database.transaction() as connection:
        return connection.scalar(select(func.count()).where(links.c.campaign_id == campaign_id)) or 0


def seated(store: Store, campaign_id: UUID) -> list[str]:
    with store.database.transaction() as connection:
        return players_of(connection, campaign_id)


def players_of(connection: Connection, campaign_id: UUID) -> list[str]:
    """The players who have a link, even if they no longer have a PC."""
    found = select(links.c.player).where(links.c.campaign_id == campaign_id, links.c.player.is_not(None))
    names = map(castings.roster(connection, campaign_id).now, connection.scalars(found.order_by(links.c.created_at)))
    return list({compact(name): name for name in names}.values())


def new_ticket() -> str:
    return secrets.token_urlsafe(_TOKEN_BYTES)


def ticket_hash(ticket: str) -> str:
    return _hashed(ticket).hex()


def seat_ticket(connection: Connection, campaign_id: UUID, hashed: str, player: str) -> None:
    """A browser that passes off a working token as its ticket changes nothing about that token."""
    seat = insert(links).values(token_hash=bytes.fromhex(hashed), campaign_id=campaign_id, player=player)
    connection.execute(seat.on_conflict_do_nothing())


def revoke(store: Store, campaign_id: UUID | None, player: str | None = None) -> int:
    """Ends one player's links; or else all of a campaign's, seats included; or else the GM's."""
    ended = links.delete().where(links.c.campaign_id == campaign_id)
    if campaign_id and player is not None:
        theirs = [row.token_hash for row in _links_of(store, campaign_id, player)]
        if not theirs:
            _player_called(store, campaign_id, player)  # A misspelt name must not pass for a revoked link.
        ended = ended.where(links.c.token_hash.in_(theirs))
    with store.database.transaction() as connection:
        return connection.execute(ended).rowcount


def revoke_shared(store: Store, campaign_id: UUID) -> None:
    with store.database.transaction() as connection:
        connection.execute(links.delete().where(links.c.campaign_id == campaign_id, links.c.player.is_(None)))


def may_enter(store: Store, campaign_id: UUID) -> bool:
    """Whether the GM lets players enter actions from their seats."""
    with store.database.transaction() as connection:
        return bool(connection.scalar(select(func.count()).where(entry_allowed.c.campaign_id == campaign_id)))


def allow_entry(store: Store, campaign_id: UUID, allowed: bool) -> None:
    with store.database.transaction() as connection:
        if allowed:
            connection.execute(insert(entry_allowed).values(campaign_id=campaign_id).on_conflict_do_nothing())
        else:
            connection.execute(entry_allowed.delete().where(entry_allowed.c.campaign_id == campaign_id))


def seat_changes(store: Store, campaign_id: UUID, player: str) -> str:
    """Changes with what a seat sees beyond the players' journal: its own inbox, and the GM's switch."""
    with store.reading(campaign_id, "player") as scope:
        whispers = inbox.digest(replace(scope, player=player))
    return f"{whispers} {may_enter(store, campaign_id):d}"
