"""Foundry's rolls, from their JSON. Recorded faces and totals count, never formulas."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from domain.refusal import Refusal
from domain.story.events import Die, RollLogged
from domain.text import Text
from journal.formats import limits
from journal.formats.chat_notation import Chat
from journal.importing.chat.fields import tidy

NOT_JSON = Text(
    "This is not whole JSON: the file may have been cut short. Copy it again, or remove this line.",
    "Ce n’est pas du JSON complet : le fichier est peut-être tronqué. Recopiez-le, ou retirez cette ligne.",
)
NOT_A_MESSAGE = Text(
    "This is not a chat message as Foundry writes them ({at}). Remove it from the file.",
    "Ce n’est pas un message tel que Foundry les écrit ({at}). Retirez-le du fichier.",
)
TOO_DEEP = Text(
    "This message is nested deeper than the limit, of {n} levels for a roll. Remove it from the file.",
    "Ce message dépasse la limite d’imbrication, de {n} niveaux pour un jet. Retirez-le du fichier.",
)(n=limits.NESTING)
_INNER = ("dice", "terms", "roll", "term", "operands")
_HIDES = re.compile("hid|secret|privat|blind|conceal|obfusc|mask|gm.?only", re.IGNORECASE)
_SHOWS = re.compile("show|visib|reveal|display|public", re.IGNORECASE)
_HARMLESS = (("rollMode", "roll"), ("rollMode", "publicroll"), ("showBreakdown", True))


class Rolled(NamedTuple):
    roll: RollLogged
    plain: bool
    """Nothing in the roll itself suggests that its formula and faces were hidden."""


def parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except RecursionError:
        raise Refusal(TOO_DEEP) from None
    except ValueError:
        raise Refusal(NOT_JSON) from None


def read(entries: Sequence[Any], speaker: str) -> tuple[list[Rolled], list[str]]:
    """The rolls, and the formulas of any that were never rolled."""
    rolls, unrolled = [], []
    for entry in entries:
        roll = parsed(entry) if isinstance(entry, str) else entry
        if not isinstance(roll, dict) or not isinstance(roll.get("total"), int | float | None):
            raise Refusal(NOT_A_MESSAGE(at="rolls"))
        formula = tidy(roll["formula"]) if isinstance(roll.get("formula"), str) else ""
        if roll.get("total") is None:
            unrolled.append(formula)
        else:
            total = roll["total"] if roll["total"] % 1 else int(roll["total"])
            logged = RollLogged(speaker=speaker, formula=formula, dice=tuple(_dice(roll, 0)), total=total)
            Chat(rolls=(logged,)).events("")
            rolls.append(Rolled(logged, _is_plain(roll) and not re.search("<[a-zA-Z]", formula)))
    return rolls, unrolled


def totals(rolls: Sequence[RollLogged]) -> set[str]:
    """Foundry fills a roll's content with its total."""
    return {str(roll.total) for roll in rolls} | {str(sum(roll.total for roll in rolls))} if rolls else set()


def rounded(roll: RollLogged) -> RollLogged:
    """Without the noise of binary fractions: 0.0010400000000000001 is 0.00104."""
    return replace(roll, total=float(f"{roll.total:.15g}")) if isinstance(roll.total, float) else roll


def breakdown(roll: RollLogged) -> str:
    """Its formula and faces as words, with dropped dice in brackets: “2d20kh + 1 [(3), 20] = 21”."""
    faces = ", ".join(str(die.face) if die.kept else f"({die.face})" for die in roll.dice)
    made = " ".join(filter(None, [roll.formula, faces and f"[{faces}]"]))
    return made and f"{made} = {rounded(roll).total}"


def _is_plain(roll: dict[str, Any]) -> bool:
    """A game system may hide a roll's breakdown by any option of its own."""
    options = roll.get("options") or {}
    return (
        isinstance(options, dict)
        and all(name == "flavor" or value is None or (name, value) in _HARMLESS for name, value in options.items())
        and not speaks_of_hiding(roll)
    )


def speaks_of_hiding(settings: Any) -> bool:
    """Whether some setting, at any depth, turns hiding on or showing off."""
    stack = [settings]
    while stack:
        node = stack.pop()
        if isinstance(node, dict):
            if any((_HIDES.search(k) and v) or (_SHOWS.search(k) and v not in (True, None)) for k, v in node.items()):
                return True
            stack += node.values()
        stack += _listed(node)
    return False


def _dice(node: Any, depth: int) -> Iterator[Die]:
    if isinstance(node, list):
        yield from (die for inner in node if isinstance(inner, dict) for die in _dice(inner, depth))
    if not isinstance(node, dict):
        return
    if depth > limits.NESTING:
        raise Refusal(TOO_DEEP)
    results = [result for result in _listed(node.get("results")) if isinstance(result, dict)]
    if "faces" in node:
        sides = node["faces"] if type(node["faces"]) is int else 0
        yield from (
            Die(sides=sides, face=r["result"], kept=_counts(r)) for r in results if type(r.get("result")) is int
        )
        return
    for key in _INNER:
        yield from _dice(node.get(key), depth + 1)
    # A pool keeps or drops each of its rolls whole.
    for at, inner in enumerate(_listed(node.get("rolls"))):
        kept = at >= len(results) or _counts(results[at])
        for die in _dice(parsed(inner) if isinstance(inner, str) else inner, depth + 1):
            yield replace(die, kept=die.kept and kept)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _counts(result: dict[str, Any]) -> bool:
    return result.get("active") is not False and not result.get("discarded")
