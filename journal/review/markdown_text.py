"""Users' text within Markdown. It makes no HTML, picture or `@` mention."""

import re
from textwrap import indent
from urllib.parse import quote

from markdown_it.tree import SyntaxTreeNode

from domain.model.mentions import as_read
from journal.formats.direction import without_overrides
from journal.formats.markdown_reading import parsed

AROUND = {"strong": "**", "em": "*", "s": "~~", "mark": "=="}
_MARKS = re.compile(r"[\\`*_~|\[\]<>#]|&(?=#?\w+;)|(?<==)=|(?<!\S)\^")
_OPENS_A_BLOCK = re.compile(r"^(?:\d+(?=[.)](?: |$))|(?=[-+]|=+\s*$))")
_LINE_END = re.compile("[\n\r\f\x85\u2028\u2029]")
# A backslash stops neither a mention nor a bare link: an invisible space does.
_LIVE = re.compile(r"@(?!\u200b)|:(?=//)|\bwww(?=\.)", re.IGNORECASE)


def escape(words: str) -> str:
    """Puts users' text on one line, and escapes it so that it makes no formatting, link, picture or mention."""
    return starting_a_line(inert(" ".join(as_read(without_overrides(words)).split())))


def inert(words: str) -> str:
    """Escapes what would be a mark in the middle of a line."""
    return _LIVE.sub("\\g<0>\u200b", _MARKS.sub(r"\\\g<0>", words))


def starting_a_line(escaped: str) -> str:
    """Also escapes what would be a mark at the start of a line, such as “1.” or “-”."""
    return _OPENS_A_BLOCK.sub(r"\g<0>\\", escaped)


def formatted(text: str, under: int) -> str:
    """The GM's own Markdown, written again from what the page shows of it. Its headings go below level `under`."""
    return _blocks(SyntaxTreeNode(parsed(text)), under)


def _blocks(node: SyntaxTreeNode, under: int) -> str:
    return "\n\n".join(_block(child, under) for child in node.children)


def _block(node: SyntaxTreeNode, under: int) -> str:
    match node.type:
        case "heading":
            return f"{'#' * min(6, under + int(node.tag[1]))} {' '.join(_inline(node).split())}"
        case "blockquote":
            return indent(_blocks(node, under), "> ", lambda line: True)
        case "bullet_list" | "ordered_list":
            return "\n".join(_item(item, under) for item in node.children)
        case "table":
            head, *rows = [[_inline(cell) for cell in row.children] for row in node.walk() if row.type == "tr"]
            return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, ["---"] * len(head), *rows))
        case "fence" | "code_block":
            # A fence that is cut between two Discord messages would no longer protect what it holds.
            return "  \n".join(map(escape, node.content.splitlines()))
        case "hr":
            return "***"
    return "\n".join(map(starting_a_line, _inline(node).split("\n")))


def _item(item: SyntaxTreeNode, under: int) -> str:
    mark = f"{item.info}. " if item.info else "- "
    return mark + indent(_blocks(item, under), " " * len(mark)).lstrip()


def _inline(node: SyntaxTreeNode) -> str:
    if node.type in ("text", "code_inline"):
        return inert(_LINE_END.sub(" ", as_read(node.content)))
    if node.type in ("softbreak", "hardbreak"):
        return "  \n"
    inside = ""
    for child in node.children:
        # After a "!", a link would be a picture.
        inside += "\u200b" * (child.type == "link" and inside.endswith("!")) + _inline(child)
    if node.type == "link":
        return f"[{inside}]({quote(str(node.attrs['href']), safe='%/:?#&=+,;')})"
    return AROUND.get(node.type, "") + inside + AROUND.get(node.type, "")
