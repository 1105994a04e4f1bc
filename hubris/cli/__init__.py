"""The `hubris` command."""

import gc
import os
import sys
from typing import NoReturn

import typer

from domain.refusal import Refusal
from domain.text import Text, joined
from hubris.cli import backups, campaigns, discord, dossiers, imports, pictures, prep, reading, review, serving
from hubris.cli.app import app, say
from hubris.cli.streams import open_streams
from journal.system.stopping import on_stop

_COMMANDS = (serving, campaigns, pictures, prep, reading, dossiers, review, discord, imports, backups)
"""Importing each of these registers its commands. They import the heavier packages on use, so that `do` starts fast."""


def _misuse(error: typer.TyperException) -> Text:
    """Translates a usage error, since Typer words its own in English only."""
    param = getattr(error, "param", None)
    french = (
        f"Valeur absente ou incorrecte pour « {param.opts[0]} »."
        if param
        else "Commande, option ou argument inattendu."
    )
    context = getattr(error, "ctx", None)
    english = error.format_message()
    cause = Text(english if english.endswith((".", "?", "?)")) else f"{english}.", french)
    if "extra argument" in cause.en:
        quote = Text(
            "Put quotes around a line or a name that has spaces.",
            "Mettez entre guillemets une ligne ou un nom qui contient des espaces.",
        )
        cause = joined([cause, quote], " ")
    return Text("{cause} See: {command} --help", "{cause} Voyez : {command} --help")(
        cause=cause, command=context.command_path if context else "hubris"
    )


def _failed(error: OSError) -> NoReturn:
    # What could not be printed would fail again on the way out.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if isinstance(error, BrokenPipeError):
        sys.exit(1)
    failed = Text(
        "A file or the output can’t be read or written ({cause}). Check the disk’s free space and your rights, then "
        "look in the log before recording anything again.",
        "Impossible de lire ou d’écrire un fichier ou la sortie ({cause}). Vérifiez l’espace libre et vos droits, puis "
        "consultez le journal avant d’enregistrer de nouveau.",
    )
    sys.exit(say(failed(cause=error)))


def main() -> None:
    # Leaving by an exception lets the embedded server be stopped.
    on_stop(lambda number: sys.exit(128 + number))
    open_streams()
    # Imported modules live until exit, so garbage collection skips them: it would take a tenth of a short command.
    gc.freeze()
    try:
        # On Windows, Typer would read the %, $, ~ and * of a note as a shell does.
        status = app(prog_name="hubris", standalone_mode=False, windows_expand_args=False)
        sys.stdout.flush()
        sys.exit(status)
    except OSError as error:
        _failed(error)
    except Refusal as refusal:
        sys.exit(say(refusal.message))
    except typer.TyperException as error:
        print(say(_misuse(error)), file=sys.stderr)
        sys.exit(2)
