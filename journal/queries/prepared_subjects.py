"""The dossiers of those whom items have yet to bring in. What they hold is the item's own lines, played with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from domain.deciding.foresight import Foreseen
from domain.model.names import compact
from domain.model.state import CharacterId
from domain.refusal import Refusal
from domain.secrets import disclosure
from domain.story.lore import Described, Pictured
from domain.text import Text, quoted
from journal.queries.dossiers import Subject
from journal.queries.foresight import foreseen
from projections import prep
from projections.prep import Item
from projections.scope import Scope

Part = Literal["description", "secret", "picture"]

_GONE = Text(
    "That item no longer waits to bring in {name}. Look among the other dossiers.",
    "Cette préparation n’a plus à faire entrer {name}. Cherchez parmi les autres dossiers.",
)


@dataclass(frozen=True, kw_only=True)
class PreparedSubject(Subject):
    item: Item
    made_at: int
    """The item's line that brings them in."""
    parts: dict[Part, str]
    lines: dict[Part, int]
    """The item's line that writes each part, if one does."""


def every(scope: Scope) -> list[PreparedSubject]:
    """None for players, who read no item."""
    waiting = [item for item in prep.items(scope) if not item.played]
    return [one for item, steps in foreseen(scope, waiting) for one in _of(scope, item, steps)]


def find(scope: Scope, item: UUID, name: str) -> PreparedSubject:
    waiting = [other for other in prep.items(scope) if other.id == item and not other.played]
    for one in (one for other, steps in foreseen(scope, waiting) for one in _of(scope, other, steps)):
        if compact(one.name) == compact(name):
            return one
    raise Refusal(_GONE(name=quoted(name)))


def _of(scope: Scope, item: Item, steps: Sequence[Foreseen]) -> list[PreparedSubject]:
    written: dict[CharacterId, dict[Part, tuple[int, str]]] = {}
    for at, step in enumerate(steps):
        note = step.command.note if step.command else ""
        for event in step.events:
            if isinstance(event, Described):
                written.setdefault(event.character, {})["secret" if event.for_gm else "description"] = at, note
            elif isinstance(event, Pictured):
                written.setdefault(event.character, {})["picture"] = at, event.picture
    found = []
    for at, step in enumerate(steps):
        for made in step.made:
            own = written.get(made.id, {})
            parts: dict[Part, str] = {"description": step.command.note if step.command else ""}
            parts |= {part: text for part, (_, text) in own.items()}
            found.append(
                PreparedSubject(
                    sheet=disclosure.sheet(scope.game, step.state, made, "gm"),
                    picture=parts.get("picture"),
                    nth=None,
                    prepared_in=item.id,
                    item=item,
                    made_at=at,
                    parts=parts,
                    lines={part: line for part, (line, _) in own.items()},
                )
            )
    return found
