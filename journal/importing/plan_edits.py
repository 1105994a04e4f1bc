"""What the GM changes in the plan of some notes, from one preview to the next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from journal.formats.note_plan import Becomes, Change, PlannedNote
from journal.importing.notes.pages import LORE
from journal.importing.options import Options

Part = tuple[str, int]
"""A note's path, and 0 for all of it, or a passage's place from its end: a title may come or go at its start."""


@dataclass
class PlanEdits:
    """Ids change with a note's order, kind or name. So what to show or keep is held by `Part`, and given ids afresh."""

    plan: Sequence[PlannedNote] = ()
    """From the last preview that held every edit, and was not refused."""
    options: Options = field(default_factory=Options)
    """Those of the last preview, but for `show` and `keep`. Its ids hold for no others."""
    changes: dict[str, Change] = field(default_factory=dict)
    shown: dict[Part, bool] = field(default_factory=dict)
    _ids: dict[Part, str] = field(default_factory=dict)
    _marked: set[str] = field(default_factory=set)

    def previewed(self, plan: Sequence[PlannedNote], options: Options) -> None:
        if self.options != _without_ids(options):
            self._ids, self.options = {}, _without_ids(options)
        for note in plan:
            self._ids |= {(note.path, 0): note.id} if note.id else {}
            self._ids |= {(note.path, at): one.id for at, one in enumerate(reversed(note.passages), 1)}
            if options.open and note.kept not in (None, LORE) and (note.path, 0) not in self.shown:
                self._marked.add(note.path)
        if self.applied(options) == options:
            self.plan = plan

    def applied(self, options: Options) -> Options:
        """After a change it takes another preview to learn the ids. Record only once this changes nothing."""
        options = _without_ids(replace(options, plan=dict(self.changes)))
        if options != self.options:
            return options
        ids = {self._ids[part]: shown for part, shown in self.shown.items() if part in self._ids}
        keep = frozenset(id for id, shown in ids.items() if not shown)
        show = frozenset(ids) - keep if options.open else frozenset()
        return replace(options, show=show, keep=keep)

    def change(self, path: str, **said: Any) -> None:
        self.changes[path] = replace(self.changes.get(path, Change()), **said)

    def change_folder(self, folder: str, becomes: Becomes) -> None:
        """Its own notes, and not those of its subfolders. Where it has none, notes that are added later follow."""
        within = [note for note in self.plan if note.is_note and note.path.startswith(f"{folder}/" if folder else "")]
        own = [note.path for note in within if folder_of(note) == folder]
        namesakes = sum(f"/{folder}/".casefold() in f"/{note.path}".casefold() for note in self.plan if note.is_note)
        if folder and namesakes == len(own):
            self.change(folder, becomes=becomes)
            own = [path for path in own if path in self.changes]
        for path in own:
            self.change(path, becomes=becomes)

    def share(self, notes: Iterable[PlannedNote], *, shown: bool) -> None:
        """A note that is marked as the GM's is shown only by itself. So is one left out, whose marks are unknown."""
        self.shown |= {(one.path, 0): shown for one in notes if not shown or (one.id and one.path not in self._marked)}


def folder_of(note: PlannedNote) -> str:
    return note.path.rpartition("/")[0]


def _without_ids(options: Options) -> Options:
    return replace(options, show=frozenset(), keep=frozenset())
