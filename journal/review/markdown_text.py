"""Users' text within Markdown that Discord and CommonMark both read. It makes no HTML, picture or `@` mention."""

import re
from textwrap import indent
from urllib.parse import quote

from markdown_it.tree import SyntaxTreeNode

from domain.model.mentions import as_read
from journal.formats import prose

_MARKS = re.compile(r"[\\`*_~|\[\]<>#]|&(?=#?\w+;)|^[-+]")
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")
# A backslash stops neither a mention nor a bare link: an invisible space does.
_LIVE = re.compile(r"@|:(?=//)|\bwww(?=\.)", re.IGNORECASE)
_AROUND = {"strong": "**", "em": "*", "s": "~~"}


def escape(words: str) -> str:
    """Puts users' text on one line, and escapes it so that it makes no formatting, link, picture or mention."""
    return _inert(" ".join(as_read(words).split()))


def formatted(text: str, under: int) -> str:
    """The GM's own Markdown, written again from what the page shows of it. Its headings go below level `under`."""
    return _blocks(SyntaxTreeNode(prose.parsed(text)), under)


def _inert(words: str) -> str:
    return _LIVE.sub("\\g<0>\u200b", _NUMBERED.sub(r"\1\\\2", _MARKS.sub(r"\\\g<0>", words)))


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
    return _inline(node)


def _item(item: SyntaxTreeNode, under: int) -> str:
    mark = f"{item.info}. " if item.info else "- "
    return mark + indent(_blocks(item, under), " " * len(mark)).lstrip()


def _inline(node: SyntaxTreeNode) -> str:
    if node.type in ("text", "code_inline"):
        return _inert(as_read(node.content).replace("\n", " "))
    if node.type in ("softbreak", "hardbreak"):
        return "  \n"
    inside = ""
    for child in node.children:
        # After a "!", a link would be a picture.
        inside += "\u200b" * (child.type == "link" and inside.endswith("!")) + _inline(child)
    if node.type == "link":
        return f"[{inside}]({quote(str(node.attrs['href']), safe='%/:?#&=+,;')})"
    return _AROUND.get(node.type, "") + inside + _AROUND.get(node.type, "")
