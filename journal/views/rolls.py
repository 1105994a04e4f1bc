"""Dice drawn as dice, and an action's sentence with its dice."""

from collections.abc import Iterable
from typing import NamedTuple

from markupsafe import Markup

from domain.model.telling import Roll
from domain.text import Language, Text, signed
from journal.formats import prose
from journal.views.markup import join, tag

_DICE_DRAWN = 40


class Die(NamedTuple):
    classes: str
    """Those by which cards.css draws its pips or its shape, or dims it."""
    text: str
    """Its number, if it has no pips."""
    label: str


def shape(face: int, sides: int) -> str:
    """The classes of a die. Only a d6 has pips, and one whose shape cards.css doesn't know is round."""
    if sides == 6:
        return f"pips f{face}" if 1 <= face <= 6 else ""
    return f"shaped d{sides}"


def die(roll: Roll, at: int, language: Language) -> Die:
    face, dropped = roll.faces[at], at in roll.dropped
    sides = roll.sides[at] if roll.sides else 6
    classes, named = shape(face, sides), str(face) if sides in (0, 6) else f"{face} (d{sides})"
    label = Text("{n}, dropped", "{n}, écarté")(n=named).say(language) if dropped else named
    return Die(classes + " dropped" * dropped, "" if classes.startswith("pips") else str(face), label)


def added(roll: Roll) -> str:
    """What the total holds besides the dice, such as “+3”, if that is known."""
    rest = roll.total - sum(face for at, face in enumerate(roll.faces) if at not in roll.dropped)
    return signed(rest) if rest and isinstance(rest, int) and roll.faces and roll.summed else ""


def dice(roll: Roll, language: Language) -> Markup:
    """Dice drawn as dice, the dropped ones dimmed, then the sum, unless one die shows it."""
    if not roll.faces:
        return Markup()
    shown = (die(roll, at, language) for at in range(min(len(roll.faces), _DICE_DRAWN)))
    drawn = [tag("span.die", one.text, class_=one.classes, role="img", aria_label=one.label) for one in shown]
    more, rest = "…" if len(roll.faces) > _DICE_DRAWN else None, added(roll)
    total = tag("span.sum", rest and f"{rest} ", "= ", tag("b", roll.total, class_="failed" if roll.failed else None))
    kept = [face for at, face in enumerate(roll.faces) if at not in roll.dropped]
    return tag("span.roll", drawn, more, None if kept == [roll.total] else total)


def told(sentence: Text, note: str, rolls: Iterable[Roll], language: Language, *, words_first: bool = False) -> Markup:
    """An action in words, with its dice and the GM's own. A `note` that is not yet HTML is cut short, and has no links."""
    words = tag("span.note", note if isinstance(note, Markup) else prose.caption(note)) if note else None
    mechanics = [
        tag("span.sentence", sentence.say(language)) if sentence.en else None,
        [join(" ", dice(roll, language)) for roll in rolls],
    ]
    return tag("span.told", (words, mechanics) if words_first else (mechanics, words))
