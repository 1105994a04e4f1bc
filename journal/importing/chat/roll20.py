"""A Roll20 chat archive, saved as a web page. Its messages are in a script: the HTML lacks speakers and dates."""

import base64
import html
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from msgspec import Struct, field

from domain.refusal import Refusal
from domain.story.events import Die, RollLogged
from domain.text import Text
from journal.formats import limits
from journal.formats.chat_notation import Chat
from journal.formats.decoding import decode
from journal.formats.faults import Remarks, Where
from journal.importing.chat.message import Message
from journal.importing.chat.plain_json import parsed, shaped, tidy

DATA = re.compile(r"""\bvar\s++msgdata\s*+=\s*+["']([^"']*+)""")
_OPEN = ("general", "emote", "desc", "rollresult")
_INLINE = re.compile(r"\$\[\[([0-9]{1,4})(?:\.computed)?\]\]")
_FIELD = re.compile(r"\{\{([^={}]*+)=?([^{}]*+)\}\}")
_LINK = re.compile(r"\[([^\[\]]*+)\]\([^()]*+\)")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")
_DAMAGED = Text(
    "This Roll20 archive is damaged or cut short. Let its page load to the end, and save it again.",
    "Cette archive Roll20 est abîmée ou tronquée. Laissez sa page se charger en entier, et enregistrez-la de nouveau.",
)
_NOT_A_MESSAGE = Text(
    "This is not a message as Roll20 writes them: it is left out.",
    "Ce n’est pas un message tel que Roll20 les écrit : il est ignoré.",
)


class _Face(Struct):
    v: int | float | None = None
    d: bool = False
    """Dropped."""


class _Term(Struct):
    """Dice if its type is R. A group, G, has a list of terms and a result for each of its parts."""

    type: str = ""
    sides: int = 0
    results: list[_Face] = []
    rolls: "list[list[_Term]]" = []


class _Result(Struct):
    total: int | float
    rolls: list[_Term] = []


class _Inline(Struct):
    results: _Result
    expression: str = ""


class _Stored(Struct):
    priority: float | None = field(name=".priority", default=None)
    type: str | None = None
    who: str | None = None
    content: str | int = ""
    formula: str = field(name="origRoll", default="")
    inlinerolls: list[_Inline] | None = None
    rolltemplate: Any = None
    target: Any = None
    secret: Any = None
    secrecy: Any = None
    """Its values are not documented, so any but “public” is taken to hide the message."""
    original_type: Any = None
    """Left on a message that was hidden after it was sent."""


def messages(page: str, remarks: Remarks) -> list[Message]:
    """A message that can't be read is only remarked on, since no one can mend it inside Base64."""
    pages = [listed for data in DATA.finditer(page) for listed in _pages(data[1])]
    documents = {id: document for listed in pages for id, document in listed.items()}
    limits.check_rows(len(documents))
    found = []
    for number, (id, document) in enumerate(documents.items(), 1):
        try:
            found.append(_message(Where(number), id, shaped(document, _Stored, _NOT_A_MESSAGE)))
        except (Refusal, ValueError, OverflowError, OSError):
            remarks.add(Where(number), _NOT_A_MESSAGE)
    return found


def _pages(encoded: str) -> list[dict[str, Any]]:
    try:
        text = decode(base64.b64decode(encoded)).text
    except (ValueError, Refusal):
        raise Refusal(_DAMAGED) from None
    return parsed(text, list[dict[str, Any]], _DAMAGED)


def _message(where: Where, id: str, stored: _Stored) -> Message:
    speaker, content = tidy(stored.who or ""), tidy(str(stored.content))
    # A sheet's template or a script's HTML decides what players see of a card, and the archive doesn't say.
    card = bool(stored.rolltemplate or _FIELD.search(content) or _TAG.search(content))
    if (stored.type or "").endswith("rollresult"):
        card, note, rolls = False, "", [_roll(speaker, stored.formula, parsed(content, _Result, _NOT_A_MESSAGE))]
    else:
        note, rolls = _words(content, speaker, stored.inlinerolls or [])
    chat = Chat("" if rolls else speaker, tuple(rolls))
    chat.events(note)
    return Message(
        where=where,
        id=id,
        time=datetime.fromtimestamp(stored.priority / 1000, UTC).astimezone() if stored.priority else None,
        chat=chat,
        note=note,
        secret=card or not _is_open(stored),
        aside="",
    )


def _is_open(stored: _Stored) -> bool:
    return (
        stored.type in _OPEN
        and stored.original_type in (None, *_OPEN)
        and stored.secrecy in (None, "", "public")
        and not (stored.target or stored.secret)
    )


def _words(content: str, speaker: str, inline: list[_Inline]) -> tuple[str, list[RollLogged]]:
    """The text, with each inline roll's total in its place; and those of the rolls that it shows which have dice."""
    shown: dict[int, RollLogged] = {}

    def total(mark: re.Match[str]) -> str:
        if (at := int(mark[1])) >= len(inline):
            return "?"
        if at not in shown:
            shown[at] = _roll(speaker, inline[at].expression, inline[at].results)
        return str(shown[at].total)

    text = _INLINE.sub(total, _LINK.sub(r"\1", _TAG.sub(" ", content)))
    text = _FIELD.sub(lambda found: f"\n{found[1]}: {found[2]}\n" if found[2].strip() else "", text)
    return tidy(html.unescape(text)), [roll for roll in shown.values() if roll.dice]


def _roll(speaker: str, formula: str, result: _Result) -> RollLogged:
    total = result.total if result.total % 1 else int(result.total)
    return RollLogged(
        speaker=speaker, formula=tidy(formula), dice=tuple(_dice(result.rolls, 0, kept=True)), total=total
    )


def _dice(terms: list[_Term], depth: int, *, kept: bool) -> Iterator[Die]:
    if depth > limits.NESTING:
        raise Refusal(_NOT_A_MESSAGE)
    for term in terms:
        if term.type == "R":
            yield from (
                Die(sides=term.sides, face=r.v, kept=kept and not r.d) for r in term.results if isinstance(r.v, int)
            )
        for at, part in enumerate(term.rolls):
            yield from _dice(part, depth + 1, kept=kept and not (at < len(term.results) and term.results[at].d))
