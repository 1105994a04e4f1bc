"""What Obsidian adds to Markdown, as rules for markdown-it: callouts, `==highlights==` and block ids."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.rules_inline.state_inline import Delimiter
from markdown_it.token import Token

_CALLOUT = re.compile(r"\[!(?P<kind>[\w -]{1,40}+)(?:\|[^\[\]\n]*+)?\][+-]?[ \t]*+(?P<title>.*+)\n?")
TONES = {
    **dict.fromkeys(["note", "info", "todo", "abstract", "summary", "tldr", "example", "quote", "cite"], "plain"),
    **dict.fromkeys(["tip", "hint", "important", "success", "check", "done"], "good"),
    **dict.fromkeys(["question", "help", "faq", "warning", "caution", "attention"], "wary"),
    **dict.fromkeys(["failure", "fail", "missing", "danger", "error", "bug"], "bad"),
}
"""Obsidian's own kinds of callout."""
_BLOCK_ID = re.compile(r"(?:^|\s)\^(?![0-9]{1,5}\Z)[A-Za-z0-9-]++\Z")
"""A short number is left, since it is likelier to be a power."""
_HIGHLIGHT = "=="


def obsidian_marks(markdown: MarkdownIt) -> None:
    markdown.core.ruler.after("block", "block_ids", _without_block_ids)
    markdown.core.ruler.after("block_ids", "callouts", _callouts)
    markdown.core.ruler.after("inline", "callout_titles", _bold_titles)
    markdown.inline.ruler.before("emphasis", "highlight", _highlight_sign)
    markdown.inline.ruler2.before("emphasis", "highlight", _highlights)


def _without_block_ids(state: StateCore) -> None:
    """An id ends a paragraph, or is one by itself, after a list or a table."""
    kept: list[Token] = []
    for token in state.tokens:
        kept.append(token)
        if token.type == "paragraph_close":
            kept[-2].content = _BLOCK_ID.sub("", kept[-2].content).rstrip(" \t\n")
            if not kept[-2].content:
                del kept[-3:]
    state.tokens[:] = kept


def _callouts(state: StateCore) -> None:
    """`> [!tip] Title` is a quotation under a bold title. Without a title, it goes by its kind."""
    kept: list[Token] = []
    for token in state.tokens:
        kept.append(token)
        if [one.type for one in kept[-4:]] == ["blockquote_open", "paragraph_open", "inline", "paragraph_close"]:
            quotation, opening, words, closing = kept[-4:]
            if callout := _CALLOUT.match(words.content):
                quotation.attrSet("class", f"callout {TONES.get(callout['kind'].lower(), 'plain')}")
                title = words.copy(content=callout["title"].strip() or callout["kind"].capitalize(), children=[])
                title.meta, words.content = {"bold": True}, words.content[callout.end() :]
                kept[-3:] = [opening.copy(), title, closing.copy(), *(kept[-3:] if words.content else [])]
    state.tokens[:] = kept


def _bold_titles(state: StateCore) -> None:
    for token in state.tokens:
        if token.meta.get("bold") and token.children:
            token.children = [Token("strong_open", "strong", 1), *token.children, Token("strong_close", "strong", -1)]


def _highlight_sign(state: StateInline, silent: bool) -> bool:
    """Only two signs make a mark: a longer run of them is a drawn line."""
    if silent or not state.src.startswith(_HIGHLIGHT, state.pos):
        return False
    run = state.scanDelims(state.pos, True)
    state.push("text", "", 0).content = "=" * run.length
    if run.length == len(_HIGHLIGHT):
        state.delimiters.append(Delimiter(ord("="), 0, len(state.tokens) - 1, -1, run.can_open, run.can_close))
    state.pos += run.length
    return True


def _highlights(state: StateInline) -> None:
    """Markdown has paired the signs by now. Those within a link are in a list of their own."""
    for signs in (state.delimiters, *(meta["delimiters"] for meta in state.tokens_meta if meta)):
        for sign in signs:
            if sign.marker == ord("=") and sign.end >= 0:
                state.tokens[sign.token] = Token("mark_open", "mark", 1)
                state.tokens[signs[sign.end].token] = Token("mark_close", "mark", -1)
