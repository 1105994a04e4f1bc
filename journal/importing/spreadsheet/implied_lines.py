"""The sessions, scenes, fights and rounds that a spreadsheet's columns imply. An empty cell goes on as above."""

import re
from collections.abc import Iterator

from domain import limits
from domain.notation.tokens import quote
from domain.refusal import Refusal
from domain.text import Text, normalise, quoted
from journal.formats.cells import whole
from journal.formats.columns import Column
from journal.formats.faults import Remarks
from journal.importing.spreadsheet.row_to_line import title_in
from journal.importing.spreadsheet.rows import Row

_VERBS = {Column.SCENARIO: "scenario", Column.SCENE: "scene", Column.FIGHT: "fight"}
_ROUND = re.compile(r"[a-z .]*([0-9]{1,2})")
_BACKWARDS = Text(
    "Its game session comes before the one above. Rows are played from the top down: sort them, oldest first.",
    "Sa séance précède celle du dessus. Les lignes sont jouées de haut en bas : triez-les, les plus anciennes d’abord.",
)


class ImpliedLines:
    def __init__(self, remarks: Remarks) -> None:
        self.session = self.day = ""
        self._remarks = remarks
        self._seen: dict[Column, str] = {}
        self._round = 0

    def before(self, row: Row, day: str, verb: str | None, *, secret: bool) -> list[str]:
        """The lines to record before a row, except one that the row's own verb already records.

        A secret row names no scene or fight, since players would read it. Nor does a hidden column.
        """
        lines = [*self._session(row, day), *(() if secret else self._setting(row))]
        if own := [line for line in lines if line.split()[0] == verb]:
            lines.remove(own[0])
        else:
            self._round = {"fight": 1, "round": self._round + 1, "end fight": 0}.get(verb or "", self._round)
        return lines

    def skip(self, row: Row) -> None:
        """Remembers the session, scene and round of a row from our own export, which implies no line."""
        self.session = label(row[Column.SESSION])
        self._seen = {column: normalise(whole(row[column])) for column in _VERBS}
        self._round = int(row[Column.ROUND]) if re.fullmatch("[0-9]{1,9}", row[Column.ROUND]) else 0

    def _session(self, row: Row, day: str) -> Iterator[str]:
        title, session = title_in(row[Column.SESSION]), label(row[Column.SESSION])
        # Where sessions are named, one may run past midnight.
        begins = session not in ("", self.session) if session or self.session else day not in ("", self.day)
        if not begins or (day and (self.session, self.day) == ("", day)):
            self.session = session or self.session
            return
        counts_down = session.isdigit() and self.session.isdigit() and session.zfill(9) < self.session.zfill(9)
        if counts_down or "" < day < self.day:
            self._remarks.add(row.where, _BACKWARDS)
        self.session, self.day = session, day
        self._seen.pop(Column.SCENE, None)
        yield session_line(title, day)

    def _setting(self, row: Row) -> Iterator[str]:
        for column, verb in _VERBS.items():
            cell = "" if column in row.hidden_columns else whole(row[column])
            if cell and normalise(cell) != self._seen.get(column):
                self._seen[column] = normalise(cell)
                title = title_in(cell) if column is Column.FIGHT else cell
                self._round = 1 if column is Column.FIGHT else self._round
                yield f"{verb} title={quote(title)}" if title else verb
        if row[Column.ROUND]:
            wanted = _round(row[Column.ROUND])
            if not 0 < self._round <= wanted:
                self._round = 1
                yield "fight"
            yield from ["round"] * (wanted - self._round)
            self._round = wanted


def session_line(title: str, day: str) -> str:
    return " ".join(["session", *([f"title={quote(title)}"] if title else []), *([f"date={day}"] if day else [])])


def label(cell: str) -> str:
    return normalise(title_in(cell)) or re.sub("[^0-9]", "", normalise(whole(cell))).lstrip("0") or cell


def _round(cell: str) -> int:
    found = _ROUND.fullmatch(normalise(whole(cell)))
    if not found or not int(found[1]):
        raise Refusal(
            Text(
                "{cell} is not a round. Give a whole number from 1 to {n}.",
                "{cell} n’est pas un tour. Donnez un nombre entier de 1 à {n}.",
            )(cell=quoted(cell[:40]), n=limits.NUMBER)
        )
    return int(found[1])
