"""Bounds on what one recap or one replay of the published file holds. The log is read whole, a page at a time."""

from collections.abc import Iterator
from itertools import islice

from domain.model.action import END, StoryPosition
from journal.review.recap import matters, notable_in
from projections import chapters, characters, fights
from projections.log import entries
from projections.log.entries import Filter
from projections.log.entry import Entry
from projections.scope import Scope

PAGE = 500
FIGHT_STEPS = 500
SESSION_STEPS = 1000
"""The most actions in a game session's replay, and in its recap."""


def cuts_fight(scope: Scope, fight: int) -> bool:
    return len(fights.steps_of(scope, fight, FIGHT_STEPS + 1)) > FIGHT_STEPS


def replay_stop(scope: Scope, session: int) -> StoryPosition:
    """Where the replay of a game session is cut short, or `END` if it is whole."""
    start, stop = chapters.stretch(scope, session)
    cut = entries.place_after(scope, start, SESSION_STEPS)
    return cut if cut < stop else END


def story(scope: Scope, session: int) -> tuple[list[Entry], bool]:
    """What a recap tells, with the first entry of each scene and of each fight; and whether its end is left out."""
    kept = list(islice(_worth_telling(scope, session), SESSION_STEPS + 1))
    return kept[:SESSION_STEPS], len(kept) > SESSION_STEPS


def log_pages(scope: Scope) -> Iterator[list[tuple[Entry, list[str]]]]:
    """The whole log, each entry with the present names of those whom it involves."""
    names = characters.names_by_id(scope)
    for after in range(0, scope.actions, PAGE):
        involved = entries.involved(scope, after + 1, after + PAGE)
        yield [
            (entry, [names[who] for who in involved[entry.number] if who in names])
            for entry in entries.page(scope, Filter(after=after, before=after + PAGE + 1), None)
        ]


def _worth_telling(scope: Scope, session: int) -> Iterator[Entry]:
    (start, stop), notable, setting = chapters.stretch(scope, session), notable_in(scope, session or None), None
    while start < stop:
        following = min(stop, entries.place_after(scope, start, PAGE))
        for entry in entries.between(scope, start, following).values():
            if entry.happens and (setting != (entry.scene, entry.fight) or matters(entry, notable)):
                setting = entry.scene, entry.fight
                yield entry
        start = following
