"""Commands that bring files in."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from domain.text import Text
from journal.application import Journal
from journal.cli.app import Campaign, Json, command, print_json, progress, say, tr, warn
from journal.cli.shapes import told_json, told_line
from journal.importing import Report
from journal.importing.decoding import read_file, read_stream

DryRun = Annotated[
    bool,
    typer.Option(
        "--dry-run", help=tr("Show what would be recorded, and record nothing.", "Montrer sans rien enregistrer.")
    ),
]


@command("Record a file of lines, all or nothing.", "Enregistrer un fichier de lignes, tout ou rien.")
def record(
    campaign: Campaign,
    file: Annotated[
        str, typer.Argument(help=tr("A text file, or - for standard input.", "Un texte, ou - pour l’entrée standard."))
    ],
    dry_run: DryRun = False,
    json: Json = False,
) -> None:
    lines = read_stream(sys.stdin.buffer) if file == "-" else read_file(Path(file))
    with Journal() as journal, progress(Text("Recording", "Enregistrement")) as shown:
        report = journal.record(campaign, lines, dry_run=dry_run, progress=shown)
    _print_json(report) if json else _print(report)


def _print_json(report: Report) -> None:
    print_json(
        {
            "dry_run": report.dry_run,
            "recorded": report.recorded,
            "first": report.first,
            "skipped": report.skipped,
            "preview": [{"number": receipt.number, **told_json(receipt)} for receipt in report.preview],
            "warnings": [say(warning) for warning in report.warnings],
        }
    )


def _print(report: Report) -> None:
    if report.dry_run:
        for receipt in report.preview:
            print(f"{receipt.number}. {told_line(receipt)}")
        if report.recorded > len(report.preview):
            print("…")
    print(say(report.summary), flush=True)
    if report.first and not report.dry_run:
        undo = Text(
            "To undo the whole file, record: undo import {n}",
            "Pour annuler tout le fichier, enregistrez : annuler import {n}",
        )
        print(say(undo(n=report.first)), flush=True)
    warn(report.warnings)
