"""One Markdown note: its front matter, its text, and what they say of it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

import yaml

from domain import limits
from domain.model.names import compact
from domain.notation.tokens import check_text
from domain.refusal import Refusal
from domain.text import Text, normalise, quoted, words_of
from journal.formats.decoding import decode, lines_of
from journal.formats.note_plan import Becomes
from journal.importing.notes import links, marks, naming
from journal.importing.notes.hidden import Marked, Part

MOST_BYTES = 4 * limits.LONG_NOTE + 4
_MOST_YAML = 5_000
_FRONT_MATTER = re.compile(r"\s*+(---|\+\+\+)[ \t]*+\n(.*?)(?:^(?:\1|\.\.\.)[ \t]*+$|\Z)", re.DOTALL | re.MULTILINE)
_HEADING = re.compile(r"\s*+#[^\S\n]++(.*)")
_LIST_ITEM = re.compile(r"[ \t]*+(?:[-*+]|[0-9]++[.)]) ")
_INFOBOX = re.compile(r"[\s>]*+\[!infobox", re.IGNORECASE)
_PICTURE_FIRST = re.compile(r"\s*+!\[")
TOO_LONG = Text(
    "This note is over the limit of {n} characters. Shorten it, or move a part to a note that it links to.",
    "Cette note dépasse la limite de {n} caractères. Raccourcissez-la, ou déplacez-en une partie dans une note liée.",
)(n=limits.LONG_NOTE)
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
    aliases: tuple[str, ...] = ()
    unread_front_matter: bool = False
    warnings: tuple[Text, ...] = ()
    fault: Text | None = None
    """Why it can't be read, which matters only if the note is used."""

    @property
    def name(self) -> str:
        return links.name_of(self.path)

    @property
    def is_empty(self) -> bool:
        return not self.body.strip()

    @property
    def parent(self) -> str:
        """The name of the folder that holds it, or that holds the folder for which it stands."""
        return ["", "", *self.path.split("/")][-3 if links.is_index(self.path) else -2]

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

    @cached_property
    def stated_kind(self) -> Becomes | None:
        said = words_of(self._field("type", "kind", "genre", "category"))
        return next(filter(None, map(naming.kind_in, said)), None)

    @cached_property
    def kind(self) -> Becomes | None:
        """What its front matter says that it is, or else the nearest folder above it that names a kind."""
        return self.stated_kind or next(filter(None, map(naming.kind_in, reversed(self.folder.split("/")))), None)

    @cached_property
    def is_prep(self) -> bool:
        ticked = [key for key, value in self.fields.items() if normalise(value) in ("true", "yes", "oui")]
        tags = " ".join([self._field("tags"), self._field("type"), *ticked])
        named = [self.folder.rpartition("/")[2], *naming.around_the_number(self.name)]
        return marks.in_tags(tags, marks.PREP) or any(marks.is_mark(name, marks.PREP) for name in named)

    @cached_property
    def marks(self) -> list[Text]:
        """Each sign that the whole note is not for players. Front matter that can't be read may have held one."""
        titles = [self._heading[1] if self._heading else "", self._field("title", "titre")]
        said = [*marks.fields(self.fields), *sorted(set(marks.tags(f"{self.front_matter}\n{self.body}")))]
        return [
            *self.marks_in_path,
            *(_CALLED(it=quoted(t)) for t in titles if any(map(marks.is_mark, naming.around_the_number(t)))),
            *(_MARKED(it=quoted(mark[:60])) for mark in said),
            *([_UNREAD] if self.unread_front_matter else []),
        ]

    @cached_property
    def marks_in_path(self) -> list[Text]:
        named = any(map(marks.is_mark, naming.around_the_number(self.name)))
        folders = [_IN_FOLDER(it=quoted(name)) for name in self.folder.split("/") if marks.is_mark(name)]
        return [*folders, _CALLED(it=quoted(self.name))] if named else folders

    @cached_property
    def _marked(self) -> Marked:
        return Marked(self.body)

    @cached_property
    def stated_number(self) -> int | None:
        # A person's `session: 3` is when they were met.
        field = self._field("session", "seance", "session number", "episode") if self.kind in ("session", None) else ""
        found = re.search("[0-9]{1,6}", naming.undated(field))
        named = naming.NUMBERED.search(naming.undated(self.name))
        named = named or (self._heading and naming.NUMBERED.match(naming.undated(self._heading[1])))
        return int(found[0]) if found else int(named[1]) if named else None

    @cached_property
    def number(self) -> int | None:
        """The one that it states, or else that of a name such as “109-…” or “Jett 04 - …”."""
        found = naming.PERHAPS_NUMBERED.search(naming.undated(self.name))
        return int(found[1] or found[2]) if found and self.stated_number is None else self.stated_number

    @property
    def heading(self) -> str:
        return ((self._heading[1] if self._heading else "") or self._field("title", "titre")).strip()

    @property
    def title(self) -> str:
        """As a game session: its heading, or else what follows the number or the date in its name."""
        written, undated = self.heading, naming.undated(self.heading)
        if opening := naming.NUMBERED.match(undated) or (self.date_in_name and naming.ONLY_A_SESSION.match(undated)):
            written = undated[opening.end() :].lstrip(naming.SEPARATORS)
        numbered, dated = naming.around_the_number(naming.undated(self.name))[1:], naming.DATE.search(self.name)
        rest = numbered[0] if numbered else self.name[dated.end() :] if dated else self.name
        return written.strip() or rest.strip(naming.SEPARATORS)

    @property
    def subject(self) -> str:
        """As lore: its name, spelt as its heading spells it."""
        return self.heading if compact(self.heading) == compact(self.name) else self.name

    @cached_property
    def date_in_name(self) -> str:
        """Or in a heading such as “Séance du 14 mars 2025”."""
        undated = naming.undated(self.heading)
        is_headed = naming.NUMBERED.match(undated) or naming.ONLY_A_SESSION.match(undated)
        found = naming.DATE.search(self.name) or (is_headed and naming.DATE.search(self.heading))
        return found[0].replace("_", "-") if found else ""

    @property
    def date(self) -> str:
        return self._field("date", "session date") or self.date_in_name

    @cached_property
    def portrait(self) -> links.Link | None:
        """The picture in its front matter or its infobox, or at its top. A person's may stand lower: it is no map."""
        named = self._field("portrait", "image", "cover", "picture", "img", "photo", "avatar")
        shown = [part.text for part in self.section("") if not part.kept or _INFOBOX.match(part.text)]
        first = next((text for text in shown if text.strip()), "")
        if self.kind != "person" and not (_INFOBOX.match(first) or _PICTURE_FIRST.match(first)):
            shown = []
        texts = [named if "[[" in named else f"[[{named}]]", *shown]
        return next((link for text in texts for link in links.within(text) if link.is_picture), None)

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
    text = links.without_html(text)
    if not (found := _FRONT_MATTER.match(text)):
        return Note(path, text, warnings=warnings)
    loaded, front_matter, body = _loaded(found[2]), found[2].strip(), text[found.end() :]
    if loaded is None:
        return Note(path, body, front_matter, unread_front_matter=True, warnings=(*warnings, _BAD_YAML))
    return Note(path, body, front_matter, dict(_flattened(loaded)), _aliases(loaded), warnings=warnings)


