"""Writes the log, and rewrites what a correction changes in it. `entries` reads it."""

from collections.abc import Iterable, Sequence
from dataclasses import fields
from uuid import UUID

from sqlalchemy import (
    ColumnElement,
    Connection,
    update,
)

from domain.corrections.log_rewriter import STRUCK_OUT
from domain.model.action import UNDO
from domain.model.wording import Audience
from domain.secrets.narrator import LogLine
from projections.log import word_index
from projections.log_table import entries
from projections.rows import Rows, any_of, packed

_OF_A_LINE = [field.name for field in fields(LogLine) if field.name != "told"]


class EntryWriter:
    def __init__(self, connection: Connection, campaign_id: UUID, rows: Rows) -> None:
        self._connection, self._rows, self._ours = connection, rows, entries.c.campaign_id == campaign_id

    def add(self, lines: Iterable[LogLine], player_number: int | None) -> None:
        """The lines of one action."""
        told, text = None, {}
        for line in lines:
            if line.told is not told:  # Players often read the GM's very words.
                told, text = line.told, {"telling": packed(line.told), "search": word_index.indexed(line)}
            number = line.action if line.audience == "gm" else player_number
            self._rows.add(
                entries,
                **{name: getattr(line, name) for name in _OF_A_LINE},
                **text,
                number=number,
                player_number=player_number,
            )

    def remove(self, audience: Audience, numbers: Sequence[int]) -> None:
        if numbers:
            self._connection.execute(entries.delete().where(self._numbered(audience, numbers)))

    def mark(self, numbers: Sequence[int], *, retracted: bool) -> None:
        """In the GM's log, which keeps the words."""
        if numbers:
            self._connection.execute(update(entries).where(self._numbered("gm", numbers)).values(retracted=retracted))

    def erase(self, player_numbers: Sequence[int]) -> None:
        """In the players' log, which keeps only the numbers."""
        if player_numbers:
            blank = update(entries).values(
                retracted=True,
                telling=packed(STRUCK_OUT),
                search="",
                characters=[],
                fallen=[],
                fight=None,
                round=None,
                wrote=None,
                by="",
                verb=UNDO,
                category="correction",
            )
            self._connection.execute(blank.where(self._numbered("player", player_numbers)))

    def _numbered(self, audience: Audience, numbers: Sequence[int]) -> ColumnElement[bool]:
        return self._ours & (entries.c.audience == audience) & (entries.c.number == any_of(numbers))
