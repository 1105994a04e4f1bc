"""Puts the text of another note, or of one of its sections or blocks, where `![[…]]` asks for it."""

import re
from collections.abc import Iterator, Mapping

from domain import limits
from domain.refusal import Refusal
from domain.text import Text, quoted
from journal.importing.notes.earlier import about
from journal.importing.notes.hidden import Part
from journal.importing.notes.links import Finder, Link
from journal.importing.notes.note import TOO_LONG, Note

_EMBED = re.compile(r"!\[\[(?P<target>[^\[\]|#\n]*+)(?:#(?P<section>[^\[\]|\n]*+))?(?:\|[^\[\]\n]*+)?\]\]")
_FROM = Text("from {path}: {why}", "tiré de {path} : {why}")


class Embeds:
    def __init__(self, notes: Mapping[str, Note], finder: Finder) -> None:
        self._notes, self._finder = notes, finder
        self._read: dict[tuple[str, str], list[Part]] = {}

    def parts(self, note: Note) -> list[Part]:
        """What is the GM's where it comes from stays the GM's. An embed within an embed stays a link."""
        parts, length = list[Part](), 0
        for part in note.parts:
            for piece in [part] if part.kept else self._expanded(part.text, note):
                parts.append(piece)
                if (length := length + len(piece.text)) > 2 * limits.LONG_NOTE:
                    raise Refusal(about(note.path, TOO_LONG))
        return parts

    def _expanded(self, text: str, note: Note) -> Iterator[Part]:
        at = 0
        for embed in _EMBED.finditer(text):
            path = self._finder.find(Link(embed["target"].strip(), "", ""), note.folder)
            if (source := self._notes.get(path or "")) and not source.fault:
                section = (embed["section"] or "").rpartition("#")[2].strip()
                yield Part(text[at : embed.start()])
                yield from self._text_of(source, section)
                at = embed.end()
        yield Part(text[at:])

    def _text_of(self, source: Note, section: str) -> list[Part]:
        if (source.path, section) not in self._read:
            why = _FROM(path=quoted(source.path), why=source.marks[0]) if source.marks else None
            self._read[source.path, section] = [Part(part.text, why or part.kept) for part in source.section(section)]
        return self._read[source.path, section]
