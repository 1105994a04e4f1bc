"""A Discord channel, as DiscordChatExporter writes it in JSON. What is not plainly a bot's roll stays words."""

import re
from datetime import datetime
from typing import Any

from msgspec import Struct

from domain.refusal import Refusal
from domain.story.events import Die, RollLogged
from domain.text import Text
from journal.formats import limits
from journal.formats.chat_notation import Chat
from journal.formats.faults import Where
from journal.importing.batch import Batch
from journal.importing.chat.message import Message
from journal.importing.chat.plain_json import parsed, shaped, tidy

_OPEN = ("Default", "Reply", "ChatInputCommand", "20")
"""The last two are a bot's answer to a slash command, by name and by number."""
_OPEN_CHANNELS = ("GuildTextChat", "GuildVoiceChat", "GuildNews", "GuildNewsThread", "GuildPublicThread")
_EMPHASIS = re.compile(r"\*\*++|`++|:game_die:|(?<!\w)__|__(?!\w)")
_DICE = re.compile(r"(?<!\w)([0-9]{0,3}d([0-9]{1,4})[a-z0-9<>]{0,12}) \(([-0-9~!, ]++)\)")
_ROLL = re.compile(
    r"^(?:(?P<label>[^:\n]{1,60}+): )?(?P<sum>[0-9d(][^=:\n]{0,2000}?)(?: = |\nTotal: )(?P<total>-?[0-9]{1,9})$",
    re.MULTILINE,
)
_ARITHMETIC = re.compile(r"(?:[-+*/()0-9 ]|\[[^\[\]]*+\])*+")
_FACE = re.compile(r"(~~)?(-?[0-9]{1,4})!?(?:~~)?")
_NOT_AN_EXPORT = Text(
    "This file comes from Discord, but is cut short or is not DiscordChatExporter’s. Export the channel with that "
    "program, as JSON.",
    "Ce fichier vient de Discord, mais il est tronqué ou ne sort pas de DiscordChatExporter. Exportez le salon avec "
    "ce programme, en JSON.",
)
_NOT_A_MESSAGE = Text(
    "This is not a message as DiscordChatExporter writes them. Remove it from the file.",
    "Ce n’est pas un message tel que DiscordChatExporter les écrit. Retirez-le du fichier.",
)
_NOT_OPEN = Text(
    "The message is private, or of a kind that Hubris doesn’t know: it is for the GM alone.",
    "Le message est privé, ou d’un type que Hubris ne connaît pas : il est réservé au MJ.",
)


class _Channel(Struct):
    type: str = ""


class _Export(Struct):
    channel: _Channel
    messages: list[Any]


class _Author(Struct, rename="camel"):
    name: str = ""
    nickname: str | None = None
    is_bot: bool = False


class _Field(Struct):
    name: str | None = None
    value: str | None = None


class _Embed(Struct):
    title: str | None = None
    description: str | None = None
    fields: list[_Field] = []


class _Stored(Struct):
    id: str | int
    author: _Author
    type: str | int | None = None
    timestamp: datetime | None = None
    content: str | None = None
    embeds: list[_Embed] = []


def messages(text: str, batch: Batch) -> list[Message]:
    export = parsed(text, _Export, _NOT_AN_EXPORT)
    limits.check_rows(len(export.messages))
    found = {}
    for number, document in enumerate(export.messages, 1):
        with batch.faults.at(Where(number)):
            stored = shaped(document, _Stored, _NOT_A_MESSAGE)
            found[stored.id] = _message(Where(number), stored, private=export.channel.type not in _OPEN_CHANNELS)
            if found[stored.id].secret:
                batch.remarks.add(Where(number), _NOT_OPEN)
    return list(found.values())


def _message(where: Where, stored: _Stored, *, private: bool) -> Message:
    speaker = tidy(stored.author.nickname or stored.author.name)
    parts = [_without_spoilers(tidy(stored.content or ""))]
    # A person's embeds are previews of their links. So may a bot's be, of a link in a spoiler.
    for embed in stored.embeds if stored.author.is_bot else []:
        fields = [text for field in embed.fields for text in (field.name, field.value)]
        for text in filter(None, [embed.title, embed.description, *fields]):
            parts.append(("", text) if "://" in parts[0][1] else _without_spoilers(tidy(text)))
    note, aside = (tidy(_EMPHASIS.sub("", "\n".join(side))) for side in zip(*parts, strict=True))
    note, rolls = _rolls(note, speaker) if stored.author.is_bot else (note, ())
    try:
        time = stored.timestamp and stored.timestamp.astimezone()
    except (ValueError, OverflowError, OSError):
        raise Refusal(_NOT_A_MESSAGE) from None
    return Message(
        where=where,
        id=str(stored.id),
        time=time,
        chat=Chat("" if rolls else speaker, rolls),
        note=note,
        secret=private or str(stored.type) not in _OPEN,
        aside=aside,
        needs_opening=True,
    )


def _without_spoilers(text: str) -> tuple[str, str]:
    """The open words, and the spoilers. Where the bars could pair in another way, all after the first is a spoiler."""
    pieces = text.split("||")
    if len(pieces) % 2 == 0 or "" in pieces[1::2] or any(mark in text for mark in ("|||", "`", "\\", "://")):
        return pieces[0], " ".join(pieces[1:])
    return " ".join(pieces[::2]), "\n".join(pieces[1::2])


def _rolls(text: str, speaker: str) -> tuple[str, tuple[RollLogged, ...]]:
    """Takes out each roll written as Avrae does: “1d20 (11) + 1 = 12”, or with its total on the next line."""
    rolls = []

    def take(found: re.Match[str]) -> str:
        faces = [
            (int(dice[2]), _FACE.fullmatch(face.strip()))
            for dice in _DICE.finditer(found["sum"])
            for face in dice[3].split(",")
        ]
        dice = tuple(Die(sides=sides, face=int(face[2]), kept=not face[1]) for sides, face in faces if face)
        if not dice or len(dice) < len(faces) or not _ARITHMETIC.fullmatch(_DICE.sub("", found["sum"])):
            return found[0]
        rolls.append(
            RollLogged(speaker=speaker, formula=_DICE.sub(r"\1", found["sum"]), dice=dice, total=int(found["total"]))
        )
        return "" if found["label"] in (None, "Result") else f"{found['label']}: {found['total']}"

    return tidy(_ROLL.sub(take, text)), tuple(rolls)
