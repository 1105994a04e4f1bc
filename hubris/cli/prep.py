"""The commands `prep` and `play`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from domain.refusal import Refusal
from domain.text import Text
from hubris.cli.app import Audience, Campaign, Json, command, opened, print_json, print_table, tr
from hubris.cli.imports import print_report

_TITLE = tr("The item’s title.", "Le titre de la préparation.")
_UNDO = Text("To take it all back, record: undo", "Pour tout annuler, enregistrez : annuler")


@command(
    "List what is prepared, or keep some lines under a title.",
    "Lister ce qui est préparé, ou garder des lignes sous un titre.",
)
def prep(
    campaign: Campaign,
    title: Annotated[str | None, typer.Argument(help=_TITLE)] = None,
    file: Annotated[
        str | None,
        typer.Argument(help=tr("A text file, or - for standard input.", "Un texte, ou - pour l’entrée standard.")),
    ] = None,
    audience: Audience = "gm",
    json: Json = False,
) -> None:
    from journal.formats.decoding import read_file, read_stream

    if audience != "gm":
        raise Refusal(
            Text(
                "Prep is the GM’s alone: it has no players’ version.",
                "Les préparations sont réservées au MJ : elles n’ont pas de version pour les joueurs.",
            )
        )
    if title is not None and file is None:
        raise Refusal(
            Text(
                "Give the file of lines after the title, or - for standard input.",
                "Donnez le fichier de lignes après le titre, ou - pour l’entrée standard.",
            )
        )
    lines = b"" if file is None else read_stream(sys.stdin.buffer) if file == "-" else read_file(Path(file))
    with opened() as journal:
        items = journal.prep(campaign, title, lines)
    if json:
        print_json([{"title": item.title, "lines": item.lines, "played": item.played} for item in items])
    elif items:
        headers = [tr("Title", "Titre"), "Actions", tr("Played", "Joué")]
        print_table(headers, ((item.title, len(item.lines), item.played) for item in items))
    else:
        print(
            tr(
                "Nothing is prepared. Give a title and a file of lines.",
                "Rien n’est préparé. Donnez un titre et un fichier de lignes.",
            )
        )


@command("Record a prepared item, all or nothing.", "Enregistrer un élément préparé, tout ou rien.")
def play(campaign: Campaign, title: Annotated[str, typer.Argument(help=_TITLE)], json: Json = False) -> None:
    with opened() as journal:
        report = journal.play(campaign, title)
    print_report(report, json=json, undo=_UNDO)
