"""One Markdown note: its front matter, its text, and whether it tells a game session."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath

import yaml

from domain import limits
from domain.notation.tokens import check_text
from domain.refusal import Refusal
from domain.text import Text, normalise, quoted, words_of
from journal.formats.decoding import decode, lines_of
from journal.importing.notes import marks
from journal.importing.notes.hidden import Marked, Part

MOST_BYTES = 4 * limits.LONG_NOTE + 4
_MOST_YAML = 5_000
_FRONT_MATTER = re.compile(r"\s*+(---|\+\+\+)[ \t]*+\n(.*?)(?:^(?:\1|\.\.\.)[ \t]*+$|\Z)", re.DOTALL | re.MULTILINE)
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{2}[-.][0-9]{2}[-.][0-9]{4}")
_NUMBERED = re.compile(
    r"(?<![^\W_])(?:session|s[ée]ance|[ée]pisode|partie)[\s_#.-]{0,3}(?:n[o°º]\.? ?)?([0-9]{1,6})(?![0-9])", re.I
)
_PERHAPS_NUMBERED = re.compile(r"^\W*+[sS]?([0-9]{1,4})(?![^\W_])|[ _-]([0-9]{1,4}(?= [-–—] )|0[0-9]{1,3}(?![^\W_]))")
_HEADING = re.compile(r"\s*+#[^\S\n]++(.*)")
_LIST_ITEM = re.compile(r"[ \t]*+(?:[-*+]|[0-9]++[.)]) ")
_SEPARATORS = " -–—_:.,#"
_KINDS = {
    "person": "person people npc pc character figurant personne personnage pnj pj",
    "place": "place location lieu lieux",
    "item": "item object objet",
    "faction": "faction organisation organization",
    "thread": "thread quest plot intrigue quete",
}
_KIND_OF = {word + plural: kind for kind, words in _KINDS.items() for word in words.split() for plural in ("", "s")}
TOO_LONG = Text(
    "This note is over the limit of {n} characters. Shorten it, or move a part to a note that it links to.",
    "Cette note dépasse la limite de {n} caractères. Raccourcissez-la, ou déplacez-en une partie dans une note liée.",
)(n=limits.LONG_NOTE)
_EMPTY = Text("This note is empty.", "Cette note est vide.")
_BAD_YAML = Text(
    "Its front matter is not closed, or is not YAML, and gives no number, title or date.",
    "Son en-tête n’est pas fermé, ou n’est pas du YAML : il ne donne ni numéro, ni titre, ni date.",
)
_FRONT = Text("front matter", "l’en-tête")
_UNREAD = Text("front matter that can’t be read", "un en-tête illisible")
_IN_FOLDER = Text("in the folder {it}", "dans le dossier {it}")
_CALLED = Text("called {it}", "intitulée {it}")
_MARKED = Text("marked {it}", "marquée {it}")


@dataclass
class Note:
    path: str
    body: str = ""
    front_matter: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)
    unread_front_matter: bool = False
    warnings: tuple[Text, ...] = ()
    fault: Text | None = None
    """Why it can't be read, which matters only if the note is used."""

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).stem

    @property
    def folder(self) -> str:
        return self.path.rpartition("/")[0]

    @cached_property
    def parts(self) -> list[Part]:
        """Without its heading, if that is its title. Front matter that says no more than we have read is dropped."""
        parts = self.section("")
        if self.front_matter and not (self.fields and self.fields.keys() <= {"session", "seance", "title", "titre"}):
            parts.append(Part(f"\n\n```yaml\n{self.front_matter}\n```", _FRONT))
        return parts

    def section(self, name: str) -> list[Part]:
        """What lies under a heading, or in the block `^name`. With no name, all that follows the title."""
        if name.startswith("^"):
            end = re.search(rf"\s{re.escape(name)}[ \t]*+$", self.body, re.MULTILINE)
            before = self.body[: end.start()].rstrip() if end else ""
            last_line = before.rfind("\n") + 1
            start = last_line if _LIST_ITEM.match(before, last_line) else before.rfind("\n\n") + 1
            return self._marked.parts(start, len(before))
        if not name:
            return self._marked.parts(self._heading.end() if self._heading else 0)
        found = next((one for one in self._marked.headings if words_of(one.words) == words_of(name)), None)
        return self._marked.parts(found.start, found.end) if found else []

    @property
    def kind(self) -> str | None:
        """The kind of lore that its front matter or its folder names."""
        said = [*words_of(self._field("type", "kind", "genre", "category")), normalise(self.folder.rpartition("/")[2])]
        return next((_KIND_OF[word] for word in said if word in _KIND_OF), None)

    @cached_property
    def is_prep(self) -> bool:
        ticked = [key for key, value in self.fields.items() if normalise(value) in ("true", "yes", "oui")]
        tags = " ".join([self._field("tags"), self._field("type"), *ticked])
        named = [self.folder.rpartition("/")[2], *self._around_the_number(self.name)]
        return marks.in_tags(tags, marks.PREP) or any(marks.is_mark(name, marks.PREP) for name in named)

    @cached_property
    def marks(self) -> list[Text]:
        """Each sign that the whole note is not for players. Front matter that can't be read may have held one."""
        titles = [self._heading[1] if self._heading else "", self._field("title", "titre")]
        said = [*marks.fields(self.fields), *sorted(set(marks.tags(f"{self.front_matter}\n{self.body}")))]
        return [
            *self.marks_in_path,
            *(_CALLED(it=quoted(t)) for t in titles if any(map(marks.is_mark, self._around_the_number(t)))),
            *(_MARKED(it=quoted(mark[:60])) for mark in said),
            *([_UNREAD] if self.unread_front_matter else []),
        ]

    @cached_property
    def marks_in_path(self) -> list[Text]:
        named = any(map(marks.is_mark, self._around_the_number(self.name)))
        folders = [_IN_FOLDER(it=quoted(name)) for name in self.folder.split("/") if marks.is_mark(name)]
        return [*folders, _CALLED(it=quoted(self.name))] if named else folders

    @staticmethod
    def _around_the_number(name: str) -> list[str]:
        numbered = _NUMBERED.search(name) or _PERHAPS_NUMBERED.search(name)
        return [name[: numbered.start()], name[numbered.end() :]] if numbered else [name]

    @cached_property
    def _marked(self) -> Marked:
        return Marked(self.body)

    @cached_property
    def stated_number(self) -> int | None:
        # A person's `session: 3` is when they were met.
        field = "" if self.kind else self._field("session", "seance", "session number", "episode")
        found = re.search("[0-9]{1,6}", field)
        named = _NUMBERED.search(_DATE.sub("", self.name)) or (self._heading and _NUMBERED.match(self._heading[1]))
        return int(found[0]) if found else int(named[1]) if named else None

    @property
    def likely_number(self) -> int | None:
        """From a name such as “109-…” or “Jett 04 - …”."""
        found = None if self.kind else _PERHAPS_NUMBERED.search(_DATE.sub("", self.name).strip(_SEPARATORS))
        return int(found[1] or found[2]) if found else None

    @property
    def title(self) -> str:
        written = (self._heading[1] if self._heading else "") or self._field("title", "titre")
        if numbered := _NUMBERED.match(written):
            written = written[numbered.end() :].lstrip(_SEPARATORS)
        name = _DATE.sub("", self.name).strip(_SEPARATORS)
        numbered = _NUMBERED.search(name) or _PERHAPS_NUMBERED.search(name)
        return written.strip() or (name[numbered.end() :].strip(_SEPARATORS) if numbered else "")

    @property
    def date(self) -> str:
        named = _DATE.search(self.name)
        return self._field("date", "session date") or (named[0] if named else "")

    @cached_property
    def _heading(self) -> re.Match[str] | None:
        found = _HEADING.match(self.body)
        whole = found and len(found[1]) <= limits.TITLE and not any(part.kept for part in Marked(found[1]).parts())
        return found if whole else None

    def _field(self, *keys: str) -> str:
        return next((self.fields[key] for key in keys if self.fields.get(key)), "")


