"""Undoing, amending and inserting, without deleting anything."""
