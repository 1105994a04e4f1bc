"""Running a prepared scene: the GM's notes on it, its opening, and each of its cues."""

from dataclasses import replace
from uuid import UUID

from domain import limits
from domain.notation.tokens import check_text
from domain.prep import ItemAnnotated
from domain.refusal import Refusal
from domain.text import Text
from journal.commands.prep import play_lines
from journal.commands.record import recording
from journal.commands.report import Report
from journal.queries.prep import find
from journal.queries.scenes import runs
from journal.storage.store import Store
from projections.prep import Item

_CHANGED = Text(
    "This clue or offer has changed meanwhile. Read it again, then give it.",
    "Cet indice ou cette offre a changé entre-temps. Relisez le texte, puis réessayez.",
)
_GIVEN = Text(
    "This has already been given. To give it again, undo it first.",
    "C’est déjà fait. Pour recommencer, rayez d’abord cette action.",
)


def annotate(store: Store, campaign: str | UUID, item: str | UUID, notes: str) -> None:
    notes = notes.replace("\r\n", "\n").strip()
    check_text(notes, limits.NOTE)
    if (found := find(store, campaign, item)).notes != notes:
        with recording(store, campaign) as into:
            into.prepare(ItemAnnotated(item=found.id, notes=notes))


def begin(store: Store, campaign: str | UUID, item: str | UUID, *, id: UUID, played: int) -> Report:
    """Plays all of an item but its cues."""
    opening = _part(find(store, campaign, item), None)
    return play_lines(store, campaign, opening, id=id, played=played)


def give(store: Store, campaign: str | UUID, item: str | UUID, cue: UUID, *, id: UUID) -> Report:
    """Plays one cue, once. Sent again with the same id, it records nothing more."""
    found = find(store, campaign, item)
    part = _part(found, cue)
    if not part.lines:
        raise Refusal(_CHANGED)
    with store.reading(store.open(campaign).campaign_id, "gm") as scope:
        if not scope.history.with_id(id) and any(cue in run.given for run in runs(scope, [found])):
            raise Refusal(_GIVEN)
    return play_lines(store, campaign, part, id=id, played=None, cue=cue)


def _part(item: Item, cue: UUID | None) -> Item:
    return replace(item, lines=[line for line, own in zip(item.lines, item.cues, strict=True) if own == cue])
