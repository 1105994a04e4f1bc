"""From grids to rows whose cells are known by their column."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from domain.deciding.decide import names as cast_names
from domain.model.names import matching
from domain.model.state import AnyState
from domain.refusal import Refusal
from domain.story.verbs import TO
from domain.text import Text, joined, normalise, quoted
from journal.formats.cells import is_blank, is_date, whole
from journal.formats.columns import Column, Layout, column_called, is_for_the_gm, is_header, is_secretive, layout, names
from journal.formats.faults import Where
from journal.importing.batch import Batch
from journal.importing.spreadsheet import named_columns, yes_or_no
from journal.importing.spreadsheet.grids import Grid, GridRow

_FREE_TEXT = (Column.NOTE, Column.GM_NOTE)
_NAMES = (Column.CHARACTER, Column.TARGET)
_JUDGED = (Column.FIGHT, Column.ROUND, Column.AGAINST, Column.SENTENCE, Column.NOTATION)
"""Columns that only the rules have a use for."""
_NOT_TOLD = {
    *(Column.SESSION, Column.DATE, Column.SCENARIO, Column.SCENE, Column.FIGHT, Column.ROUND),
    *(Column.NUMBER, Column.AGAINST, Column.SENTENCE, Column.SECRET, Column.GM_NOTE),
}
"""Columns that are no part of a row's own action."""
_FOOTER = re.compile(r"(?:grand |sub-?|sous-)?tota(?:ls?|ux)(?: general)?\s*:?")
_FIGURE = re.compile(r"[-+0-9 .,%]+")
_ERROR = re.compile(r"#(?:DIV/0!|REF!|NAME\?|NOM ?\?|VALUE!|VALEUR!|NUM!|NOMBRE!|#{3,})")
_FAILED = Text(
    "Column {n} shows the spreadsheet’s error {cell} instead of a value. Type that cell again.",
    "La colonne {n} montre l’erreur de tableur {cell} au lieu d’une valeur. Retapez cette cellule.",
)
_ROLL_SHEET = Text(
    "Is it a sheet of rolls with its own headers?", "Est-ce un relevé de jets avec ses propres en-têtes ?"
).with_remedy(
    typed=Text(
        'Name its columns, as in --column "Total Value=Total", and log it unjudged with --unjudged.',
        'Nommez ses colonnes, comme --column "Résultat=Total", et notez-le sans le juger avec --unjudged.',
    ),
    on_screen=Text(
        "Say what each column is, and tick “Log without judging”.",
        "Indiquez ce que contient chaque colonne, et cochez « Noter sans juger ».",
    ),
)
_OUR_EXPORT = Text(
    "This is an export from Hubris, whose rows can’t be logged unjudged. Import it as it is.",
    "Ceci est un export de Hubris, dont les lignes ne peuvent être notées sans être jugées. Importez-le tel quel.",
)
_DATE_FOR_DICE = Text(
    "Its dice have become a date, as Excel does with 4-5 or 4/5. Type them again as 4+5.",
    "Ses dés sont devenus une date, comme Excel le fait de 4-5 ou 4/5. Retapez-les sous la forme 4+5.",
)
_SUMS = Text("It adds up the rows above, and is left out.", "Elle totalise les lignes du dessus, et est ignorée.")
_NO_HEADER = Text(
    "No row of headers is found. Name at least two columns, such as Session, Date, Character, Action, Trait, Dice "
    "and Note, or start from the template. A journal typed one action a line goes in with: hubris record",
    "Aucune ligne d’en-têtes n’est trouvée. Nommez au moins deux colonnes, comme Séance, Date, Personnage, Action, "
    "Trait, Dés et Note, ou partez du modèle. Un journal tapé à raison d’une action par ligne s’importe avec : "
    "hubris record",
).or_on_screen(Text("No row of headers is recognised.", "Aucune ligne d’en-têtes n’est reconnue."))
_FOR_PLAYERS = Text(
    "This is the players’ export, which lacks the sheets and dice needed to play it again. Import the GM’s export.",
    "Ceci est l’export des joueurs, sans les fiches ni les dés qu’il faut pour le rejouer. Importez l’export du MJ.",
)
_SHEET_LEFT_OUT = Text(
    "The sheet {name} is left out: it is hidden, or has no row of headers.",
    "La feuille {name} est ignorée : elle est masquée, ou n’a pas de ligne d’en-têtes.",
)
_COLUMNS_LEFT_OUT = Text(
    "Unknown columns are left out: {names}. To bring one in, give it a header from the template, or name it with "
    "--column.",
    "Des colonnes inconnues sont ignorées : {names}. Pour en importer une, donnez-lui un en-tête du modèle, ou "
    "nommez-la avec --column.",
).or_on_screen(
    Text(
        "These columns are left out: {names}. To bring one in, say what it is.",
        "Ces colonnes sont ignorées : {names}. Pour en importer une, indiquez ce qu’elle contient.",
    )
)
_MAY_BE_SECRET = Text(
    "{label} may mean that what is under it is secret. Add a column Secret, with yes on each row that players must "
    "not see, and no on the others.",
    "{label} signifie peut-être que ce qui suit est secret. Ajoutez une colonne Secret, avec oui sur chaque ligne que "
    "les joueurs ne doivent pas voir, et non sur les autres.",
)
_HIDDEN = Text(
    "What the workbook hides, by a filter too, comes in as secret. To let players read a row or a column, unhide it.",
    "Ce que le classeur masque, même par un filtre, est importé comme secret. Pour que les joueurs lisent une ligne ou une "
    "colonne, affichez-la.",
)
_GM_SHEET = Text(
    "The sheet {name} comes in as secret, but for rows with no in the column Secret.",
    "La feuille {name} est importée comme secrète, sauf les lignes qui ont non dans la colonne Secret.",
)
_ABOVE = Text("It is above the headers, and is left out.", "Elle est au-dessus des en-têtes, et donc ignorée.")
_STRAY = Text(
    "Column {n} holds something and has no header. Name that column, or put quotes around a cell that holds the "
    "separator.",
    "La colonne {n} est remplie mais n’a pas d’en-tête. Nommez-la, ou mettez entre guillemets la cellule qui contient "
    "le séparateur.",
)


