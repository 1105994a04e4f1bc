"""What notes link to: characters and lore that exist, new lore, planning notes and pictures."""

from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import count

from domain import limits
from domain.model import mentions
from domain.model.action import END
from domain.model.names import compact
from domain.model.state import AnyCharacter
from domain.notation.tokens import quote
from domain.refusal import Refusal
from domain.secrets.hidden_names import HiddenNames
from domain.story.annotations import Summarised
from domain.story.lore import Pictured
from domain.text import Text
from journal.formats import pictures
from journal.importing.batch import Batch
from journal.importing.notes import links
from journal.importing.notes.earlier import Imported, about, digest
from journal.importing.notes.files import Files
from journal.importing.notes.links import Link
from journal.importing.notes.note import Note
from journal.storage import pictures as stored
from projections import annotations, descriptions, names
from projections.log import entries

MOST_LINKED = 5_000
_BEFORE_A_PLACE = frozenset({"at", "in", "into", "near", "reached", "dans", "vers", "en", "au"})
_TOO_MANY = Text(
    "These notes link to more than {n} names and pictures, which is the limit. Import fewer at a time.",
    "Ces notes renvoient à plus de {n} noms et images, ce qui dépasse la limite. Importez-en moins à la fois.",
)(n=MOST_LINKED)
_NO_PICTURE = Text(
    "This picture is not among the files, and is left out. Import the folder or the zip that holds it too.",
    "Cette image n’est pas parmi les fichiers : elle est ignorée. Importez le dossier ou le zip qui la contient aussi.",
)
_STILL_KNOWN = Text(
    "The notes no longer name {name} to players, who keep its dossier: later play depends on it.",
    "Les notes ne nomment plus {name} aux joueurs, qui gardent son dossier : la suite de la partie en dépend.",
)
_REPLACED = Text(
    "It replaces the GM’s own text about {name}. Your log keeps the earlier one.",
    "Cette note remplace le texte du MJ sur {name}. Votre journal garde le précédent.",
)


def _holds_another(name: str, names: Set[str]) -> int:
    """Its length in words, if one of these names is part of it."""
    words = name.split()
    parts = {" ".join(words[start:stop]) for stop in range(len(words) + 1) for start in range(stop)}
    return len(words) if names & (parts - {name}) else 0


