"""Writes the log, and rewrites what a correction changes in it. `entries` reads it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any
from uuid import UUID

from sqlalchemy import ColumnElement, Delete, Update, any_, func

from domain.corrections.log_rewriter import STRUCK_OUT, LogChange
from domain.model.action import UNDO, Action
from domain.model.wording import Audience
from domain.secrets.narrator import LogLine
from projections import actions
from projections.log import word_index
from projections.log_table import entries
from projections.row_buffer import Rows, any_of, packed

_OF_A_LINE = [field.name for field in fields(LogLine) if field.name != "told"]
_ERASED: dict[str, object] = {
    "retracted": True,
    "telling": packed(STRUCK_OUT),
    "search": "",
    "characters": [],
    "fallen": [],
    "fight": None,
    "round": None,
    "wrote": None,
    "by": "",
    "verb": UNDO,
    "category": "correction",
}
"""Of a struck-out entry, the players' log keeps only the number. The GM's keeps the words."""


class EntryWriter:
    def __init__(self, campaign_id: UUID, rows: Rows) -> None:
        self._campaign_id, self._rows = campaign_id, rows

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

    def rewrite(
        self, correction: Action, change: LogChange, player_numbers: Mapping[int, int | None]
    ) -> list[Delete | Update]:
        """Adds a correction's lines, and returns what must run before they are written. No two touch the same row."""
        done = correction.retraction
        assert done is not None
        by_action: dict[int, list[LogLine]] = defaultdict(list)
        for line in change.lines:
            by_action[line.action].append(line)
        for action, lines in by_action.items():
            unseen = action == correction.number and change.line("player", action) is None
            self.add(lines, None if unseen else player_numbers[action])

        earlier = [line for line in change.lines if line.action != correction.number]
        for_gm = {line.action for line in earlier if line.audience == "gm"}
        for_players = {line.action for line in earlier if line.audience == "player"}
        struck, restored = set(done.struck), set(done.restored)
        erased = func.array(actions.as_players_number(self._campaign_id, struck - for_players).scalar_subquery())
        changes: list[tuple[Delete | Update, Audience, set[int]]] = [
            (entries.delete(), "gm", for_gm),
            (entries.delete(), "player", {player_numbers[action] or 0 for action in for_players}),
            (entries.update().values(retracted=True), "gm", struck - restored - for_gm),
            (entries.update().values(retracted=False), "gm", restored - for_gm),
        ]
        return [
            *(one.where(self._numbered(audience, any_of(numbers))) for one, audience, numbers in changes if numbers),
            entries.update().values(_ERASED).where(self._numbered("player", any_(erased))),
        ]

    def _numbered(self, audience: Audience, numbers: ColumnElement[Any]) -> ColumnElement[bool]:
        row = entries.c
        return (row.campaign_id == self._campaign_id) & (row.audience == audience) & (row.number == numbers)
