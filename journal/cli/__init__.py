"""The `hubris` command."""

import gc
import io
import signal
import sys
from types import FrameType

import typer

from domain.refusal import Refusal
from domain.text import Text
from journal.cli import campaigns, imports, reading, review, safety, serving
from journal.cli.app import app, say

COMMANDS = (serving, campaigns, reading, review, imports, safety)
"""Importing each of these registers its commands. They import the heavier packages on use, so that `do` starts fast."""


def _leave(number: int, _: FrameType | None) -> None:
    sys.exit(128 + number)


def _misuse(error: typer.TyperException) -> Text:
    """Typer words its own errors in English only."""
    param = getattr(error, "param", None)
    french = (
        f"Valeur absente ou incorrecte pour « {param.opts[0]} »."
        if param
        else "Commande, option ou argument inattendu."
    )
    context = getattr(error, "ctx", None)
    return Text("{cause} See: {command} --help", "{cause} Voyez : {command} --help")(
        cause=Text(error.format_message(), french), command=context.command_path if context else "hubris"
    )


def main() -> None:
    # Leaving by an exception lets the embedded server be stopped.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), _leave)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # What was imported lives until the end: collecting it, now or on the way out, is a tenth of a short command.
    gc.freeze()
    try:
        sys.exit(app(prog_name="hubris", standalone_mode=False))
    except Refusal as refusal:
        sys.exit(say(refusal.message))
    except typer.TyperException as error:
        print(say(_misuse(error)), file=sys.stderr)
        sys.exit(2)
