"""What notes link to: characters and lore that exist, new lore, and pictures."""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import count
from typing import cast

from domain import limits
from domain.model import mentions
from domain.model.action import END
from domain.model.names import compact
from domain.model.state import AnyCharacter, Kind
from domain.notation.tokens import quote
from domain.refusal import Refusal
from domain.secrets.hidden_names import HiddenNames, spellings_of
from domain.story.annotations import Summarised
from domain.story.events import AliasGiven
from domain.story.lore import Described, Pictured
from domain.text import Text
from journal.formats import pictures
from journal.formats.note_plan import PlannedNote
from journal.importing.batch import Batch
from journal.importing.notes import links
from journal.importing.notes.earlier import Imported, about, digest, slot_of
from journal.importing.notes.files import Files, is_note
from journal.importing.notes.links import Link
from journal.importing.notes.note import Note
from journal.storage import pictures as stored
from projections import annotations, descriptions, names
from projections.log import entries

_MOST_LINKED = 5_000
_TOO_MANY = Text(
    "These notes link to more than {n} names and pictures, which is the limit. Import fewer at a time.",
    "Ces notes renvoient à plus de {n} noms et images, ce qui dépasse la limite. Importez-en moins à la fois.",
)(n=_MOST_LINKED)
_NO_PICTURE = Text(
    "This picture is not among the files, and is left out. Import the folder or the zip that holds it too.",
    "Cette image n’est pas parmi les fichiers : elle est ignorée. Importez le dossier ou le zip qui la contient aussi.",
)
_STILL_KNOWN = Text(
    "The notes no longer name {name} to players, who keep its dossier: later play depends on it.",
    "Les notes ne nomment plus {name} aux joueurs, qui gardent son dossier : la suite de la partie en dépend.",
)
_PORTRAIT = Text("the portrait of {name}", "le portrait de {name}")
_UNSHOWN = Text("no note that comes in shows it", "aucune note importée ne l’affiche")
_NO_NOTE = Text("it is neither a note nor a picture", "ce n’est ni une note ni une image")
_UNREAD = Text("players read no words that show it", "les joueurs ne lisent aucun passage qui l’affiche")


def _portrait_slot(name: str, picture: str) -> str:
    return f"picture.{picture}.{digest(f'portrait {mentions.key(name)}')}"


def _alias_slot(subject: AnyCharacter, alias: str) -> str:
    return f"alias.{subject.id}.{digest(alias)}"


def _holds_another(name: str, names: Set[str]) -> int:
    """Its length in words, if one of these names is part of it."""
    words = name.split()
    parts = {" ".join(words[start:stop]) for stop in range(len(words) + 1) for start in range(stop)}
    return len(words) if names & (parts - {name}) else 0


