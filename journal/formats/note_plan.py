"""What an import makes of each file of notes, as data that the GM looks over and may change."""

import re
from dataclasses import dataclass
from typing import Literal

from domain.text import Text

Becomes = Literal["session", "person", "place", "item", "faction", "thread", "nothing"]
BECOMES: dict[Becomes | Literal["picture"], Text] = {
    "session": Text("game session", "séance"),
    "person": Text("person", "figurant"),
    "place": Text("place", "lieu"),
    "item": Text("item", "objet"),
    "faction": Text("faction", "faction"),
    "thread": Text("thread", "intrigue"),
    "nothing": Text("left out", "ignoré"),
    "picture": Text("picture", "image"),
}


@dataclass(frozen=True, kw_only=True)
class Change:
    """What the GM says of a note, or of all the notes in a folder. None leaves the guess, or an earlier change.

    The option `plan` maps a path to its change. Whether players read a note is said with `show` and `keep`.
    """

    becomes: Becomes | None = None
    order: int | None = None
    title: str | None = None
    date: str | None = None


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
    """One file's line. Game sessions come first, in their order; then the other files, by path."""

    path: str
    becomes: Becomes | Literal["picture"] = "session"
    order: int | None = None
    """A game session's number among the notes. Notes with the same one make one game session."""
    session: int | None = None
    """The campaign's game session that it tells."""
    title: str = ""
    """A game session's title, or the name of the lore."""
    date: str = ""
    why: Text | None = None
    """Why it is left out, or what else there is to know of it."""
    changed: bool = False
    """Whether the GM has changed the guess, now or at an earlier import."""
    id: str = ""
    """For the options `show` and `keep`. Empty for a picture, and for what is left out."""
    kept: Text | None = None
    """Why the whole note is the GM's, if it is."""
    passages: tuple[Passage, ...] = ()
    """With the option `open`: what players read of it, and what is kept back."""

    @property
    def is_note(self) -> bool:
        """Only a note can be changed: any other file follows the notes that show it."""
        return self.path.lower().endswith((".md", ".markdown"))


def natural(path: str) -> str:
    """Sorts by name, with 9 before 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(8), path)
