"""Turns the links and pictures of Obsidian, Foam and plain Markdown into our own `[[name|label]]`."""

import posixpath
import re
from collections.abc import Callable
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import unquote

from domain import limits
from domain.model import mentions
from domain.text import normalise, words_of
from journal.formats.note_plan import Becomes
from journal.importing.notes.files import Files, is_note

_LINK = re.compile(
    r"""!?\[\[(?P<target>(?:[^\[\]|\n]|\[[^\[\]|\n]*+\])*+)(?:\|(?P<label>[^\[\]]*+))?\]\]
      | !?\[(?P<words>[^\[\]]*+)\]\([ ]*+(?P<address>(?:[^()\n]|\([^()\n]*+\))*+)\)
      | (?P<broken>\[\[[^\[\]|]*+\|)
    """,
    re.VERBOSE,
)
_REMOTE = re.compile(r"<?(?:https?://|mailto:|www\.)", re.IGNORECASE)
_PICTURE = re.compile(r"\.(?:png|jpe?g|webp|gif|bmp|svg|heic|avif)$", re.IGNORECASE)
_ATTACHMENT = re.compile(
    r"\.(?:pdf|mp[34]|wav|ogg|m4a|webm|flac|mov|mkv|ogv|3gp|base|canvas|excalidraw|docx?|xlsx?|txt|html?)$", re.I
)
_SIZE = re.compile(r"(?:^|\|)\s*+[0-9]++(?:x[0-9]++)?\s*+$")
_IMG = r"""<img(?:\s++(?:src|alt|title|width|height|align)=(?:"[^"<>]*+"|'[^'<>]*+'|[^\s"'<>]++))++\s*+/?>"""
_HTML_PICTURE = re.compile(rf"\[\s*+({_IMG})\s*+\]\([^()\n]*+\)|({_IMG})", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""(\w++)=(?:"([^"]*+)"|'([^']*+)'|([^\s>]++))""")
_BEFORE_A_PLACE = frozenset({"at", "in", "into", "near", "reached", "dans", "vers", "en", "au"})
_LONGEST_LABEL = 200


class Link(NamedTuple):
    target: str
    label: str
    after: str
    """The word before it."""
    is_whole_embed: bool = False

    @property
    def name(self) -> str:
        return name_of(self.target)

    @property
    def likely_kind(self) -> Becomes:
        return "place" if self.after in _BEFORE_A_PLACE else "person"

    @property
    def is_picture(self) -> bool:
        return bool(_PICTURE.search(self.target))

    @property
    def caption(self) -> str:
        """A file's label, unless that is only its name, as editors write when a picture is pasted."""
        names_a_file = _PICTURE.search(self.label) or _ATTACHMENT.search(self.label)
        return "" if names_a_file or words_of(self.label) == words_of(self.name) else self.label

    @property
    def is_attachment(self) -> bool:
        return bool(_ATTACHMENT.search(self.target))


def is_index(path: str) -> bool:
    return _plain(path).rpartition("/")[2] in ("index", "_index", "readme")


def name_of(path: str) -> str:
    """Without its ending. A folder's index goes by the name of that folder."""
    folder, _, last = path.rpartition("/")
    if is_index(path) and (above := folder.rpartition("/")[2].strip(".")):
        return " ".join(above.split())
    return " ".join((last.rpartition(".")[0] if is_note(last) or _PICTURE.search(last) else last).split())


def is_a_name(name: str) -> bool:
    key = mentions.key(name)
    return bool(key) and not key.isdigit() and len(name) <= limits.NAME and not set(name) & set("[]|")


def without_html(text: str) -> str:
    """A plain `<img>`, alone or as a link, is written as Markdown writes a picture."""

    def replace(found: re.Match[str]) -> str:
        said = {name.lower(): "".join(value) for name, *value in _ATTRIBUTE.findall(found[1] or found[2])}
        return f"![{said.get('alt', '')}]({said['src']})" if "src" in said else found[0]

    return _HTML_PICTURE.sub(replace, text)


def within(text: str) -> list[Link]:
    found: list[Link] = []

    def note(link: Link) -> str:
        found.append(link)
        return ""

    rewrite(text, note)
    return found


def as_words(text: str) -> str:
    return rewrite(text, lambda link: link.label or link.name)


def rewrite(text: str, written: Callable[[Link], str]) -> str:
    """`written` gives what stands in the place of each local link."""

    def replace(found: re.Match[str]) -> str:
        if found["broken"]:  # Only its label was meant to be read.
            return ""
        if found["address"] is None:
            target, label = found["target"].rstrip("\\"), found["label"] or ""
        elif _REMOTE.match(found["address"]):
            return found[0]
        else:
            target, label = unquote(found["address"].partition(' "')[0].strip("<> ")), found["words"]
        target, _, heading = normalize("NFC", target).replace("\\", "/").partition("#")
        before = text[max(0, found.start() - 12) : found.start()].split()
        is_whole = found[0].startswith("![[") and not heading
        link = Link(target.strip().rstrip("/"), " ".join(label.split()), before[-1].lower() if before else "", is_whole)
        if link.is_picture:
            link = link._replace(label=_SIZE.sub("", link.label))
        return written(link) if link.name else link.label or heading

    return _LINK.sub(replace, text)


def mention(name: str, label: str) -> str:
    if len(label) > _LONGEST_LABEL:
        return label
    return f"[[{name}|{label}]]" if label and label != name else f"[[{name}]]"


class Finder:
    """Finds a link's file as Obsidian does: beside its note, or else anywhere by the end of its path."""

    def __init__(self, files: Files) -> None:
        self._by_name: dict[str, dict[str, str]] = {}
        for path in sorted(files, key=lambda path: (path.count("/"), path)):
            self._by_name.setdefault(_plain(path).rpartition("/")[2], {})[_plain(path)] = path
        for path in sorted(filter(is_index, filter(is_note, files))):  # An index also answers for its folder.
            folder = _plain(path).rpartition("/")[0]
            self._by_name.setdefault(folder.rpartition("/")[2], {}).setdefault(folder, path)

    def find(self, link: Link, folder: str) -> str | None:
        wanted = _plain(link.target)
        namesakes = self._by_name.get(wanted.rpartition("/")[2], {})
        beside = namesakes.get(posixpath.normpath(posixpath.join(normalise(folder), wanted)))
        ending = posixpath.normpath("/" + wanted.lstrip("/"))
        return beside or next((path for plain, path in namesakes.items() if f"/{plain}".endswith(ending)), None)


def _plain(path: str) -> str:
    return normalise(path.rpartition(".")[0] if is_note(path) else path)
