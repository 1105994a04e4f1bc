"""Recognises a game session that was imported before its date or its title was changed in the spreadsheet.

A row's key is a hash of its game session's label and date and of its own content, so such rows all look new. They are
hashed again under the labels and dates that the campaign has, to see whether those keys are known.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from domain.text import Text, quoted
from journal.formats.faults import Where
from journal.importing.batch import Batch, digest
from journal.importing.spreadsheet.implied_lines import label
from projections import chapters

_PROBES = 3
_MENDED = Text(
    "The game session {name}, from line {line}, looks already imported under another date or title: the campaign has "
    "{n} of its rows. To replace it, undo that import first.",
    "La séance {name}, à partir de la ligne {line}, semble déjà importée sous une autre date ou un autre titre : la "
    "campagne a {n} de ses lignes. Pour la remplacer, annulez d’abord cet import.",
)
_RENAMED_COLUMNS = Text(
    "The game session {name}, from line {line}, looks already imported, but with other rows or other columns. Name the "
    "columns as you did then, or undo that import first.",
    "La séance {name}, à partir de la ligne {line}, semble déjà importée, mais avec d’autres lignes ou d’autres "
    "colonnes. Nommez les colonnes comme alors, ou annulez d’abord cet import.",
)


class _Heading(NamedTuple):
    label: str
    day: str


class _Row(NamedTuple):
    where: Where
    session: str
    content: object
    known: bool


class MendedSessions:
    def __init__(self, batch: Batch) -> None:
        self.started: set[tuple[str, str]] = set()
        """The label and date of each game session of a roll sheet whose start was imported before."""
        self._known = batch.known
        self._sessions = chapters.sessions(batch.work.scope("gm")) if self._known else []
        self._rows = defaultdict[_Heading, list[_Row]](list)

    def follow(self, heading: tuple[str, str], where: Where, session: str, content: object, key: str) -> None:
        if self._sessions and any(heading):
            self._rows[_Heading(*heading)].append(_Row(where, session, content, key in self._known))

    def found(self) -> Text | None:
        """About the first game session with no known row, most of whose rows the campaign has under another heading."""
        for heading, rows in self._rows.items():
            if any(row.known for row in rows):
                continue
            name, line = quoted(rows[0].session[:40] or heading.day), str(rows[0].where)
            if heading in self.started:
                return _RENAMED_COLUMNS(name=name, line=line)
            probes = [*rows[: _PROBES - 1], rows[len(rows) // 2]]
            for former in self._former(heading):
                if former not in self._rows and self._had(former, probes):
                    had = self._had(former, rows)
                    # One equal row may be chance, unless the label or the date is the same too.
                    related = any(now and now == then for now, then in zip(heading, former, strict=True))
                    if had >= (1 if related else 2) and (2 * had > len(rows) or had >= 10):
                        return _MENDED(name=name, line=line, n=had)
        return None

    def _former(self, heading: _Heading) -> Iterator[_Heading]:
        """The campaign keeps a game session's title and date, but not the number that the file gave it."""
        for session in self._sessions:
            labels = [label(session.title)] if session.title else [heading.label, str(session.number), ""]
            yield from (_Heading(former, session.date) for former in dict.fromkeys(labels))

    def _had(self, former: _Heading, rows: Sequence[_Row]) -> int:
        return sum(f"{digest(former, row.content)}.1" in self._known for row in rows)
