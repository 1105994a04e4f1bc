"""Preparing an evening: items are written, ordered and discarded outside the story, and then played into it."""

from collections.abc import Container, Sequence
from dataclasses import replace
from uuid import UUID, uuid4

from domain import limits
from domain.model.names import compact
from domain.model.state import AnyCharacter
from domain.notation.tokens import check_text
from domain.prep import ItemDiscarded, ItemMoved, ItemWritten, PrepEvent
from domain.refusal import Refusal
from domain.text import Text, quoted
from journal.commands.batch import ActionBatch
from journal.commands.receipt import Receipt
from journal.commands.record import recording
from journal.commands.rehearsal import check_preparable, coming_into_view, rehearse, set_the_stage
from journal.commands.report import Report
from journal.commands.script import Script
from journal.formats.decoding import decode
from journal.formats.faults import Where
from journal.formats.typed_lines import actions_of
from journal.queries.prep import find, items, played_last
from journal.storage.store import Store
from journal.system.clock_and_dice import request_for
from projections.prep import Item

_NO_TITLE = Text("A prepared item needs a title. Give it one.", "Il faut un titre à ce qui est préparé. Donnez-en un.")
_TITLE_TAKEN = Text(
    "Something prepared is already called {name}. Choose another title.",
    "Une préparation s’appelle déjà {name}. Choisissez un autre titre.",
)
_SIZE = Text(
    "A prepared item holds 1 to {n} actions. Add one, or split it in several.",
    "Une préparation compte de 1 à {n} actions. Ajoutez-en une, ou scindez-la.",
)
_NOT_LAST = Text(
    "Something was recorded after that item. Undo that first, or correct the item’s actions in the log.",
    "Une action a suivi cette préparation. Rayez cette action d’abord, ou corrigez les actions de la préparation au journal.",
)
_PLAYED_MEANWHILE = Text(
    "{name} has just been played. To play it again, choose it among those played.",
    "Vous venez de jouer {name}. Pour recommencer, passez par les préparations déjà jouées.",
)


def write(store: Store, campaign: str | UUID, title: str, lines: str | bytes, item: UUID | None = None) -> Report:
    """Keeps lines under a title, in place of `item`, or else of the item with that title. Gives what they would do."""
    text, warnings = decode(lines)
    actions, there = actions_of(text), items(store, campaign)
    if not 1 <= len(actions) <= limits.PREPARED:
        raise Refusal(_SIZE(n=limits.PREPARED))
    item = item or next((other.id for other in there if compact(other.title) == compact(title)), uuid4())
    title = _checked_title(title, item, there)
    try:
        report = _dry_run(store, campaign, actions, (), warnings)
    except Refusal:
        # It may count on what an item that is still to play brings in.
        if not (earlier := [other for other in there if not other.played and other.id != item]):
            raise
        report = _dry_run(store, campaign, actions, earlier, warnings)
    written = ItemWritten(item=item, title=title, lines=tuple(line.strip() for _, line in actions))
    former = next((other.lines for other in there if other.id == item), [])
    _record(store, campaign, *_anew(written, former, range(len(actions))))
    return report


def entitle(store: Store, campaign: str | UUID, item: UUID, title: str) -> None:
    """Renames an item, or starts an empty one with this id."""
    there = items(store, campaign)
    lines = next((tuple(other.lines) for other in there if other.id == item), ())
    _record(store, campaign, ItemWritten(item=item, title=_checked_title(title, item, there), lines=lines))


def rewrite(store: Store, campaign: str | UUID, item: Item, lines: Sequence[str], *, check: int | None = None) -> None:
    """Only the line at `check` must play, so that an item with several faults can be mended a line at a time."""
    if len(lines) > limits.PREPARED:
        raise Refusal(_SIZE(n=limits.PREPARED))
    if check is not None:
        others = [other for other in items(store, campaign) if other.id != item.id]
        if fault := rehearse(store, campaign, lines[: check + 1], others, item.id, check).steps[check].fault:
            raise Refusal(fault)
    written = ItemWritten(item=item.id, title=item.title, lines=tuple(lines))
    same = check is not None and item.lines[check : check + 1] == [lines[check]]
    _record(store, campaign, *_anew(written, item.lines, [check] if same else []))


