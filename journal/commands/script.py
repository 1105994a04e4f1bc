"""A prepared item's lines as they are to be recorded now, each meaning whom it meant when it was written."""

from collections.abc import Sequence
from uuid import UUID

from domain.deciding.prepared_names import PreparedNames
from journal.commands.record import Recording
from journal.storage import prepared_lines


class Script:
    """Ask for each line just before recording it. Lines that `item` doesn't hold yet are read as written now."""

    def __init__(self, into: Recording, lines: Sequence[str], item: UUID | None = None) -> None:
        self._work, self._lines, self._item = into.work, lines, item
        campaign = into.work.campaign
        kept = prepared_lines.written(into.work.connection, campaign.id, item) if item else []
        written = prepared_lines.dated(lines, kept, campaign.actions)
        self._names = PreparedNames(campaign.game, into.work.history, written, self._played_as)
        self._tried: dict[int, int] = {}
        """The number that each line's action was to take."""

    def line(self, at: int) -> str:
        self._tried[at] = self._work.campaign.actions + 1
        return self._names.today(at, self._work.campaign.state)

    def _played_as(self, at: int) -> int | None:
        if at in self._tried:
            refused = any(other > at and number == self._tried[at] for other, number in self._tried.items())
            return None if refused else self._tried[at]
        # The item was begun earlier, and this is a line that waited for its moment.
        work, line = self._work, self._lines[at]
        numbers = prepared_lines.last_played(work.connection, work.campaign.id, self._item) if self._item else []
        same = [action.number for action in work.history.actions(numbers) if action.head.line == line.strip()]
        return next(iter(same[self._lines[:at].count(line) :]), None)
