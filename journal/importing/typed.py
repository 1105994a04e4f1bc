"""A typed journal: each line is one action."""

from journal.formats.typed_lines import actions_of
from journal.importing.batch import Batch
from journal.importing.repeats import repeated


def import_lines(text: str, batch: Batch) -> None:
    actions = actions_of(text)
    if cause := repeated((line for _, line in actions), batch.work.history):
        batch.looks_imported(cause)
    for where, line in batch.each(actions):
        with batch.faults.at(where):
            batch.record(where, line)