@dataclass(frozen=True)
class Row:
    where: Where
    cells: Mapping[Column, str]
    """The cells that are not empty."""
    arguments: Mapping[str, str]
    """By header: the cells of columns named after an argument, such as Bonus."""
    layout: Layout
    hidden: bool = False
    """The workbook hides the whole row, or has it on a sheet for the GM."""
    hidden_columns: Collection[Column] = ()
    partly_hidden: bool = False
    """Something that its action would tell is in a hidden column."""

    def __getitem__(self, column: Column) -> str:
        return self.cells.get(column, "")

    def hidden_cast(self, state: AnyState) -> list[bool]:
        """For each character that the row names, whether they are hidden from players. Empty if nobody is."""
        if not any(character.hidden for character in state.cast.values()):
            return []
        named = (matching(self[column], cast_names(state)) for column in _NAMES if self[column])
        return [state.cast[who].hidden for found in named for who in found]

    def labelled(self, column: Column) -> str:
        """The cell after the file's own header for it, or nothing if it is empty."""
        at = self.layout.columns.get(column)
        return self[column] if at is None or not self[column] else f"{self.layout.headers[at]}: {self[column]}"


def rows_of(grids: Sequence[Grid], batch: Batch) -> list[Row]:
    named, sheets = named_columns.resolved(batch.options.columns, grids), list[tuple[str, list[Row]]]()
    for grid in grids:
        header = None if grid.hidden else grid.header(named)
        if header is not None:
            sheets.append((grid.name, list(_rows(grid, header, named, batch))))
        elif grid.lines and not _is_comment(grid.lines[0]):
            batch.warnings.append(_SHEET_LEFT_OUT(name=quoted(grid.name)))
    if not sheets:
        raise Refusal(joined([_NO_HEADER, _ROLL_SHEET], "\n"))
    evenings = batch.options.unjudged and len(sheets) > 1
    return [row for name, rows in sheets for row in (_evening(name, rows) if evenings else rows)]


