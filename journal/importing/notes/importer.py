"""Imports notes in three steps: read the files, guess a plan, and carry it out."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from domain.model.names import compact, listing
from domain.refusal import Refusal
from domain.text import Text
from journal.formats.limits import check_size
from journal.formats.note_plan import PlannedNote
from journal.importing.batch import Batch
from journal.importing.notes import links, pages, sessions
from journal.importing.notes.accounts import Account, Teller
from journal.importing.notes.earlier import Imported, about
from journal.importing.notes.embeds import Embeds
from journal.importing.notes.files import Files, is_note
from journal.importing.notes.guess import Guess
from journal.importing.notes.note import MOST_BYTES, Note, read
from journal.importing.notes.sharing import Choices, Sharing, Source
from journal.importing.notes.subjects import Subjects

Key = TypeVar("Key", bound=Hashable)
_LISTED = 20
_NO_NOTE = Text(
    "There is no Markdown note (.md) here. Choose the folder that holds your notes.",
    "Il n’y a ici aucune note Markdown (.md). Choisissez le dossier qui contient vos notes.",
)
_NOT_OPEN = Text("notes come in for you alone", "les notes importées vous sont réservées")
_LEFT_OUT = Text("Left out, as the plan says: {paths}", "Notes ignorées, comme le dit le plan : {paths}")
_PRIVATE = Text(
    "These notes are for the GM alone: players see neither them nor their game sessions.",
    "Ces notes sont réservées au MJ : les joueurs ne voient ni elles ni leurs séances.",
).with_remedy(
    typed=Text(
        "To see what players would read of them, add --open --dry-run.",
        "Pour voir ce que les joueurs en liraient, ajoutez --open --dry-run.",
    ),
    on_screen=Text(
        "To share them, tick “Players may read these notes or messages”, now or when you import them again.",
        "Pour les partager, cochez « Les joueurs peuvent lire ces notes ou messages », à cet import ou au suivant.",
    ),
)
_NAMES_HIDDEN = Text("it names something hidden: {names}", "cela nomme quelque chose de caché : {names}")
_HELD = Text(
    "held until you reveal it from the log, since this summary names something hidden: {names}",
    "retenu jusqu’à ce que vous le révéliez depuis le journal, car ce récit nomme quelque chose de caché : {names}",
)
_TITLE_KEPT = Text(
    "Players don’t get its title, which names something hidden: {names}.",
    "Les joueurs ne voient pas son titre, qui nomme quelque chose de caché : {names}.",
)


class NotesImporter:
    def __init__(self, files: Files) -> None:
        self._files = files
        self.plan: tuple[PlannedNote, ...] = ()
        """What its last run made of each file."""

    def __call__(self, batch: Batch) -> None:
        batch.offers.add("open")
        notes, finder, imported = _read(self._files), links.Finder(self._files), Imported(batch)
        plan = Guess(notes, finder, batch, imported).plan()
        done = _Run(plan, notes, Subjects(self._files, finder, batch, imported), batch, imported).carry_out()
        self.plan = tuple(sorted(done, key=lambda line: (0, line.order) if line.session else (1, line.path)))


def _read(files: Files) -> dict[str, Note]:
    notes, size = {}, 0
    for path in sorted(filter(is_note, files), key=lambda path: path.rpartition(".")[0]):
        data = files[path](MOST_BYTES)
        check_size(size := size + len(data))
        notes[path] = read(path, data)
    if not notes:
        raise Refusal(_NO_NOTE)
    return notes


class _Run:
    """Every text is linked before anything is recorded: by then it is known which names players will read."""

    def __init__(
        self,
        plan: Sequence[PlannedNote],
        notes: Mapping[str, Note],
        subjects: Subjects,
        batch: Batch,
        imported: Imported,
    ) -> None:
        self._notes, self._subjects, self._batch, self._imported = notes, subjects, batch, imported
        self._opens, self._choices = batch.options.open, Choices(batch.options)
        self._embeds = Embeds(notes, subjects.finder)
        self._left_out = [line for line in plan if line.becomes == "nothing"]
        self._told = _grouped(plan, lambda line: line.order)
        lore = [line for line in plan if line.becomes not in ("session", "nothing")]
        self._lore = _grouped(lore, lambda line: compact(line.title))

    def carry_out(self) -> list[PlannedNote]:
        """Gives the plan back, with what players read of each file."""
        batch, subjects = self._batch, self._subjects
        tellers = self._tellers()
        lore = self._pages("\n\n".join(teller.readable for teller in tellers.values()))
        self._choices.check_all_used(line.path for line in self._left_out)
        accounts = {order: self._account(order, teller) for order, teller in tellers.items()}
        for page in lore:
            page.link()
        texts = [text for account in accounts.values() for text in (account.title, account.open)]
        texts += [text for page in lore for text in page.read_by_players]
        subjects.make(texts if self._opens else [])
        for page in batch.each(lore):
            page.write()
        done = [*self._write(tellers, accounts), *(line for page in lore for line in page.plan())]
        replaced = [
            one.standing.summary for order, one in tellers.items() if one.standing.summary != accounts[order].open
        ]
        subjects.hide_again(
            [*replaced, *(page.replaced for page in lore)], [t for p in lore for t in p.read_by_players]
        )
        self._imported.keep_changes(", ".join(batch.options.plan))
        self._warn(done, is_shared=any(account.open for account in accounts.values()))
        done += subjects.other_files(all=len(self._notes) > 1)
        if not self._opens:
            done = [replace(line, kept=line.kept or _NOT_OPEN) if line.becomes != "nothing" else line for line in done]
        return [*done, *self._left_out]

    def _sources(self, lines: Sequence[PlannedNote], *, titled: bool) -> list[Source]:
        notes = [(self._notes[line.path], line) for line in lines]
        self._batch.warnings += [about(note.path, warning) for note, _ in notes for warning in note.warnings]
        return [Source(note, line.title if titled else note.heading, self._embeds.parts(note)) for note, line in notes]

    def _tellers(self) -> dict[int, Teller]:
        tellers = {}
        placed = {order: lines[0].session or 0 for order, lines in self._told.items()}
        for order, standing in sessions.standings(placed, self._batch, self._imported).items():
            keys = self._imported.choices(*sessions.slots(order), sessions.aside(order))
            sharing = Sharing(self._sources(self._told[order], titled=True), order, self._choices, keys, standing.given)
            tellers[order] = Teller(self._told[order], sharing, standing, self._subjects)
        return tellers

    def _pages(self, readable: str) -> list[pages.Page]:
        found = []
        for name, lines in self._lore.items():
            keys = self._imported.choices(*pages.slots(lines[0].title))
            sharing = Sharing(
                self._sources(lines, titled=False), name, self._choices, keys, "", unless_shown=pages.LORE
            )
            found.append(pages.Page(lines, sharing, self._subjects, self._batch, self._imported))
            found[-1].introduce(readable)
        return found

    def _account(self, order: int, teller: Teller) -> Account:
        if self._opens:
            return self._without_hidden_title(teller, teller.opened(), self._subjects.secrets_in)
        return teller.private(was_opened=sessions.was_opened(order, teller.standing, self._imported))

    def _without_hidden_title(self, teller: Teller, account: Account, hidden_in: Callable[[str], list[str]]) -> Account:
        """A title can't be held, so one that names something hidden is kept back."""
        if not (names := hidden_in(account.title)):
            return account
        teller.keep_title(_NAMES_HIDDEN(names=listing(names)))
        self._batch.warnings.append(about(account.path, _TITLE_KEPT(names=listing(names))))
        return teller.opened()

    def _write(self, tellers: Mapping[int, Teller], accounts: dict[int, Account]) -> Iterator[PlannedNote]:
        batch, imported = self._batch, self._imported
        # A private note starts none of the latest game sessions, which may not be played yet.
        last = max([batch.state.stage.session, *(one.session for one in tellers.values() if not one.is_private)])
        for order in batch.each(list(tellers)):
            teller, held = tellers[order], list[str]()
            if self._opens:  # The lore that was just made may be hidden too.
                accounts[order] = self._without_hidden_title(teller, accounts[order], self._subjects.hidden_in)
                held = self._subjects.hidden_in(accounts[order].open)
            if teller.session > last:
                sessions.set_aside(order, accounts[order], teller.keys, batch, imported)
            else:
                sessions.write(order, teller, accounts[order], batch, imported, is_held=bool(held))
            is_held = held and imported.is_held(sessions.slots(order)[0])
            yield from teller.plan(_HELD(names=listing(held)) if is_held else None, with_passages=self._opens)

    def _warn(self, done: Sequence[PlannedNote], *, is_shared: bool) -> None:
        batch = self._batch
        if self._left_out:
            batch.warnings.append(_LEFT_OUT(paths=_listed(self._left_out)))
        if self._opens and (kept := [line for line in done if line.kept and line.becomes == "session"]):
            one = Text("This note stays yours alone: {paths}", "Cette note vous reste réservée : {paths}")
            many = Text("These notes stay yours alone: {paths}", "Ces notes vous restent réservées : {paths}")
            batch.warnings.append((many if kept[1:] else one)(paths=_listed(kept)))
        has_begun = any(line.session and line.session <= batch.state.stage.session for line in done)
        if not self._opens and not is_shared and has_begun and batch.work.campaign.actions >= batch.first:
            batch.warnings.append(_PRIVATE)


def _grouped(lines: Iterable[PlannedNote], key: Callable[[PlannedNote], Key | None]) -> dict[Key, list[PlannedNote]]:
    groups: dict[Key, list[PlannedNote]] = {}
    for line in lines:
        if (one := key(line)) is not None:
            groups.setdefault(one, []).append(line)
    return groups


def _listed(lines: Sequence[PlannedNote]) -> str:
    return listing(line.path for line in lines[:_LISTED]) + "…" * (len(lines) > _LISTED)
