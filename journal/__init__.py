"""Hubris from Python. `Journal` and `Refusal`, as docs/python-api.md describes them, are the whole public surface."""

from typing import TYPE_CHECKING

from domain.refusal import Refusal

if TYPE_CHECKING:
    from journal.application import Journal

__all__ = ["Journal", "Refusal"]


def __getattr__(name: str) -> object:
    # Imported on first use, so that `hubris --help` doesn't wait for the database's libraries.
    if name == "Journal":
        from journal.application import Journal

        return Journal
    raise AttributeError(name)
