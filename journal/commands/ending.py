"""Ending a campaign in one go: its last secrets, its epilogues and its last words."""

from collections.abc import Mapping, Sequence
from uuid import UUID, uuid5

from domain.model.action import Command
from domain.notation import parser
from domain.story.ending import END_CAMPAIGN, EPILOGUE
from journal.commands.receipt import Receipt
from journal.commands.record import recording
from journal.storage.store import Store
from journal.system.clock_and_dice import request_for


def record(
    store: Store, campaign: UUID, id: UUID, reveals: Sequence[str], epilogues: Mapping[str, str], last_words: str | None
) -> list[Receipt]:
    """Records all or nothing, and nothing more if it is sent again. Without `last_words`, even empty, the campaign goes on.

    The `reveal` lines come first, so that an epilogue which names someone revealed is not held.
    """
    lines = list(reveals)
    for name, text in epilogues.items():
        lines.append(parser.write(Command(EPILOGUE.key, {"who": name}, text), EPILOGUE, {name: name}, "en"))
    if last_words is not None:
        lines.append(parser.write(Command(END_CAMPAIGN.key, {}, last_words), END_CAMPAIGN, {}, "en"))
    with recording(store, campaign) as into:
        receipts = [into.line(request_for(line, uuid5(id, str(at)))) for at, line in enumerate(lines)]
    return [*receipts[:-1], *(last.with_warnings(into.warnings) for last in receipts[-1:])]
