"""Bringing a campaign in from typed journals, spreadsheets and Foundry VTT chats."""

from functools import partial
from uuid import UUID

from journal.importing import batch, typed
from journal.importing.decoding import decode
from journal.importing.report import Report
from journal.storage.store import Progress, Store, no_progress

__all__ = ["Report", "record"]


def record(
    store: Store, campaign: str | UUID, lines: str | bytes, *, dry_run: bool = False, progress: Progress = no_progress
) -> Report:
    return batch.run(store, campaign, partial(typed.play, decode(lines)), dry_run=dry_run, progress=progress)