def read(path: str, data: bytes) -> Note:
    try:
        if len(data) >= MOST_BYTES:
            raise Refusal(TOO_LONG)
        text, warnings = decode(data)
        text = "\n".join(lines_of(text))
        if len(text) > limits.LONG_NOTE:
            raise Refusal(TOO_LONG)
        check_text(text, limits.LONG_NOTE)
    except Refusal as refusal:
        return Note(path, fault=refusal.message)
    if not (found := _FRONT_MATTER.match(text)):
        return Note(path, text, warnings=warnings if text.strip() else (_EMPTY,))
    fields, front_matter = _fields(found[2]), found[2].strip()
    if fields is None:
        return Note(path, text[found.end() :], front_matter, unread_front_matter=True, warnings=(*warnings, _BAD_YAML))
    return Note(path, text[found.end() :], front_matter, fields, warnings=warnings)


def _fields(front_matter: str) -> dict[str, str] | None:
    """None if it can't be read. `BaseLoader` gives only strings, lists and mappings, so `010` stays as written."""
    with suppress(yaml.YAMLError, RecursionError, ValueError, OverflowError):
        if len(front_matter) <= _MOST_YAML:
            loaded = yaml.load(front_matter.replace("\u00a0", " "), yaml.BaseLoader) or {}
            return dict(_flattened(loaded)) if isinstance(loaded, dict) else None
    return None


def _flattened(fields: Mapping[str, object]) -> Iterator[tuple[str, str]]:
    """A field within a field goes by both their keys."""
    for key, value in fields.items():
        inner = value if isinstance(value, dict) else {"": value}
        yield from ((marks.spaced(f"{key} {name}"), _words(one)) for name, one in inner.items())


def _words(value: object) -> str:
    values = value if isinstance(value, list) else [value]
    return " ".join(" ".join(one for one in values if isinstance(one, str)).split())[:_MOST_YAML]
