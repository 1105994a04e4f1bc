"""Format 3. Projections that change shape are emptied: each campaign rebuilds its own when it is next opened."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.execute("TRUNCATE chapters, descriptions, entries, fights, gauge_steps, names, prep, rolls")
    op.create_table(
        "waiting_requests",
        sa.Column("campaign_id", sa.Uuid(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("details", JSONB(), nullable=False),
        sa.Column("tonight", sa.Boolean(), nullable=False),
        sa.Column("asked_at", sa.DateTime(timezone=True), nullable=False, server_default=sa.func.now()),
        sa.PrimaryKeyConstraint("campaign_id", "kind", "subject", "player"),
    )
    op.execute(
        "INSERT INTO waiting_requests"
        " SELECT campaign_id, 'applause', \"character\", player, id, '{}', true, asked_at FROM applause"
    )
    op.drop_table("applause")
    op.create_table(
        "webhooks",
        sa.Column("campaign_id", sa.Uuid(), primary_key=True),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("address", sa.Text()),
    )
    op.create_table(
        "posts",
        sa.Column("campaign_id", sa.Uuid(), primary_key=True),
        sa.Column("webhook", sa.Text(), primary_key=True),
        sa.Column("session", sa.Integer(), primary_key=True),
        sa.Column("wish", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("message_id", sa.Text()),
        sa.Column("edition", sa.Integer()),
        sa.Column("trouble", sa.Text()),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=False, server_default=sa.func.now()),
    )
    op.create_table(
        "castings",
        sa.Column("campaign_id", sa.Uuid(), nullable=False),
        sa.Column("place", sa.ARRAY(sa.Integer()), nullable=False),
        sa.Column("character", sa.Text(), nullable=False),
        sa.Column("player", sa.Text(), nullable=False),
        sa.Column("mends", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("campaign_id", "place", "character"),
    )
    op.drop_table("concealments")
    op.create_table(
        "showings",
        sa.Column("campaign_id", sa.Uuid(), nullable=False),
        sa.Column("action", sa.Integer(), nullable=False),
        sa.Column("by", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("campaign_id", "action", "by"),
    )
    op.create_table(
        "names_read",
        sa.Column("campaign_id", sa.Uuid(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("campaign_id", "id", "name"),
    )
    op.add_column("rolls", sa.Column("sides", sa.Integer(), nullable=False))
    op.add_column("rolls", sa.Column("dropped", sa.Integer(), nullable=False))
    op.add_column("fights", sa.Column("lasting", sa.Boolean(), nullable=False))
    op.create_table(
        "fight_ends",
        sa.Column("campaign_id", sa.Uuid(), nullable=False),
        sa.Column("place", sa.ARRAY(sa.Integer()), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("outlived", sa.Boolean(), nullable=False),
        sa.Column("resumed", sa.Boolean(), nullable=False),
        sa.Column("outcome", sa.Text()),
        sa.PrimaryKeyConstraint("campaign_id", "place"),
    )
    op.create_index("fight_ends_by_fight", "fight_ends", ["campaign_id", "number", "place"])
    op.add_column("names", sa.Column("known", sa.Boolean(), nullable=False))
    op.add_column("names", sa.Column("alias", sa.Boolean(), nullable=False))
    op.create_index(
        "names_of_aliases", "names", ["campaign_id", "audience", "key"], postgresql_where=sa.text("alias AND whole")
    )
    op.add_column("prep", sa.Column("hidden_names", sa.Text(), nullable=False))
    op.add_column("prep", sa.Column("notes", sa.Text(), nullable=False))
    op.add_column("prep", sa.Column("is_scene", sa.Boolean(), nullable=False))
    op.add_column("prep", sa.Column("cues", sa.ARRAY(sa.Uuid()), nullable=False))
    op.add_column("descriptions", sa.Column("action", sa.Integer(), nullable=False))
    op.add_column("descriptions", sa.Column("pc", sa.Text(), nullable=False))
    op.create_index("descriptions_by_action", "descriptions", ["campaign_id", "action"])
    for table in ("descriptions", "entries", "gauge_steps"):
        op.add_column(table, sa.Column("held", sa.Boolean(), nullable=False))
    op.add_column("chapters", sa.Column("audience", sa.Text(), nullable=False))
    op.drop_constraint("chapters_pkey", "chapters")
    op.create_primary_key("chapters_pkey", "chapters", ["campaign_id", "audience", "place"])
    op.drop_index("chapters_by_session")
    op.create_index("chapters_by_session", "chapters", ["campaign_id", "audience", "session", "place"])
    op.drop_column("entries", "holds")
    op.add_column("entries", sa.Column("wrote", sa.Integer()))
    op.drop_index("entries_secret")
    op.create_index("entries_secret", "entries", ["campaign_id", "number"], postgresql_where=sa.text("secret OR held"))
    op.alter_column("campaigns", "player_revision", new_column_name="player_changes")
    op.add_column("campaigns", sa.Column("definitions", sa.Text()))
    op.alter_column("party_steps", "seat", new_column_name="colour_rank")
