"""Compares the rows of a sheet with the actions of an earlier import, by what they say and by their order."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from enum import IntEnum
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from domain.model.action import LOGGED, Command
from domain.notation.verb import ANYWAY, HIDDEN, SECRET
from domain.text import normalise, words_of
from journal.formats.chat_notation import Chat

Fields = Mapping[str, str]
"""An action's verb, arguments and note, without those that are empty."""

_IGNORED = (SECRET.key, HIDDEN.key, ANYWAY.key)
_FREE_TEXT = ("note", "title", "name", "speaker")
_COMPARED = 300
"""How many characters of a text are looked at for a typo."""
_NEAR = 3
"""How many rows may have been removed or changed between two that are still in step."""
_LONG_RUN = 10
"""So many rows in step are no chance, however long the sheets."""
_LOOKAHEAD = 10


class Likeness(IntEnum):
    UNRELATED = 0
    CHANGED = 1
    """One value is another: it is the same row only if the rows around it are."""
    RETOUCHED = 2
    """A typo is mended, or a column is missing on one side."""
    SAME = 3


class Pair(NamedTuple):
    row: int
    action: int
    likeness: Likeness


def of_command(command: Command) -> Fields:
    arguments = {name: value for name, value in command.arguments.items() if name not in _IGNORED}
    return _fields({**arguments, "verb": command.verb, "note": command.note})


def of_logged(chat: Chat, note: str) -> Fields:
    roll = chat.rolls[0] if chat.rolls else None
    speaker, words = (roll.speaker, f"{roll.formula} {note}") if roll else (chat.speaker, note)
    return _fields({"verb": LOGGED, "speaker": speaker, "total": roll.total if roll else "", "note": words})


def _fields(values: Mapping[str, object]) -> Fields:
    return {name: text for name, value in values.items() if (text := " ".join(normalise(str(value)).split()))}


def paired(rows: Sequence[Fields], actions: Sequence[Fields]) -> list[Pair]:
    """The rows that are these actions, by their positions. None are, unless the two are plainly one sheet."""
    return max(_in_order(rows, actions), _in_any_order(rows, actions), key=len)


def _in_any_order(rows: Sequence[Fields], actions: Sequence[Fields]) -> list[Pair]:
    """For a sheet that has been sorted. Rolls repeat by chance, so nearly every action must be there, and little else."""
    positions = defaultdict[Hashable, list[int]](list)
    for at, action in enumerate(actions):
        positions[frozenset(action.items())].append(at)
    equal = (positions[frozenset(row.items())] for row in rows)
    pairs = [Pair(at, left.pop(), Likeness.SAME) for at, left in enumerate(equal) if left]
    return pairs if len(pairs) >= max(_NEAR, 0.95 * len(actions), 0.7 * len(rows)) else []


def _in_order(rows: Sequence[Fields], actions: Sequence[Fields]) -> list[Pair]:
    names = {name for row in rows for name in row} & {name for action in actions for name in action}

    def outline(fields: Fields) -> Hashable:
        """What stays the same when a column is missing or a roll's note is edited."""
        kept = sorted((name, value) for name, value in fields.items() if name in names and name != "note")
        return *kept, fields.get("note") if len(kept) < 3 else None

    def pair(row: int, action: int) -> Pair:
        return Pair(row, action, _likeness(rows[row], actions[action]))

    def between(ours: range, theirs: range) -> Iterator[Pair]:
        """Each action in turn takes the next row that resembles it."""
        least = Likeness.CHANGED if len(theirs) <= _NEAR or len(theirs) == len(ours) else Likeness.RETOUCHED
        for action in theirs:
            best = max((pair(row, action) for row in ours[:_LOOKAHEAD]), key=lambda it: it.likeness, default=None)
            if best and best.likeness >= least:
                ours = range(best.row + 1, ours.stop)
                yield best

    pairs: list[Pair] = []
    matcher = SequenceMatcher(None, list(map(outline, rows)), list(map(outline, actions)))
    for kind, first_row, last_row, first_action, last_action in matcher.get_opcodes():
        ours, theirs = range(first_row, last_row), range(first_action, last_action)
        pairs += map(pair, ours, theirs) if kind == "equal" else between(ours, theirs)
    shortest = min(len(rows), len(actions))
    runs = [run for run in _runs([it for it in pairs if it.likeness]) if len(run) >= min(2, shortest)]
    return list(chain(*runs)) if _beyond_chance(runs, rows, actions) else []


def _beyond_chance(runs: Sequence[Sequence[Pair]], rows: Sequence[Fields], actions: Sequence[Fields]) -> bool:
    sure = [[it for it in run if it.likeness >= Likeness.RETOUCHED] for run in runs]
    count, (shortest, longest) = sum(map(len, sure)), sorted((len(rows), len(actions)))
    # A roll or two can be found in any long sheet, but not with the same note.
    worded = any("note" in rows[it.row] and "note" in actions[it.action] for it in chain(*sure))
    telling = worded or count > _NEAR or longest <= _LONG_RUN or count == shortest == _NEAR
    return any(len(run) >= _LONG_RUN for run in sure) or (count > 0 and telling and 2 * count >= shortest)


def _runs(pairs: Sequence[Pair]) -> list[list[Pair]]:
    """Pairs that follow each other closely on both sides. One that stands alone is chance."""
    run, numbers = 0, [0]
    for before, after in pairwise(pairs):
        run += max(after.row - before.row, after.action - before.action) > _NEAR
        numbers.append(run)
    return [[it for _, it in group] for _, group in groupby(zip(numbers, pairs, strict=False), lambda it: it[0])]


def _likeness(ours: Fields, theirs: Fields) -> Likeness:
    if ours == theirs:
        return Likeness.SAME
    differing = [name for name in ours.keys() & theirs.keys() if ours[name] != theirs[name]]
    changed = [name for name in differing if name not in _FREE_TEXT or not _retouched(ours[name], theirs[name])]
    if not changed:
        return Likeness.RETOUCHED
    if changed[1:] or changed == ["verb"]:
        return Likeness.UNRELATED
    (name,) = changed
    # A note or a scene is nothing but its words: with others, it is another.
    only_words = name in _FREE_TEXT and len(ours.keys() & theirs.keys()) < 4
    return Likeness.UNRELATED if only_words and _ratio(ours[name], theirs[name]) < 0.6 else Likeness.CHANGED


def _retouched(ours: str, theirs: str) -> bool:
    fewer, more = sorted((set(words_of(text)) for text in (ours, theirs)), key=len)
    same_figures = re.findall("[0-9]+", ours) == re.findall("[0-9]+", theirs)
    return fewer <= more or (same_figures and _ratio(ours, theirs) >= 0.8)


def _ratio(ours: str, theirs: str) -> float:
    return SequenceMatcher(None, ours[:_COMPARED], theirs[:_COMPARED], autojunk=False).ratio()
