"""A typed journal: each line is one action. One that has grown adds its new lines."""

from journal.formats.typed_lines import actions_of
from journal.importing.batch import Batch
from journal.importing.repeats import already_recorded, earlier_files, repeated


def import_lines(text: str, batch: Batch) -> None:
    actions = actions_of(text)
    lines, files = [line for _, line in actions], earlier_files(batch.work.history)
    if 0 < (known := already_recorded(lines, files)) < len(lines):
        batch.offers.add("again")
        if not batch.options.again:
            batch.skipped, actions = known, actions[known:]
    if cause := repeated((line for _, line in actions), files):
        batch.looks_imported(cause)
    for where, line in batch.each(actions):
        with batch.faults.at(where):
            batch.record(where, line)
