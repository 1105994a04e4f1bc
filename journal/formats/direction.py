"""Direction overrides: invisible characters that make all that follows them read backwards."""

import re

_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")


def without_overrides(text: str) -> str:
    """Arabic and Hebrew still read from right to left, since their letters have a direction of their own."""
    return _OVERRIDES.sub("", text)
