"""A Discord channel, as DiscordChatExporter writes it in JSON."""

import re
from dataclasses import replace
from datetime import datetime
from typing import Any

from msgspec import Struct, field

from domain.story.events import RollLogged
from domain.text import Text
from journal.formats import limits
from journal.formats.chat_notation import Chat
from journal.formats.faults import Where
from journal.importing.batch import Batch
from journal.importing.chat import discord_rolls
from journal.importing.chat.fields import local_time, parsed, shaped, tidy
from journal.importing.chat.message import Message

_OPEN = ("Default", "Reply", "ChatInputCommand", "20")
"""The last two are a bot's answer to a slash command, by name and by number."""
_OPEN_CHANNELS = ("GuildTextChat", "GuildVoiceChat", "GuildNews", "GuildNewsThread", "GuildPublicThread")
_EMPHASIS = re.compile(r"\*\*++|:game_die:|🎲|(?<!\w)__|__(?!\w)")
_CHARACTER = re.compile(r"(.{1,100}?) (?:makes an?|attacks with|casts|uses) .*!")
"""The title of one of Avrae's cards."""
_SAVE = re.compile(r"[A-Z]{3} Save: ")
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

    @property
    def shown(self) -> str:
        return tidy(self.nickname or self.name)


class _Field(Struct):
    name: str | None = None
    value: str | None = None


class _Footer(Struct):
    text: str | None = None


class _Embed(Struct):
    title: str | None = None
    description: str | None = None
    fields: list[_Field] = []
    footer: _Footer | None = None


class _Said(Struct, kw_only=True):
    content: str | None = None
    embeds: list[_Embed] = []


class _Command(Struct):
    user: _Author | None = None


class _Reference(Struct, rename="camel"):
    message_id: str | int | None = None


class _Stored(_Said):
    id: str | int
    author: _Author
    type: str | int | None = None
    timestamp: float | datetime | None = None
    mentions: list[_Author] = []
    interaction: _Command | None = None
    reference: _Reference | None = None
    forwarded: _Said | None = field(name="forwardedMessage", default=None)


def messages(text: str, batch: Batch) -> list[Message]:
    export = parsed(text, _Export, _NOT_AN_EXPORT)
    limits.check_rows(len(export.messages))
    found, authors = {}, dict[object, _Author]()
    for number, document in enumerate(export.messages, 1):
        with batch.faults.at(Where(number)):
            stored = shaped(document, _Stored, _NOT_A_MESSAGE)
            authors[stored.id] = stored.author
            answered = authors.get(stored.reference.message_id) if stored.reference else None
            private = export.channel.type not in _OPEN_CHANNELS
            found[stored.id] = _message(Where(number), stored, answered, private=private)
            if found[stored.id].secret:
                batch.remarks.add(Where(number), _NOT_OPEN)
    return list(found.values())


def _message(where: Where, stored: _Stored, answered: _Author | None, *, private: bool) -> Message:
    # A person's embeds are previews of their links.
    parts = _parts(stored, with_embeds=stored.author.is_bot)
    words, rolls = [shown for shown, _ in parts], list[RollLogged]()
    if stored.author.is_bot:
        words, rolls = _rolls(words, _player(stored, answered).shown)
    if stored.forwarded:  # Its rolls were made elsewhere, and stay words.
        forwarded = _parts(stored.forwarded, with_embeds=True)
        parts, words = parts + forwarded, words + [shown for shown, _ in forwarded]
    return Message(
        where=where,
        id=str(stored.id),
        time=local_time(stored.timestamp, _NOT_A_MESSAGE),
        chat=Chat("" if rolls else stored.author.shown, tuple(rolls)),
        note=tidy("\n".join(words).replace("`", "")),
        secret=private or str(stored.type) not in _OPEN,
        aside=tidy("\n".join(spoiler for _, spoiler in parts).replace("`", "")),
        needs_opening=True,
    )


def _parts(said: _Said, *, with_embeds: bool) -> list[tuple[str, str]]:
    """The open words and the spoilers of its content, then of each text of its embeds."""
    parts = [_without_spoilers(tidy(said.content or ""))]
    for embed in said.embeds if with_embeds else []:
        fields = [text for one in embed.fields for text in (one.name, one.value)]
        for text in filter(
            None, [embed.title, embed.description, *fields, embed.footer.text if embed.footer else None]
        ):
            # It may be the preview of a link in a spoiler.
            parts.append(("", text) if "://" in parts[0][1] else _without_spoilers(tidy(text)))
    return [(tidy(_EMPHASIS.sub("", shown)), _EMPHASIS.sub("", spoiler)) for shown, spoiler in parts]


def _player(stored: _Stored, answered: _Author | None) -> _Author:
    """Whom a bot rolls for: who gave the command, whom it answers, or whom it addresses. Failing those, itself."""
    addressed = (one for one in stored.mentions if (stored.content or "").startswith((f"@{one.shown}", "<@")))
    people = (stored.interaction and stored.interaction.user, answered, *addressed)
    return next((one for one in people if one and not one.is_bot), stored.author)


def _rolls(texts: list[str], player: str) -> tuple[list[str], list[RollLogged]]:
    """Takes the rolls out of a bot's texts. A card may name the character who rolls."""
    roller = next((title[1] for text in texts[1:2] if (title := _CHARACTER.fullmatch(text))), player)
    words, rolls = list[str](), list[RollLogged]()
    for above, text in zip(["", *texts], texts, strict=False):
        # A saving throw is its target's, whose name heads the field.
        target = above if _SAVE.match(text) and "\n" not in above and len(above) <= 100 else ""
        left, found = discord_rolls.taken(text, roller)
        if found and target:
            found[0] = replace(found[0], speaker=target)
        words.append(left.removeprefix(f"@{player}\n") if found else left)
        rolls += found
    return words, rolls


def _without_spoilers(text: str) -> tuple[str, str]:
    """The open words, and the spoilers. Where the bars could pair in another way, all after the first is a spoiler."""
    pieces = text.split("||")
    if len(pieces) % 2 == 0 or "" in pieces[1::2] or any(mark in text for mark in ("|||", "`", "\\", "://")):
        return pieces[0], " ".join(pieces[1:])
    return " ".join(pieces[::2]), "\n".join(pieces[1::2])