class Subjects:
    """Link every text first, then `make` the lore: by then it is known which names players will read."""

    def __init__(self, files: Files, planning: Mapping[str, Note], batch: Batch, imported: Imported) -> None:
        self._files, self._planning, self._batch, self._imported = files, planning, batch, imported
        self.finder = links.Finder(files)
        self._linked: dict[str, tuple[str, str]] = {}
        """By compact name: its name, and the kind that it has if it is new."""
        self._stored: dict[str, str | None] = {}
        """By path: the hash under which a picture is stored, unless it can't be."""
        self._pictures: dict[str, tuple[str, str]] = {}
        """By slot: the name of the item that shows a picture, and that picture's hash."""
        self.described: dict[str, Note] = {}
        self._waiting: list[str] = []

    def link(self, text: str, note: Note, *, shown: bool = False) -> str:
        """Where the text is `shown` to players, it gives no file's name."""
        return links.rewrite(text, lambda link: self._written(link, note, shown=shown))

    def make(self, open_text: str) -> None:
        texts = dict(self._planning_texts())
        read = mentions.without_targets(open_text)
        every = {mentions.key(name): name for name, _ in self._linked.values()}
        shown = {mention.name for mention in mentions.find(read, every, {}) if mention.name}
        # All are looked up before any is made, or the place Orlave would be taken for the new Count Orlave.
        found = [(name, kind, self._called(name)) for name, kind in self._linked.values()]
        # What players are to know comes first, and a name before those that hold it: neither is then hidden.
        found.sort(key=lambda one: (one[0] not in shown, one[0] in shown and _holds_another(one[0], shown)))
        for name, kind, subject in self._batch.each(found):
            if subject is None:
                self._write(name, kind, hidden=name not in shown)
            elif subject.hidden and name in shown and self._is_ours(subject):
                self._show(name, f"reveal.{subject.id}", f"reveal {quote(f'[[{subject.name}]]')}")
        for slot, (name, picture) in self._pictures.items():
            if self._called(name) and not self._showing(slot):
                self._imported.record(name, slot, f"picture {quote(name)} picture={picture}")
        for name, text in texts.items():
            self._describe(name, text)

    def secrets_in(self, text: str) -> list[str]:
        """The hidden names in a text, other than those of lore that notes made, which opening them reveals."""
        return self._not_ours(self.hidden_in(text))

    def _not_ours(self, hidden: Iterable[str]) -> list[str]:
        return [name for name in hidden if not ((one := self._called(name)) and self._is_ours(one))]

    def hidden_in(self, text: str) -> list[str]:
        return list(dict.fromkeys(one.name for one in self._hidden_names().within(text)))

    def _hidden_names(self) -> HiddenNames:
        return HiddenNames(self._batch.work.history, (), ())

    def _show(self, name: str, slot: str, line: str) -> None:
        """An opened note may name the Rose Garden, though notes made a hidden Rose. The GM's own Rose is not let out."""
        within = [one.name for one in self._hidden_names().within_a_name(name)]
        anyway = within and not self._not_ours(within)
        self._try(name, slot, f"{line} anyway" if anyway else line)

    def _try(self, name: str, slot: str, line: str) -> None:
        try:
            self._imported.record(name, slot, line)
        except Refusal as refusal:  # The link stays, as words.
            self._batch.warnings.append(refusal.message)

    def hide_again(self, replaced: str) -> None:
        """Hides the lore and pictures that players knew only from words of notes that they no longer read."""
        scope = self._batch.work.scope("gm")
        summaries = "\n\n".join(annotations.latest(scope, Summarised).values())
        of_notes = self._imported.numbers()
        for name in sorted(self._named_in(replaced) - self._named_in(summaries)):
            subject = self._called(name)
            if not subject or subject.hidden or (slot := f"lore.{digest(mentions.key(name))}") not in self._imported:
                continue
            told = entries.about(self._batch.work.scope("gm"), subject.id)
            if any(entry.number not in of_notes and (entry.revealed or not entry.secret) for entry in told):
                continue
            try:
                self._hide(subject, slot)
            except Refusal:
                self._batch.warnings.append(_STILL_KNOWN(name=name))

    def _hide(self, subject: AnyCharacter, slot: str) -> None:
        """Corrects what showed it. Its picture was given in the open, so that is undone and given again."""
        imported, name = self._imported, subject.name
        if (revealing := f"reveal.{subject.id}") in imported:
            imported.undo(revealing)
            return
        shown = next((one for one in imported.slots("picture") if self._showing(one) == name), None)
        if shown:
            imported.undo(shown)
        imported.amend(slot, f"lore {quote(name)} kind={subject.kind} hidden")
        if shown:
            imported.record(name, shown, f"picture {quote(name)} picture={shown.split('.')[1]}")

    def _named_in(self, text: str) -> set[str]:
        read = mentions.without_targets(text)
        return {
            mention.name for mention in names.glossary(self._batch.work.scope("gm"), [read]).find(read) if mention.name
        }

    def _written(self, link: Link, note: Note, *, shown: bool) -> str:
        if len(self._linked) + len(self._stored) > MOST_LINKED:
            raise Refusal(_TOO_MANY)
        path = self.finder.find(link, note.folder)
        if link.is_picture:
            return self._picture(link, path, link.caption or ("" if shown else link.name))
        if link.is_attachment:
            return link.caption if shown else link.label or link.name
        planned = self._planning.get(path or "")
        key = mentions.key(link.name)
        is_a_name = key and not key.isdigit() and len(link.name) <= limits.NAME and not set(link.name) & set("[]|")
        if not is_a_name or (not planned and (path or Note(f"{link.name}.md").stated_number)):
            return link.label or link.name
        kind = (planned and planned.kind) or ("place" if link.after in _BEFORE_A_PLACE else "person")
        name, _ = self._linked.setdefault(compact(key), (link.name, kind))
        if planned and name not in self.described:
            self.described[name] = planned
            self._waiting.append(name)
        return links.mention(name, link.label or link.name)

    def _picture(self, link: Link, path: str | None, label: str) -> str:
        """A picture is an item of its own for each label, so that both are as secret as the text that holds them."""
        where = path or link.target
        if where not in self._stored:
            self._stored[where] = self._store(where, path)
        if (picture := self._stored[where]) is None:
            return link.caption
        slot, unnamed = (f"picture.{picture}.{digest(words)}" for words in (label, ""))
        if not link.caption and (unnamed in self._pictures or unnamed in self._imported):
            slot = unnamed
        if slot not in self._pictures:
            name = self._showing(slot) or self._free_name(label)
            self._pictures[slot] = name, picture
            self._linked[compact(mentions.key(name))] = name, "item"
        return links.mention(self._pictures[slot][0], "")

    def _store(self, where: str, path: str | None) -> str | None:
        try:
            if path is None:
                raise Refusal(_NO_PICTURE)
            image = pictures.scaled(self._files[path](pictures.MEGABYTES * 2**20 + 1), pictures.LARGE)
        except Refusal as refusal:
            self._batch.warnings.append(about(where[: limits.TITLE], refusal.message))
            return None
        return stored.put(self._batch.work.connection, self._batch.work.campaign.id, image)

    def _showing(self, slot: str) -> str | None:
        """The name of the item that an earlier import made for this picture."""
        facts = self._imported.action(slot).facts if slot in self._imported else ()
        subject = next((self._with_id(event.character) for event in facts if isinstance(event, Pictured)), None)
        return subject.name if subject else None

    def _free_name(self, label: str) -> str:
        words = "".join(letter for letter in label if letter not in "[]|")[:80]
        tried = (f"{words} (image{f' {n}' if n > 1 else ''})" if words else f"Illustration {n}" for n in count(1))
        return next(n for n in tried if compact(mentions.key(n)) not in self._linked and not self._called(n))

    def _planning_texts(self) -> Iterator[tuple[str, str]]:
        """A planning note may link to others in its turn."""
        while self._waiting:
            name = self._waiting.pop(0)
            note = self.described[name]
            if note.fault:
                raise Refusal(about(note.path, note.fault))
            self._batch.warnings += [about(note.path, warning) for warning in note.warnings]
            heading = f"# {note.title}\n" if note.title and compact(note.title) != compact(name) else ""
            yield name, self.link(heading + "".join(part.text for part in note.parts), note).strip()

    def _write(self, name: str, kind: str, *, hidden: bool) -> None:
        slot, line = f"lore.{digest(mentions.key(name))}", f"lore {quote(name)} kind={kind}"
        if hidden:
            self._try(name, slot, f"{line} hidden")
        else:
            self._show(name, slot, line)

    def _describe(self, name: str, text: str) -> None:
        if not text or (subject := self._called(name)) is None:
            return
        path, slot = self.described[name].path, f"text.{digest(mentions.key(name))}"
        before = descriptions.latest(self._batch.work.scope("gm"), [subject.id])[subject.id].for_gm
        if before == text or (before and self._imported.holds(slot, text)):
            self._batch.skipped += 1
            return
        if before and not self._imported.holds(slot, before):
            self._batch.warnings.append(about(path, _REPLACED(name=subject.name)))
        self._imported.record(path, slot, f"describe {quote(subject.name)} secret", text)

    def _is_ours(self, subject: AnyCharacter) -> bool:
        """Whether it is lore that notes made, and in which revealing shows nothing that the GM has added since."""
        slot = f"lore.{digest(mentions.key(subject.name))}"
        if not subject.is_lore or subject.fate or slot not in self._imported:
            return False
        written = descriptions.latest(self._batch.work.scope("gm"), [subject.id])[subject.id]
        return not written.description and (
            not written.picture or (subject.name, written.picture) in self._pictures.values()
        )

    def _called(self, name: str) -> AnyCharacter | None:
        """As a mention finds it: by a whole name, present or former, or by a first name or a surname."""
        work, key = self._batch.work, mentions.key(name)
        known = names.glossary(work.scope("gm"), [name])
        present = known.whole.get(key) or known.short.get(key)
        bearers = work.history.ever_called(present) if present else []
        return self._with_id(bearers[-1][0]) if bearers else None

    def _with_id(self, who: str) -> AnyCharacter | None:
        return self._batch.state.cast.get(who) or self._batch.work.history.shelf(END).get(who)
