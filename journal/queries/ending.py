"""The last pages of a campaign: what became of everyone, the secrets that came out, and the last words."""

from dataclasses import dataclass
from itertools import takewhile

from sqlalchemy import select

from domain.model.action import REVEAL_ACTION
from domain.model.sheet_view import SheetView
from domain.model.state import CharacterId
from domain.story.ending import END_CAMPAIGN, EPILOGUE
from domain.story.verbs import REVEAL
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
    story = entries.story(scope, last.session)
    end = story.index(last)
    closing = [*reversed([*takewhile(_closes, reversed(story[:end]))]), *story[end:]]
    revealed = tuple(entry for entry in closing if entry.verb in _REVEALS)
    return Ending(tuple(epilogues(scope)), revealed, story[end].note)


def _closes(entry: Entry) -> bool:
    return entry.verb in _CLOSING_VERBS or not entry.happens
