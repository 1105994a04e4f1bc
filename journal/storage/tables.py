"""The tables that are not projections. They hold what can't be rebuilt."""

from sqlalchemy import Boolean, Column, DateTime, Integer, LargeBinary, MetaData, Table, Text, Uuid, func
from sqlalchemy.dialects.postgresql import JSONB

metadata = MetaData()

stored_events = Table(
    "stored_events",
    metadata,
    Column("originator_id", Uuid, primary_key=True),
    Column("originator_version", Integer, primary_key=True),
    Column("topic", Text, nullable=False),
    # Text rather than jsonb, which would reorder the keys of the bytes that are hashed.
    Column("state", Text, nullable=False),
    Column("hash", LargeBinary, nullable=False),
)

links = Table(
    "links",
    metadata,
    Column("token_hash", LargeBinary, primary_key=True),
    Column("campaign_id", Uuid, comment="null for the GM, who reaches every campaign"),
    Column("created_at", DateTime(timezone=True), nullable=False, server_default=func.now()),
    Column("player", Text, comment="null unless the link is a player's seat"),
)

entry_allowed = Table("entry_allowed", metadata, Column("campaign_id", Uuid, primary_key=True))
"""The campaigns in which the GM lets players enter their own actions."""

waiting_requests = Table(
    "waiting_requests",
    metadata,
    Column("campaign_id", Uuid, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("id", Uuid, nullable=False),
    Column("details", JSONB, nullable=False),
    Column("tonight", Boolean, nullable=False),
    Column("asked_at", DateTime(timezone=True), nullable=False, server_default=func.now()),
)
"""What a player has asked of the GM, or the GM of a player, until it is answered."""

pictures = Table(
    "pictures",
    metadata,
    Column("campaign_id", Uuid, primary_key=True),
    Column("hash", Text, primary_key=True),
    Column("image", LargeBinary, nullable=False),
)

webhooks = Table(
    "webhooks",
    metadata,
    Column("campaign_id", Uuid, primary_key=True),
    Column("key", Text, nullable=False),
    Column("address", Text),
)
"""Where a campaign posts. The address is a secret, and null once Discord has said that it knows no such webhook."""

posts = Table(
    "posts",
    metadata,
    Column("campaign_id", Uuid, primary_key=True),
    Column("webhook", Text, primary_key=True),
    Column("session", Integer, primary_key=True),
    Column("wish", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("message_id", Text),
    Column("edition", Integer),
    Column("trouble", Text),
    Column("due_at", DateTime(timezone=True), nullable=False, server_default=func.now()),
)
"""The outbox: each game session that is posted to Discord, or is to be, under its webhook's key."""
