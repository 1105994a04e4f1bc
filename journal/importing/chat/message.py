"""A chat message, whichever tool it comes from."""

from dataclasses import dataclass
from datetime import datetime

from domain.story.events import RollLogged
from journal.formats.chat_notation import Chat
from journal.formats.faults import Where


@dataclass(frozen=True, kw_only=True)
class Message:
    where: Where
    id: str | None
    time: datetime | None
    chat: Chat
    note: str
    secret: bool
    aside: str = ""
    """The part of an open message that only the GM could read."""
    aside_rolls: tuple[RollLogged, ...] = ()
    """The rolls that only the GM could see."""
    needs_opening: bool = False
    """The file doesn't say who could read it, so it is the GM's unless they open it."""
    deleted: bool = False
    """The file says so, and gives only its id."""
    keyed_as: "Message | None" = None
    """With no id, a message is known by its time and words: by these, if they are given."""
