"""The command's standard streams. Whatever is printed, by any command, passes through here."""

import io
import os
import re
import sys
from pathlib import Path
from typing import TextIO

_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
"""Control codes but the tab and the line feed; direction overrides; bytes of a file's name that are not UTF-8."""


class _Escaping(io.TextIOWrapper):
    """Spells out the characters that a terminal would obey. The spelling is JSON's, so JSON keeps its meaning."""

    def write(self, text: str) -> int:
        super().write(_UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text))
        return len(text)

    def close(self) -> None:
        """The buffer belongs to the stream that this one stands in for."""

    def isatty(self) -> bool:
        """Always False, so that no library writes its colours here."""
        return False


def open_streams() -> None:
    """Output is in UTF-8. A stream that was closed before the start reads as empty, and takes anything."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8", errors="replace"))  # noqa: SIM115
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
            escaping = _Escaping(
                stream.buffer, "utf-8", line_buffering=stream.line_buffering, write_through=stream.write_through
            )
            setattr(sys, name, escaping)


def terminal(stream: TextIO | None) -> TextIO | None:
    """The stream, if a terminal shows it. Give `sys.__stdout__` or `sys.__stderr__`, which escape nothing."""
    return stream if stream and stream.isatty() else None
