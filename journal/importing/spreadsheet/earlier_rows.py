"""The rows that earlier imports brought in, and finding them again in a sheet that has been edited since.

A row's key is a hash of its cells, so any edit gives it a new one. Such a row is known instead by its likeness to an
action whose own row has gone from the file.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from domain.deciding.decide import Decision
from domain.deciding.requests import Logged
from domain.model.action import LOGGED, Action
from domain.notation.verb import HIDDEN, SECRET
from domain.text import Text
from journal.formats import source_keys
from journal.formats.chat_notation import Chat
from journal.formats.faults import Where
from journal.importing.batch import Batch
from journal.importing.spreadsheet import likeness
from journal.importing.spreadsheet.likeness import Fields, Likeness

_ENOUGH = 3
"""With fewer rows in step than this, a row with another value may as well be a new one."""
_AGAIN = Text("If it is a new row, add --again.", "Si c’est une nouvelle ligne, ajoutez --again.")
_MOVED = Text(
    "The campaign already has this from an earlier import: it is not applied again.",
    "La campagne l’a déjà reçue d’un import précédent : elle n’est pas appliquée de nouveau.",
).with_remedy(typed=_AGAIN)
_EDITED = Text(
    "This differs from what was imported, and is not applied again. To change the log, amend its entry there, or undo "
    "that import and import the file anew.",
    "Elle diffère de ce qui a été importé, et n’est pas appliquée de nouveau. Pour changer le journal, corrigez-y son "
    "entrée, ou annulez cet import et refaites-le.",
).with_remedy(typed=_AGAIN)
_DOUBTFUL = Text(
    "Line {line} looks already imported, as action {n}. To replace that, undo its import first.",
    "La ligne {line} semble déjà importée, comme action {n}. Pour remplacer celle-ci, annulez d’abord son import.",
)
_NOW_SECRET = Text(
    "It is now marked secret: players no longer read it.",
    "Elle est désormais marquée secrète : les joueurs ne la lisent plus.",
)


class RowAction(NamedTuple):
    """What a row would record: its own action, a line that its columns imply, or its GM note."""

    where: Where
    key: str
    fields: Fields
    """Empty if its key is known."""
    in_new_session: bool


class EarlierRows:
    def __init__(self, batch: Batch) -> None:
        self._batch, history = batch, batch.work.history
        self._keys = {n: found[-1] for n, _, source in history.index.sources() if (found := source_keys.keys(source))}
        self._files = defaultdict[int | None, list[Action]](list)
        for action in history.actions(self._keys):
            if action.head.origin == action.number:
                self._files[action.head.batch].append(action)

    def __bool__(self) -> bool:
        return bool(self._files)

    def recognise(self, steps: Sequence[RowAction]) -> dict[str, int]:
        """For each step with a new key that the campaign has all the same, the number of its action."""
        found: dict[str, int] = {}
        present = {step.key for step in steps}
        # A sheet that grew came in as several files, which are compared together first.
        grown = [actions for actions in self._files.values() if self._is_this_sheet(actions, present)]
        for file in [*([list(chain(*grown))] if grown[1:] else []), *self._files.values()]:
            taken = set(found.values())
            actions = [action for action in file if action.number not in taken]
            if all(self._keys[action.number] in present for action in actions):
                continue
            own = {self._keys[action.number] for action in actions}
            left = [s for s in steps if s.key in own or (s.key not in self._batch.known and s.key not in found)]
            found |= self._among([step for step in left if not step.in_new_session], actions)
            if all(action.head.command.verb != "session" for action in actions):  # The sheet may have gained a column.
                self._among([step for step in left if step.in_new_session], actions)
        return found

    def _is_this_sheet(self, actions: Sequence[Action], keys: set[str]) -> bool:
        same_name = source_keys.file_name(actions[0].head.source) == self._batch.name
        return same_name or any(self._keys[action.number] in keys for action in actions)

    def _among(self, steps: Sequence[RowAction], actions: Sequence[Action]) -> dict[str, int]:
        batch, found = self._batch, dict[str, int]()
        if all(step.key in batch.known for step in steps):
            return found
        theirs = {self._keys[action.number]: _fields(action) for action in actions}
        ours = [theirs.get(step.key, step.fields) for step in steps]
        pairs = likeness.paired(ours, [theirs[self._keys[action.number]] for action in actions])
        # A new row above an equal one takes its key, and is skipped. The old one is then recorded in its stead.
        unpaired = {step.key for step in steps} - {steps[pair.row].key for pair in pairs}
        few = sum(pair.likeness >= Likeness.RETOUCHED for pair in pairs) < _ENOUGH
        for pair in pairs:
            step, number = steps[pair.row], actions[pair.action].number
            if step.key in batch.known or self._keys[number] in unpaired or (step.in_new_session and not pairs[1:]):
                continue
            if step.in_new_session or (few and pair.likeness is Likeness.CHANGED):
                batch.looks_imported(_DOUBTFUL(line=str(step.where), n=number))
                break
            found[step.key] = number
            batch.offers.add("again")
            batch.remarks.add(step.where, _MOVED if pair.likeness is Likeness.SAME else _EDITED)
        return found

    def make_secret(self, rows: Mapping[int, Where]) -> None:
        """Takes from players the actions whose rows are now marked secret, unless the GM has corrected them since."""
        batch = self._batch
        struck = batch.work.history.index.struck() if rows else {}
        for action in (action for actions in self._files.values() for action in actions):
            head, key = action.head, self._keys[action.number]
            if head.number not in rows or head.secret or head.number in struck:
                continue
            with batch.faults.at(rows[head.number]):
                if head.command.verb == LOGGED:
                    note = head.command.note
                    decision = Decision(tuple(Chat.of(action.facts).events(note)), secret=True)
                    batch.correct(note, key, head.batch, Logged(decision, note, beside=head.number, replacing=True))
                else:
                    words, dashes, note = head.line.partition(" -- ")
                    flag = HIDDEN if HIDDEN in batch.game.past_verb[head.command.verb].params else SECRET
                    batch.correct(f"amend {head.number} {words} {flag.key}{dashes}{note}", key, head.batch)
                batch.remarks.add(rows[head.number], _NOW_SECRET)

    def number_of(self, key: str) -> int | None:
        """The action that this key's own row made. A row that added nothing has none."""
        number = self._batch.known.get(key)
        return number if number and self._keys.get(number) == key else None


def _fields(action: Action) -> Fields:
    command = action.head.command
    if command.verb == LOGGED:
        return likeness.of_logged(Chat.of(action.facts), command.note)
    return likeness.of_command(command)