def _evening(name: str, rows: list[Row]) -> list[Row]:
    """One of several sheets is a game session under its own name, unless its rows name theirs or have dates."""
    if any(row[Column.SESSION] or row[Column.DATE] for row in rows):
        return rows
    return [replace(row, cells={**row.cells, Column.SESSION: name}) for row in rows]


def _rows(grid: Grid, header: int, named: Mapping[str, Column | None], batch: Batch) -> Iterator[Row]:
    lines, labels = grid.lines, [grid.name]
    for line in lines[:header]:
        labels += line.cells[1:]
        if sum(map(bool, line.cells)) > 2:
            batch.remarks.add(line.where, _ABOVE)
    columns = _layout(lines[header], named, batch)
    if columns.columns.keys().isdisjoint([Column.SECRET, Column.GM_NOTE]) and (
        label := next(filter(is_secretive, labels), None)
    ):
        raise Refusal(_MAY_BE_SECRET(label=quoted(label[:40])))
    if for_the_gm := is_for_the_gm(grid.name):
        batch.warnings.append(told := _GM_SHEET(name=quoted(grid.name)))
        batch.faults.hints.append(told)
    tables: list[tuple[Layout, list[GridRow]]] = [(columns, [])]
    for line in lines[header + 1 :]:
        if line.cells == columns.headers or _is_comment(line):
            continue
        if _is_other_header(line, columns):
            columns = _layout(line, named, batch)
            tables.append((columns, []))
            continue
        if _is_footer(line, columns):
            batch.remarks.add(line.where, _SUMS)
            continue
        tables[-1][1].append(line)
        with batch.faults.at(line.where):
            row = _row(line, columns)
            if line.hidden or grid.hidden_columns:
                row = _with_hidden(row, line, grid.hidden_columns, batch)
            if for_the_gm and not row[Column.SECRET]:
                row = replace(row, hidden=True)
            if is_date(row[Column.DICE]) and not row[Column.NOTATION]:
                if not batch.options.unjudged:
                    raise Refusal(_DATE_FOR_DICE)
                batch.remarks.add(line.where, _DATE_FOR_DICE)
            if row.cells.keys() - {Column.NUMBER} or row.arguments:
                yield row
    for columns, below in tables:
        yes_or_no.ask(columns, below, named)


def _with_hidden(row: Row, line: GridRow, positions: Collection[int], batch: Batch) -> Row:
    """A hidden note becomes a GM note. Any other hidden cell that players would read makes the row secret."""
    columns = row.layout
    held = {**dict.fromkeys(columns.dice, Column.DICE), **dict.fromkeys(columns.arguments.values(), Column.OPTIONS)}
    held |= dict.fromkeys(columns.notes, Column.NOTE) | {at: column for column, at in columns.columns.items()}
    hidden = {held[at] for at, cell in enumerate(line.cells) if at in positions and at in held and not is_blank(cell)}
    if Column.KEY in columns.columns:  # In our own export, the other cells only repeat the Notation.
        hidden &= {Column.NOTE}
    elif Column.NOTE in hidden and normalise(row[Column.ACTION]) != "note" and not row[Column.NOTATION]:
        aside = " — ".join(filter(None, [row[Column.NOTE], row[Column.GM_NOTE]]))
        kept = {column: cell for column, cell in row.cells.items() if column is not Column.NOTE}
        row, hidden = replace(row, cells=kept | {Column.GM_NOTE: aside}), hidden - {Column.NOTE}
    if (line.hidden or not held.keys().isdisjoint(positions)) and _HIDDEN not in batch.warnings:
        batch.warnings.append(_HIDDEN)
        batch.faults.hints.append(_HIDDEN)
    return replace(row, hidden=line.hidden, hidden_columns=hidden, partly_hidden=not hidden <= _NOT_TOLD)


