"""Imports a spreadsheet: skips the rows that the campaign has, and records the others in order."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from domain.games.registry import DEFINE, redefining
from domain.notation import parser
from domain.refusal import Refusal
from domain.text import Text, normalise
from journal.formats import cells
from journal.formats.columns import Column
from journal.formats.faults import Remarks, Where
from journal.importing.batch import Batch
from journal.importing.options import Order
from journal.importing.spreadsheet import likeness, remembered, unjudged
from journal.importing.spreadsheet.annotation_rows import AnnotationRows
from journal.importing.spreadsheet.dates import DateReader
from journal.importing.spreadsheet.earlier_rows import EarlierRows, RowAction
from journal.importing.spreadsheet.grids import Grid
from journal.importing.spreadsheet.implied_lines import ImpliedLines, session_line
from journal.importing.spreadsheet.likeness import Fields
from journal.importing.spreadsheet.mended_sessions import MendedSessions
from journal.importing.spreadsheet.row_importer import RowImporter
from journal.importing.spreadsheet.row_keys import EXPORTED, RowKeys, content_of
from journal.importing.spreadsheet.row_to_line import title_in
from journal.importing.spreadsheet.rows import Row, rows_of

_OUT_OF_ORDER = Text(
    "It is new, above rows that were imported before, and goes at the end of the log. To have it in its place, undo "
    "that import first.",
    "Elle est nouvelle, au-dessus de lignes déjà importées, et se place à la fin du journal. Pour l’avoir à sa place, "
    "annulez d’abord cet import.",
)


def import_grids(grids: Sequence[Grid], order: Order | None, batch: Batch) -> None:
    remembered.complete(grids, batch)
    _SpreadsheetImporter(rows_of(grids, batch), order, batch).run()


class _SpreadsheetImporter:
    def __init__(self, rows: Sequence[Row], order: Order | None, batch: Batch) -> None:
        self._rows, self._batch = rows, batch
        self._dates = DateReader((row[Column.DATE] for row in rows if row[Column.DATE] and not row[Column.KEY]), order)
        self._first_row = content_of(rows[0]) if rows else []
        self._implied, self._row_importer = ImpliedLines(batch.remarks), RowImporter(batch)
        self._keys = RowKeys(self._implied, self._first_row)
        self._mended, self._earlier = MendedSessions(batch), EarlierRows(batch)
        self._annotations = AnnotationRows(batch, self._row_importer.numbers)
        self._edited: dict[str, int] = {}
        """The keys that are new only because the sheet was edited, each with the number of its action."""
        self._exported: set[str] = set()
        self._added: list[Where] = []
        self._marked_secret: dict[int, Where] = {}
        self._session_due: str | None = None
        """The key of a game session that only hidden rows have reached so far."""

    def run(self) -> None:
        batch = self._batch
        if self._earlier and not batch.options.again:
            self._edited = self._earlier.recognise(list(self._steps()))
        for row in batch.each(self._rows):
            with batch.faults.at(row.where):
                self._take(row)
        self._earlier.make_secret(self._marked_secret)
        if mended := self._mended.found():
            batch.looks_imported(mended)

    def _steps(self) -> Iterator[RowAction]:
        """Reads the file through without recording it. A faulty row is passed over, and refused in its turn."""
        implied, known = ImpliedLines(Remarks()), self._batch.known
        keys, new_session = RowKeys(implied, self._first_row), False
        for row in self._rows:
            if EXPORTED.fullmatch(row[Column.KEY]):
                implied.skip(row)
                continue
            with suppress(Refusal):
                heading, day = (implied.session, implied.day), self._day(row)
                lines = self._lines_before(row, implied, day)
                of_lines = [(keys.next(normalise(line)), line) for line in lines]
                own = keys.next(content_of(row))
                if heading != (implied.session, implied.day):
                    new_session = (of_lines[0][0] if of_lines else own) not in known
                if aside := row[Column.GM_NOTE]:
                    of_lines.append((keys.next(aside), f"note -- {aside}"))
                steps = [(key, {} if key in known else self._row_importer.fields_of(line)) for key, line in of_lines]
                steps.insert(len(lines), (own, {} if own in known else self._fields(row, day)))
                yield from (RowAction(row.where, key, it, new_session) for key, it in steps if it or key in known)

    def _fields(self, row: Row, day: str) -> Fields:
        if self._batch.options.unjudged:
            chat, note = unjudged.read(row)
            return likeness.of_logged(chat, note) if note or chat.rolls else {}
        return self._row_importer.fields(row, day)

    def _day(self, row: Row) -> str:
        return self._dates.read(row[Column.DATE]) if row[Column.DATE] and not row[Column.KEY] else ""

    def _has(self, key: str) -> bool:
        return key in self._batch.known or key in self._edited

    def _take(self, row: Row) -> None:
        day, secret = self._day(row), _is_secret(row)
        exported = self._exported_key(row)
        key = exported or self._record_implied(row, day)
        if self._has(key):
            self._batch.skipped += 1
            self._row_importer.numbers[row[Column.NUMBER]] = self._edited.get(key) or self._batch.known[key]
            # Hiding a row that came in open is no word to take it back: old rows are hidden to tidy a sheet.
            number = self._edited.get(key) or self._earlier.number_of(key)
            if number and not exported and _is_marked_secret(row):
                self._marked_secret[number] = row.where
            for where in self._added:
                self._batch.remarks.add(where, _OUT_OF_ORDER)
            self._added.clear()
        elif exported and self._defines_in_vain(row):
            self._batch.skip(key)
        elif self._batch.options.unjudged:
            if unjudged.log(row, key, self._batch, secret=secret):
                self._added.append(row.where)
        elif annotation := self._annotations.command(row):
            self._annotations.record(row, annotation, key, secret=secret)
            self._added.append(row.where)
        elif self._row_importer.record(row, day, key, secret=secret):
            self._added.append(row.where)
        self._annotations.follow(row)
        if row[Column.GM_NOTE] and not self._has(aside := self._keys.next(row[Column.GM_NOTE])):
            self._batch.record(row.where, f"note secret -- {row[Column.GM_NOTE]}", aside)

    def _defines_in_vain(self, row: Row) -> bool:
        """An export opens with its first definition. The campaign that it came from has no use for it, nor one that has it."""
        game, campaign = self._batch.game, self._batch.work.campaign
        if game.definition is None or self._verb(row) != DEFINE:
            return False
        in_force = redefining(game, game.definition) == f"{DEFINE} -- {row[Column.NOTE]}"
        return in_force or row[Column.KEY] == str(campaign.id)

    def _exported_key(self, row: Row) -> str | None:
        """Our own export spells out its sessions and scenes. A row copied within it is another row."""
        key = row[Column.KEY]
        if not EXPORTED.fullmatch(key):
            return None
        self._implied.skip(row)
        if key in self._exported:
            return self._batch.key(key)
        self._exported.add(key)
        return key

    def _record_implied(self, row: Row, day: str) -> str:
        """Records what the row's columns imply, and gives its key."""
        heading = self._implied.session, self._implied.day
        lines = [(line, self._keys.next(normalise(line))) for line in self._lines_before(row, self._implied, day)]
        if heading != (self._implied.session, self._implied.day):
            heading, self._session_due = (self._implied.session, self._implied.day), None
        for line, key in lines:
            if line.startswith("session") and not self._has(key):
                self._session_due = key
            elif line.startswith("session") and self._batch.options.unjudged:
                self._mended.started.add(heading)
        if self._session_due and not row.hidden:
            self._start_session(row, day, self._session_due)
        for line, key in lines:
            if not line.startswith("session") and not self._has(key):
                self._batch.record(row.where, line, key)
        key = self._keys.next(content := content_of(row))
        self._mended.follow((self._implied.session, self._implied.day), row.where, row[Column.SESSION], content, key)
        return key

    def _start_session(self, row: Row, day: str, key: str) -> None:
        """Players read a game session's title and date, so it takes them only from cells that are in sight."""
        title = "" if Column.SESSION in row.hidden_columns else title_in(row[Column.SESSION])
        self._session_due = None
        self._batch.record(row.where, session_line(title, "" if Column.DATE in row.hidden_columns else day), key)

    def _lines_before(self, row: Row, implied: ImpliedLines, day: str) -> list[str]:
        if self._batch.options.unjudged:
            return implied.before(row, day, None, secret=_is_secret(row) or unjudged.is_secret(row, self._batch))
        unseen = _is_secret(row) or self._row_importer.names_only_hidden(row)
        return implied.before(row, day, self._verb(row), secret=unseen)

    def _verb(self, row: Row) -> str | None:
        with suppress(Refusal):
            return parser.read(row[Column.NOTATION] or row[Column.ACTION], self._batch.game.verbs).verb.key
        return None


def _is_marked_secret(row: Row) -> bool:
    return cells.ticked(row[Column.SECRET], Column.SECRET.header.en)


def _is_secret(row: Row) -> bool:
    return _is_marked_secret(row) or row.hidden or row.partly_hidden
