"""The `hubris` command."""

import io
import signal
import sys
from types import FrameType

from domain.refusal import Refusal
from journal.cli import campaigns, imports, reading, review, safety, serving
from journal.cli.app import app, say

COMMANDS = (serving, campaigns, reading, review, imports, safety)
"""Importing each of these registers its commands. They import the heavier packages on use, so that `do` starts fast."""


def _leave(number: int, _: FrameType | None) -> None:
    sys.exit(128 + number)


def main() -> None:
    # Leaving by an exception lets the embedded server be stopped.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), _leave)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="hubris")
    except Refusal as refusal:
        sys.exit(say(refusal.message))
