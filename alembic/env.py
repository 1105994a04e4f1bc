"""Migrations run inside the transaction that `journal.storage.schema` opens."""

from alembic import context

from journal.storage import tables as storage
from projections import tables as projections

context.configure(
    connection=context.config.attributes["connection"], target_metadata=[storage.metadata, projections.metadata]
)
with context.begin_transaction():
    context.run_migrations()
