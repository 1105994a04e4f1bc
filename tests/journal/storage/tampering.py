"""What a database's owner can do behind Hubris's back."""

import io

from sqlalchemy import text

from journal import backup
from journal.storage.tamper_triggers import WRITER


def run(journal, statement, **values):
    with journal.store.database.transaction() as connection:
        result = connection.execute(text(statement), values)
        return result.scalars().all() if result.returns_rows else None


def unnoticed(journal, statement):
    """Changes projections as a failing disk would, without any trigger seeing it."""
    run(journal, f"SET LOCAL {WRITER} = 'on'; {statement}")


def tamper(journal, campaign, change, where):
    """`change` is a DELETE or an UPDATE of stored_events."""
    (id,) = journal.store.ids(campaign)
    with journal.store.database.transaction() as connection:
        connection.execute(text("ALTER TABLE stored_events DISABLE TRIGGER stored_events_are_immutable"))
        connection.execute(text(f"{change} WHERE originator_id = :id AND {where}"), {"id": id})
        connection.execute(text("ALTER TABLE stored_events ENABLE TRIGGER stored_events_are_immutable"))


def exported(journal, campaign):
    out = io.BytesIO()
    backup.write(journal.store, campaign, out)
    return out.getvalue()


def topics(journal, campaign):
    statement = "SELECT topic FROM stored_events WHERE originator_id = :id ORDER BY originator_version"
    return run(journal, statement, id=journal.store.ids(campaign)[0])
