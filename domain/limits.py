"""Bounds on one action, well above what a table needs."""

NAME = 100
ALIASES = 30
"""Of one subject."""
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
TRAITS = 12
BANDS = 12
CAUSES = 12
"""Of one gauge."""
TERM = 40
"""The name of a trait, a band, a gauge, a cause or an end."""
SIDES = 100
DICE = 20
ADDED = 999
"""What a formula may add to its dice, or take from them."""
HIGHEST_THROW = 200
"""The number of a game's dice, times their sides."""
GAUGE_TOP = 100
"""The highest end of a defined gauge, so that a percentage fits."""
TRAIT = 100
"""The highest value of a defined game's trait."""
