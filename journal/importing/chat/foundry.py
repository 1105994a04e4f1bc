"""Foundry VTT's chat messages, from `messages.db` or a JSON array, each split into what players read and the rest."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any
from urllib.parse import unquote

import msgspec

from domain.refusal import Refusal
from domain.story.events import RollLogged
from domain.text import Text
from journal.formats import limits
from journal.formats.chat_notation import Chat
from journal.formats.faults import Faults, Where
from journal.importing.chat import foundry_keys, foundry_rolls, html_text
from journal.importing.chat.fields import TOO_LONG, local_time, tidy
from journal.importing.chat.foundry_links import labelled
from journal.importing.chat.foundry_rolls import NOT_A_MESSAGE, NOT_JSON, TOO_DEEP, Rolled, parsed
from journal.importing.chat.message import Message

_NOT_A_CHAT = Text(
    "This file holds no Foundry VTT chat messages. Give the world’s messages.db, or a JSON array of messages: "
    "Foundry’s text export doesn’t say what was whispered. A Hubris backup goes in with: hubris restore",
    "Ce fichier ne contient aucun message de Foundry VTT. Donnez le messages.db du monde, ou un tableau JSON de "
    "messages : l’export texte de Foundry ne dit pas quels messages étaient privés. Une sauvegarde Hubris se restaure avec : "
    "hubris restore",
)
_TOO_MANY_TAGS = Text(
    "This message has more than {n} HTML tags, which is the limit. Remove it from the file.",
    "Ce message dépasse la limite de {n} balises HTML. Retirez-le du fichier.",
)(n=limits.TAGS)
_CONTENT = ("content", "rolls", "roll")


@dataclass
class _Speaker:
    alias: str | None = None


@dataclass
class _Stored:
    _id: str | None = None
    timestamp: float | datetime | None = None
    speaker: _Speaker | None = None
    flavor: str | None = None
    content: str | float | None = None
    whisper: Any = None
    blind: Any = None
    author: Any = None
    user: Any = None
    flags: Any = None
    rolls: list[Any] | None = field(default_factory=list)
    roll: Any = None
    """Up to version 9, a message has one roll."""


def messages(text: str, faults: Faults) -> list[Message]:
    """In the order of the file. `messages.db` only grows: a later line replaces or deletes one with its id."""
    latest: dict[object, tuple[Where, Any]] = {}
    deleted: dict[object, Message] = {}
    for where, document in _documents(text, faults):
        fields = document if isinstance(document, dict) else {}
        identity = fields["_id"] if isinstance(fields.get("_id"), str) and fields["_id"] else object()
        if fields.get("$$deleted"):
            latest.pop(identity, None)
            if isinstance(identity, str):
                deleted[identity] = Message(
                    where=where, id=identity, time=None, chat=Chat(), note="", secret=False, deleted=True
                )
        elif "$$indexCreated" not in fields and "$$indexRemoved" not in fields:
            latest[identity] = where, document
    if (latest or faults.count) and not any(_is_message(document) for _, document in latest.values()):
        if text.lstrip("[ \t\r\n").startswith("{"):
            faults.check()
        raise Refusal(_NOT_A_CHAT)
    found = [message for identity, message in deleted.items() if identity not in latest]
    for where, document in latest.values():
        with faults.at(where):
            found.append(_message(where, document))
    return found


def _documents(text: str, faults: Faults) -> Iterator[tuple[Where, Any]]:
    try:
        whole = json.loads(text)
    except RecursionError:
        raise Refusal(TOO_DEEP) from None
    except ValueError as error:
        lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n", limits.GRID)
        if not any(line.startswith("{") and line.rstrip().endswith("}") for line in lines[:3]):
            faults.add(Where(getattr(error, "lineno", 1)), NOT_JSON)
            return
        numbered = [(Where(number), line) for number, line in enumerate(lines, 1) if line.strip()]
        limits.check_rows(len(numbered))
        for where, line in numbered:
            with faults.at(where):
                yield where, parsed(line)
        return
    listed = whole.get("messages", whole) if isinstance(whole, dict) else whole
    listed = listed if isinstance(listed, list) else [listed]
    limits.check_rows(len(listed))
    yield from ((Where(number), document) for number, document in enumerate(listed, 1))


def _is_message(document: Any) -> bool:
    return (
        isinstance(document, dict)
        and any(key in document for key in _CONTENT)
        and any(key in document for key in ("timestamp", "speaker", "whisper"))
    )


def _message(where: Where, document: Any) -> Message:
    if not _is_message(document):
        raise Refusal(NOT_A_MESSAGE(at="content"))
    try:
        stored = msgspec.convert(document, _Stored, strict=False)
    except ValueError as error:
        raise Refusal(NOT_A_MESSAGE(at=str(error).rpartition("$.")[2].strip("`")[:40])) from None
    html = ["" if part is None else str(part) for part in (stored.flavor, document.get("content"))]
    if sum(map(len, html)) > limits.MESSAGE:
        raise Refusal(TOO_LONG)
    if sum(min(part.count("<"), part.count(">")) for part in html) > limits.TAGS:
        raise Refusal(_TOO_MANY_TAGS)
    alias = (stored.speaker.alias or "") if stored.speaker else ""
    Chat(foundry_keys.plain(alias)).events("")  # Holds the alias to its limit before it is parsed.
    name, flavor, content = map(html_text.words, (alias, *html))
    secret = bool(stored.whisper or stored.blind)
    speaker, true_name = (labelled(words) or _user(stored) for words in (name.open, name.whole))
    recorded, unrolled = foundry_rolls.read(stored.rolls or ([stored.roll] if stored.roll else []), speaker)
    totals = foundry_rolls.totals([one.roll for one in recorded])
    rolled = _as_on_the_card(recorded, content)
    # Foundry draws a message's dice only where its content has no markup. Otherwise the card shows what it likes.
    hiding = foundry_rolls.speaks_of_hiding(stored.flags)
    in_sight = rolled == recorded or {one.roll.total for one in rolled} <= content.seen_totals
    shown = [one._replace(plain=one.plain and not content.marked_up) for one in rolled if in_sight]
    shown += _inline([*flavor.open_rolls, *content.open_rolls], speaker)
    on_card = [one.roll for one in _inline([*flavor.secret_rolls, *content.secret_rolls], speaker)]
    unseen = [one.roll for one in rolled if not in_sight]
    unseen += _other_than(rolled, [*on_card, *flavor.drawn_rolls, *(content.drawn_rolls if rolled == recorded else [])])
    if not _fit([*(one.roll for one in shown), *unseen]):
        unseen = []
        shown = shown if _fit([one.roll for one in shown]) else shown[: len(recorded)]

    def said(*parts: str) -> str:
        return " — ".join(labelled(part) for part in parts if part and part not in totals)

    def by(who: str, rolls: Sequence[RollLogged]) -> tuple[RollLogged, ...]:
        return tuple(foundry_rolls.rounded(replace(roll, speaker=who)) for roll in rolls)

    if secret:
        speaker, rolls = true_name, by(true_name, [*(one.roll for one in shown), *unseen])
        note, aside, aside_rolls = said(flavor.whole, content.whole, *unrolled), "", by("", [])
    else:
        rolls = by(speaker, [r if plain and not hiding else replace(r, formula="", dice=()) for r, plain in shown])
        # The formula of a roll that was never made is in no card.
        unmade = (unrolled, []) if not (content.marked_up or hiding) else ([], unrolled)
        label = (flavor.label or ("" if hiding else content.label)) if recorded else ""
        note = said("" if label in flavor.open + content.open else label, flavor.open, content.open, *unmade[0])
        # A roll is logged once, with its total. What players may not read of it is kept for the GM as words.
        breakdowns = [foundry_rolls.breakdown(r) for r, plain in shown if hiding or not plain]
        on_the_side = map(said, [name.secret, flavor.secret, content.secret, *unmade[1]])
        aside, aside_rolls = "\n".join(filter(None, [*breakdowns, *on_the_side])), by(speaker, unseen)
    message = Message(
        where=where,
        id=stored._id,
        time=local_time(stored.timestamp, NOT_A_MESSAGE(at="timestamp")),
        chat=Chat("" if rolls else speaker, rolls),
        note=note,
        secret=secret,
        aside=aside,
        aside_rolls=aside_rolls,
    )
    if stored._id:
        return message
    keyed_as = foundry_keys.keyed_as(message, stored.timestamp, alias, html, [roll for roll, _ in recorded], unrolled)
    return replace(message, keyed_as=keyed_as)


def _as_on_the_card(recorded: list[Rolled], card: html_text.Words) -> list[Rolled]:
    """A game system may work out a result of its own, where Foundry only adds up the dice: two tens dice give 152."""
    drawn = list(dict.fromkeys(roll.total for roll in card.drawn_rolls))
    if not drawn or len(drawn) != len(recorded):
        return recorded
    if foundry_rolls.totals([one.roll for one in recorded]) & {*map(str, drawn), *re.findall("-?[0-9]+", card.whole)}:
        return recorded
    return [one._replace(roll=replace(one.roll, total=total)) for one, total in zip(recorded, drawn, strict=True)]


def _user(stored: _Stored) -> str:
    """The chat doesn't hold its users' names. The end of an id tells them apart, and is the same in every export."""
    user = stored.author or stored.user
    return f"#{tidy(user[-4:])}" if isinstance(user, str) and user else ""


def _inline(encoded: Sequence[str], speaker: str) -> list[Rolled]:
    """One that can't be read stays a number in its sentence."""
    found = []
    for roll in encoded:
        with suppress(Refusal):
            found += foundry_rolls.read([unquote(roll)], speaker)[0]
    return found


def _other_than(recorded: Sequence[Rolled], drawn: Sequence[RollLogged]) -> Iterator[RollLogged]:
    """A card often draws the rolls that its message also records: once or twice, added up, or with a new total."""
    totals = foundry_rolls.totals([rolled.roll for rolled in recorded])
    faces = Counter(die.face for rolled in recorded for die in rolled.roll.dice)
    for roll in drawn:
        same_dice = Counter(die.face for die in roll.dice) <= faces
        if not (same_dice if roll.dice and faces else str(roll.total) in totals):
            yield roll


def _fit(rolls: Sequence[RollLogged]) -> bool:
    with suppress(Refusal):
        return bool(Chat(rolls=tuple(rolls)).events(""))
    return False
