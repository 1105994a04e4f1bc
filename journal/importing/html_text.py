"""The words of a chat message's HTML, with those that only the GM could see set apart."""

import re
from collections import Counter
from html import unescape
from typing import NamedTuple

# On tags that are never closed, the time that `html.parser` takes is out of all proportion. Here they run to the end.
_MARKUP = re.compile(
    r"""<!--.*?(?:-->|\Z)
      | <(?P<closing>/?)(?P<tag>[a-zA-Z][^\s/>]*+)(?P<attributes>(?:=\s*+"[^"]*+"?|=\s*+'[^']*+'?|[^>])*+)>?""",
    re.VERBOSE | re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""([^\s=/]++)(?:\s*+=\s*+("[^"]*+"?|'[^']*+'?|\S*+))?""")
_HUGE_REFERENCE = re.compile("&#[0-9]{9,};?")
_BLOCKS = frozenset({"p", "div", "br", "hr", "li", "tr", "section", "header", "footer", "h1", "h2", "h3", "h4", "h5"})
_SPACED = frozenset({"td", "th", "dt", "dd", "button", "label"})
_CODE = frozenset({"script", "style"})
_EMPTY = frozenset({"br", "hr", "img", "input", "wbr", "source", "col", "link", "meta"})
_SECRET_CLASS = re.compile(r"secret|hidden|gm-?only|gm-?note")
_UNSEEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
_LINK = re.compile(r"@\w{1,30}+\[[^\]@]*+\]\{([^{}]*+)\}")
_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Words(NamedTuple):
    open: str
    secret: str


def words(html: str) -> Words:
    reader, at = _Reader(), 0
    for found in _MARKUP.finditer(html):
        reader.text(html[at : found.start()])
        at = found.end()
        if found["closing"]:
            reader.end(found["tag"].lower())
        elif found["tag"]:
            reader.start(found["tag"].lower(), found["attributes"])
    reader.text(html[at:])
    return Words(plain("".join(reader.open)), plain("".join(reader.secret)))


def plain(text: str) -> str:
    lines = (" ".join(line.split()) for line in _LINK.sub(r"\1", _NOT_TEXT.sub(" ", text)).split("\n"))
    return "\n".join(filter(None, lines))


def _is_secret(written: str) -> bool:
    attributes = {name: value.strip("\"'") for name, value in _ATTRIBUTE.findall(written.lower())}
    classes = attributes.get("class", "")
    return bool(
        (_SECRET_CLASS.search(classes) and "revealed" not in classes.split())
        or attributes.get("data-visibility", "all") != "all"
        or "hidden" in attributes
        or _UNSEEN_STYLE.search(attributes.get("style", ""))
    )


class _Reader:
    def __init__(self) -> None:
        self.open: list[str] = []
        self.secret: list[str] = []
        self._depth = Counter[str]()
        self._secret_until: tuple[str, int] | None = None

    def start(self, tag: str, attributes: str) -> None:
        if tag not in _EMPTY:
            if self._secret_until is None and _is_secret(attributes):
                self._secret_until = tag, self._depth[tag]
            self._depth[tag] += 1
        self._break(tag)

    def end(self, tag: str) -> None:
        self._break(tag)
        self._depth[tag] = max(0, self._depth[tag] - 1)
        if self._secret_until == (tag, self._depth[tag]):
            self._secret_until = None
            self.secret.append("\n")

    def text(self, data: str) -> None:
        if not any(self._depth[tag] for tag in _CODE):
            self._write(unescape(_HUGE_REFERENCE.sub("", data)).replace("\n", " "))

    def _break(self, tag: str) -> None:
        self._write("\n" if tag in _BLOCKS else " " if tag in _SPACED else "")

    def _write(self, text: str) -> None:
        (self.secret if self._secret_until else self.open).append(text)