def _loaded(front_matter: str) -> dict[str, object] | None:
    """None if it can't be read. `BaseLoader` gives only strings, lists and mappings, so `010` stays as written."""
    with suppress(yaml.YAMLError, RecursionError, ValueError, OverflowError):
        if len(front_matter) <= _MOST_YAML:
            loaded = yaml.load(front_matter.replace("\u00a0", " "), yaml.BaseLoader) or {}
            return loaded if isinstance(loaded, dict) else None
    return None


def _aliases(fields: Mapping[str, object]) -> tuple[str, ...]:
    given = next((value for key, value in fields.items() if normalise(key) in ("aliases", "alias")), "")
    names = given if isinstance(given, list) else given.split(",") if isinstance(given, str) else []
    return tuple(dict.fromkeys(filter(links.is_a_name, map(_words, names))))


def _flattened(fields: Mapping[str, object]) -> Iterator[tuple[str, str]]:
    """A field within a field goes by both their keys."""
    for key, value in fields.items():
        inner = value if isinstance(value, dict) else {"": value}
        yield from ((marks.spaced(f"{key} {name}"), _words(one)) for name, one in inner.items())


def _words(value: object) -> str:
    values = value if isinstance(value, list) else [value]
    return " ".join(" ".join(one for one in values if isinstance(one, str)).split())[:_MOST_YAML]
