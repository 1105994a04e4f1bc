"""Cuts typed text into actions."""

import re

from journal.formats.decoding import lines_of
from journal.formats.faults import Where

# Word processors write a page break, and a line break within a paragraph, as these.
_BREAKS = str.maketrans("\f\v", "  ")
_CONTINUED = re.compile(r"[ \t]*+\| ?")
_SKIPPED = re.compile(r"[\s\ufeff\u200b]*+(?:#|$)")


def actions_of(text: str) -> list[tuple[Where, str]]:
    """Each action, with the line where it starts. A line that starts with | goes on with the free text above it."""
    actions: list[tuple[Where, list[str]]] = []
    for number, line in enumerate(lines_of(text), 1):
        if actions and (more := _CONTINUED.match(line)):
            actions[-1][1].append(line[more.end() :])
        elif not _SKIPPED.match(line):
            actions.append((Where(number), [line]))
    return [(where, "\n".join(lines).translate(_BREAKS)) for where, lines in actions]
