"""The last pages of a campaign: what became of everyone, the secrets that came out, and the last words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from sqlalchemy import select

from domain.deciding.name_binding import exactly
from domain.model.action import REVEAL_ACTION, Command
from domain.model.sheet_view import SheetView
from domain.model.state import LORE_KINDS, CharacterId
from domain.notation import parser
from domain.story.ending import END_CAMPAIGN, EPILOGUE
from domain.story.verbs import REVEAL
from journal.queries import subject_search
from projections import descriptions, log_table, names
from projections.characters import last_sheets
from projections.log import entries
from projections.log.entry import Entry, read
from projections.scope import Scope

_REVEALS = (REVEAL.key, REVEAL_ACTION)
_CLOSING_VERBS = (END_CAMPAIGN.key, EPILOGUE.key, "end session", *_REVEALS)


@dataclass(frozen=True)
class Epilogue:
    who: CharacterId
    sheet: SheetView
    text: str
    """Markdown."""
    picture: str | None


@dataclass(frozen=True)
class Ending:
    epilogues: tuple[Epilogue, ...]
    revealed: tuple[Entry, ...]
    """The secrets that the GM revealed once play was over."""
    words: str
    """Markdown, which may be empty."""


class LastSecret(NamedTuple):
    line: str
    """It reveals this secret."""
    name: str
    """Empty for a note."""
    words: str
    """What players would read."""


def epilogues(scope: Scope) -> list[Epilogue]:
    """Each character's latest, in order of their entrance."""
    row = descriptions.descriptions.c
    found = select(row.id, row.text, row.place).where(scope.visible(descriptions.descriptions), row.kind == "epilogue")
    texts = {one.id: names.words_for(scope, one.text, one.place) for one in scope.rows(found.order_by(row.place))}
    written = descriptions.latest(scope, texts, only_pictures=True)
    return [Epilogue(who, sheet, texts[who], written[who].picture) for who, sheet in last_sheets(scope, texts).items()]


def ending(scope: Scope) -> Ending | None:
    """None while the campaign goes on."""
    if not scope.present().stage.ended:
        return None
    row = log_table.entries.c
    found = select(row.number).where(scope.visible(log_table.entries), row.verb == END_CAMPAIGN.key, ~row.retracted)
    ((_, last),) = read(scope, found.order_by(row.place.desc()).limit(1))
    return Ending(tuple(epilogues(scope)), last_reveals(scope, entries.story(scope, last.session)), last.note)


def last_reveals(scope: Scope, story: Sequence[Entry]) -> tuple[Entry, ...]:
    """What is revealed once play is over, if the campaign ends in this stretch of the story."""
    end = max((at for at, entry in enumerate(story) if entry.verb == END_CAMPAIGN.key), default=None)
    if end is None:
        return ()
    closing = [*reversed([*takewhile(_closes, reversed(story[:end]))]), *story[end:]]
    return tuple(_described(scope, entry) for entry in closing if entry.verb in _REVEALS)


def last_secrets(scope: Scope, most: int) -> list[LastSecret]:
    """What players still don't know: the latest hidden subjects, then the latest secret notes and held words."""
    hidden = subject_search.subjects(scope, subject_search.UNSEEN, subject_search.PRESENT, limit=most)
    written = descriptions.latest(scope, hidden)
    found = []
    for who, sheet in hidden.items():
        named = {who: exactly(sheet.name) if sheet.kind in LORE_KINDS else sheet.name}
        line = parser.write(Command(REVEAL.key, {"who": who}), REVEAL, named, "en")
        found.append(LastSecret(line, sheet.name, "" if written[who].withheld else written[who].description))
    notes = reversed(entries.unrevealed(scope, ("note",), most))
    return found + [LastSecret(f"reveal {entry.number}", "", entry.note) for entry in notes if not entry.by]


def _described(scope: Scope, reveal: Entry) -> Entry:
    """A subject's reveal that has no words of its own is told with their description."""
    if reveal.note or reveal.verb != REVEAL.key:
        return reveal
    row = log_table.entries.c
    ((shown,),) = scope.rows(
        select(row.characters).where(scope.visible(log_table.entries), row.number == reveal.number)
    )
    written = descriptions.latest(scope, shown).values()
    return replace(reveal, note=next((one.description for one in written if not one.withheld), ""))


def _closes(entry: Entry) -> bool:
    return entry.verb in _CLOSING_VERBS or not entry.happens
