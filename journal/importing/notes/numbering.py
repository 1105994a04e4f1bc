"""Puts the notes of game sessions in order, and finds the campaign's game session for each."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from domain.story.annotations import Summarised
from journal.formats.note_plan import natural
from journal.importing.batch import Batch
from journal.importing.notes import marks, naming
from journal.importing.notes.changes import Paths
from journal.importing.notes.earlier import Imported
from projections import chapters


class Evening(NamedTuple):
    """What a note says of its place in the story."""

    path: str
    written: int | None
    date: str
    is_beside: bool = False
    """Prep, or a note in the GM's own folder, which goes with another note if it can."""
    is_gone: bool = False
    """An earlier import had it, and this one doesn't."""

    @property
    def folder(self) -> str:
        return self.path.rpartition("/")[0]

    @property
    def chapter(self) -> tuple[int, ...]:
        *folders, name = self.path.split("/")
        return naming.chapter([one for one in folders if not (marks.is_mark(one) or naming.kind_in(one))], name)

    def is_same(self, other: "Evening") -> bool:
        """Whether they may tell one game session. Two notes with one number don't, if numbers have started again."""
        if self.chapter and other.chapter and self.chapter != other.chapter:
            return False
        if self.written is None or self.written != other.written:
            return self.date == other.date != "" or (self.is_beside and self.written is not None)
        is_near = self.folder == other.folder and not other.is_gone
        return is_near or self.is_beside or other.is_beside or len({self.date, other.date} - {""}) < 2


class Numbering:
    """A note's order is its number among the notes. It keeps that number at every later import."""

    def __init__(self, batch: Batch, imported: Imported) -> None:
        self._imported, self._had = imported, batch.state.stage.session
        headings = chapters.outline(batch.work.scope("gm"))
        starts = {heading.place: heading.session for heading in headings}
        self._earlier: dict[int, int] = {}
        """From each order that was imported to its game session."""
        for slot in imported.slots("session", "summary", "gm-summary"):
            action = imported.action(slot)
            start = next((event.place for event in action.facts if isinstance(event, Summarised)), action.head.place)
            if start in starts:
                self._earlier[int(slot.partition(".")[2])] = starts[start]
        self._dates = {self._order_of(heading.session): heading.date or "" for heading in headings}

    def orders(self, evenings: Sequence[Evening], chosen: Mapping[str, int], paths: Paths) -> dict[str, int]:
        """By path. A note takes the number that it bears, unless that is another evening's; or else the next."""
        found, owners = self._recalled({one.path: one for one in evenings}, paths)
        last, taken = max([0, *owners, *self._earlier]), set(chosen.values())
        found |= chosen
        seen, restarted = dict[int | str, list[Evening]](), set[tuple[str, tuple[int, ...]]]()
        by_date = {date: order for order, date in self._dates.items() if date}
        for one in _sorted(evenings):
            alike = seen.setdefault(one.date if one.written is None else one.written, [])
            if one.path in found:
                order = found[one.path]
            elif twin := next((other for other in alike if one.is_same(other)), None):
                order = found[twin.path]
            elif (
                one.written is not None
                and (one.folder, one.chapter) not in restarted
                and (one.written not in owners or one.is_same(owners[one.written]))
            ):
                order = one.written
            elif one.date in by_date:
                order = by_date[one.date]
            else:
                order = 1 + max(last, self._order_of(self._had) if one.written is None else 0)
                while order in taken:
                    order += 1
            found[one.path] = order
            if one.path not in chosen:
                alike.append(one)
                owners.setdefault(order, one)
                last = max(last, order)
                if one.written not in (None, order):
                    restarted.add((one.folder, one.chapter))
            if one.date and not one.is_beside:
                by_date.setdefault(one.date, order)
        return found

    def sessions(self, orders: Iterable[int]) -> dict[int, int]:
        """From orders to the campaign's game sessions. One that would come before an earlier import's has none.

        A new order counts on from the nearest imported one below it, or from 0. Beyond the campaign's last game
        session, each simply starts the next.
        """
        earlier, last, placed = self._earlier, self._had, {}
        for order in sorted(set(orders)):
            below = max((other for other in earlier if other <= order), default=None)
            session = order if below is None else earlier[below] + order - below
            is_late = any(other > order and at <= session for other, at in earlier.items())
            if order in earlier or (1 <= session <= self._had and not is_late):
                placed[order] = session
            elif not is_late and (session > 0 or not self._had):
                placed[order] = last = last + 1
        return placed

    def remember(self, evening: Evening, order: int) -> None:
        self._imported.remember("order", evening.path, [evening.written, order])

    def _recalled(self, evenings: Mapping[str, Evening], paths: Paths) -> tuple[dict[str, int], dict[int, Evening]]:
        """The orders that these notes already have, and whose each order is. A note with a new number starts anew."""
        found, owners = dict[str, int](), dict[int, Evening]()
        for name, (written, order) in self._imported.recall("order"):
            if not (called := paths.called(name)):
                owners.setdefault(order, Evening(name, written, self._dates.get(order, ""), is_gone=True))
            elif (one := evenings.get(called[0])) and one.written == written:
                found[one.path], owners[order] = order, one
        return found, owners

    def _order_of(self, session: int) -> int:
        at, order = max(((at, order) for order, at in self._earlier.items() if at <= session), default=(0, 0))
        return order + session - at


def _sorted(evenings: Sequence[Evening]) -> list[Evening]:
    """By chapter and number. Where all have dates, those put the chapters in order, and the notes that bear no number."""
    main = [one for one in evenings if one.chapter or one.written is None or not one.is_beside]
    all_dated, all_numbered = all(one.date for one in main), all(one.written is not None for one in main)
    begun = {one.folder: one.date for one in sorted(main, key=lambda one: one.date, reverse=True)}

    def place(one: Evening) -> tuple[object, ...]:
        when = "" if not all_dated else begun[one.folder] if all_numbered else one.date
        if one.written is None:
            return when, True, one.date, one.is_beside, natural(one.path)
        return when, False, one.chapter, one.written, one.is_beside, natural(one.path)

    return [*sorted(main, key=place), *sorted(set(evenings) - set(main), key=lambda one: one.path)]
