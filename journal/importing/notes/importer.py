"""Sorts notes into game sessions and planning notes, and records them with what they link to."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from domain.model.names import listing
from domain.refusal import Refusal
from domain.text import Text, joined
from journal.formats.limits import check_size
from journal.formats.note_plan import PlannedNote
from journal.importing.batch import Batch
from journal.importing.notes import sessions
from journal.importing.notes.accounts import Account, Standing, Teller
from journal.importing.notes.earlier import Imported, about
from journal.importing.notes.embeds import Embeds
from journal.importing.notes.files import Files, is_note
from journal.importing.notes.note import MOST_BYTES, Note, read
from journal.importing.notes.sharing import Choices, Sharing
from journal.importing.notes.subjects import Subjects
from journal.importing.spreadsheet.dates import DateReader

_NO_SESSION = Text(
    "No Markdown note here tells a game session. Put its number in the file’s name, as in “Session 3.md”, or start it "
    "with the heading “# Session 3”. A note marked as prep starts none.",
    "Aucune note Markdown ne raconte ici une séance. Mettez son numéro dans le nom du fichier, comme « Séance 3.md », "
    "ou commencez-la par le titre « # Séance 3 ». Une note marquée prépa n’en commence aucune.",
)
_SAME_NUMBER = Text(
    "These notes all have the number {n}, and make one game session: {paths}. If they should not, rename one.",
    "Ces notes portent toutes le numéro {n}, et forment une seule séance : {paths}. Sinon, renommez-en une.",
)
_UNLINKED = Text(
    "These notes are left out, since they tell no game session and none links to them: {paths}",
    "Ces notes sont ignorées, car elles ne racontent aucune séance et aucune n’y renvoie : {paths}",
)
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
        """What its last run opened to players."""

    def __call__(self, batch: Batch) -> None:
        batch.offers.add("open")
        notes = {note.path: note for note in _read_all(self._files)}
        imported, choices = Imported(batch), Choices(batch.options)
        numbered = _sessions_in(list(notes.values()), batch, imported)
        told = {note.path: note for group in numbered.values() for note in group}
        planning = {path: note for path, note in notes.items() if path not in told}
        placed = sessions.place({number: group[0].path for number, group in numbered.items()}, batch, imported)
        subjects = Subjects(self._files, planning, batch, imported)
        embeds = Embeds(notes, subjects.finder)
        dates = DateReader([note.date for note in told.values()], batch.options.dates)
        standings = sessions.standings(placed, batch, imported)
        accounts, keys, plan = dict[int, Account](), dict[int, set[str]](), list[PlannedNote]()
        private, tellers = set[int](), dict[int, Teller]()
        for number, standing in standings.items():
            group = [(note, embeds.parts(note)) for note in numbered[number]]
            sharing = Sharing(
                group,
                number,
                choices,
                imported.choices(*sessions.slots(number), sessions.aside(number)),
                standing.given,
            )
            tellers[number] = teller = Teller(
                sharing.notes, _date(numbered[number][0], dates, batch), standing, subjects
            )
            keys[number] = sharing.keys
            if batch.options.open:
                accounts[number] = _without_hidden_title(teller, teller.opened(), subjects.secrets_in, batch)
            else:
                accounts[number] = teller.private(was_opened=sessions.was_opened(number, standing, imported))
            if all(one.is_private for one in sharing.notes):
                private.add(number)
        choices.check_all_used()
        waiting = sessions.unplayed(placed, private, batch)
        for link, note in embeds.quoted:
            subjects.link(link, note)
        subjects.make(_read_by_players(accounts.values(), subjects) if batch.options.open else "")
        for number in batch.each(list(placed)):
            account, held = accounts[number], list[str]()
            if batch.options.open:
                # The lore that was just made may be hidden too.
                account = accounts[number] = _without_hidden_title(tellers[number], account, subjects.hidden_in, batch)
                held = subjects.hidden_in(account.open)
            if number in waiting:
                sessions.set_aside(number, account, keys[number], batch, imported)
            else:
                sessions.write(
                    number,
                    placed[number],
                    account,
                    keys[number],
                    standings[number],
                    batch,
                    imported,
                    opens=batch.options.open and number not in private,
                    is_held=bool(held),
                )
            if batch.options.open:
                is_held = held and imported.is_held(sessions.slots(number)[0])
                plan += tellers[number].plan(placed[number], _HELD(names=listing(held)) if is_held else None)
        subjects.hide_again(_replaced(standings, accounts))
        if unused := planning.keys() - {note.path for note in subjects.described.values()} - embeds.whole:
            batch.warnings.append(_UNLINKED(paths=listing(sorted(unused))))
        if batch.options.open:
            batch.warnings += _kept_whole(plan)
        elif (
            batch.work.campaign.actions >= batch.first
            and placed.keys() - waiting
            and not any(account.open for account in accounts.values())
        ):
            batch.warnings.append(_PRIVATE)
        self.plan = tuple(plan)


def _sessions_in(notes: Sequence[Note], batch: Batch, imported: Imported) -> dict[int, list[Note]]:
    numbered = _by_number(notes, imported)
    if not numbered:
        raise Refusal(joined([*(about(n.path, n.fault) for n in notes[:5] if n.fault), _NO_SESSION], "\n"))
    told = [note for group in numbered.values() for note in group]
    if faults := [about(note.path, note.fault) for note in told if note.fault]:
        raise Refusal(joined(faults[:20], "\n"))
    batch.warnings += [about(note.path, warning) for note in told for warning in note.warnings]
    batch.warnings += [
        _SAME_NUMBER(n=n, paths=listing(note.path for note in group)) for n, group in numbered.items() if group[1:]
    ]
    return numbered


def _read_all(files: Files) -> list[Note]:
    notes, size = [], 0
    for path in sorted(filter(is_note, files), key=lambda path: path.rpartition(".")[0]):
        data = files[path](MOST_BYTES)
        check_size(size := size + len(data))
        notes.append(read(path, data))
    return notes


def _by_number(notes: Sequence[Note], imported: Imported) -> dict[int, list[Note]]:
    """Where some notes say that they are game sessions, a bare number counts only in their folders."""
    folders = {note.folder for note in notes if note.stated_number is not None and not note.is_prep}
    found: dict[int, list[Note]] = {}
    for note in sorted(notes, key=lambda note: (note.is_prep, bool(note.marks))):
        number = note.stated_number
        if number is None and (not folders or note.folder in folders):
            number = note.likely_number
        # Next week's prep starts nothing. But a note that players were given may have been marked as prep since.
        if number is not None and (number in found or not note.is_prep or sessions.slots(number)[0] in imported):
            found.setdefault(number, []).append(note)
    return found


def _date(note: Note, dates: DateReader, batch: Batch) -> str:
    try:
        return note.date and dates.read(note.date)
    except Refusal as refusal:
        batch.warnings.append(about(note.path, refusal.message))
        return ""


def _without_hidden_title(
    teller: Teller, account: Account, hidden_in: Callable[[str], list[str]], batch: Batch
) -> Account:
    """A title can't be held, so one that names something hidden is kept back."""
    if not (names := hidden_in(account.title)):
        return account
    teller.keep_title(_NAMES_HIDDEN(names=listing(names)))
    batch.warnings.append(about(account.path, _TITLE_KEPT(names=listing(names))))
    return teller.opened()


def _read_by_players(accounts: Iterable[Account], subjects: Subjects) -> str:
    """A summary that will be held shows none of its lore or pictures."""
    texts = (text for account in accounts for text in (account.title, account.open))
    return "\n\n".join(text for text in texts if not subjects.secrets_in(text))


def _replaced(standings: Mapping[int, Standing], accounts: Mapping[int, Account]) -> str:
    """The players' summaries that this import changes, as they were."""
    return "\n\n".join(old.summary for number, old in standings.items() if old.summary != accounts[number].open)


def _kept_whole(plan: Sequence[PlannedNote]) -> list[Text]:
    paths = [note.path for note in plan if note.kept]
    one = Text("This note stays yours alone: {paths}", "Cette note vous reste réservée : {paths}")
    many = Text("These notes stay yours alone: {paths}", "Ces notes vous restent réservées : {paths}")
    return [(many if paths[1:] else one)(paths=listing(paths))] if paths else []
