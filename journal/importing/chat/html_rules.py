"""Which HTML players may read. A game system can hide anything by a class of its own, so this lists what is open."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

_PROSE = frozenset(
    "p div span br hr b i u s em strong small sub sup mark code pre blockquote q a h1 h2 h3 h4 h5 h6 "  # noqa: SIM905
    "ul ol li dl dt dd table thead tbody tfoot tr td th caption".split()
)
_LINK_CLASSES = frozenset({"content-link", "entity-link", "broken", "inline-roll", "inline-result", "roll"})
_LINK_ATTRIBUTES = re.compile(
    "class|href|target|rel|title|draggable|data-(?:link|uuid|id|type|entity|pack|hash|tooltip(?:-text)?|roll|formula|flavor)"
)
LABELS = "h4.action, .dice-flavor, .flavor-text, .card-header h3, .card-header .title"
"""Where Foundry, Pathfinder 2e and D&D 5e write what a roll is for."""
_FRAME_CLASSES = frozenset(
    "dnd5e dnd5e2 pf2e coc7 chat-card item-card roll-card roll-result card-header flexrow "  # noqa: SIM905
    "name-stacked item-name title action flavor-text dice-flavor dice-roll dice-result dice-total "
    "success failure critical fumble".split()
)
_FRAME_ATTRIBUTES = re.compile("class|id|title|data-(?:actor|item|token)-(?:id|uuid)|data-(?:total|ten-result)")
_ALWAYS_WRITTEN_BACK = frozenset({"html", "head", "body", "tbody", "colgroup"})
_VOID = frozenset({"br", "hr", "img", "input", "col", "wbr", "source", "path", "use", "circle", "rect"})
_TAG = re.compile(r"""<(/?)([a-zA-Z][^\s/<>]*+)(?:=\s*+"[^"]*+"|=\s*+'[^']*+'|[^<>])*+>""")
_OPENING = re.compile(r"<(?:([a-zA-Z][^\s/<>]*+)(\s*+/?>)?|\s++[a-zA-Z]++\s[^<>=]{0,100}+=)")
_BROKEN_TAG = re.compile(r"""<\s++[a-zA-Z]++\s[^<>=]{0,100}+=|\b(?:class|style|data-[\w-]{1,40}+)\s*+=\s*+["']""")
_STYLESHEET = re.compile(r"<(?:style|link|html|body)\b", re.IGNORECASE)


def is_open(element: LexborNode) -> bool:
    """Bare tags of prose, and Foundry's own links, inline rolls and revealed secrets."""
    attributes = element.attributes
    classes = set((attributes.get("class") or "").split())
    if element.tag == "a":
        return classes <= _LINK_CLASSES and all(
            value in ("roll", "publicroll") if name == "data-mode" else _LINK_ATTRIBUTES.fullmatch(name)
            for name, value in attributes.items()
        )
    if element.tag == "section":
        return classes == {"secret", "revealed"} and attributes.keys() <= {"class", "id"}
    return element.tag in _PROSE and not attributes


def in_sight(element: LexborNode) -> bool:
    """Whether it and all that holds it are parts of a card that are known to hide nothing."""
    node: LexborNode | None = element
    while node and node.tag != "body":
        classes = set((node.attributes.get("class") or "").split())
        # Call of Cthulhu keeps a check's state in data attributes, and hides by class.
        names = (name for name in node.attributes if not ("coc7" in classes and name.startswith("data-")))
        known = classes <= _FRAME_CLASSES and all(map(_FRAME_ATTRIBUTES.fullmatch, names))
        if not known or node.tag not in (*_PROSE, "header"):
            return False
        node = node.parent
    return True


def trusted_length(html: str, tree: LexborHTMLParser) -> int:
    """How much of its start means what it seems to.

    A parser mends bad HTML by moving words out of their element, or by dropping its tags. Then nothing is trusted from
    the first tag that may have been meant to hide something. A stylesheet may hide anything at all.
    """
    if _STYLESHEET.search(html):
        return 0
    broken = _BROKEN_TAG.search(_TAG.sub(lambda tag: " " * len(tag[0]), html))
    if not broken and _outline(html) == _outline(tree.html or ""):
        return len(html)
    doubtful = (tag.start() for tag in _OPENING.finditer(html) if not (tag[2] and tag[1].lower() in _PROSE))
    return min(next(doubtful, len(html)), broken.start() if broken else len(html))


def _outline(html: str) -> list[str]:
    """The tags in order, with a mark wherever there are words."""
    outline, end = list[str](), 0
    for tag in (*_TAG.finditer(html), None):
        words = html[end : tag.start() if tag else None].replace("&nbsp;", "").strip()
        if words and outline[-1:] != [""]:
            outline.append("")
        if tag:
            end, name = tag.end(), tag[2].lower()
            implied = name in _ALWAYS_WRITTEN_BACK and len(tag[0]) <= len(f"</{name}>")
            outline += [] if implied or name in _VOID else [tag[1] + name]
    return outline
