"""The players' reader, with a bound on what one recap or one replay holds. The log is read whole, a page at a time."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from uuid import UUID

from domain.model.action import StoryPosition
from journal.queries import fight_replay
from journal.queries.fight_replay import Step
from journal.queries.timeline import Chapter
from journal.review import beats
from journal.review.beats import Beats
from journal.review.reader import ReviewReader
from journal.review.recap import matters
from journal.storage.store import Store
from projections import chapters, characters, fights
from projections.fights import Fight
from projections.log import entries
from projections.log.entry import Entry

PAGE = 500
FIGHT_STEPS = 500
SESSION_STEPS = 1000
"""The most actions in a game session's replay, and in its recap."""


class AbridgedReader(ReviewReader):
    """Use it within `read_transaction`: it keeps the answers that every game session asks for again."""

    def __init__(self, store: Store, campaign: str | UUID) -> None:
        super().__init__(store, campaign, "player")
        self.cut_recaps: set[int] = set()
        """The game sessions of which `story` has left out something that matters."""

    def timeline(self) -> list[Chapter]:
        return self._timeline

    def fights(self, first: int = 1, last: int | None = None, *, until: int | None = None) -> list[Fight]:
        return self._fights[first - 1 : last] if until is None else super().fights(first, last, until=until)

    def replay(self, fight: int) -> list[Step]:
        with self._scope() as scope:
            return fight_replay.replay(scope, fight, FIGHT_STEPS)

    def cuts_fight(self, fight: int) -> bool:
        with self._scope() as scope:
            return len(fights.steps_of(scope, fight, FIGHT_STEPS + 1)) > FIGHT_STEPS

    def beats(self, session: int) -> Beats:
        with self._scope() as scope:
            return beats.beats(scope, session, self._horizon(session))

    def cuts_session(self, session: int) -> bool:
        with self._scope() as scope:
            return self._horizon(session) < chapters.stretch(scope, session)[1]

    def story(self, session: int | None = None) -> list[Entry]:
        """Only what a recap tells, and the first entry of each scene and of each fight."""
        kept = list(islice(self._worth_telling(session or 0), SESSION_STEPS + 1))
        if len(kept) > SESSION_STEPS:
            self.cut_recaps.add(session or 0)
        return kept[:SESSION_STEPS]

    def pages(self) -> Iterator[list[tuple[Entry, list[str]]]]:
        """The whole log, each entry with the present names of those whom it involves."""
        with self._scope() as scope:
            names = characters.names_by_id(scope)
            for after in range(0, scope.actions, PAGE):
                involved = entries.involved(scope, after + 1, after + PAGE)
                yield [
                    (entry, [names[who] for who in involved[entry.number] if who in names])
                    for entry in self.log(after=after, before=after + PAGE + 1)
                ]

    @cached_property
    def _timeline(self) -> list[Chapter]:
        return super().timeline()

    @cached_property
    def _fights(self) -> list[Fight]:
        return super().fights()

    @cached_property
    def _notable(self) -> set[int]:
        landmarks = {mark.action for chapter in self._timeline for mark in chapter.landmarks}
        return landmarks | {shift.action for shift in self.drift()}

    def _horizon(self, session: int) -> StoryPosition:
        with self._scope() as scope:
            return entries.place_after(scope, chapters.stretch(scope, session)[0], SESSION_STEPS)

    def _worth_telling(self, session: int) -> Iterator[Entry]:
        with self._scope() as scope:
            (start, stop), setting = chapters.stretch(scope, session), None
            while start < stop:
                following = min(stop, entries.place_after(scope, start, PAGE))
                for entry in entries.between(scope, start, following).values():
                    if entry.happens and (setting != (entry.scene, entry.fight) or matters(entry, self._notable)):
                        setting = entry.scene, entry.fight
                        yield entry
                start = following
