"""Reads users' Markdown into tokens, which are never more than a few times the size of the text.

HTML and images stay text. Markdown does not see inside a `[[name|label]]`, whose bar would otherwise end a table's cell.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from domain.model import mentions
from journal.formats.direction import without_overrides
from journal.formats.obsidian_marks import obsidian_marks

_STAND_IN = re.compile("\ufffe([0-9]+)\uffff")
"""Takes the place of a mention while the text is read. Unicode keeps these two characters for such uses."""
_ADDRESSES_PER_CHARACTER = 4
"""A reference link repeats an address that is written once. Past this much of it, such links are their words alone."""


def _ends_a_table(state: StateBlock, line: int, _end: int, _silent: bool) -> bool:
    """Markdown fills a short row with empty cells, so a line with fewer characters than there are columns is no row."""
    if state.parentType != "table":
        return False
    row_above = takewhile(lambda token: token.type != "tr_open", reversed(state.tokens))
    return state.eMarks[line] - state.bMarks[line] < sum(token.type == "inline" for token in row_above)


MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True, "store_labels": True})
MARKDOWN.enable(["table", "strikethrough"]).disable("image").use(obsidian_marks)
MARKDOWN.block.ruler.push("short_row", _ends_a_table, {"alt": ["blockquote"]})
_LABEL = MarkdownIt("zero").enable(["emphasis", "strikethrough"])


def parsed(text: str) -> list[Token]:
    """Each mention is whole within one text token. In code, it is its label alone."""
    links: list[re.Match[str]] = []

    def stand_in(link: re.Match[str]) -> str:
        links.append(link)
        return f"\ufffe{len(links) - 1}\uffff"

    source = mentions.LINK.sub(stand_in, without_overrides(text).replace("\ufffe", ""))
    tokens = MARKDOWN.parse(source.replace("![", "!\\["))
    room = _ADDRESSES_PER_CHARACTER * len(text)
    for block in tokens:
        block.content, block.info = _as_read(block.content, links), _as_read(block.info, links)
        if block.children:
            kept, room = _within(room, block.children)
            block.children = list(_without_repeated_marks(part for token in kept for part in _restored(token, links)))
    return tokens


def _within(room: int, inline: Iterable[Token]) -> tuple[list[Token], int]:
    """The tokens without the reference links for whose addresses there is no room, and the room that is left."""
    kept, fits = [], list[bool]()
    for token in inline:
        if token.type == "link_open":
            room -= sum(len(str(value)) for value in token.attrs.values()) if "label" in token.meta else 0
            fits.append(room >= 0 or "label" not in token.meta)
        if not token.type.startswith("link_") or (fits[-1] if token.nesting > 0 else fits.pop()):
            kept.append(token)
    return kept, room


def _as_read(text: str, links: Sequence[re.Match[str]]) -> str:
    return without_overrides(_STAND_IN.sub(lambda found: mentions.as_read(links[int(found[1])][0]), text))


def _restored(token: Token, links: Sequence[re.Match[str]]) -> Iterator[Token]:
    """A token with its mentions back in it. A label's own emphasis is kept, around a mention for each of its parts."""
    if token.type != "text":
        token.content = _as_read(token.content, links)
        token.attrs = {name: _as_read(str(value), links) for name, value in token.attrs.items()}
        yield token
        return
    for at, piece in enumerate(_STAND_IN.split(token.content)):
        if at % 2 == 0:
            yield token.copy(content=without_overrides(piece))
        elif not (link := links[int(piece)])[2]:
            yield token.copy(content=link[0])
        else:
            for part in _LABEL.parseInline(link[2])[0].children or []:
                yield part.copy(content=f"[[{link[1]}|{part.content}]]") if part.content else part


def _without_repeated_marks(inline: Iterable[Token]) -> Iterator[Token]:
    """Bold within bold adds nothing, and may nest thousands deep."""
    depth = Counter[str]()
    for token in inline:
        depth[token.tag] += token.nesting
        if not token.nesting or depth[token.tag] == (token.nesting > 0):
            yield token
