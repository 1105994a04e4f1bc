"""A Roll20 chat archive, saved as a web page. Its messages are in a script: the HTML lacks speakers and dates."""

import base64
import html
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from msgspec import Struct, field

from domain.refusal import Refusal
from domain.story.events import Die, RollLogged
from domain.text import Text
from journal.formats import limits
from journal.formats.chat_notation import Chat
from journal.formats.decoding import decode
from journal.formats.faults import Remarks, Where
from journal.importing.chat.fields import local_time, parsed, shaped, tidy
from journal.importing.chat.message import Message

DATA = re.compile(r"""\bvar\s++msgdata\s*+=\s*+["']([^"']*+)""")
_OPEN = ("general", "emote", "desc", "rollresult")
_INLINE = re.compile(r"\$\[\[([0-9]{1,4})(?:\.computed)?\]\]")
_FIELD = re.compile(r"\{\{([^={}]*+)=?([^{}]*+)\}\}")
_LINK = re.compile(r"\[([^\[\]]*+)\]\([^()]*+\)")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")
_TRANSLATED = re.compile(r"\^\{([\w -]{1,60}?)(?:-u)?\}")
_OPEN_TEMPLATES = ("simple", "atk", "atkdmg")
"""Those of the D&D 5E sheet that show everyone their `charname`, their `rname` and their d20s."""
_MODES = ("advantage", "disadvantage", "normal", "always")
_DAMAGED = Text(
    "This Roll20 archive is damaged or cut short. Let its page load to the end, and save it again.",
    "Cette archive Roll20 est abîmée ou tronquée. Laissez sa page se charger en entier, et enregistrez-la de nouveau.",
)
_NOT_A_MESSAGE = Text(
    "This is not a message as Roll20 writes them: it is left out.",
    "Ce n’est pas un message tel que Roll20 les écrit : il est ignoré.",
)


class _TableItem(Struct):
    name: str | int | float = ""


class _Face(Struct):
    v: int | float | None = None
    d: bool = False
    """Dropped."""
    item: _TableItem | None = field(name="tableItem", default=None)

    @property
    def drawn(self) -> str:
        """What a rollable table gave, unless that is only its number."""
        return str(self.item.name) if self.item and str(self.item.name) != str(self.v) else ""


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
        except (Refusal, ValueError, OverflowError):
            remarks.add(Where(number), _NOT_A_MESSAGE)
    return found


def _pages(encoded: str) -> list[dict[str, Any]]:
    try:
        text = decode(base64.b64decode(encoded)).text
    except (ValueError, Refusal):
        raise Refusal(_DAMAGED) from None
    return parsed(text, list[dict[str, Any]], _DAMAGED)


def _message(where: Where, id: str, stored: _Stored) -> Message:
    speaker, content, inline = tidy(stored.who or ""), tidy(str(stored.content)), stored.inlinerolls or []
    content = _TRANSLATED.sub(lambda key: key[1].replace("-", " ").capitalize(), content)
    fields, secret, aside, aside_rolls = dict(_FIELD.findall(content)), not _is_open(stored), "", list[RollLogged]()
    if (stored.type or "").endswith("rollresult"):
        result = parsed(content, _Result, _NOT_A_MESSAGE)
        note, roll = _drawn(result), _roll(speaker, stored.formula, result)
        rolls = [roll] if roll.dice or not note else []
    elif "rname" in fields and (rolls := _check(fields, speaker, inline)):
        note = _words(fields["rname"], speaker, inline)[0]
        told = {"rname", "rnamec", "charname", "r1", "r2", "mod", "query", *_MODES}
        rest = _FIELD.sub(lambda found: "" if found[1] in told else found[0], content)
        aside, aside_rolls = _words(rest, rolls[0].speaker, inline)
        secret |= stored.rolltemplate not in _OPEN_TEMPLATES or bool(_TAG.search(content))
        if secret:
            note, rolls, aside, aside_rolls = tidy(f"{note}\n{aside}"), rolls + aside_rolls, "", []
    else:
        note, rolls = _words(content, speaker, inline)
        # A sheet's template or a script's HTML decides what players see of a card, and the archive doesn't say.
        secret |= bool(stored.rolltemplate or fields or _TAG.search(content))
    Chat(speaker, (*rolls, *aside_rolls)).events(note)
    return Message(
        where=where,
        id=id,
        time=local_time(stored.priority, _NOT_A_MESSAGE),
        chat=Chat("" if rolls else speaker, tuple(rolls)),
        note=note,
        secret=secret,
        aside=aside,
        aside_rolls=tuple(aside_rolls),
    )


def _check(fields: dict[str, str], player: str, inline: list[_Inline]) -> list[RollLogged]:
    """A D&D sheet always rolls twice, and its mode says which roll counts. With `always`, it shows both."""
    mode = next((mode for mode in _MODES if fields.get(mode)), None)
    name = _words(fields.get("charname", ""), player, inline)[0] or player
    first, second = (_words(fields.get(key, ""), name, inline)[1] for key in ("r1", "r2"))
    if mode in ("advantage", "disadvantage") and first and second:
        pair = first[0], second[0]
        best = (max if mode == "advantage" else min)(pair, key=lambda roll: roll.total)
        dice = (replace(die, kept=die.kept and roll is best) for roll in pair for die in roll.dice)
        return [replace(best, dice=tuple(dice))]
    return [] if mode is None else first + second if mode == "always" else first


def _is_open(stored: _Stored) -> bool:
    return (
        stored.type in _OPEN
        and stored.original_type in (None, *_OPEN)
        and stored.secrecy in (None, "", "public")
        and not (stored.target or stored.secret)
    )


def _words(content: str, speaker: str, inline: list[_Inline]) -> tuple[str, list[RollLogged]]:
    """The text, with each inline roll's result in its place; and those of the rolls that it shows which have dice."""
    shown: dict[int, RollLogged] = {}

    def total(mark: re.Match[str]) -> str:
        if (at := int(mark[1])) >= len(inline):
            return "?"
        if at not in shown:
            shown[at] = _roll(speaker, inline[at].expression, inline[at].results)
        return _drawn(inline[at].results) or str(shown[at].total)

    text = _INLINE.sub(total, _LINK.sub(r"\1", _TAG.sub(" ", content)))
    text = _FIELD.sub(lambda found: f"\n{found[1]}: {found[2]}\n" if found[2].strip() else "", text)
    return tidy(html.unescape(text)), [roll for roll in shown.values() if roll.dice]


def _roll(speaker: str, formula: str, result: _Result) -> RollLogged:
    total = result.total if result.total % 1 else int(result.total)
    faces = _faces(result.rolls, 0, kept=True)
    dice = (Die(sides=sides, face=f.v, kept=kept) for sides, f, kept in faces if isinstance(f.v, int) and not f.drawn)
    return RollLogged(speaker=speaker, formula=tidy(formula), dice=tuple(dice), total=total)


def _drawn(result: _Result) -> str:
    return tidy(", ".join(face.drawn for _, face, kept in _faces(result.rolls, 0, kept=True) if kept and face.drawn))


def _faces(terms: list[_Term], depth: int, *, kept: bool) -> Iterator[tuple[int, _Face, bool]]:
    """Each face, with its die's sides and whether it counts."""
    if depth > limits.NESTING:
        raise Refusal(_NOT_A_MESSAGE)
    for term in terms:
        if term.type == "R":
            yield from ((term.sides, face, kept and not face.d) for face in term.results)
        for at, part in enumerate(term.rolls):
            yield from _faces(part, depth + 1, kept=kept and not (at < len(term.results) and term.results[at].d))
