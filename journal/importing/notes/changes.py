"""What the GM changes in the plan, at this import and at earlier ones."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict, replace
from typing import Any, get_args

from domain import limits
from domain.refusal import Refusal
from domain.text import Text, normalise, quoted
from journal.formats.note_plan import Becomes, Change
from journal.importing.notes.earlier import Imported, about
from journal.importing.notes.files import is_note

_MOST = 999_999
_UNKNOWN = Text(
    "No note or folder here is called {name}. Take its path from the plan (--dry-run).",
    "Aucune note ni aucun dossier ne s’appelle ici {name}. Prenez son chemin dans le plan (--dry-run).",
)
_NO_KIND = Text("Choose one of these: {kinds}.", "Choisissez parmi ceci : {kinds}.")(kinds=", ".join(get_args(Becomes)))
_NO_ORDER = Text("An order is a whole number, such as 3.", "Un ordre est un nombre entier, comme 3.")
_TOO_LONG = Text("Shorten its title to {n} characters.", "Raccourcissez son titre à {n} caractères.")(n=limits.TITLE)
_ONE_NOTE = Text(
    "An order, a title or a date belongs to one note. Give that note’s whole path.",
    "Un ordre, un titre ou une date vaut pour une seule note. Donnez le chemin entier de cette note.",
)


class Paths:
    """Knows a note or a folder again, though the import may start higher or lower than the last one did."""

    def __init__(self, paths: Collection[str]) -> None:
        self._holding = {"": {path: _plain(path) for path in paths}}
        for path, plain in self._holding[""].items():
            for name in plain.strip("/").split("/"):
                self._holding.setdefault(name, {})[path] = plain

    def called(self, name: str) -> list[str]:
        """A note's name that could mean several means none."""
        wanted = _plain(name)
        near = self._holding.get(wanted.strip("/").rpartition("/")[2], {})
        tails = tuple(wanted[at:] for at, letter in enumerate(wanted[:-1]) if letter == "/")
        found = (
            [path for path, plain in near.items() if plain.startswith(wanted)]
            or [path for path, plain in near.items() if wanted in plain]
            or [path for path, plain in near.items() if plain.startswith(tails)]
        )
        return [] if is_note(name) and found[1:] else found


def resolve(asked: Mapping[str, Change], paths: Paths, imported: Imported) -> dict[str, Change]:
    """By each note's path. The latest change wins, and in one import the nearest."""
    for name, change in asked.items():
        _check(name, change, paths)
    said = [
        (f"{field}:{name}", value)
        for name in sorted(asked, key=lambda name: _plain(name).count("/"))
        for field, value in asdict(asked[name]).items()
        if value is not None
    ]
    earlier = imported.recall("change")
    before, now = _applied(earlier, paths), _applied([*earlier, *said], paths)
    imported.changed = {path for path in now if now[path] != before.get(path)}
    for what, value in said if imported.changed else ():
        imported.remember("change", what, value)
    return now


def _applied(said: Iterable[tuple[str, Any]], paths: Paths) -> dict[str, Change]:
    changes: dict[str, Change] = {}
    for what, value in said:
        field, _, name = what.partition(":")
        for path in paths.called(name):
            changes[path] = replace(changes.get(path, Change()), **{field: value})
    return changes


def _check(name: str, change: Change, paths: Paths) -> None:
    if not paths.called(name):
        raise Refusal(_UNKNOWN(name=quoted(name)))
    for is_wrong, mend in (
        (change.becomes not in (None, *get_args(Becomes)), _NO_KIND),
        (change.order is not None and not (isinstance(change.order, int) and 0 <= change.order <= _MOST), _NO_ORDER),
        (len(change.title or "") > limits.TITLE, _TOO_LONG),
        (not is_note(name) and change != Change(becomes=change.becomes), _ONE_NOTE),
    ):
        if is_wrong:
            raise Refusal(about(name, mend))


def _plain(path: str) -> str:
    """`/places/brest/`, so that only whole names match."""
    return "/" + "".join(f"{name}/" for name in normalise(path).replace("\\", "/").split("/") if name not in ("", "."))
