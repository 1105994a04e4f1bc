"""Dice drawn as dice, and an action's sentence with its dice."""

from collections.abc import Iterable

from markupsafe import Markup

from domain.model.telling import Roll
from domain.text import Language, Text, signed
from journal.formats import prose
from journal.views.markup import join, tag

_DICE_DRAWN = 40


def dice(roll: Roll, language: Language) -> Markup:
    """Dice drawn as dice, the dropped ones dimmed, then the sum."""
    if not roll.faces:
        return Markup()
    drawn = []
    for at, face in enumerate(roll.faces[:_DICE_DRAWN]):
        pips = (not roll.sides or roll.sides[at] == 6) and 1 <= face <= 6
        label = Text("{n}, dropped", "{n}, écarté")(n=face).say(language) if at in roll.dropped else face
        classes = (f"pips f{face}" if pips else "") + " dropped" * (at in roll.dropped)
        drawn.append(tag("span.die", None if pips else face, class_=classes, role="img", aria_label=label))
    rest = roll.total - sum(face for at, face in enumerate(roll.faces) if at not in roll.dropped)
    added = f"{signed(rest)} " if rest and isinstance(rest, int) and not roll.sides else ""
    more = "…" if len(roll.faces) > _DICE_DRAWN else None
    return tag("span.roll", drawn, more, tag("span.sum", added, "= ", tag("b", roll.total)))


def told(sentence: Text, note: str, rolls: Iterable[Roll], language: Language) -> Markup:
    """An action in words, with its dice and the GM's own. A `note` that is not yet HTML is cut short, and has no links."""
    words = note if isinstance(note, Markup) else prose.caption(note)
    return tag(
        "span.told",
        tag("span.sentence", sentence.say(language)) if sentence.en else None,
        [join(" ", dice(roll, language)) for roll in rolls],
        tag("span.note", words) if note else None,
    )
