"""What the GM should know of a prepared item before reaching for it."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from domain.deciding.foresight import Foreseen
from domain.story.events import CharacterBenched
from domain.text import Text, joined, quoted
from journal.queries.foresight import foreseen
from projections.prep import Item
from projections.scope import Scope

_WONT_PLAY = Text("won’t play", "injouable")
_IN_PART = Text("plays only in part", "jouable en partie")
_AFTER = Text("after {title}", "après {title}")
_BENCHED = Text("{names} is benched", "{names} est hors scène"), Text("{names} are benched", "{names} sont hors scène")


class Hitch(NamedTuple):
    brief: Text
    why: Text | None = None


def of(scope: Scope, items: Sequence[Item]) -> dict[UUID, Hitch]:
    """For each item still to play that has one."""
    found: dict[UUID, Hitch] = {}
    sound, refused = [], []
    for item, steps in foreseen(scope, [item for item in items if not item.played]):
        if why := _first_fault(steps):
            only_cues = all(cue for cue, step in zip(item.cues, steps, strict=False) if step.fault)
            found[item.id] = Hitch(_IN_PART if only_cues else _WONT_PLAY, why)
            refused.append(item)
        else:
            sound.append((item, steps))
            if benched := _bench(steps):
                found[item.id] = benched
    for first, steps in sound:
        for item, then in foreseen(scope, refused, after=steps):
            if not _first_fault(then):
                found[item.id] = found[item.id]._replace(brief=_AFTER(title=quoted(first.title)))
                refused.remove(item)
    return found


def _first_fault(steps: Sequence[Foreseen]) -> Text | None:
    return next((step.fault for step in steps if step.fault), None)


def _bench(steps: Sequence[Foreseen]) -> Hitch | None:
    """A PC whom the item itself benches, or calls back, is where the GM wants them."""
    moved = {event.character for step in steps for event in step.events if isinstance(event, CharacterBenched)}
    pcs = (one for step in steps for one in step.involves if one.kind == "pc")
    names = list(dict.fromkeys(pc.name for pc in pcs if pc.benched and pc.id not in moved))
    return Hitch(_BENCHED[len(names) > 1](names=joined(names))) if names else None