class Subjects:
    """Link every text first, then `make` the lore: by then it is known which names players will read."""

    def __init__(self, files: Files, finder: links.Finder, batch: Batch, imported: Imported) -> None:
        self._files, self.finder, self._batch, self._imported = files, finder, batch, imported
        self._pages: dict[str, str] = {}
        """From the path of a page to the name of its subject."""
        self._aliases: dict[str, str] = {}
        """From a compact alias to that name."""
        self._changed: dict[str, PlannedNote] = {}
        """By name: the pages whose plan the GM changes in this import."""
        self._given: dict[str, Sequence[str]] = {}
        """By name: the aliases that a subject is to have."""
        self._portraits: dict[str, set[str]] = {}
        """By the path of a picture: the names of those whom it portrays."""
        self._linked: dict[str, tuple[str, str]] = {}
        """By compact name: its name, and the kind that it has if it is new."""
        self._stored: dict[str, str | None] = {}
        """By path: the hash under which a picture is stored, unless it can't be."""
        self._found: dict[tuple[str, int], AnyCharacter | None] = {}
        self._faults: dict[str, Text] = {}
        self._pictures: dict[str, tuple[str, str]] = {}
        """By slot: the name of the subject that shows a picture, and that picture's hash."""

    def introduce(self, lines: Sequence[PlannedNote], aliases: Iterable[str]) -> None:
        """A subject has these pages. A link to one of them, or to one of its aliases, mentions it."""
        line = next((line for line in lines if line.changed), lines[0])
        name, _ = self._linked.setdefault(compact(mentions.key(line.title)), (lines[0].title, line.becomes))
        self._pages |= {line.path: name for line in lines}
        self._aliases |= {compact(alias): name for alias in aliases}
        if line.path in self._imported.changed:
            self._changed[name] = line

    def adorn(self, name: str, aliases: Sequence[str], page: Note | None) -> None:
        """Gives a subject aliases, and the portrait on this page unless the GM has given it another."""
        self._given[name] = aliases
        path = self.finder.find(page.portrait, page.folder) if page and page.portrait else None
        if path and (picture := self._store(path, path)):
            had = (subject := self.called(name)) and self._written_of(subject).picture
            if not had or _portrait_slot(name, had) in self._imported:
                self._pictures[_portrait_slot(name, picture)] = name, picture
                self._portraits.setdefault(path, set()).add(name)

    def take_back(self, name: str, aliases: Sequence[str], *, has_portrait: bool) -> None:
        """Undoes the aliases and the portraits that notes gave a subject, and that its page no longer offers."""
        if not (subject := self.called(name)):
            return
        slots = [_alias_slot(subject, alias) for alias in subject.aliases if alias not in aliases]
        if not has_portrait:
            slots += [one for one in self._imported.slots("picture") if one == _portrait_slot(name, one.split(".")[1])]
        for slot in filter(self._imported.__contains__, reversed(slots)):
            try:
                self._imported.undo(slot)
            except Refusal as refusal:
                self._batch.warnings.append(about(name, refusal.message))

    def link(self, text: str, note: Note, *, shown: bool = False) -> str:
        """Where the text is `shown` to players, it gives no file's name."""
        return links.rewrite(text, lambda link: self._written(link, note, shown=shown))

    def make(self, open_texts: Sequence[str]) -> None:
        for name, line in self._changed.items():
            self._revise(name, line)
        # All are looked up before any is made, or the place Orlave would be taken for the new Count Orlave.
        found = [(name, kind, self.called(name)) for name, kind in self._linked.values()]
        shown = self._shown_by(open_texts, new={name for name, _, subject in found if subject is None})
        # What players are to know comes first, and a name before those that hold it: neither is then hidden.
        found.sort(key=lambda one: (one[0] not in shown, one[0] in shown and _holds_another(one[0], shown)))
        for name, kind, subject in self._batch.each(found):
            if subject is None:
                self._write(name, kind, hidden=name not in shown)
            elif subject.hidden and name in shown and self._is_ours(subject):
                self._show(name, f"reveal.{subject.id}", f"reveal {quote(f'[[{subject.name}]]')}")
        for slot, (name, picture) in self._pictures.items():
            if self.called(name) and not self._showing(slot):
                self._imported.record(name, slot, f"picture {quote(name)} picture={picture}")
        for name, aliases in self._given.items():
            subject = self.called(name) if aliases else None
            for alias in aliases:
                if subject and (slot := _alias_slot(subject, alias)) not in self._imported:
                    self._try(name, slot, f"sheet {quote(f'[[{subject.name}]]')} alias={quote(alias)}")

    def _shown_by(self, texts: Sequence[str], new: Set[str]) -> set[str]:
        """The names that players will read whole, as in “au Havre”. A text that will be held shows none.

        A first name alone shows nobody, so it holds its text, unless another text gives the whole name.
        """
        spelt = {name: cast(Kind, kind) for name, kind in self._linked.values()}
        whole = {mentions.key(name): name for name in spelt}
        short = {key: name for name in spelt for key in mentions.keys(name, "place")}
        read = {
            text: {one.name for one in mentions.find(mentions.without_targets(text), whole, short) if one.name}
            for text in texts
            if text and not self.secrets_in(text)
        }
        while True:
            shown = set[str]().union(*read.values())
            if shown == spelt.keys():
                return shown
            known = (one for name in shown for one in spellings_of(name, spelt[name], known=True))
            unknown = (one for name in new - shown for one in spellings_of(name, spelt[name], known=False))
            hidden = HiddenNames(self._batch.work.history, known, unknown)
            if not (held := [text for text in read if hidden.within(text)]):
                return shown
            for text in held:
                del read[text]

    def other_files(self, *, all: bool) -> Iterator[PlannedNote]:
        """The plan's lines for what is no note. Without `all`, only for the pictures that were shown."""
        showing = {picture: name for name, picture in self._pictures.values()}
        known = {picture for name, picture in self._pictures.values() if (one := self.called(name)) and not one.hidden}
        for path in self._files:
            if (picture := self._stored.get(path)) and picture in showing:
                name = min(self._portraits.get(path) or [showing[picture]])
                why = _PORTRAIT(name=name) if path in self._portraits else None
                kept = None if picture in known else _UNREAD
                yield PlannedNote(path=path, becomes="picture", title=name, why=why, kept=kept)
            elif not is_note(path) and (all or path in self._stored):
                why = self._faults.get(path, _UNSHOWN if Link(path, "", "").is_picture else _NO_NOTE)
                yield PlannedNote(path=path, becomes="nothing", why=why)

    def _revise(self, name: str, line: PlannedNote) -> None:
        """Lore that an earlier import made takes the name and the kind that the GM has just given its page."""
        was = links.name_of(line.path)
        subject = self.called(name) or (self.called(was) if slot_of("lore", was) in self._imported else None)
        if subject and subject.is_lore:
            said = [f"kind={line.becomes}"] * (subject.kind != line.becomes)
            said += [f"name={quote(name)}"] * (not self.called(name))
            if said:
                self._try(name, f"sheet.{subject.id}", f"sheet {quote(f'[[{subject.name}]]')} {' '.join(said)}")

    def secrets_in(self, text: str) -> list[str]:
        """The hidden names in a text, other than those of lore that notes made, which opening them reveals."""
        return self._not_ours(self.hidden_in(text))

    def _not_ours(self, hidden: Iterable[str]) -> list[str]:
        return [name for name in hidden if not ((one := self.called(name)) and self._is_ours(one))]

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

    def hide_again(self, replaced: Sequence[str], pages: Sequence[str]) -> None:
        """Hides the lore and pictures that players knew only from words of notes that they no longer read."""
        if not any(replaced):
            return
        read = [*annotations.latest(self._batch.work.scope("gm"), Summarised).values(), *pages]
        of_notes = self._imported.numbers()
        for name in sorted(self._named_in(replaced) - self._named_in(read)):
            subject = self.called(name)
            if not subject or subject.hidden or (slot := slot_of("lore", name)) not in self._imported:
                continue
            told = entries.about(self._batch.work.scope("gm"), subject.id)
            if any(entry.number not in of_notes and (entry.revealed or not entry.secret) for entry in told):
                continue
            try:
                self._hide(subject, slot, [entry.number for entry in told if not entry.secret])
            except Refusal:
                self._batch.warnings.append(_STILL_KNOWN(name=name))

    def _hide(self, subject: AnyCharacter, slot: str, in_the_open: Sequence[int]) -> None:
        """Undoes what notes gave it in the open, and corrects what showed it. Its picture is then given again."""
        imported, name, picture = self._imported, subject.name, self._written_of(subject).picture
        showing = [one for one in imported.slots("picture") if one.split(".")[1] == picture]
        for number in reversed(in_the_open):
            facts = self._batch.work.history.action(number).facts
            if any(isinstance(one, Described | Pictured | AliasGiven) and one.character == subject.id for one in facts):
                imported.undo_action(number)
        if (revealing := f"reveal.{subject.id}") in imported:
            imported.undo(revealing)
        else:
            imported.amend(slot, f"lore {quote(name)} kind={subject.kind} hidden")
        for undone in (one for one in showing if one not in imported):
            imported.record(name, undone, f"picture {quote(name)} picture={picture}")

    def _named_in(self, texts: Sequence[str]) -> set[str]:
        read = mentions.without_targets("\n\n".join(texts))
        return {
            mention.name for mention in names.glossary(self._batch.work.scope("gm"), [read]).find(read) if mention.name
        }

    def _written(self, link: Link, note: Note, *, shown: bool) -> str:
        if len(self._linked) + len(self._stored) > _MOST_LINKED:
            raise Refusal(_TOO_MANY)
        path = self.finder.find(link, note.folder)
        if link.is_picture and self._pages.get(note.path) in self._portraits.get(path or "", ()):
            return link.caption
        if link.is_picture:
            return self._picture(link, path, link.caption or ("" if shown else link.name))
        if link.is_attachment:
            return link.caption if shown else link.label or link.name
        words, key = link.label or link.name, compact(mentions.key(link.name))
        if path:
            return links.mention(self._pages[path], words) if path in self._pages else words
        if not links.is_a_name(link.name) or Note(f"{link.name}.md").stated_number:
            return words
        if key not in self._linked and key in self._aliases:
            return links.mention(self._aliases[key], words)
        return links.mention(self._linked.setdefault(key, (link.name, link.likely_kind))[0], words)

    def _picture(self, link: Link, path: str | None, label: str) -> str:
        """A picture is an item of its own for each label, so that both are as secret as the text that holds them."""
        if (picture := self._store(path or link.target, path)) is None:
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
        if where not in self._stored:
            self._stored[where] = None
            try:
                if path is None:
                    raise Refusal(_NO_PICTURE)
                image = pictures.scaled(self._files[path](pictures.MEGABYTES * 2**20 + 1), pictures.LARGE)
            except Refusal as refusal:
                self._faults[where] = refusal.message
                self._batch.warnings.append(about(where[: limits.TITLE], refusal.message))
            else:
                self._stored[where] = stored.put(self._batch.work.connection, self._batch.work.campaign.id, image)
        return self._stored[where]

    def _showing(self, slot: str) -> str | None:
        """The name of the item that an earlier import made for this picture."""
        facts = self._imported.action(slot).facts if slot in self._imported else ()
        subject = next((self._with_id(event.character) for event in facts if isinstance(event, Pictured)), None)
        return subject.name if subject else None

    def _free_name(self, label: str) -> str:
        words = "".join(letter for letter in label if letter not in "[]|")[:80]
        tried = (f"{words} (image{f' {n}' if n > 1 else ''})" if words else f"Illustration {n}" for n in count(1))
        return next(n for n in tried if compact(mentions.key(n)) not in self._linked and not self.called(n))

    def _write(self, name: str, kind: str, *, hidden: bool) -> None:
        slot, line = slot_of("lore", name), f"lore {quote(name)} kind={kind}"
        if hidden:
            self._try(name, slot, f"{line} hidden")
        else:
            self._show(name, slot, line)

    def _is_ours(self, subject: AnyCharacter) -> bool:
        """Whether it is lore that notes made, and in which revealing shows nothing that the GM has added since."""
        if not subject.is_lore or subject.fate or slot_of("lore", subject.name) not in self._imported:
            return False
        written = self._written_of(subject)
        return (
            (not written.description or self._imported.holds(slot_of("description", subject.name), written.description))
            and (not written.picture or (subject.name, written.picture) in self._pictures.values())
            and set(subject.aliases) <= set(self._given.get(subject.name, ()))
        )

    def _written_of(self, subject: AnyCharacter) -> descriptions.Written:
        return descriptions.latest(self._batch.work.scope("gm"), [subject.id])[subject.id]

    def called(self, name: str) -> AnyCharacter | None:
        """As a mention finds it: by a whole name, present or former, or by a first name or a surname."""
        asked = name, self._batch.work.campaign.actions
        if asked not in self._found:
            self._found[asked] = self._look_up(name)
        return self._found[asked]

    def _look_up(self, name: str) -> AnyCharacter | None:
        work, key = self._batch.work, mentions.key(name)
        known = names.glossary(work.scope("gm"), [name])
        present = known.whole.get(key) or known.short.get(key)
        bearers = work.history.ever_called(present) if present else []
        return self._with_id(bearers[-1][0]) if bearers else None

    def _with_id(self, who: str) -> AnyCharacter | None:
        return self._batch.state.cast.get(who) or self._batch.work.history.shelf(END).get(who)
