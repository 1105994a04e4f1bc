"""The GM's words as HTML, with their mentions as links: an action's words as typed, and longer texts as Markdown."""

from collections.abc import Callable, Iterator

from markdown_it.token import Token
from markupsafe import Markup, escape

from domain.model import mentions
from journal.formats.markdown_reading import MARKDOWN, parsed
from projections.names import Glossary

Address = Callable[[str], str | None]
"""From a subject's name to where its dossier is. None leaves the mention as plain text."""

_LINK = Markup('<a class="mention" href="{}">{}</a>')
_LOWER_HEADINGS = 2
_OPENING = 500
"""A text of twice this many characters is folded, and shows this many."""
_OPENING_LINES = 6


def linked(words: str, glossary: Glossary, address: Address) -> Markup:
    """A link whose subject the reader doesn't know shows its label alone."""
    return Markup("").join(_parts(words, glossary, address))


def opening(text: str) -> str:
    """A short text whole, or the start of a long one, cut between words and outside any link."""
    lines = text.split("\n", 2 * _OPENING_LINES)
    if len(text) <= 2 * _OPENING and len(lines) <= 2 * _OPENING_LINES:
        return text
    start = "\n".join(lines[:_OPENING_LINES])
    cut = len(start) if len(start) <= _OPENING else max(start.rfind(" ", 0, _OPENING), 0) or _OPENING
    links = mentions.LINK.finditer(text, 0, 2 * _OPENING)
    return text[: next((link.end() for link in links if link.start() < cut < link.end()), cut)].rstrip() + "…"


def caption(text: str) -> str:
    """Plain text, for where nothing can be clicked or unfolded."""
    return mentions.as_read(opening(text))


def _parts(words: str, glossary: Glossary, address: Address) -> Iterator[str]:
    at = 0
    for mention in glossary.find(words):
        href = address(mention.name) if mention.name else None
        yield words[at : mention.start]
        yield _LINK.format(href, mention.label) if href else mention.label
        at = mention.end
    yield words[at:]


def markdown(text: str, glossary: Glossary, address: Address) -> Markup:
    """HTML and images stay text. Headings are lowered, to sit under the page's own."""
    tokens = parsed(text)
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(6, int(token.tag[1]) + _LOWER_HEADINGS)}"
        _link_mentions(token.children or [], glossary, address)
    return Markup(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))


def _link_mentions(inline: list[Token], glossary: Glossary, address: Address) -> None:
    in_a_link = False
    for token in inline:
        if token.type in ("link_open", "link_close"):
            in_a_link = token.type == "link_open"
            token.attrs |= {"rel": "noopener noreferrer", "target": "_blank"} if in_a_link else {}
        elif token.type == "text":
            html = escape(mentions.as_read(token.content)) if in_a_link else linked(token.content, glossary, address)
            token.type, token.content = "html_inline", str(html)
