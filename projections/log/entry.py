"""One entry as an audience reads it, with what was said about it afterwards. `entries` chooses which are read."""

from dataclasses import dataclass
from typing import Any

import msgspec
from sqlalchemy import ColumnElement, Integer, Row, Select, and_, any_, bindparam, case, exists, select, true
from sqlalchemy.dialects.postgresql import ARRAY

from domain.model.action import StoryPosition
from domain.model.telling import Roll, Telling
from domain.notation.verb import Category
from domain.secrets.disclosure import sees_all
from domain.story.annotations import Explained, Starred
from domain.text import NOTHING, Text, joined
from projections import annotations, descriptions, names, shown_writings
from projections.actions import actions
from projections.chapters import chapters
from projections.fight_tables import fight_of_entry
from projections.inbox import inbox
from projections.log_table import entries
from projections.row_buffer import packed
from projections.scope import Scope

_TELLING = msgspec.json.Decoder(Telling)
_LORE_THAT_HAPPENS = ("give", "drop", "resolve", "tick", "display")
_KEPT = Text("(Kept as played.)", "(Gardée telle que jouée.)")


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One action as an audience reads it. `number` is that audience's own."""

    number: int
    player_number: int | None
    sentence: Text
    note: str
    quoted: str = ""
    """What its sentence gives as it was typed, such as a title."""
    rolls: tuple[Roll, ...]
    retracted: bool
    secret: bool
    revealed: bool
    """A secret that players have since been shown."""
    held: bool
    """Its words wait for the GM's `reveal`, since they name something hidden. Only the GM is told."""
    whispered: bool
    """A secret that one player reads: the GM's whisper, or that player's private note."""
    kept: bool
    """It stands as played, though a correction would have it go otherwise. Only the GM is told."""
    starred: bool
    by: str | None
    """The player who entered it. None for the GM."""
    verb: str
    category: Category
    session: int | None
    session_title: str
    date: str
    scenario: str
    scene: str
    fight: int | None
    round: int | None

    @property
    def text(self) -> Text:
        return joined([self.sentence, self.note], " — ")

    @property
    def words(self) -> str:
        """All of it that may mention someone."""
        return f"{self.quoted}\n{self.note}" if self.quoted else self.note

    @property
    def happens(self) -> bool:
        """False for what is only said about the story, such as a star or a description. Starred lore does happen."""
        only_written = self.category == "lore" and self.verb not in _LORE_THAT_HAPPENS and not self.starred
        return self.category != "annotation" and not only_written


def read(scope: Scope, found: Select[Any], *, in_log: bool = False) -> list[tuple[StoryPosition, Entry]]:
    """The entries whose numbers are `found`, by place. With `in_log`, a sentence also says how it was corrected."""
    if not (numbers := list(scope.connection.scalars(found))):
        return []
    rows = scope.connection.execute(scope.statement(_reading), {"numbers": numbers}).all()
    return [(row.place, _entry(scope, row, in_log=in_log)) for row in rows]


def _standing(scope: Scope, condition: ColumnElement[bool]) -> ColumnElement[bool]:
    """Whether some action that stands meets a condition. Never for players, who can't read that table."""
    return exists().where(scope.visible(actions), actions.c.struck_by.is_(None), condition)


def is_revealed(scope: Scope) -> ColumnElement[bool]:
    shown = shown_writings.is_shown(scope.campaign.campaign_id, entries.c.action) & ~entries.c.retracted
    return entries.c.secret & (_standing(scope, actions.c.reveals == entries.c.action) | shown)


def is_replaced(scope: Scope) -> ColumnElement[bool]:
    """Whether an entry's words are a description or a summary that players no longer read."""
    return entries.c.wrote.is_not(None) & descriptions.is_replaced(scope, entries.c.wrote)


def whispered(scope: Scope) -> ColumnElement[bool]:
    in_an_inbox = exists().where(scope.visible(inbox), inbox.c.place == entries.c.place)
    return and_(entries.c.secret, entries.c.in_story, ~entries.c.retracted, in_an_inbox)


def takes_a_reason(scope: Scope) -> ColumnElement[bool]:
    """Whether an entry is read with the words of a `why`. Words about a sheet may be secret, so they stay the GM's."""
    withheld = [] if sees_all(scope.audience) else [verb.key for verb in scope.game.verbs if verb.sheet_note]
    return and_(
        entries.c.in_story, ~entries.c.retracted, entries.c.category != "annotation", entries.c.verb.not_in(withheld)
    )


def _reading(scope: Scope) -> Select[Any]:
    row = entries.c
    chapter = (
        select(chapters.c.session, chapters.c.title, chapters.c.date, chapters.c.scenario, chapters.c.scene)
        .where(scope.visible(chapters), chapters.c.place <= row.place)
        .order_by(chapters.c.place.desc())
        .limit(1)
        .lateral()
    )
    wanted = ("number", "player_number", "telling", "retracted", "secret", "by", "verb", "category", "round")
    marks: dict[str, ColumnElement[Any]] = {
        "fight": fight_of_entry(scope),
        "revealed": is_revealed(scope),
        "replaced": is_replaced(scope),
        "held": row.held & ~row.retracted,
        "kept": _standing(scope, actions.c.kept & (actions.c.number == row.action)),
        "starred": row.in_story & ~row.retracted & (annotations.said_about(scope, Starred, row.place) == packed(True)),
        "why": case((takes_a_reason(scope), annotations.said_about(scope, Explained, row.place))),
        "whispered": whispered(scope),
    }
    return (
        select(*(row[name] for name in wanted), row.place, *(mark.label(name) for name, mark in marks.items()), chapter)
        .outerjoin_from(entries, chapter, true())
        .where(scope.visible(entries), row.number == any_(bindparam("numbers", type_=ARRAY(Integer))))
        .order_by(row.place, row.number)
    )


def _entry(scope: Scope, row: Row[Any], *, in_log: bool) -> Entry:
    told, kept = _TELLING.decode(row.telling), row.kept
    note = "" if row.replaced else told.linked or told.note
    return Entry(
        number=row.number,
        player_number=row.player_number,
        sentence=joined([told.preface, told.sentence, _KEPT if kept else NOTHING], " ") if in_log else told.sentence,
        note=names.words_for(scope, annotations.with_reason(note, row.why), row.place),
        quoted=told.quoted,
        rolls=told.rolls,
        retracted=row.retracted,
        secret=row.secret,
        revealed=row.revealed,
        held=row.held and not row.revealed,
        whispered=row.whispered,
        kept=kept,
        starred=bool(row.starred),
        by=row.by or None,
        verb=row.verb,
        category=row.category,
        session=row.session or None,
        session_title=row.title or "",
        date=row.date or "",
        scenario=row.scenario or "",
        scene=row.scene or "",
        fight=row.fight,
        round=row.fight and row.round,
    )
