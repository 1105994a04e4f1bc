"""What the GM has said about a file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from journal.formats.note_plan import Change

Order = Literal["day-first", "month-first"]


@dataclass(frozen=True, kw_only=True)
class Options:
    dates: Order | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    """From a spreadsheet's own headers to the columns that they stand for."""
    unjudged: bool | None = None
    """Each row of a spreadsheet is logged under its name, and changes no sheet. None is as the last time."""
    open: bool = False
    """Players may read the notes or the chat, but for what is marked as the GM's."""
    show: frozenset[str] = frozenset()
    """Notes, folders and passages that players may read whatever their marks: by path, or by their id in the plan."""
    keep: frozenset[str] = frozenset()
    """Those that stay the GM's."""
    plan: Mapping[str, Change] = field(default_factory=dict)
    """From the path of a note or a folder to what the GM changes in its plan. It holds at later imports."""
    follow: bool = False
    """Messages that have changed in a chat since it was imported are corrected here too."""
    again: bool = False
    """The file goes in though it looks already imported."""
    before: bool = False
    """The file is earlier history, and goes before the game sessions that it precedes."""


NO_OPTIONS = Options()
