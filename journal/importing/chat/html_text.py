"""The words and rolls of a chat message's HTML, with those that players may read set apart from the GM's."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from domain.story.events import Die, RollLogged
from journal.formats import limits
from journal.importing.chat import html_rules
from journal.importing.chat.fields import NOT_TEXT, tidy

_BLOCKS = re.compile("p|div|br|hr|li|tr|dt|h[1-6]|section|header|footer|article|aside|blockquote|pre|details|summary")
_SPACED = frozenset({"td", "th", "dd", "label", "caption"})
_EMPHASIS = frozenset({"b", "i", "u", "s", "em", "strong", "small", "sub", "sup", "mark"})
_NOT_WORDS = frozenset({"script", "style", "button", "select"})
_DICE_PARTS = frozenset({"dice-formula", "dice-total", "dice-rolls", "part-formula", "part-total"})
_NUMBER = re.compile(r"-?[0-9]{1,14}(\.[0-9]{1,14})?(?= |$)")
_SIDES = re.compile(r"\bd([0-9]{1,6})\b")
_JOINT = "\x01"
"""Stands where two elements meet, and becomes a space if words would otherwise run together."""
_RUN_TOGETHER = re.compile(rf"(?<=[\w.,:;!?)]){_JOINT}++(?=[\w(+])")


class Words(NamedTuple):
    open: str
    secret: str
    whole: str
    marked_up: bool
    open_rolls: list[str]
    """Inline rolls, each as URL-encoded JSON."""
    secret_rolls: list[str]
    drawn_rolls: list[RollLogged]
    """Those that a card draws, which are the GM's like the rest of it."""
    seen_totals: frozenset[float] = frozenset()
    """Those of their totals that players surely saw."""
    label: str = ""
    """What a card's roll is for, if players surely saw it."""


@dataclass
class _Drawn:
    """A roll as a card draws it."""

    formula: str = ""
    dice: list[Die] = field(default_factory=list)
    total: float | None = None
    in_sight: bool = False


class _Within(NamedTuple):
    secret: bool = False
    mute: bool = False
    drawn: _Drawn | None = None


def words(html: str) -> Words:
    html = NOT_TEXT.sub(" ", html)
    tree = LexborHTMLParser(html)
    found, trusted = _read(tree.body), html_rules.trusted_length(html, tree)
    if trusted == len(html):
        return found._replace(label=_label(tree)) if found.secret else found
    start = _read(LexborHTMLParser(html[:trusted]).body)
    rolls = [*found.open_rolls, *found.secret_rolls]
    secret = "" if found.whole == start.open else found.whole
    return Words(start.open, secret, found.whole, True, [], rolls, found.drawn_rolls)


def _label(tree: LexborHTMLParser) -> str:
    """Unknown markup within it is left out, as anywhere else."""
    node = tree.css_first(html_rules.LABELS)
    return _read(node).open if node and html_rules.in_sight(node) else ""


def _read(root: LexborNode | None) -> Words:
    shown, secret, whole = list[str](), list[str](), list[str]()
    open_rolls, secret_rolls, drawn = list[str](), list[str](), list[_Drawn]()
    marked_up = cuts_a_sentence = False
    # A stack of nodes and separators: HTML may nest too deep for recursion.
    stack: list[tuple[LexborNode | str, _Within]] = _children(root, _Within()) if root else []
    while stack:
        node, within = stack.pop()
        if isinstance(node, str) or node.is_text_node:
            text = (
                node if isinstance(node, str) else "" if within.mute else (node.text_content or "").replace("\n", " ")
            )
            whole.append(text)
            (secret if within.secret else shown).append(text)
        elif node.is_element_node:
            marked_up, tag, is_open = True, node.tag or "", html_rules.is_open(node)
            joint = "" if is_open and tag in _EMPHASIS else _JOINT
            edge = "\n" if _BLOCKS.fullmatch(tag) else " " if tag in _SPACED else joint
            if not within.secret and not is_open:
                secret.append("\n")
                shown.append("" if edge == _JOINT else _JOINT)
                cuts_a_sentence |= edge == _JOINT and tag not in _NOT_WORDS and bool(node.text().strip())
            within = within._replace(secret=within.secret or not is_open, mute=within.mute or tag in _NOT_WORDS)
            if tag == "a" and (roll := node.attributes.get("data-roll")):
                (secret_rolls if within.secret else open_rolls).append(roll)
            within = _note_dice(node, within, drawn)
            stack += [(edge, within), *_children(node, within), (edge, within)]
    rolls = [RollLogged(speaker="", formula=d.formula, dice=tuple(d.dice), total=0) for d in drawn]
    rolls = [replace(roll, total=d.total) for roll, d in zip(rolls, drawn, strict=True) if d.total is not None]
    # A few words out of a sentence would mean nothing, so the GM gets all of it.
    for_the_gm = whole if cuts_a_sentence else secret
    seen = frozenset(d.total for d in drawn if d.in_sight and d.total is not None)
    return Words(_joined(shown), _joined(for_the_gm), _joined(whole), marked_up, open_rolls, secret_rolls, rolls, seen)


def _children(node: LexborNode, within: _Within) -> list[tuple[LexborNode | str, _Within]]:
    return [(child, within) for child in reversed(list(node.iter(include_text=True)))]


def _joined(parts: list[str]) -> str:
    return tidy(_RUN_TOGETHER.sub(" ", "".join(parts)).replace(_JOINT, ""))


def _note_dice(node: LexborNode, within: _Within, drawn: list[_Drawn]) -> _Within:
    """Adds what this element draws to its roll. What has become part of a roll is not repeated as words."""
    named = node.attributes.get("class") or ""
    classes, roll = set(named.split()), within.drawn
    if "dice-roll" in classes or ("dice-total" in classes and (roll is None or roll.total is not None)):
        total = node.css_first(".dice-total") if len(drawn) < limits.DICE else None
        roll = _Drawn() if total is not None and _number(total) is not None else None
        drawn += [roll] if roll else []
    if roll is None:
        return within._replace(drawn=None)
    if "dice-formula" in classes:
        roll.formula = roll.formula or tidy(node.text(separator=" "))
    elif "dice-total" in classes:
        roll.total, roll.in_sight = _number(node), html_rules.in_sight(node)
        if roll.total is None or _figure(node).count(" "):
            return within._replace(drawn=roll)
    elif classes & {"roll", "die"} and isinstance(face := _number(node), int):
        sides, kept = _SIDES.search(named), not classes & {"discarded", "rerolled"}
        roll.dice.append(Die(sides=int(sides[1]) if sides else 0, face=face, kept=kept))
    return within._replace(drawn=roll, mute=within.mute or bool(classes & _DICE_PARTS))


def _figure(node: LexborNode) -> str:
    """The element's own words, or failing those its first child's."""
    inner = next(node.iter(), node)
    return " ".join((node.text(deep=False).strip() or inner.text(deep=False)).split()).replace("−", "-")


def _number(node: LexborNode) -> float | None:
    """Words may follow it: “52 (pushed)”."""
    found = _NUMBER.match(_figure(node))
    return None if not found else float(found[0]) if found[1] else int(found[0])
