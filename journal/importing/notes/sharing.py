"""Decides which passages of the notes players read: by their marks, unless the GM has said otherwise."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from domain.model import mentions
from domain.refusal import Refusal
from domain.text import Text, normalise, quoted
from journal.importing.notes import links
from journal.importing.notes.earlier import digest
from journal.importing.notes.hidden import Part
from journal.importing.notes.note import Note
from journal.importing.options import Options

_PARAGRAPH = re.compile(r"(?<=\n\n)(?=[^\n])")
_SENTENCE = re.compile(r"(?:\[\[[^\[\]]*+\]\]|[^.!?…\n]|[.!?…](?=\S))*+[.!?…]?\s*+")
_SHOWN, _KEPT, _GONE = "notes-shown.", "notes-kept.", "notes-gone."
"""Before an id, in a key. What is gone was kept and is no longer in the notes: it is kept again if it comes back."""
BY_THE_GM = Text("your choice", "votre choix")
_PERHAPS_KEPT = Text(
    "new, and perhaps what you kept back before it was edited",
    "nouveau, et peut-être ce que vous aviez réservé avant de le modifier",
)
_NOT_OPEN = Text("--show goes with --open. Add it.", "--show va avec --open. Ajoutez-le.")
_UNKNOWN = Text(
    "No note, folder or passage here is called {name}. A passage’s code changes when it is edited: take it from a new "
    "preview (--open --dry-run).",
    "Aucune note, aucun dossier ni passage ne s’appelle ici {name}. Le code d’un passage change quand on le modifie : "
    "prenez-le dans un nouvel aperçu (--open --dry-run).",
)


class Source(NamedTuple):
    note: Note
    title: str
    parts: Sequence[Part]


class Piece(NamedTuple):
    """A passage as it was written, with the space around it."""

    id: str
    text: str
    kept: Text | None


@dataclass(frozen=True, kw_only=True)
class SharedNote:
    id: str
    note: Note
    kept: Text | None
    title: Piece
    body: Sequence[Piece]

    @property
    def is_private(self) -> bool:
        """Whether the whole note is the GM's, with no passage of it shown."""
        return bool(self.kept) and all(piece.kept for piece in (self.title, *self.body) if piece.text.strip())


class Choices:
    """What the GM says to show or keep in this import."""

    def __init__(self, options: Options) -> None:
        if options.show and not options.open:
            raise Refusal(_NOT_OPEN)
        self._shown = dict.fromkeys(options.show, True) | dict.fromkeys(options.keep, False)
        self._unused = set(self._shown)

    def about(self, id: str, path: str = "") -> bool | None:
        """Whether to show a passage or a note. Of a note and its folders, the nearest that is named decides."""
        named = [id] if id in self._shown else []
        if path:
            within = {name: f"/{normalise(path)}/".rfind(_as_path(name)) for name in self._shown}
            found = [name for name, at in within.items() if at >= 0]
            named += sorted(found, key=lambda name: (-within[name] - len(_as_path(name)), self._shown[name]))
        self._unused -= set(named)
        return self._shown[named[0]] if named else None

    def check_all_used(self, left_out: Iterable[str]) -> None:
        """A mistyped `keep` would otherwise show players what it was meant to keep."""
        for path in left_out:
            self.about("", path)
        if self._unused:
            raise Refusal(_UNKNOWN(name=quoted(min(self._unused))))


class Sharing:
    """The notes of one game session or subject. The GM's choices are stored as keys of its texts, and so they hold."""

    def __init__(
        self,
        sources: Sequence[Source],
        of: int | str,
        choices: Choices,
        keys: Set[str],
        given: str,
        unless_shown: Text | None = None,
    ) -> None:
        self._choices, self._earlier, self._given = choices, keys, mentions.as_read(given)
        self._unless_shown = unless_shown
        cut = [
            (note, _id(of, note.name, *(mark.en for mark in note.marks)), _pieces(of, title, parts))
            for note, title, parts in sources
        ]
        present = {id for _, own, pieces in cut for id in (own, *(piece.id for piece in pieces))}
        self._kept = {key.partition(".")[2] for key in keys if key.startswith((_KEPT, _GONE))}
        self._lost_a_choice = any(_KEPT + id in keys for id in self._kept - present)
        self.keys = {_GONE + id for id in self._kept - present}
        self.notes = [self._shared(*one) for one in cut]

    def _shared(self, note: Note, id: str, pieces: Sequence[Piece]) -> SharedNote:
        kept = self._decided(id, next(iter(note.marks), self._unless_shown), note.path)
        title, *body = (piece._replace(kept=self._about(piece, kept)) for piece in pieces)
        return SharedNote(id=id, note=note, kept=kept, title=title, body=body)

    def _about(self, piece: Piece, whole: Text | None) -> Text | None:
        if not piece.text.strip():
            return None
        if whole:
            return self._decided(piece.id, whole, recall_shown=False)
        undecided = self._choices.about(piece.id) is None and piece.id not in self._kept
        if self._lost_a_choice and undecided and not piece.kept and not self._was_given(piece):
            self.keys.add(_KEPT + piece.id)
            return _PERHAPS_KEPT
        return self._decided(piece.id, piece.kept)

    def _was_given(self, piece: Piece) -> bool:
        return is_within(links.as_words(piece.text), self._given)

    def _decided(self, id: str, mark: Text | None, path: str = "", *, recall_shown: bool = True) -> Text | None:
        """Without `recall_shown`, an earlier choice to show gives way to the mark."""
        shown = self._choices.about(id, path)
        if shown is None:
            shown = False if id in self._kept else (recall_shown and _SHOWN + id in self._earlier) or None
        if shown is None:
            return mark
        self.keys.add((_SHOWN if shown else _KEPT) + id)
        return None if shown else BY_THE_GM


def sentences(text: str) -> Iterator[str]:
    """Each with the space that follows it. A link is never cut."""
    return (sentence for sentence in _SENTENCE.findall(text) if sentence)


def is_within(words: str, text: str) -> bool:
    return " ".join(words.split()) in text


def _pieces(of: int | str, title: str, parts: Sequence[Part]) -> list[Piece]:
    """The title, then the rest."""
    cut = [Part(title)]
    for part in parts:
        cut += [part] if part.kept else map(Part, filter(None, _PARAGRAPH.split(part.text)))
    return [Piece(_id(of, " ".join(text.split()), bool(kept)), text, kept) for text, kept in cut]


def _id(*content: object) -> str:
    """Stored, so it must never change."""
    return digest("\n".join(map(str, content)))[:8]


def _as_path(name: str) -> str:
    return "/" + normalise(name).replace("\\", "/").removeprefix("./").strip("/") + "/"
