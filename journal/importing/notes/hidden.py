"""Which parts of a note are the GM's even when players may read the rest, and why."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from domain.text import Text, quoted, words_of
from journal.formats.obsidian_marks import TONES
from journal.importing.notes import marks

_OPENER = re.compile(
    r"""(?P<shown>`%%`|`\|\|`)
      | (?P<comment>%%|<!--|<%|\{>>)
      | (?P<spoiler>\|\||>!(?!\[)|\[(?:spoiler|secret|gm|mj)(?:=[^\[\]\n]*+)?\](?![(\]]))
      | ^[ \t>]*+(?:[-*+][ ]++)?(?P<fence>`{3,}+(?![^`\n]*+`)|~{3,}+|:{3,}+)
      | ^[ ]*+(?P<foam>\[//begin\])
      | ^[ \t>]*+(?<=[> ])\[!(?P<callout>[^\[\]\n]*+\]-?)(?=(?P<caption>.*+))
      | ^(?P<admonition>(?:!!!|\?\?\?\+?)[ ][a-z].*+(?:\n++[ \t].*+)++)
      | ^[ \t>]*+(?P<line>\[(?!\^)[^\[\]\n]++\]:|[\w -]{1,40}+::)  # A link's definition, or a Dataview field.
      | (?P<inline>`\$?=[^`\n]*+`|[\[(][\w -]{1,40}+::[^\[\]()\n]*+[\])])
      | (?P<remote>!\[[^\[\]\n]*+\]\(<?https?://[^()\n]*+\))
      | <(?P<tag>[a-z][a-z0-9-]*+)(?P<attributes>\s[^<>]*+)?>
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_CLOSERS = {"%%": "%%", "<!--": "-->", "<%": "%>", "{>>": "<<}", "||": "||", ">!": "!<"}
_PLAIN_TAGS = frozenset({"b", "i", "u", "em", "strong", "sub", "sup", "mark", "p", "center"})
_EMPTY_TAGS = frozenset({"br", "hr", "img"})
_PLAIN_CALLOUTS = frozenset(f"{kind}]" for kind in TONES if kind != "todo")
"""A callout that is folded, or of the GM's own making, is kept back. So is what they have yet to do."""
_ANY_OPENER = re.compile("%%|<!--")
_EMPTY_CELL = re.compile(r"^[ ]*+\|(?:[^|\n]++\|(?!\|))*+[^|\n]++(\|\|)(?!.*\|\|).*+$", re.MULTILINE)
_HEADING = re.compile(
    r"^[ \t>]*+(?P<hashes>#{1,6}+)(?P<words>(?:[^\S\n].*+)?)$|^(?P<above>.++)\n[ ]*+(?P<rule>={2,}+|-{2,}+)[ ]*+$", re.M
)
_LABEL = re.compile(
    r"""^[ \t>]*+(?P<alone>(?:\*\*|__)[^\n]{1,60}(?:\*\*|__)[^\S\n]?:?|[^\n:]{1,60}+:[*_]*+)[ \t]*+$
      | (?:^|(?<=[.!?…][ ])|(?P<bracket>[(\[]))(?P<lead>[^\n:.!?()\[\]]{1,30}+)(?::|\](?![(\]]))
    """,
    re.VERBOSE | re.MULTILINE,
)
_BLANK_LINE = re.compile(r"\n[ \t]*+\n")
_FOOTNOTE = re.compile(r"^(\[\^[^\[\]\n]++\]):.*+(?:\n++[ \t].*+|\n(?!\[\^).++)*+", re.MULTILINE)
_FOOTNOTE_CALL = re.compile(r"\[\^[^\[\]\n]++\](?!:)")
_MASK = "\0"
_GM_HEADING = re.compile(
    r"(?:the |la )?(?:truth|verite)|en (?:verite|realite)|what (?:really|actually) happened"
    r"|ce qui s est (?:vraiment|reellement) passe|(?:for )?next (?:time|session)|(?:pour la )?prochaine (?:fois|seance)"
)
"""Marks that count only as a section's heading: as a note's name, they may be its title."""

_COMMENT = Text("a comment", "un commentaire")
_SPOILER = Text("a spoiler", "un spoiler")
_MARKUP = Text("markup that may hide something", "un balisage qui peut cacher quelque chose")
_REMOTE = Text("the address of a picture", "l’adresse d’une image")
_UNCALLED = Text("a footnote to nothing that players read", "une note de bas de page que rien d’ouvert n’appelle")
_UNDER = Text("under {label}", "sous {label}")


class Part(NamedTuple):
    text: str
    kept: Text | None = None
    """Why it is the GM's, if it is."""


class _Span(NamedTuple):
    start: int
    end: int
    why: Text


class _Heading(NamedTuple):
    words: str
    start: int
    end: int
    """Where its section ends."""


class Marked:
    """A text, and the spans of it that are the GM's. Whatever is opened and never closed hides the rest."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._spans = list(_markup(text))
        self.headings = _headings(text, self._masked())
        self._add(self._sections())
        self._add(_labelled(text, self._masked(), self.headings))
        self._add(self._footnotes())
        self._add(self._links_cut_in_two())

    def parts(self, start: int = 0, end: int | None = None) -> list[Part]:
        """Foam's generated lines are dropped, and so are the signs around a comment or a spoiler."""
        end, parts = len(self.text) if end is None else end, list[Part]()
        for span in self._spans:
            if span.end > start and span.start < end:
                words = self.text[max(start, span.start) : min(end, span.end)]
                parts += [Part(self.text[start : span.start]), Part(_bare(words), span.why)]
                start = span.end
        return [part for part in (*parts, Part(self.text[start:end])) if part.text]

    def _add(self, spans: Iterator[_Span]) -> None:
        merged: list[_Span] = []
        for span in sorted([*self._spans, *spans], key=lambda span: (span.start, -span.end)):
            if merged and span.start < merged[-1].end:
                merged[-1] = merged[-1]._replace(end=max(span.end, merged[-1].end))
            else:
                merged.append(span)
        self._spans = merged

    def _masked(self) -> str:
        """The text with what is hidden blotted out, so that a heading within a comment ends no section."""
        pieces, at = list[str](), 0
        for span in self._spans:
            pieces += [self.text[at : span.start], _MASK * (span.end - span.start)]
            at = span.end
        return "".join([*pieces, self.text[at:]])

    def _sections(self) -> Iterator[_Span]:
        for heading in self.headings:
            if marks.is_mark(heading.words) or _GM_HEADING.fullmatch(" ".join(words_of(heading.words))):
                yield _Span(heading.start, heading.end, _under(heading.words))

    def _footnotes(self) -> Iterator[_Span]:
        called = set(_FOOTNOTE_CALL.findall(self._masked()))
        return (_Span(*note.span(), _UNCALLED) for note in _FOOTNOTE.finditer(self.text) if note[1] not in called)

    def _links_cut_in_two(self) -> Iterator[_Span]:
        """Half of a link would show the name that its label hides."""
        return (_Span(*link.span(), _COMMENT) for link in marks.LINK.finditer(self._masked()) if _MASK in link[0])


def _under(label: str) -> Text:
    return _UNDER(label=quoted(label.strip(" \t>#*_:-+\u00a0")[:60]))


def _bare(words: str) -> str:
    if words.lstrip().startswith("[//begin]") and words.rpartition("\n")[2].startswith("[//end]"):
        return ""
    opener = next((opener for opener in _CLOSERS if words.startswith(opener)), None)
    return words.removeprefix(opener).removesuffix(_CLOSERS[opener]).strip() if opener else words


def _headings(text: str, masked: str) -> list[_Heading]:
    headings, unended = list[_Heading](), list[tuple[int, int]]()
    for found in _HEADING.finditer(masked):
        level = len(found["hashes"]) if found["hashes"] else 1 if found["rule"][0] == "=" else 2
        while unended and unended[-1][0] >= level:
            index = unended.pop()[1]
            headings[index] = headings[index]._replace(end=found.start())
        unended.append((level, len(headings)))
        words = text[slice(*found.span("words" if found["hashes"] else "above"))].strip()
        headings.append(_Heading(words, found.start(), len(text)))
    return headings


def _labelled(text: str, masked: str, headings: list[_Heading]) -> Iterator[_Span]:
    """“GM note: …” runs to its paragraph's end, “(GM: …)” to its bracket, and a label alone to the next heading."""
    at, starts = 0, (heading.start for heading in headings)
    for found in _LABEL.finditer(masked):
        label = found["alone"] or found["lead"]
        if found.start() < at or not marks.is_mark(label) or masked[found.start() - 1 : found.start() + 1] == "[[":
            continue
        if found["alone"]:
            at = next((start for start in starts if start > found.start()), len(text))
        else:
            blank = _BLANK_LINE.search(masked, found.end())
            at = blank.start() if blank else len(text)
            at = _past_bracket(masked, found.start(), at) if found["bracket"] and found[0].endswith(":") else at
        yield _Span(found.start(), at, _under(label))


def _past_bracket(text: str, start: int, stop: int) -> int:
    depth = 0
    for bracket in re.compile(r"[()]" if text[start] == "(" else r"[\[\]]").finditer(text, start, stop):
        if not (depth := depth + (1 if bracket[0] in "([" else -1)):
            return bracket.end()
    return stop


def _markup(text: str) -> Iterator[_Span]:
    empty_cells = {found.start(1) for found in _EMPTY_CELL.finditer(text)}
    bars_pair_up = (text.count("||") - text.count("`||`") - len(empty_cells)) % 2 == 0
    at = 0
    while found := _OPENER.search(text, at):
        at = found.end()
        if _is_plain(found) or found.start() in empty_cells:
            continue
        end = len(text) if found[0] == "||" and not bars_pair_up else _end(text, found)
        # A fenced block holds no comment, but one may start in anything else, and run past its end.
        at = end if found["comment"] or found["fence"] else _past_comments(text, at, end)
        why = (
            _COMMENT if found["comment"] else _SPOILER if found["spoiler"] else _REMOTE if found["remote"] else _MARKUP
        )
        yield _Span(found.start(), at, why)


def _is_plain(found: re.Match[str]) -> bool:
    tag = (found["tag"] or "").lower()
    plain_tag = tag in _PLAIN_TAGS | _EMPTY_TAGS and not (found["attributes"] or "").strip(" /")
    plain_callout = (found["callout"] or "").lower() in _PLAIN_CALLOUTS and not marks.is_mark(found["caption"])
    return bool(found["shown"]) or plain_tag or plain_callout


def _end(text: str, found: re.Match[str]) -> int:
    if found["inline"] or found["remote"] or found["admonition"] or (found["tag"] or "").lower() in _EMPTY_TAGS:
        return found.end()
    if found["tag"]:
        return _end_of_element(text, found)
    if opener := found["comment"] or found["spoiler"]:
        closer = re.escape(_CLOSERS.get(opener) or f"[/{opener[1:-1].partition('=')[0]}]")
    elif fence := found["fence"]:
        closer = rf"\n[ \t>]*+{fence}{fence[0]}*+[ \t]*+$"
    elif found["foam"]:
        closer = r"\n\[//end\].*"
    else:
        closer = r"(?=\n[ \t]*+\n)" if found["callout"] else "$"
    closed = re.compile(closer, re.MULTILINE | re.IGNORECASE).search(text, found.end())
    return closed.end() if closed else len(text)


def _end_of_element(text: str, found: re.Match[str]) -> int:
    depth = 1
    for tag in re.compile(rf"<(/?){found['tag']}(?:\s[^<>]*+)?>", re.IGNORECASE).finditer(text, found.end()):
        depth += -1 if tag[1] else 1
        if not depth:
            return tag.end()
    return len(text)


def _past_comments(text: str, at: int, end: int) -> int:
    while opener := _ANY_OPENER.search(text, at, end):
        closer = _CLOSERS[opener[0]]
        closed = text.find(closer, opener.end())
        at = closed + len(closer) if closed >= 0 else len(text)
        end = max(end, at)
    return end