def _anew(written: ItemWritten, former: Sequence[str], fresh: Container[int | None]) -> list[ItemWritten]:
    """The events that write an item, so that the names in its `fresh` lines mean whom they mean today.

    A line keeps its first meaning while it stays in its item. If its words are unchanged, an event first takes it out.
    """
    if not any(at in fresh and line in former for at, line in enumerate(written.lines)):
        return [written]
    return [replace(written, lines=tuple(line for at, line in enumerate(written.lines) if at not in fresh)), written]


def move(store: Store, campaign: str | UUID, item: str | UUID, rank: int) -> None:
    _record(store, campaign, ItemMoved(item=find(store, campaign, item).id, rank=max(0, rank)))


def discard(store: Store, campaign: str | UUID, item: str | UUID) -> None:
    _record(store, campaign, ItemDiscarded(item=find(store, campaign, item).id))


def play(
    store: Store, campaign: str | UUID, item: str | UUID, *, id: UUID | None = None, played: int | None = None
) -> Report:
    """Records an item's lines, all or nothing, and once for an id. Refuses if it was played more than `played` times."""
    return play_lines(store, campaign, find(store, campaign, item), id=id, played=played)


def play_lines(
    store: Store, campaign: str | UUID, found: Item, *, id: UUID | None, played: int | None, cue: UUID | None = None
) -> Report:
    """The same, for an item as it was read, or for a part of one. A `cue` doesn't count as a playing of its item."""
    coming = coming_into_view(store, campaign, found.lines, (), found.id)
    with recording(store, campaign) as into:
        batch = ActionBatch(into, dry_run=False)
        if not (id and into.work.history.with_id(id)):
            if not found.lines:
                raise Refusal(_SIZE(n=limits.PREPARED))
            if played is not None and found.played > played:
                raise Refusal(_PLAYED_MEANWHILE(name=quoted(found.title)))
            lines = [Where(number) for number in range(1, len(found.lines) + 1)]
            _play(batch, Script(into, found.lines, found.id), lines, coming, cue or found.id, id)
    return batch.report()


def undo(store: Store, campaign_id: UUID, action: int, id: UUID) -> Receipt | None:
    """Strikes out the whole item that this action came with. None if this id has already done so."""
    with recording(store, campaign_id) as into:
        if into.work.history.with_id(id):
            return None
        if not played_last(into.work.history, action):
            raise Refusal(_NOT_LAST)
        return into.line(request_for("undo", id))


def _checked_title(title: str, item: UUID, there: Sequence[Item]) -> str:
    check_text(title, limits.TITLE)
    if not compact(title):
        raise Refusal(_NO_TITLE)
    for other in there:
        if other.id != item and compact(other.title) == compact(title):
            raise Refusal(_TITLE_TAKEN(name=quoted(other.title)))
    return " ".join(title.split())


def _dry_run(
    store: Store,
    campaign: str | UUID,
    actions: Sequence[tuple[Where, str]],
    earlier: Sequence[Item],
    warnings: Sequence[Text],
) -> Report:
    """Plays the lines as at the start of the next game session, and keeps nothing."""
    coming = coming_into_view(store, campaign, [line for _, line in actions], earlier)
    with recording(store, campaign, dry_run=True) as into:
        script = Script(into, [line for _, line in actions], None)
        set_the_stage(into, earlier)
        trial = ActionBatch(into, dry_run=True)
        trial.warnings += warnings
        _play(trial, script, [where for where, _ in actions], coming)
        return trial.report()


def _play(
    batch: ActionBatch,
    script: Script,
    lines: Sequence[Where],
    coming: Sequence[AnyCharacter],
    item: UUID | None = None,
    id: UUID | None = None,
) -> None:
    """The first action takes the `id`, so that a request which is sent again can be recognised."""
    for at, where in enumerate(lines):
        with batch.faults.at(where):
            check_preparable(batch.game, line := script.line(at))
            batch.line(where, request_for(line, id)._replace(batch=batch.first, prepared=item, coming=coming))
            id = None
    batch.faults.check()


def _record(store: Store, campaign: str | UUID, *events: PrepEvent) -> None:
    with recording(store, campaign) as into:
        for event in events:
            into.prepare(event)
