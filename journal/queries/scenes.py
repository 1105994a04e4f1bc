"""How far each prepared item has been run."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from projections import descriptions, prep
from projections.names import Glossary
from projections.playings import playings
from projections.prep import Item
from projections.scope import Scope


class Run(NamedTuple):
    item: Item
    given: frozenset[UUID] = frozenset()
    """Its cues that have had their moment."""
    began: int | None = None
    """The action with which it began, while it runs: until the next scene."""


def runs(scope: Scope) -> list[Run]:
    items = prep.items(scope)
    played = playings(scope) if items else []
    given = {one.prepared for one in played}
    found = []
    for item in items:
        own = [one for one in played if one.prepared == item.id]
        whole = any(one.actions >= len(item.lines) for one in own)
        running = own and own[-1].in_this_scene and (item.is_scene or item.notes)
        cues = frozenset(cue for cue in item.cues if cue and (whole or cue in given))
        found.append(Run(item, cues, own[-1].first if running else None))
    return found


def pictures_of(scope: Scope, glossary: Glossary, named: Sequence[str]) -> list[tuple[str, str]]:
    """Each of these names that has a picture, with its hash."""
    subjects = {name: glossary.meant[name].id for name in named}
    written = descriptions.latest(scope, list(subjects.values()), only_pictures=True) if subjects else {}
    return [(name, picture) for name, who in subjects.items() if (picture := written[who].picture)]
