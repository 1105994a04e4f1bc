"""Records the pages of lore: each subject's texts, and the aliases and the portrait that its page gives it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from domain.model import mentions
from domain.model.names import compact, listing
from domain.notation.tokens import quote
from domain.text import Text
from journal.formats.note_plan import PlannedNote
from journal.importing.batch import Batch
from journal.importing.notes.accounts import passages, tidy
from journal.importing.notes.earlier import Imported, about, slot_of
from journal.importing.notes.sessions import NOTHING_LEFT
from journal.importing.notes.sharing import Sharing, is_within, sentences
from journal.importing.notes.subjects import Subjects
from projections import descriptions

LORE = Text(
    "a page of lore is yours until you show it", "une page d’univers vous est réservée, sauf si vous la montrez"
)
_ALSO_CALLED = Text(
    "other names, which players get with it: {names}", "autres noms, que les joueurs reçoivent avec le sien : {names}"
)
_REPLACED = Text(
    "It replaces a text about {name}. Your log keeps the earlier one.",
    "Cette note remplace un texte sur {name}. Votre journal garde le précédent.",
)


def slots(name: str) -> tuple[str, str]:
    """Those of the description, which players read, and of the GM's own text."""
    return slot_of("description", name), slot_of("text", name)


class Page:
    """The notes about one subject. There is most often one."""

    def __init__(
        self, lines: Sequence[PlannedNote], sharing: Sharing, subjects: Subjects, batch: Batch, imported: Imported
    ) -> None:
        self.name, self._lines, self._sharing = lines[0].title, lines, sharing
        self._subjects, self._batch, self._imported = subjects, batch, imported
        self._aliases: list[str] = []
        self.open = self._whole = self.replaced = ""
        """`replaced` is what players read before, if that changes or the GM's choices do."""

    def introduce(self, readable: str) -> None:
        """Players get a subject's aliases and portrait with it, so a page that is marked or kept gives neither.

        An alias is given only if the text that players may read holds both names.
        """
        notes = [one.note for one in self._sharing.notes if one.kept in (None, LORE)]
        aliases = [alias for note in notes for alias in note.aliases]
        self._subjects.introduce(self._lines, aliases)
        portrayed = next((note for note in notes if note.portrait), None)
        self._subjects.take_back(self.name, aliases, has_portrait=portrayed is not None)
        if not (aliases or portrayed):
            return
        if not self._batch.options.open and (subject := self._subjects.called(self.name)) and not subject.hidden:
            return
        read = mentions.find(readable, {mentions.key(one): one for one in [self.name, *aliases]}, {}) if aliases else []
        if self.name in (used := {mention.name for mention in read}):
            self._aliases = [alias for alias in aliases if alias in used and compact(alias) != compact(self.name)]
        self._subjects.adorn(self.name, self._aliases, portrayed)

    def link(self) -> None:
        whole, shown = list[str](), list[str]()
        for one in self._sharing.notes:
            heading = f"# {one.title.text}\n" if compact(one.title.text) not in ("", compact(self.name)) else ""
            whole.append(self._subjects.link(heading + "".join(piece.text for piece in one.body), one.note).strip())
            if not one.is_private:
                text = "".join(piece.text for piece in one.body if not piece.kept)
                shown.append(self._subjects.link(text, one.note, shown=True))
        self._whole, self.open = "\n\n".join(filter(None, whole)), tidy(shown)

    @property
    def read_by_players(self) -> list[str]:
        return [] if all(one.is_private for one in self._sharing.notes) else [f"[[{self.name}]]", self.open]

    def write(self) -> None:
        """Without `open`, players keep only the sentences that they had, and that the page still leaves open."""
        batch, imported, (for_players, for_gm) = self._batch, self._imported, slots(self.name)
        if (subject := self._subjects.called(self.name)) is None:
            return
        before, path, keys = batch.work.campaign.actions, self._lines[0].path, self._sharing.keys
        old, shown = descriptions.latest(batch.work.scope("gm"), [subject.id])[subject.id], self.open
        is_ours = imported.holds(for_players, old.description)
        if not batch.options.open and shown != old.description:
            given = " ".join(old.description.split()) if is_ours else ""
            shown = tidy(["".join(one for one in sentences(shown) if is_within(one, given))])
        if (is_ours and shown != old.description) or keys != imported.choices(for_players, for_gm):
            self.replaced = f"[[{self.name}]]\n\n{old.description * is_ours}"
        for slot, text, standing, secret in (
            (for_players, shown or NOTHING_LEFT * is_ours, old.description, ""),
            (for_gm, self._whole, old.for_gm, " secret"),
        ):
            if text and text != standing and not (standing and imported.holds(slot, text)):
                if standing and not imported.holds(slot, standing):
                    batch.warnings.append(about(path, _REPLACED(name=subject.name)))
                imported.record(path, slot, f"describe {quote(subject.name)}{secret}", text, keys)
        if keys != imported.choices(for_players, for_gm):  # They changed no text, and must hold all the same.
            imported.record(path, for_gm, f"describe {quote(subject.name)} secret", self._whole or NOTHING_LEFT, keys)
        batch.skipped += batch.work.campaign.actions == before

    def plan(self) -> Iterator[PlannedNote]:
        why = _ALSO_CALLED(names=listing(self._aliases)) if self._aliases else None
        for line, one in zip(self._lines, self._sharing.notes, strict=True):
            listed = () if one.is_private or not self._batch.options.open else passages(one, self._subjects)
            yield replace(line, id=one.id, kept=one.kept, why=why, passages=listed)
