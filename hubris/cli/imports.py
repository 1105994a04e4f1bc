"""The commands `record`, `import` and `template`."""

import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

import typer

from domain.games.registry import DEFAULT, game_for
from domain.refusal import Refusal
from domain.text import Text, joined, normalise, quoted
from hubris.cli.app import LANGUAGE, Campaign, Json, command, opened, print_json, progress, say, tr, warn
from hubris.cli.campaigns import Rules, System
from hubris.cli.output import told_json, told_line
from journal.formats.note_plan import BECOMES, Becomes, Change, PlannedNote

if TYPE_CHECKING:
    from journal.importing import Report

_UNDO_FILE = Text(
    "To undo the whole file, record: undo import {n}", "Pour annuler tout le fichier, enregistrez : annuler import {n}"
)
_SESSION = Text("game session {n}", "séance {n}")
_ORDER = Text("order {n}", "ordre {n}")
_OPEN, _YOURS, _CHANGED = Text("open", "ouvert"), Text("the GM’s", "au MJ"), Text("changed by you", "modifié par vous")
_FIELDS = {"order": "order", "ordre": "order", "title": "title", "titre": "title", "date": "date"}
_TO_CHANGE = Text(
    'To change a line, add --plan "PATH=place", with the path of a note or a folder. After = goes session, person, '
    "place, item, faction, thread, nothing, order:3, title:The quay or date:2026-03-14.",
    'Pour changer une ligne, ajoutez --plan "CHEMIN=lieu", avec le chemin d’une note ou d’un dossier. Après = vient '
    "séance, figurant, lieu, objet, faction, intrigue, ignoré, ordre:3, titre:Le quai ou date:2026-03-14.",
)
_KEPT = Text("Kept back: {why}", "Réservé au MJ : {why}")
_LEGEND = Text(
    "Players would read each + passage, and no - passage. To change that, add --keep or --show, with a passage’s code "
    "or the path of a note or a folder.",
    "Les joueurs liraient les passages +, et aucun passage -. Pour changer cela, ajoutez --keep ou --show, avec le code "
    "d’un passage ou le chemin d’une note ou d’un dossier.",
)
DryRun = Annotated[
    bool,
    typer.Option(
        "--dry-run", help=tr("Show what would be recorded, and record nothing.", "Montrer sans rien enregistrer.")
    ),
]
Again = Annotated[
    bool,
    typer.Option(
        "--again",
        help=tr("Record it though it looks already imported.", "L’enregistrer même s’il semble déjà importé."),
    ),
]
Before = Annotated[
    bool,
    typer.Option(
        "--before",
        help=tr(
            "Put earlier history before the game sessions that it precedes.",
            "Placer des parties plus anciennes avant les séances déjà enregistrées.",
        ),
    ),
]


@command("Record a file of lines, all or nothing.", "Enregistrer un fichier de lignes, tout ou rien.")
def record(
    campaign: Campaign,
    file: Annotated[
        str, typer.Argument(help=tr("A text file, or - for standard input.", "Un texte, ou - pour l’entrée standard."))
    ],
    dry_run: DryRun = False,
    again: Again = False,
    before: Before = False,
    json: Json = False,
) -> None:
    from journal.formats.decoding import read_file, read_stream

    lines = read_stream(sys.stdin.buffer) if file == "-" else read_file(Path(file))
    with opened() as journal, progress(Text("Recording", "Enregistrement")) as shown:
        report = journal.record(campaign, lines, dry_run=dry_run, again=again, before=before, progress=shown)
    print_report(report, json=json)


