"""How long work reports its progress."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Called with how much is done, and out of how much."""


def no_progress(done: int, total: int) -> None:
    """The default, for work that no one watches."""
