"""Importing typed journals, spreadsheets, chats and notes."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from uuid import UUID

from domain.refusal import Refusal
from domain.text import Text
from journal.commands.report import Report
from journal.formats import limits
from journal.formats.decoding import decode, read_file
from journal.importing import batch, kinds, notes, typed, unread
from journal.importing.batch import Batch
from journal.importing.chat import discord, foundry, roll20
from journal.importing.chat.importer import import_messages
from journal.importing.imported_file import last_file
from journal.importing.options import NO_OPTIONS, Options, Order
from journal.importing.spreadsheet import grids
from journal.importing.spreadsheet.dates import AmbiguousDates
from journal.importing.spreadsheet.importer import import_grids
from journal.importing.spreadsheet.template import template
from journal.storage.store import Store
from journal.system.progress import Progress, no_progress

__all__ = [
    "AmbiguousDates",
    "Options",
    "Order",
    "Report",
    "import_bytes",
    "import_path",
    "last_file",
    "looks_typed",
    "record",
    "template",
]

_Importer = Callable[[Batch], None]


def record(
    store: Store,
    campaign: str | UUID,
    lines: str | bytes,
    *,
    name: str = "",
    dry_run: bool = False,
    options: Options = NO_OPTIONS,
    progress: Progress = no_progress,
) -> Report:
    """Records a typed journal: each line is one action, however often it has been recorded before."""
    if isinstance(lines, bytes) and kinds.of_bytes(lines) != "text":
        raise Refusal(unread.NOT_TYPED)
    text, warnings = decode(lines)
    kinds.check_typed(text)
    return batch.run(
        store,
        campaign,
        partial(typed.import_lines, text),
        warnings,
        dry_run=dry_run,
        options=options,
        progress=progress,
        name=name,
    )


def import_path(
    store: Store,
    campaign: str | UUID,
    file: Path,
    *,
    dry_run: bool = False,
    options: Options = NO_OPTIONS,
    progress: Progress = no_progress,
) -> Report:
    importer, warnings = _read_path(file, options)
    report = batch.run(
        store, campaign, importer, warnings, dry_run=dry_run, options=options, progress=progress, name=file.name
    )
    return _with_plan(report, importer)


def import_bytes(
    store: Store,
    campaign: str | UUID,
    data: bytes,
    *,
    name: str = "",
    dry_run: bool = False,
    options: Options = NO_OPTIONS,
    progress: Progress = no_progress,
) -> Report:
    """Imports what is new in a file. Its content says what it is; only a note needs its `name`."""
    importer, warnings = _read(data, name, options)
    report = batch.run(
        store, campaign, importer, warnings, dry_run=dry_run, options=options, progress=progress, name=name
    )
    return _with_plan(report, importer)


def _with_plan(report: Report, importer: _Importer) -> Report:
    return replace(report, plan=importer.plan) if isinstance(importer, notes.NotesImporter) else report


def _read_path(file: Path, options: Options) -> tuple[_Importer, tuple[Text, ...]]:
    # Unlike Path.is_dir, this never raises, and leaves a bad name for read_file to refuse.
    if os.path.isdir(file):  # noqa: PTH112
        kinds.check_folder(file)
        return notes.NotesImporter(notes.from_folder(file)), ()
    importer, warnings = _read(read_file(file), file.name, options, file)
    return importer, (*kinds.stale(file), *warnings)


def _read(data: bytes, name: str, options: Options, path: Path | None = None) -> tuple[_Importer, tuple[Text, ...]]:
    limits.check_size(len(data))
    kinds.check_name(name, data)
    match kinds.of_bytes(data):
        case "workbook":
            from journal.importing.spreadsheet import workbook

            return partial(import_grids, workbook.grids(data), options.dates), ()
        case "zipped notes":
            return notes.NotesImporter(notes.from_zip(data)), ()
    text, warnings = decode(data)
    match kinds.of_text(text, name):
        case "note":
            return notes.NotesImporter(notes.from_file(path) if path else notes.from_bytes(data, name)), ()
        case "foundry":
            return partial(_import_foundry, text), warnings
        case "roll20":
            return lambda batch: import_messages("roll20", roll20.messages(text, batch.remarks), batch), ()
        case "discord":
            return lambda batch: import_messages("discord", discord.messages(text, batch), batch), warnings
        case "table":
            return partial(import_grids, [grids.from_text(text)], options.dates), warnings


def _import_foundry(text: str, batch: Batch) -> None:
    import_messages("foundry", foundry.messages(text, batch.faults), batch)


def looks_typed(data: bytes) -> bool:
    """Whether pasted text is a typed journal, rather than a chat, a note or a table with headers."""
    try:
        text = decode(data).text
    except Refusal:
        return True
    return kinds.looks_typed(text)
