"""Messages that have changed since they were imported: naming them, and correcting the log to follow the chat.

What has become private leaves the players' log at once. The other changes wait for the GM's word.
What the GM has since undone, amended or revealed by hand is left as it is.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from domain.deciding.decide import Decision
from domain.deciding.requests import Logged, Unlogged
from domain.model.action import LOGGED, START, Action, StoryPosition
from domain.text import Text, joined, quoted
from journal.formats import source_keys
from journal.formats.chat_notation import Chat
from journal.importing.batch import Batch
from journal.importing.chat.parts import Keyed, Part

WITHDRAWN = "followed"
"""The source of the undo that strikes out what has left the chat."""
_LISTED = 10
_PRIVATE = Text(
    "Now private, in whole or in part ({n}): {which}", "Désormais privés, en tout ou partie ({n}) : {which}"
)
_CHANGED = Text("Changed since they were imported ({n}): {which}", "Modifiés depuis leur import ({n}) : {which}")
_DELETED = Text("Deleted from the chat ({n}): {which}", "Supprimés du chat ({n}) : {which}")
_OFFER = Text(
    "The log keeps the changed and deleted messages as they were.",
    "Le journal garde tels quels les messages modifiés ou supprimés.",
).with_remedy(
    typed=Text("To correct it, import again with --follow.", "Pour le corriger, importez de nouveau avec --follow."),
    on_screen=Text("To correct it, choose to follow the chat.", "Pour le corriger, choisissez de suivre le chat."),
)


class _Change(NamedTuple):
    kind: Text
    old: dict[str, Action]
    new: dict[str, Part]
    keyed: Keyed | None = None


class Imported(NamedTuple):
    standing: dict[str, Action]
    """The logged actions that stand as they came in, by key."""
    by_hand: set[str]
    """The keys of those that the GM has dealt with by hand."""

    @classmethod
    def of(cls, batch: Batch) -> "Imported":
        history = batch.work.history
        keys = {
            number: found[-1] for number, _, source in history.index.sources() if (found := source_keys.keys(source))
        }
        logged = (a for a in history.story(START) if a.head.command.verb == LOGGED and a.number in keys) if keys else ()
        standing = {keys[action.number]: action for action in logged}
        latest = {key: number for number, key in keys.items()}
        struck = history.index.struck()
        by_hand = {key for key, number in latest.items() if key not in standing and struck.get(number) not in keys}
        revealed = history.index.revealed()
        by_hand |= {key for key, action in standing.items() if action.number in revealed}
        return cls({key: action for key, action in standing.items() if key not in by_hand}, by_hand)

    def is_open(self, message: Keyed) -> bool:
        return any(key in self.standing and not self.standing[key].head.secret for key in message.parts)

    def without(self, keys: set[str]) -> "Imported":
        return self._replace(standing={key: action for key, action in self.standing.items() if key not in keys})


def follow(messages: Sequence[Keyed], imported: Imported, batch: Batch) -> int:
    """Takes the file's messages that the campaign already has. Returns how many of their parts it has recorded anew."""
    if not messages:
        return 0
    standing, by_hand = imported
    changes = [c for keyed in messages if (c := _change(keyed, standing, by_hand))]
    changes += _missing({key for keyed in messages for key in keyed.parts}, standing, batch.first)
    for kind in (_PRIVATE, _CHANGED, _DELETED):
        if named := [_named(change) for change in changes if change.kind == kind]:
            which = joined([*named[:_LISTED], "…" if named[_LISTED:] else ""])
            batch.warnings.append(kind(n=len(named), which=which))
    if not batch.options.follow and any(change.kind != _PRIVATE for change in changes):
        batch.offers.add("follow")
        batch.warnings.append(_OFFER)
        changes = [change for change in changes if change.kind == _PRIVATE]
    if not changes:
        return 0
    gone = [number for change in batch.each(changes) for number in _correct(change, standing, batch)]
    if gone:
        batch.correct("", WITHDRAWN, None, Unlogged(gone))
    return sum(len(change.new) for change in changes)


def _part(action: Action) -> Part:
    return Part(Chat.of(action.facts), action.head.command.note, action.head.secret)


def _change(keyed: Keyed, standing: dict[str, Action], by_hand: set[str]) -> _Change | None:
    old = {key: standing[key] for key, part in keyed.parts.items() if key in standing and _part(standing[key]) != part}
    new = {key: part for key, part in keyed.parts.items() if part and (key in old or key not in standing)}
    if by_hand & keyed.parts.keys():
        new = {key: part for key, part in new.items() if key in old}
    if not old and not new:
        return None
    private = any(not action.head.secret for action in old.values()) and any(part.secret for part in new.values())
    return _Change(_DELETED if keyed.message.deleted else _PRIVATE if private else _CHANGED, old, new, keyed)


def _missing(present: set[str], standing: dict[str, Action], first: int) -> Iterator[_Change]:
    """An export may be partial, so a message is deleted only if the file has others from either side of it.

    They must have come in together: only within one import does the story's order follow the chat's.
    """
    places: dict[int | None, list[StoryPosition]] = defaultdict(list)
    for key, action in standing.items():
        if key in present:
            places[action.head.batch].append(action.head.place)
    for key, action in standing.items():
        around = places[action.head.batch]
        if key not in present and action.number < first and around and around[0] < action.head.place < around[-1]:
            yield _Change(_DELETED, {key: action}, {})


def _named(change: _Change) -> Text:
    action = next(iter(change.old.values()), None)
    part = _part(action) if action else next(iter(change.new.values()))
    words = " ".join(part.note.split()) or ", ".join(f"{r.speaker} {r.total}".strip() for r in part.chat.rolls)
    said = quoted(words if len(words) <= 60 else words[:59] + "…")
    return joined([f"action {action.number}" if action else "", said], " ")


def _correct(change: _Change, standing: dict[str, Action], batch: Batch) -> list[int]:
    """Records the new parts, in place of the old ones or beside them. Returns the old actions left to strike out."""
    spare = {key: action.number for key, action in change.old.items()}
    if change.keyed:
        stood = [standing[key] for key in change.keyed.parts if key in standing]
        anchor, file = (stood[0].number, stood[0].head.batch) if stood else (None, None)
        for key, part in change.new.items():
            with batch.faults.at(change.keyed.message.where):
                if anchor is None:
                    batch.log(part.events, part.note, key, secret=part.secret)
                    continue
                # A card that is now the GM's alone takes the place of what players read of it.
                slot = key if key in spare else next((other for other in spare if other not in change.new), "")
                number = spare.pop(slot, None)
                decision = Decision(tuple(part.events), part.secret)
                logged = Logged(decision, part.note, beside=number or anchor, replacing=number is not None)
                anchor = batch.correct(part.note, key, file, logged).number
    return list(spare.values())