@command(
    "Bring in a spreadsheet, a chat or notes, all or nothing.",
    "Importer un tableur, des messages ou des notes, tout ou rien.",
    name="import",
)
def import_file(
    campaign: Campaign,
    file: Annotated[
        str,
        typer.Argument(
            help=tr(
                ".csv, .tsv, .xlsx, messages.db, .json, .html, .md, .zip, or a folder of notes.",
                ".csv, .tsv, .xlsx, messages.db, .json, .html, .md, .zip, ou un dossier de notes.",
            )
        ),
    ],
    dry_run: DryRun = False,
    dates: Annotated[
        Literal["day-first", "month-first"] | None,
        typer.Option(help=tr("How to read 01/02/2026.", "Comment lire 01/02/2026.")),
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(
            help=tr(
                "What a column holds, as in Who=Character. Repeat it for each.",
                "Ce que contient une colonne, comme Qui=Personnage. À répéter pour chacune.",
            )
        ),
    ] = None,
    unjudged: Annotated[
        bool | None,
        typer.Option(
            "--unjudged/--judged",
            help=tr("Log the rows, and change no sheet.", "Consigner les lignes sans modifier aucune fiche."),
        ),
    ] = None,
    open: Annotated[
        bool,
        typer.Option(
            "--open",
            help=tr(
                "Let players read the notes or the Discord channel. With --dry-run, see first what they would read.",
                "Laisser les joueurs lire les notes ou le salon Discord. Avec --dry-run, voir d’abord ce qu’ils liraient.",
            ),
        ),
    ] = False,
    show: Annotated[
        list[str] | None,
        typer.Option(
            help=tr(
                "With --open, show players a note, a folder or a passage that is kept back: its path, or its code.",
                "Avec --open, montrer aux joueurs une note, un dossier ou un passage réservé : son chemin, ou son code.",
            )
        ),
    ] = None,
    keep: Annotated[
        list[str] | None,
        typer.Option(
            help=tr(
                "Keep a note, a folder or a passage for yourself: its path, or its code.",
                "Vous réserver une note, un dossier ou un passage : son chemin, ou son code.",
            )
        ),
    ] = None,
    plan: Annotated[
        list[str] | None,
        typer.Option(
            help=tr(
                "Change what a note or a folder becomes, as in Towns=place. --dry-run prints the plan.",
                "Changer ce que devient une note ou un dossier, comme Bourgs=lieu. --dry-run affiche le plan.",
            )
        ),
    ] = None,
    follow: Annotated[
        bool,
        typer.Option(
            "--follow",
            help=tr(
                "Correct the messages that have changed since they were imported.",
                "Corriger les messages qui ont changé depuis leur import.",
            ),
        ),
    ] = False,
    again: Again = False,
    before: Before = False,
    json: Json = False,
) -> None:
    with opened() as journal, progress(Text("Importing", "Import")) as shown:
        report = journal.import_file(
            campaign,
            file,
            dry_run=dry_run,
            dates=dates,
            columns=_columns(column or []),
            unjudged=unjudged,
            open=open,
            show=show or (),
            keep=keep or (),
            plan=_changes(plan or []),
            follow=follow,
            again=again,
            before=before,
            progress=shown,
        )
    print_report(report, json=json)


def _columns(pairs: list[str]) -> dict[str, str]:
    """The column given to each header. A header may itself hold an equals sign, so the last one divides."""
    if wrong := [pair for pair in pairs if "=" not in pair]:
        unclear = Text(
            "{pair} doesn’t say what the column holds. Write its header, =, then what it is: --column Who=Character",
            "{pair} ne dit pas ce que contient la colonne. Écrivez son en-tête, =, puis sa nature : --column "
            "Qui=Personnage",
        )
        raise Refusal(unclear(pair=quoted(wrong[0])))
    return {header.strip(): column.strip() for header, column in (pair.rsplit("=", 1) for pair in pairs)}


def _changes(pairs: list[str]) -> dict[str, Change]:
    """From `Towns=place` and `quay.md=order:3`. A path may itself hold an equals sign, and so may a title."""
    kinds = {normalise(word): kind for kind in get_args(Becomes) for word in (kind, *BECOMES[kind])}
    changes: dict[str, Change] = {}
    for pair in pairs:
        given = re.fullmatch(rf"(.*?)=\s*({'|'.join(_FIELDS)})\s*:(.*)", pair, re.IGNORECASE)
        path, _, kind = pair.rpartition("=")
        said: dict[str, Any] = {"becomes": kinds.get(normalise(kind.strip())) if "=" in pair else None}
        if given:
            path, field, value = given[1], _FIELDS[given[2].lower()], given[3].strip()
            said = {field: value if field != "order" else int(value) if re.fullmatch("[0-9]{1,6}", value) else None}
        if None in said.values():
            unclear = Text("{pair} is no change to the plan.", "{pair} n’est pas un changement du plan.")
            raise Refusal(joined([unclear(pair=quoted(pair)), _TO_CHANGE], " "))
        changes[path.strip()] = replace(changes.get(path.strip(), Change()), **said)
    return changes


