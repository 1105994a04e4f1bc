"""A prepared item's lines as they are to be recorded now, each meaning whom it meant when it was written."""

from collections.abc import Sequence
from uuid import UUID

from domain.deciding.prepared_names import PreparedNames
from journal.commands.record import Recording
from journal.storage import prepared_lines


def places(whole: Sequence[str], part: Sequence[str]) -> list[int] | None:
    """Where these lines stand in an item, if it holds them all in this order."""
    rest = iter(enumerate(whole))
    found = [at for line in part if (at := next((at for at, other in rest if other == line), None)) is not None]
    return found if len(found) == len(part) else None


class Script:
    """Some or all of an item's lines. Ask for each just before recording it.

    The line at `fresh`, and any that `item` doesn't hold, are read as written now.
    """

    def __init__(self, into: Recording, lines: Sequence[str], item: UUID | None, fresh: int | None = None) -> None:
        campaign = into.work.campaign
        kept = list(prepared_lines.written(into.work.connection, campaign.id).get(item, ())) if item else []
        part = places([one.line for one in kept], lines) if fresh is None else None
        written = kept if part else prepared_lines.dated(lines, kept, campaign.actions)
        if fresh is not None:
            written[fresh] = written[fresh]._replace(after=campaign.actions)
        self._work, self._lines, self._item = into.work, [one.line for one in written], item
        self._places = part or range(len(lines))
        self._names = PreparedNames(campaign.game, into.work.history, written, self._played_as)
        self._tried: dict[int, int] = {}
        """The number that each line's action was to take."""

    def line(self, index: int) -> str:
        at = self._places[index]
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
