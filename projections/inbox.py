"""Whispers and private notes. They carry no number, which would count the secrets around them."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from sqlalchemy import ColumnElement, Integer, Text, or_, select

from domain.model.action import END, START, Moment, StoryPosition
from domain.model.names import compact
from domain.secrets.disclosure import Visibility
from domain.story.events import NoteWhispered
from domain.text import words_of
from projections import names
from projections.registry import Context, projection
from projections.row_buffer import Rows
from projections.scope import Scope
from projections.tables import PLACE, campaign_table, required

inbox = campaign_table(
    "inbox",
    ("place",),
    *required(place=PLACE, reader=Text, session=Integer, text=Text, by=Text),
    players=Visibility.READERS_ROWS,
)


@dataclass(frozen=True)
class Whisper:
    session: int | None
    text: str
    by: str | None
    """The player, on their own private note. None for the GM."""


@projection(inbox, follows_corrections=True)
def project(rows: Rows, moment: Moment, _: Context) -> None:
    head = moment.action.head
    for event in moment.action.facts:
        if isinstance(event, NoteWhispered):
            reader, session = compact(event.reader), moment.after.stage.for_players.session
            rows.add(inbox, place=head.place, reader=reader, session=session, text=head.command.note, by=head.by)


def _own(scope: Scope) -> ColumnElement[bool]:
    """The rows of the scope's player, under every spelling that their name has had."""
    return or_(*(scope.for_players(name).visible(inbox) for name in scope.history.roster().spellings(scope.player)))


def digest(scope: Scope) -> str:
    """Changes when the inbox of the scope's player does, and tells nothing else."""
    found = select(inbox.c.session, inbox.c.text, inbox.c.by).where(_own(scope)).order_by(inbox.c.place)
    return sha256(repr([tuple(row) for row in scope.rows(found)]).encode()).hexdigest()[:16]


def read(scope: Scope) -> list[Whisper]:
    """Those of the scope's player, in the story's order."""
    return [whisper for _, whisper in between(scope, START, END)]


def matching(scope: Scope, search: str) -> list[Whisper]:
    """As in the log, each word that is sought must start one of theirs."""
    sought = words_of(search)

    def matches(said: Sequence[str]) -> bool:
        return all(any(word.startswith(start) for word in said) for start in sought)

    return [whisper for whisper in read(scope) if sought and matches(words_of(whisper.text))]


def between(scope: Scope, start: StoryPosition, stop: StoryPosition) -> list[tuple[StoryPosition, Whisper]]:
    """Those of a stretch of the story, each with its place. The GM reads them as entries, and gets none here."""
    found = select(inbox).where(_own(scope), inbox.c.place >= start, inbox.c.place < stop)
    return [
        (row.place, Whisper(row.session or None, names.words_for(scope, row.text, row.place), row.by or None))
        for row in scope.rows(found.order_by(inbox.c.place))
    ]
