"""The event store: its tables, its stored format, and the one transaction in which actions are written."""
