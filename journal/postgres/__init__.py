"""Postgres, embedded or outside, behind one `Database`."""

from journal.postgres.database import Database
from journal.postgres.failures import Unavailable
from journal.postgres.programs import binary

__all__ = ["Database", "Unavailable", "binary"]
