"""A message becomes up to two actions, each with a key: its main part, and an aside for the GM."""

from typing import NamedTuple

from domain import limits
from domain.model.event import Event
from domain.text import Text
from journal.formats.chat_notation import Chat
from journal.importing.batch import Batch
from journal.importing.chat.message import Message

_CUT = Text(
    "What only the GM reads of this message is cut at {n} characters, which is the limit.",
    "Ce que seul le MJ lit de ce message est coupé à {n} caractères, qui est la limite.",
)(n=limits.NOTE)


class Part(NamedTuple):
    chat: Chat
    note: str
    secret: bool

    @property
    def events(self) -> tuple[Event, ...]:
        return self.chat.events(self.note)


class Keyed(NamedTuple):
    message: Message
    parts: dict[str, Part | None]
    """By key: the main part, then the aside. A part that the message lacks may have been recorded before."""

    @property
    def is_open(self) -> bool:
        return any(part and not part.secret for part in self.parts.values())

    def for_the_gm(self) -> "Keyed":
        return self._replace(parts={key: part and part._replace(secret=True) for key, part in self.parts.items()})


def keyed(tool: str, message: Message, batch: Batch) -> Keyed:
    parts = [_cut(part, message, batch) for part in (_main(message), _aside(message))]
    named = message.keyed_as or message
    words = [(named.note, named.chat.notation), (named.aside, Chat(_speaker(named)).notation)]
    time = named.time and named.time.timestamp()
    keys = [batch.key(tool, message.id or [time, *said], bool(aside)) for aside, said in enumerate(words)]
    return Keyed(message, dict(zip(keys, parts, strict=True)))


def _speaker(message: Message) -> str:
    return message.chat.rolls[0].speaker if message.chat.rolls else message.chat.speaker


def _main(message: Message) -> Part | None:
    return Part(message.chat, message.note, message.secret) if message.note or message.chat.rolls else None


def _aside(message: Message) -> Part | None:
    chat = Chat(rolls=message.aside_rolls) if message.aside_rolls else Chat(_speaker(message))
    return Part(chat, message.aside, secret=True) if message.aside or message.aside_rolls else None


def _cut(part: Part | None, message: Message, batch: Batch) -> Part | None:
    if not part or not part.secret or len(part.note) <= limits.NOTE:
        return part
    batch.remarks.add(message.where, _CUT)
    return part._replace(note=part.note[: limits.NOTE - 1] + "…")