@command("Write an empty spreadsheet to fill in and import.", "Écrire un tableur vide, à remplir puis à importer.")
def template(
    file: Annotated[str, typer.Argument(help=".xlsx, .csv")], system: System = DEFAULT, rules: Rules = None
) -> None:
    path, ending = Path(file), Path(file).suffix.lower()
    if ending not in (".xlsx", ".csv"):
        raise Refusal(Text("End the name with .xlsx or .csv.", "Terminez le nom par .xlsx ou .csv."))
    from journal import importing
    from journal.formats import definitions
    from journal.formats.decoding import read_file

    game = game_for(definitions.read(read_file(rules)) if rules else system)
    data = importing.template(game, LANGUAGE, "csv" if ending == ".csv" else "xlsx")
    try:
        with path.open("xb") as out:
            out.write(data)
    except FileExistsError:
        there = Text("{path} already exists. Choose another name.", "{path} existe déjà. Choisissez un autre nom.")
        raise Refusal(there(path=quoted(file))) from None
    except OSError:
        failed = Text(
            "{path} can’t be written. Check that its folder exists, and that you may write there.",
            "Impossible d’écrire {path}. Vérifiez que son dossier existe et que vous pouvez y écrire.",
        )
        raise Refusal(failed(path=quoted(file))) from None
    print(say(Text("The template is in {path}.", "Le modèle est dans {path}.")(path=quoted(file))))


def print_report(report: "Report", *, json: bool, undo: Text = _UNDO_FILE) -> None:
    _print_json(report) if json else _print(report, undo)


def _print_json(report: "Report") -> None:
    print_json(
        {
            "dry_run": report.dry_run,
            "recorded": report.recorded,
            "first": report.first,
            "skipped": report.skipped,
            "preview": [
                {"number": receipt.number, "secret": receipt.number in report.secrets, **told_json(receipt)}
                for receipt in report.preview
            ],
            "warnings": [say(warning) for warning in report.warnings],
            "offers": sorted(report.offers),
            "plan": [
                {
                    "id": note.id,
                    "path": note.path,
                    "becomes": note.becomes,
                    "order": note.order,
                    "session": note.session,
                    "title": note.title,
                    "date": note.date,
                    "why": note.why and say(note.why),
                    "changed": note.changed,
                    "kept": note.kept and say(note.kept),
                    "passages": [{"id": p.id, "text": p.text, "kept": p.kept and say(p.kept)} for p in note.passages],
                }
                for note in report.plan
            ],
        }
    )


def _planned(note: PlannedNote) -> Text:
    what = _SESSION(n=note.session) if note.session else BECOMES[note.becomes]
    told = [
        what,
        _ORDER(n=note.order) if note.order != note.session else "",
        note.title and quoted(note.title),
        note.date,
    ]
    whose = "" if note.becomes == "nothing" else _YOURS if note.kept else _OPEN
    return joined([*told, whose, note.why or "", _CHANGED if note.changed else ""], ", ")


def _print_plan(plan: Sequence[PlannedNote]) -> None:
    for note in plan:
        print("\n" * (bool(note.passages) or note is plan[0]) + f"{note.path} → {say(_planned(note))}")
        if note.kept and note.passages:
            print(f"  {say(_KEPT(why=note.kept))}")
        for passage in note.passages:
            why = f"[{say(_KEPT(why=passage.kept))}]\n" if passage.kept and passage.kept != note.kept else ""
            lines = (why + passage.text).replace("\n", "\n" + " " * (len(passage.id) + 5))
            print(f"  {'-' if passage.kept else '+'} {passage.id} {lines}")
    if plan:
        print(f"\n{say(_TO_CHANGE)}")
    if any(note.passages for note in plan):
        print(say(_LEGEND))


def _print(report: "Report", undo: Text) -> None:
    if report.dry_run:
        for receipt in report.preview:
            print(f"{receipt.number}. {told_line(receipt)}" + " (secret)" * (receipt.number in report.secrets))
        if report.recorded > len(report.preview):
            print("…")
        _print_plan(report.plan)
    print(say(report.summary), flush=True)
    if report.first and not report.dry_run:
        print(say(undo(n=report.first)), flush=True)
    warn(report.warnings)
