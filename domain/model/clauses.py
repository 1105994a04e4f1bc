"""How the clauses of an action's events are joined into the sentences that a person would write.

Those who do the same thing share a sentence. So does all that one character does in a row, and what befalls their
target. The numbers wait in brackets at the end.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from domain.model.mentions import lot_of
from domain.model.state import CharacterId
from domain.text import NOTHING, Text, joined, same

_AND = Text("{first} and {last}", "{first} et {last}")
_TWO_STOPS = re.compile(r"[.?!…]\s?[”»]?\.$")
_LONG_RUN = 4


@dataclass(frozen=True, kw_only=True)
class Clause:
    """What one character does or undergoes. `Sight.clause` makes it."""

    who: CharacterId
    name: str
    pronoun: Text
    """The relative pronoun for them: who, or which."""
    does: Text
    do: Text
    """The same, said of several."""
    numbers: Text = NOTHING
    target: CharacterId | None = None
    """The one with whose name it ends."""


Part = Clause | Text
"""A text is a whole sentence, and stands as it is."""
_Group = list[Clause]
"""Clauses that say the same thing of different characters."""


def sentences(parts: Sequence[Part]) -> Text:
    if not any(isinstance(part, Clause) for part in parts):
        return joined((part for part in parts if isinstance(part, Text)), " ")
    told = _chained(_grouped(parts))
    named = Counter(who for one in told if isinstance(one, _Sentence) for who in one.named)
    if max(named.values()) > 2:
        told = _chained(_by_character(parts))
    return joined((one.text if isinstance(one, _Sentence) else one for one in told), " ")


def one_stop(sentence: Text) -> Text:
    """Drops the full stop after a name or a title that has its own, such as a question."""
    return Text(*(words[:-1] if _TWO_STOPS.search(words) else words for words in sentence))


def together(names: Sequence[str]) -> Text:
    """Several names in one phrase."""
    return _subjects(names, [NOTHING] * len(names))


def _grouped(parts: Iterable[Part]) -> list[_Group | Text]:
    """A clause joins an earlier one that says the same, unless that would put it before another of its character's."""
    found: list[_Group | Text] = []
    saying: dict[Text, tuple[int, _Group]] = {}
    last_of: dict[CharacterId, int] = {}
    for part in parts:
        if isinstance(part, Text):
            found += [part] if part.en else []
            continue
        at, group = saying.get(part.does, (-1, []))
        if at <= last_of.get(part.who, -1):
            at, group = saying[part.does] = len(found), []
            found.append(group)
        group.append(part)
        last_of[part.who] = at
    return found


def _by_character(parts: Sequence[Part]) -> list[_Group | Text]:
    """All that is said of each character, one after the other. It names them less often than the order of events."""
    of_each: dict[CharacterId | Text, list[_Group | Text]] = {}
    for part in parts:
        if isinstance(part, Clause):
            of_each.setdefault(part.who, []).append([part])
        elif part.en:
            of_each[part] = [part]
    return [one for told in of_each.values() for one in told]


@dataclass
class _Sentence:
    runs: list[list[_Group]] = field(default_factory=list)
    """What its subjects do; then, if that ends on someone, what that one does."""

    def goes_on_with(self, group: _Group) -> bool:
        """Adds the group if it can follow."""
        latest, subjects = self.runs[-1][-1], [clause.who for clause in group]
        if subjects == [clause.who for clause in latest]:
            self.runs[-1].append(group)
        elif subjects == [latest[0].target] and len(self.runs) == 1:
            self.runs.append([group])
        else:
            return False
        return True

    @property
    def named(self) -> list[CharacterId]:
        targets = (group[0].target for run in self.runs for group in run)
        return [*(clause.who for clause in self.runs[0][0]), *filter(None, targets)]

    @property
    def text(self) -> Text:
        own, *others = self.runs
        numbers = [joined((c.numbers for c in clauses), "; ") for clauses in zip(*own, strict=True)]
        shared = len(set(numbers)) == 1
        subjects = _subjects([clause.name for clause in own[0]], [NOTHING] * len(numbers) if shared else numbers)
        said = [joined([subjects, _deeds(own)], " "), *(joined([r[0][0].pronoun, _deeds(r)], " ") for r in others)]
        last = [numbers[0] if shared else NOTHING, *(group[0].numbers for run in others for group in run)]
        return one_stop(joined([_with_numbers(joined(said), joined(last, "; ")), "."], ""))


def _chained(groups: Iterable[_Group | Text]) -> list[_Sentence | Text]:
    told: list[_Sentence | Text] = []
    for group in groups:
        if isinstance(group, Text):
            told.append(group)
        elif not (told and isinstance(told[-1], _Sentence) and told[-1].goes_on_with(group)):
            told.append(_Sentence([[group]]))
    return told


def _deeds(run: Sequence[_Group]) -> Text:
    return _listed([group[0].does if len(group) == 1 else group[0].do for group in run])


def _subjects(names: Sequence[str], numbers: Sequence[Text]) -> Text:
    """A lot is named once: “Sailor 1, 2 and 3”, or “Sailor 1 to 12”."""
    if len(names) == 1:
        return same(names[0])
    listed: list[Text] = []
    for lot, members in groupby(zip(names, numbers, strict=True), key=lambda member: lot_of(member[0])):
        first, *rest = members
        short = [first, *((name.removeprefix(lot).strip() or name, own) for name, own in rest)]
        if _is_a_long_run([name.removeprefix(lot).strip() for name, _ in short]) and not any(n.en for _, n in short):
            listed.append(Text("{first} to {last}", "{first} à {last}")(first=first[0], last=short[-1][0]))
        else:
            listed += [_with_numbers(same(name), own) for name, own in short]
    return _listed(listed)


def _is_a_long_run(ranks: Sequence[str]) -> bool:
    if len(ranks) < _LONG_RUN or not all(rank.isdecimal() for rank in ranks):
        return False
    return all(int(rank) == int(ranks[0]) + at for at, rank in enumerate(ranks))


def _listed(items: Sequence[Text]) -> Text:
    return items[0] if len(items) == 1 else _AND(first=joined(items[:-1]), last=items[-1])


def _with_numbers(words: Text, numbers: Text) -> Text:
    if not numbers.en:
        return words
    return Text(f"{words.en} ({numbers.en})", f"{words.fr} ({numbers.fr.replace('; ', ' ; ')})")
