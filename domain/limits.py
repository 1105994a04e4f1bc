"""Bounds on one action, well above what a table needs."""

NAME = 100
TITLE = 300
NOTE = 20_000
LINE = 25_000
WORDS = 400
NUMBER = 99
COUNT = 100
CAST = 1_000
GAUGES = 20
CLOCK = 12
"""Segments of a thread's clock."""
NESTED_INSERTS = 100
PREPARED = 200
"""Actions in one prepared item."""
LONG_NOTE = 100_000
"""A description or a summary."""