def _layout(header: GridRow, named: Mapping[str, Column | None], batch: Batch) -> Layout:
    found = layout(header.cells, batch.game, named)
    if {Column.SENTENCE, Column.AGAINST} <= found.columns.keys() and Column.NOTATION not in found.columns:
        raise Refusal(_FOR_PLAYERS)
    if Column.KEY not in found.columns:
        batch.offers |= {"columns", "unjudged"}
    if batch.options.unjudged:
        if Column.KEY in found.columns:
            raise Refusal(_OUR_EXPORT)
        found.unknown += [header.cells[found.columns.pop(column)] for column in _JUDGED if column in found.columns]
        found.unknown += [name for name in found.arguments if not names(TO, name)]
        found.arguments = {name: at for name, at in found.arguments.items() if names(TO, name)}
    left_out = _COLUMNS_LEFT_OUT(names=joined(quoted(name[:40]) for name in found.unknown))
    if found.unknown and left_out not in batch.warnings:
        batch.warnings.append(left_out)
        batch.faults.hints.append(left_out)
    foreign = found.unknown or not {"action", "notation"} & set(map(normalise, header.cells))
    if foreign and not batch.options.unjudged and _ROLL_SHEET not in batch.faults.hints:
        batch.faults.hints.append(_ROLL_SHEET)
    return found


def _is_other_header(line: GridRow, columns: Layout) -> bool:
    """Tables that were pasted one under the other need not have the same columns."""
    return sum(cell in columns.headers for cell in line.cells if cell) > 3 and is_header(line.cells)


def _is_footer(line: GridRow, columns: Layout) -> bool:
    """The word Total, alone or before figures."""
    at = next(at for at, cell in enumerate(line.cells) if cell)
    free_text = (*columns.notes, *(columns.columns.get(column) for column in _FREE_TEXT))
    figures = (_FIGURE.fullmatch(cell) for cell in line.cells[at + 1 :] if cell)
    return at not in free_text and bool(_FOOTER.fullmatch(normalise(line.cells[at]))) and all(figures)


def _is_comment(line: GridRow) -> bool:
    return len(line.cells) == 1 and line.cells[0].startswith(("# ", "```"))


def _row(line: GridRow, columns: Layout) -> Row:
    headers = columns.headers
    for at, cell in enumerate(line.cells):
        # A data frame writes its row numbers in a first column with no header.
        if cell and (at >= len(headers) or not headers[at]) and not (at == 0 and cell.isdigit()):
            raise Refusal(_STRAY(n=at + 1))
        if _ERROR.fullmatch(cell) and at in columns.columns.values() and Column.KEY not in columns.columns:
            raise Refusal(_FAILED(n=at + 1, cell=cell[:20]))
    cells = [*line.cells, *[""] * len(headers)]
    faces = "+".join(whole(cells[at]) for at in columns.dice if not is_blank(cells[at]))
    notes = " — ".join(
        cells[at] if column_called(headers[at]) is Column.NOTE else f"{headers[at]}: {cells[at]}"
        for at in columns.notes
        if cells[at]
    )
    return Row(
        line.where,
        ({Column.DICE: faces} if faces else {})
        | ({Column.NOTE: notes} if notes else {})
        | {
            column: cells[at]
            for column, at in columns.columns.items()
            if not is_blank(cells[at])
            or (column in _FREE_TEXT and cells[at])
            or (column in _NAMES and cells[at].isalpha())
        },
        {header: cells[at] for header, at in columns.arguments.items() if not is_blank(cells[at])},
        columns,
    )
