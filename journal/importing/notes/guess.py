"""Guesses the plan: what each note becomes, unless the GM has said. It records nothing."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from domain.model.names import compact
from domain.refusal import Refusal
from domain.text import Text, joined
from journal.formats.note_plan import Becomes, Change, PlannedNote
from journal.importing.batch import Batch
from journal.importing.notes import changes, links, naming, pages, sessions
from journal.importing.notes.earlier import Imported, about
from journal.importing.notes.note import Note
from journal.importing.notes.numbering import Evening, Numbering
from journal.importing.notes.sharing import BY_THE_GM
from journal.importing.spreadsheet.dates import DateReader

_AS_GUESSED = Change()
_EMPTY = Text("it is empty", "cette note est vide")
_TEMPLATE = Text("it is a template", "c’est un modèle")
_INDEX = Text("it is the index of a folder", "c’est le sommaire d’un dossier")
_EMBEDDED = Text("its text is in the game session that embeds it", "son texte figure dans la séance qui l’inclut")
_NO_NAME = Text("its title can’t be a name: give it another", "son titre ne peut servir de nom : donnez-en un autre")
_PREP = Text("it is prep, and no note tells its game session", "c’est une prépa, et aucune note ne raconte sa séance")
_NO_PLACE = Text(
    "it would come before game sessions that the campaign already has: give it a later order, or undo their import and "
    "import all the notes together",
    "sa séance précéderait d’autres séances de la campagne : changez son ordre, ou annulez leur import et importez "
    "toutes les notes ensemble",
)


class Guess:
    def __init__(self, notes: Mapping[str, Note], finder: links.Finder, batch: Batch, imported: Imported) -> None:
        self._notes, self._finder, self._batch, self._imported = notes, finder, batch, imported
        self._paths = changes.Paths(notes)
        self._changes = changes.resolve(batch.options.plan, self._paths, imported)
        self._numbered_in = {n.folder for n in notes.values() if n.stated_number is not None and not n.is_prep}

    def plan(self) -> list[PlannedNote]:
        told = [note for note in self._notes.values() if self._tells_a_session(note)]
        unread = [note for note in self._notes.values() if note.fault]
        # Without one of its game sessions, the others would take the wrong numbers.
        if faulty := unread if len(unread) == len(self._notes) else [note for note in told if note.fault]:
            raise Refusal(joined([about(note.path, note.fault) for note in faulty[:20] if note.fault], "\n"))
        lines = {line.path: line for line in self._sessions(told)}
        lines |= {
            line.path: line for line in self._lore([n for n in self._notes.values() if n.path not in lines], told)
        }
        return [replace(line, changed=path in self._changes) for path, line in lines.items()]

    def _change(self, note: Note) -> Change:
        return self._changes.get(note.path, _AS_GUESSED)

    def _tells_a_session(self, note: Note) -> bool:
        """Where some notes say that they are game sessions, a bare number or a date counts only beside them."""
        change = self._change(note)
        if change.becomes or change.order is not None:
            return change.becomes in ("session", None)
        if note.stated_number is not None or note.kind not in ("session", None):
            return note.stated_number is not None and note.kind != "nothing"
        if note.kind == "session":
            return note.number is not None or bool(note.date) or note.stated_kind == "session"
        is_beside_them = not self._numbered_in or note.folder in self._numbered_in
        return is_beside_them and (note.number is not None or bool(note.date_in_name))

    def _sessions(self, told: Sequence[Note]) -> Iterator[PlannedNote]:
        # A note that has been emptied, or marked as prep, must still take back what players were given.
        def was_given(order: int | None) -> bool:
            return order is not None and sessions.slots(order)[0] in self._imported

        yield from (_left_out(note, _EMPTY) for note in told if note.is_empty and not was_given(note.number))
        told = [note for note in told if not note.is_empty or was_given(note.number)]
        dates, numbering = self._dates(told), Numbering(self._batch, self._imported)
        evenings = {
            note.path: Evening(note.path, note.number, dates[note.path], note.is_prep or bool(note.marks_in_path))
            for note in told
        }
        chosen = {note.path: order for note in told if (order := self._change(note).order) is not None}
        orders = numbering.orders(list(evenings.values()), chosen, self._paths)
        played = {orders[n.path] for n in told if not n.is_prep or n.path in self._changes or was_given(orders[n.path])}
        placed = numbering.sessions(played)
        for note in sorted(told, key=lambda note: (orders[note.path], note.is_prep, bool(note.marks))):
            order, title = orders[note.path], self._change(note).title
            if order in placed:
                numbering.remember(evenings[note.path], order)
                title = note.title if title is None else title
                yield PlannedNote(
                    path=note.path, order=order, session=placed[order], title=title, date=dates[note.path]
                )
            else:
                yield _left_out(note, _NO_PLACE if order in played else _PREP)

    def _dates(self, told: Sequence[Note]) -> dict[str, str]:
        written = {note.path: note.date if (date := self._change(note).date) is None else date for note in told}
        reader, dates = DateReader(written.values(), self._batch.options.dates), dict.fromkeys(written, "")
        for note in told:
            try:
                dates[note.path] = written[note.path] and reader.read(written[note.path])
            except Refusal as refusal:
                if self._change(note).date:
                    raise Refusal(about(note.path, refusal.message)) from None
                self._batch.warnings.append(about(note.path, refusal.message))
        return dates

    def _lore(self, others: Sequence[Note], told: Sequence[Note]) -> list[PlannedNote]:
        linked, embedded = dict[str | None, Becomes](), set[str | None]()
        for note, may_embed in (*((note, True) for note in told), *((note, False) for note in others)):
            for part in note.parts:
                for link in links.within(part.text):
                    path = self._finder.find(link, note.folder)
                    if link.is_whole_embed and may_embed and not part.kept:
                        embedded.add(path)
                    else:
                        linked.setdefault(path, link.likely_kind)
        lines = [self._page(note, linked.get(note.path), is_embedded=note.path in embedded) for note in others]
        return list(self._told_apart(lines))

    def _page(self, note: Note, linked_as: Becomes | None, *, is_embedded: bool) -> PlannedNote:
        change, kind = self._change(note), None if note.kind == "session" else note.kind
        name = " ".join((change.title or note.subject).split())
        is_guessed = not change.becomes
        for is_so, why in (
            (change.becomes == "nothing", BY_THE_GM),
            (note.fault, note.fault),
            (note.is_empty and not linked_as and not (kind and note.front_matter), _EMPTY),
            (is_guessed and kind == "nothing", _TEMPLATE),
            (is_guessed and links.is_index(note.path) and (not note.folder or naming.kind_in(note.name)), _INDEX),
            (is_guessed and is_embedded and not (kind or linked_as), _EMBEDDED),
            (not links.is_a_name(name), _NO_NAME),
        ):
            if is_so:
                return _left_out(note, why)
        return PlannedNote(path=note.path, becomes=change.becomes or kind or linked_as or "item", title=name)

    def _told_apart(self, lines: Sequence[PlannedNote]) -> Iterable[PlannedNote]:
        """Namesakes in two folders are two subjects. But `GM/Quill.md` says more of the Quill of `NPCs/Quill.md`."""
        lore = [line for line in lines if line.becomes != "nothing"]
        yield from (line for line in lines if line.becomes == "nothing")
        own = {line.path for line in lore if not self._notes[line.path].marks_in_path}
        bearers = Counter(compact(line.title) for line in lore if line.path in own)
        count, kinds = Counter[str](), dict[str, Becomes | Literal["picture"]]()
        for line in sorted(lore, key=lambda line: (line.path not in own, line.path.count("/"))):
            note, name = self._notes[line.path], compact(line.title)
            longer = f"{line.title} ({note.parent})"
            # The first keeps the bare name only if an earlier import gave it that one.
            is_first = name not in kinds and pages.slots(line.title)[1] in self._imported
            kind, change = kinds.setdefault(name, line.becomes), self._change(note)
            if bearers[name] > 1 and line.path in own and note.parent and not (is_first or change.title):
                count[longer] += 1
                longer = longer if count[longer] == 1 else f"{longer[:-1]} {count[longer]})"
                yield replace(line, title=longer) if links.is_a_name(longer) else line
            else:
                yield line if change.becomes else replace(line, becomes=kind)


def _left_out(note: Note, why: Text | None) -> PlannedNote:
    return PlannedNote(path=note.path, becomes="nothing", why=why)
