"""Brings a database that an earlier release wrote to this release's schema, after backing it up."""

from journal.storage import schema
from journal.storage.store import Store


def upgrade(store: Store) -> None:
    with store.database.transaction() as connection:
        if schema.revision(connection) == schema.HEAD:
            return
        found = schema.lock_for_migration(connection)
        if found == schema.HEAD:  # Another process has just done it.
            return
        if found is not None:
            from journal.backup.automatic import before_upgrade

            before_upgrade(connection, store.home)
        schema.migrate(connection)
