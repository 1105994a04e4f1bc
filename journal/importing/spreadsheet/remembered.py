"""What the GM said of a spreadsheet's columns holds for the next that has the same headers."""

from collections.abc import Sequence
from dataclasses import replace

from domain.text import Text, joined, quoted
from journal.formats import limits, source_keys
from journal.formats.columns import column_called, spelling
from journal.importing.batch import Batch, digest
from journal.importing.options import Options
from journal.importing.spreadsheet.grids import Grid
from journal.importing.spreadsheet.named_columns import Heading, headings
from projections.actions import ActionIndex

_AS_BEFORE = Text(
    "As for the last sheet with these headers: {said}.", "Comme pour le dernier tableau à ces en-têtes : {said}."
)
_LEFT_OUT = Text("{header} is left out", "la colonne {header} est ignorée")
_HOLDS = Text("{header} is {column}", "{header} est {column}")
_UNJUDGED = Text("the rows are logged without judging", "les lignes sont notées sans être jugées")


def said_before(index: ActionIndex, found: Sequence[Heading]) -> Options:
    """Its columns go by the `spelling` of their headers. An import that was undone has said nothing."""
    said = source_keys.recalled(_topic(found), (source for _, _, source in index.sources())) or {}
    return Options(columns=said.get("columns", {}), unjudged=said.get("unjudged", False))


def complete(grids: Sequence[Grid], batch: Batch) -> None:
    """Adds to the batch's options what was said before and not now, and has it remember the whole."""
    found, now = headings(grids, {}), batch.options
    before, said = said_before(batch.work.history.index, found), set(map(spelling, now.columns))
    columns = {
        heading.header: before.columns[name]
        for heading in headings(grids, before.columns)
        if (name := spelling(heading.header)) in before.columns and name not in said
    }
    unjudged = bool(now.unjudged is None and before.unjudged)
    if told := [*(_told(*pair) for pair in columns.items()), *([_UNJUDGED] if unjudged else [])]:
        batch.warnings.append(as_before := _AS_BEFORE(said=joined(told)))
        batch.faults.hints.append(as_before)
    batch.options = now = replace(now, columns={**columns, **now.columns}, unjudged=unjudged or bool(now.unjudged))
    if now.columns or now.unjudged or before.unjudged:
        spelt = {spelling(header): field for header, field in now.columns.items()}
        batch.remembered[_topic(found)] = {"columns": spelt, "unjudged": now.unjudged}


def _topic(found: Sequence[Heading]) -> str:
    return digest("columns", *sorted(spelling(heading.header) for heading in found[: limits.COLUMNS]))


def _told(header: str, field: str) -> Text:
    column, header_quoted = column_called(field), quoted(header[:40])
    return _HOLDS(header=header_quoted, column=column.header) if column else _LEFT_OUT(header=header_quoted)
