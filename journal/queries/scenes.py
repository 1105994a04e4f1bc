"""How far each prepared item has been run."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from projections import descriptions
from projections.names import Glossary
from projections.playings import in_this_scene, playings
from projections.prep import Item
from projections.scope import Scope


class Run(NamedTuple):
    item: Item
    given: frozenset[UUID] = frozenset()
    """Its cues that have had their moment."""
    began: int | None = None
    """The action with which it last began."""


def now_running(scope: Scope, items: Sequence[Item]) -> list[Run]:
    """A scene, or an item with notes, runs until the next scene."""
    lately = in_this_scene(scope) if items else set()
    return runs(scope, [item for item in items if item.id in lately and (item.is_scene or item.notes)])


def runs(scope: Scope, items: Sequence[Item]) -> list[Run]:
    played = playings(scope, [id for item in items for id in (item.id, *item.cues) if id])
    given = {one.prepared for one in played}
    found = []
    for item in items:
        own = [one for one in played if one.prepared == item.id]
        whole = any(one.actions >= len(item.lines) for one in own)
        cues = frozenset(cue for cue in item.cues if cue and (whole or cue in given))
        found.append(Run(item, cues, own[-1].first if own else None))
    return found


def pictures_of(scope: Scope, glossary: Glossary, named: Sequence[str]) -> list[tuple[str, str]]:
    """Each of these names that has a picture, with its hash."""
    subjects = {name: glossary.meant[name].id for name in named}
    written = descriptions.latest(scope, list(subjects.values()), only_pictures=True) if subjects else {}
    return [(name, picture) for name, who in subjects.items() if (picture := written[who].picture)]
