"""What all commands share: their language, their common arguments, and how they print."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from threading import Timer
from typing import Annotated, Any, Literal, TypeVar

import typer
from typer.core import TyperCommand, TyperGroup

from domain.text import Text
from hubris.cli.streams import terminal
from journal.application import Journal
from journal.system import settings
from journal.system.progress import Progress, no_progress
from projections.scope import Scope

LANGUAGE = settings.language()
_PATIENCE_SECONDS = 1
F = TypeVar("F", bound=Callable[..., None])


def say(text: Text) -> str:
    return text.say(LANGUAGE)


def tr(en: str, fr: str) -> str:
    return say(Text(en, fr))


_TYPER_IN_FRENCH = {
    r"^Usage:": "Utilisation :",
    r"^(Options|Arguments):": r"\1 :",
    r"^Commands:": "Commandes :",
    r"\bCOMMAND\b": "COMMANDE",
    r"\brequired\]": "obligatoire]",
    r"\[default:": "[par défaut :",
    r"Show\s+this\s+message\s+and\s+exit": "Afficher cette aide et quitter",
    r"<str>": "<txt>",
    r"<int>": "<nb> ",
    r"<int range>": "<nb>       ",
    r"<path>": "<lieu>",
}
"""Typer has no translations, and some of its words bypass gettext, so they are replaced in the finished help."""


def _translated(page: str) -> str:
    if LANGUAGE == "fr":
        for english, french in _TYPER_IN_FRENCH.items():
            page = re.sub(english, french, page, flags=re.MULTILINE)
    return page


class _Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        return _translated(super().get_help(ctx))


class _Group(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return _translated(super().get_help(ctx))


app = typer.Typer(
    cls=_Group,
    help=tr(
        "A journal for tabletop role-playing campaigns. With no command, opens the dashboard.",
        "Un journal pour campagnes de jeu de rôle. Sans commande, ouvre le tableau de bord.",
    ),
    add_completion=False,
    context_settings={"help_option_names": ["--help", "-h"]},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def command(en: str, fr: str, name: str | None = None) -> Callable[[F], F]:
    return app.command(name, cls=_Command, help=tr(en, fr), short_help=tr(en, fr))


Campaign = Annotated[str, typer.Argument(help=tr("The campaign’s name.", "Le nom de la campagne."))]
AnyCampaign = Annotated[str | None, typer.Argument(help=tr("By default, all of them.", "Par défaut, toutes."))]
Audience = Annotated[
    Literal["gm", "player"], typer.Option("--as", help=tr("Whose view to give.", "Le point de vue à donner."))
]
Json = Annotated[bool, typer.Option("--json", help=tr("Print JSON.", "Écrire du JSON."))]
SessionNumber = Annotated[int | None, typer.Option(help=tr("A game session’s number.", "Un numéro de séance."))]


def opened() -> Journal:
    """The journal, with a bar if opening it is slow: the first start makes a database, and an upgrade backs it up."""
    with waiting():
        return Journal()


@contextmanager
def reading(campaign: str, audience: Audience) -> Iterator[Scope]:
    with opened() as journal:
        with waiting():  # After an upgrade, the campaign is rebuilt.
            reader = journal.read(campaign, audience)
        with reader.scope() as scope:
            yield scope


def print_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=False, indent=2))


def warn(warnings: Iterable[Text]) -> None:
    for warning in warnings:
        print(say(Text("Warning: {it}", "Attention : {it}")(it=warning)), file=sys.stderr)


def print_table(headers: list[str], rows: Iterable[Iterable[object]]) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(*headers, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(str, row))
    # Users' text is not markup, and a pipe has no width to wrap to.
    width = None if terminal(sys.__stdout__) else 400
    Console(markup=False, highlight=False, emoji=False, color_system=None, width=width).print(table)


@contextmanager
def progress(label: Text) -> Iterator[Progress]:
    """Shows a progress bar on a terminal, and nothing in a pipe."""
    if not (screen := terminal(sys.__stderr__)):
        yield no_progress
        return
    from rich.console import Console
    from rich.progress import Progress as Bar

    with Bar(console=Console(file=screen), transient=True, redirect_stdout=False, redirect_stderr=False) as bar:
        task = bar.add_task(say(label), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


@contextmanager
def waiting() -> Iterator[Progress]:
    """For what is nearly always quick: the bar shows only once it has lasted a second."""
    with ExitStack() as shown:
        bar = progress(Text("Working", "Travail en cours"))
        reports: list[Progress] = [no_progress]
        timer = Timer(_PATIENCE_SECONDS, lambda: reports.append(shown.enter_context(bar)))
        if terminal(sys.__stderr__):
            timer.start()
        try:
            yield lambda done, total: reports[-1](done, total)
        finally:
            timer.cancel()
            if timer.is_alive():
                timer.join()
