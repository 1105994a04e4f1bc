"""Markdown as Discord has it, and cut into its messages.

Discord has three levels of heading, one level of quotation, and no table or rule. Each line that is written here closes
all the marks that it opens, and fits in a message, so a message may end after any line.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

from journal.formats.markdown_reading import parsed
from journal.review.markdown_text import AROUND, inert, starting_a_line

MESSAGE = 2000
"""The most that Discord takes in one message, in UTF-16 units."""
_LINE = 1800
"""Leaves room in a message for a line's quotation and list marks."""
_LONGEST_ADDRESS = 600
_DEEPEST_HEADING = 3
_WORD = re.compile(r"\s+|(?:\\.|\S){1,200}")
_HEADING = re.compile(r"#+ ")


class _Mark(NamedTuple):
    opening: str
    closing: str


_Marks = tuple[_Mark, ...]
_Run = tuple[str, _Marks]
"""Escaped text, with the marks that are around it from the outermost in."""
_BOLD = _Mark("**", "**")


def for_discord(markdown: str) -> str:
    """The same document in the Markdown that Discord has. It must come from `markdown_text`, or from Hubris itself."""
    return "\n".join(_blocks(SyntaxTreeNode(parsed(markdown)), quoted=False)) + "\n"


def messages(text: str) -> list[str]:
    """What `for_discord` gives, in as few messages as will do. A heading goes with what it heads."""
    parts = [""]
    for passage in _passages(text):
        for piece in passage if _length("".join(passage)) > MESSAGE else ["".join(passage)]:
            if _length(parts[-1] + piece.rstrip()) > MESSAGE:
                parts.append("")
            parts[-1] += piece
    trimmed = (re.sub(r"\A(?:> ?\n|\s)+", "", part).rstrip().removesuffix("\n>").rstrip() for part in parts)
    return [part for part in trimmed if part]


def _passages(text: str) -> Iterator[list[str]]:
    """Each line, with the headings and empty lines that come just before it."""
    waiting: list[str] = []
    for line in text.split("\n"):
        waiting.append(f"{line}\n")
        if line.strip("> ") and not _HEADING.match(line):
            yield waiting
            waiting = []
    yield waiting


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _blocks(node: SyntaxTreeNode, *, quoted: bool) -> Iterator[str]:
    for at, child in enumerate(node.children):
        if at and node.type != "list_item":
            yield ""
        yield from _block(child, quoted=quoted)


def _block(node: SyntaxTreeNode, *, quoted: bool) -> Iterator[str]:
    """`quoted` is true where no quotation can start: within another, or within a list."""
    match node.type:
        case "heading" if (level := int(node.tag[1])) <= _DEEPEST_HEADING:
            yield from (f"{'#' * level} {line}" for line in _lines(_runs(node)))
        case "heading":
            yield from _lines(_runs(node, (_BOLD,)))
        case "blockquote":
            yield from ("> " * (not quoted) + line for line in _blocks(node, quoted=True))
        case "bullet_list" | "ordered_list":
            for item in node.children:
                yield from _item(f"{item.info}. " if item.info else "- ", _blocks(item, quoted=True))
        case "table":
            head, *rows = (row for row in node.walk() if row.type == "tr")
            yield from _lines(_row(head, (_BOLD,)))
            for row in rows:
                yield from _item("- ", _lines(_row(row, ())))
        case "hr":
            yield "⁂"
        case _:
            yield from _lines(_runs(node))


def _item(mark: str, lines: Iterable[str]) -> Iterator[str]:
    return ((" " * len(mark) if at else mark) + line for at, line in enumerate(lines))


def _row(row: SyntaxTreeNode, marks: _Marks) -> Iterator[_Run]:
    cells = ([run for run in _runs(cell, marks) if run[0]] for cell in row.children)
    for at, cell in enumerate(filter(None, cells)):
        yield from [(" · ", marks), *cell] if at else cell


def _runs(node: SyntaxTreeNode, marks: _Marks = ()) -> Iterator[_Run]:
    if node.type == "text":
        yield inert(node.content), marks
    elif node.type in ("softbreak", "hardbreak"):
        # A link over several lines would have its address written on each.
        yield " " if any(mark.opening == "[" for mark in marks) else "\n", marks
    elif node.type == "mark":  # Discord has no highlight.
        marks = tuple(dict.fromkeys([*marks, _BOLD]))
    elif node.type in AROUND:
        marks = tuple(dict.fromkeys([*marks, _Mark(AROUND[node.type], AROUND[node.type])]))
    elif node.type == "link" and _is_clickable(address := str(node.attrs["href"])):
        marks = (*marks, _Mark("[", f"]({address})"))
    for child in node.children:
        yield from _runs(child, marks)


def _is_clickable(address: str) -> bool:
    return address.lower().startswith(("http://", "https://")) and len(address) <= _LONGEST_ADDRESS


def _lines(runs: Iterable[_Run]) -> Iterator[str]:
    """A mark hugs its words. One that goes over the end of a line is closed there, and opened again on the next."""
    line, space = "", ""
    opened: _Marks = ()
    for word, marks in ((word, marks) for text, marks in runs for word in _WORD.findall(text)):
        if word.isspace():
            space += word
            continue
        longer = line + _change(opened, marks, space) + word
        if not line or "\n" in space or _length(longer + _change(marks, ())) > _LINE:
            if line:
                yield starting_a_line(line + _change(opened, ()))
            longer = _change((), marks) + word
        line, space, opened = longer, "", marks
    if line:
        yield starting_a_line(line + _change(opened, ()))


def _change(old: _Marks, new: _Marks, space: str = "") -> str:
    """What stands between a word with the old marks and a word with the new."""
    same = next((at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))
    return "".join([*(mark.closing for mark in reversed(old[same:])), space, *(mark.opening for mark in new[same:])])
