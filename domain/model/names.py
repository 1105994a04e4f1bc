"""Matches a typed name, whole or abbreviated, against known names, and suggests near misses."""

import re
from collections.abc import Container, Iterable
from difflib import get_close_matches
from itertools import count
from typing import TypeVar

from domain import limits
from domain.refusal import Refusal
from domain.text import NOTHING, Text, joined, normalise, quoted

K = TypeVar("K")
_SHOWN = 12


def compact(name: str) -> str:
    """Two names that are equal in this form are the same name: "Marin 2" is typed `marin2`."""
    return "".join(normalise(name).split())


def free_number(name: str, after: int, taken: Container[str]) -> int:
    """The next number of a lot whose compact name is not taken."""
    return next(number for number in count(after + 1) if compact(f"{name}{number}") not in taken)


def matching(typed: str, names: Iterable[tuple[K, str]]) -> dict[K, str]:
    """The exact name if there is one; else every name with a word that starts so."""
    wanted, known = compact(typed), list(names)
    if not wanted:
        return {}
    exact = {key: name for key, name in known if compact(name) == wanted}
    return exact or {key: name for key, name in known if any(tail.startswith(wanted) for tail in _tails(name))}


def _tails(name: str) -> list[str]:
    folded = normalise(name)
    return ["".join(folded[word.start() :].split()) for word in re.finditer(r"^.|\b\w", folded)]


def resolve(typed: str, names: Iterable[tuple[K, str]], unknown: Text) -> K:
    """Returns the single match for a typed name, or refuses.

    `unknown` is the message for no match, with a `{name}` field.
    """
    known = list(names)
    found = matching(typed, known)
    if len(found) > 1:
        raise Refusal(
            Text("{name} could be {candidates}.", "{name} peut désigner {candidates}.").with_remedy(
                typed=Text(
                    "Type more of the name, in quotes if it has a space.",
                    "Précisez le nom, entre guillemets s’il contient une espace.",
                ),
                on_screen=Text("Give the whole name.", "Donnez le nom entier."),
            )(name=quoted(typed[: limits.NAME]), candidates=listing(found.values()))
        )
    if not found:
        every = list(dict.fromkeys(name for _, name in known))
        cause = unknown(name=quoted(typed[: limits.NAME]))
        raise Refusal(joined([cause, suggestion(typed, every) or choices(every)], " "))
    return next(iter(found))


def suggestion(typed: str, known: Iterable[str]) -> Text | None:
    spellings = {form: name for name in known for form in (*normalise(name).split(), normalise(name))}
    close = get_close_matches(normalise(typed)[:50], spellings, n=1, cutoff=0.7)
    return Text("Did you mean {it}?", "Vouliez-vous dire {it} ?")(it=quoted(spellings[close[0]])) if close else None


def choices(names: list[str]) -> Text:
    return Text("Choose from: {names}.", "Choisissez parmi : {names}.")(names=listing(names)) if names else NOTHING


def listing(names: Iterable[str]) -> str:
    every = list(names)
    return ", ".join(every[:_SHOWN]) + ("…" if len(every) > _SHOWN else "")
