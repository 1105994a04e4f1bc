"""Keeping a campaign safe: backups, restoring them, and checking what is stored."""

from journal.backup.automatic import after_session, folder
from journal.backup.restoring import Restored, restore, restore_path
from journal.backup.verifying import Verdict, verify
from journal.backup.writing import write

__all__ = ["Restored", "Verdict", "after_session", "folder", "restore", "restore_path", "verify", "write"]
