"""A typed journal: each line is one action."""

import re

from journal.importing.batch import Batch
from journal.importing.decoding import lines_of
from journal.importing.repeats import repeated
from journal.importing.report import Where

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


def import_lines(text: str, batch: Batch) -> None:
    actions = actions_of(text)
    if cause := repeated((line for _, line in actions), batch.work.history):
        batch.looks_imported(cause)
    for where, line in batch.each(actions):
        with batch.faults.at(where):
            batch.record(where, line)
