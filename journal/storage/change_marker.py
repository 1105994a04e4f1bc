"""Tells cheaply whether anyone has written to the database: this process, the command, or another dashboard."""

from sqlalchemy import Text, cast, func, select

from journal.storage.store import Store

_SNAPSHOT = select(cast(func.pg_current_snapshot(), Text))


def marker(store: Store) -> str:
    """A string that changes with every commit on the server. Unlike LISTEN, asking for it works behind a pooler."""
    with store.database.read_only() as connection:
        return connection.execute(_SNAPSHOT).scalar_one()
