"""The words by which a Foundry message with no id is known. Keys made from them are stored, so they never change.

They decide nothing about who reads what: `html_text` does.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from domain.story.events import RollLogged
from journal.formats.chat_notation import Chat
from journal.importing.chat.fields import NOT_TEXT
from journal.importing.chat.foundry_rolls import totals
from journal.importing.chat.message import Message

_BLOCKS = frozenset({"p", "div", "br", "hr", "li", "tr", "section", "header", "footer", "h1", "h2", "h3", "h4", "h5"})
_SPACED = frozenset({"td", "th", "dt", "dd", "button", "label"})
_CODE = frozenset({"script", "style"})
_SECRET_CLASS = re.compile(r"secret|hidden|gm-?only|gm-?note")
_UNSEEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
_LINK = re.compile(r"@\w{1,30}+\[[^\]@]*+\]\{([^{}]*+)\}")


class _Words(NamedTuple):
    open: str
    secret: str


def keyed_as(
    message: Message, stamp: object, alias: str, html: Sequence[str], rolls: Sequence[RollLogged], unrolled: list[str]
) -> Message:
    """The message as the first release read it, which took every number for milliseconds."""
    speaker = plain(alias)
    flavor, content = map(_words, html)
    rolls = tuple(replace(roll, speaker=speaker, formula=plain(roll.formula)) for roll in rolls)
    said = [flavor.open, "" if content.open in totals(rolls) else content.open, *unrolled]
    return replace(
        message,
        time=datetime.fromtimestamp(stamp / 1000, UTC) if stamp and isinstance(stamp, float) else message.time,
        chat=Chat("" if rolls else speaker, rolls),
        note=" — ".join(filter(None, said)),
        aside="\n".join(filter(None, [flavor.secret, content.secret])),
    )


def _words(html: str) -> _Words:
    """Parses as a browser does, so a secret element holds what it held on the players' screens."""
    shown, secret = list[str](), list[str]()
    # A stack of nodes and separators, each with the list that it goes to: HTML may nest too deep for recursion.
    stack: list[tuple[LexborNode | str | None, list[str]]] = [(LexborHTMLParser(NOT_TEXT.sub(" ", html)).root, shown)]
    while stack:
        node, out = stack.pop()
        if node is None or isinstance(node, str):
            out.append(node or "")
        elif node.is_text_node:
            out.append((node.text_content or "").replace("\n", " "))
        elif node.is_element_node and node.tag not in _CODE:
            before = after = "\n" if node.tag in _BLOCKS else " " if node.tag in _SPACED else ""
            if out is shown and _is_secret(node):
                out, after = secret, "\n"
            stack += [(after, out), *reversed([(child, out) for child in node.iter(include_text=True)]), (before, out)]
    return _Words(plain("".join(shown)), plain("".join(secret)))


def plain(text: str) -> str:
    lines = (" ".join(line.split()) for line in _LINK.sub(r"\1", NOT_TEXT.sub(" ", text)).split("\n"))
    return "\n".join(filter(None, lines))


def _is_secret(element: LexborNode) -> bool:
    attributes = {name: (value or "").lower() for name, value in element.attributes.items()}
    classes = attributes.get("class", "")
    return bool(
        (_SECRET_CLASS.search(classes) and "revealed" not in classes.split())
        or attributes.get("data-visibility", "all") != "all"
        or "hidden" in attributes
        or _UNSEEN_STYLE.search(attributes.get("style", ""))
    )
