"""What an import makes of each note, as data that the GM looks over and may overrule."""

from dataclasses import dataclass

from domain.text import Text


@dataclass(frozen=True, kw_only=True)
class Passage:
    """A title, a paragraph, or a stretch of text that is marked as the GM's."""

    id: str
    """For the options `show` and `keep`. It changes with the words, so that it never comes to mean others."""
    text: str
    kept: Text | None
    """Why players don't read it. None if they do."""


@dataclass(frozen=True, kw_only=True)
class PlannedNote:
    id: str
    path: str
    session: int
    """The campaign's game session that it tells."""
    kept: Text | None
    """Why the whole note is the GM's, if it is."""
    passages: tuple[Passage, ...]
