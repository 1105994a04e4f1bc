"""Cues: the clues and offers of a prepared scene, which wait for their moment once the scene has begun."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from uuid import UUID, uuid5

from domain.deciding import requests
from domain.game import AnyGame
from domain.notation.parser import Line
from domain.prep import ItemWritten
from domain.refusal import Refusal

_WAITING = ("note", "offer")


def opens_a_scene(game: AnyGame, lines: Sequence[str]) -> bool:
    return any(_gist(game, line)[0] == "scene" for line in lines)


def of(game: AnyGame, item: ItemWritten) -> list[UUID | None]:
    """For each line, its id if it is a cue. The id comes from its words, so it outlasts a new order or a new name."""
    if not (item.cued and opens_a_scene(game, item.lines)):
        return [None] * len(item.lines)
    ids: list[UUID | None] = []
    met: Counter[tuple[str, str]] = Counter()
    for verb, words in (_gist(game, line) for line in item.lines):
        met[verb, words] += 1
        ids.append(uuid5(item.item, f"{verb} {met[verb, words]} {words}") if verb in _WAITING else None)
    return ids


def _gist(game: AnyGame, line: str) -> tuple[str, str]:
    """Its verb and its words."""
    with suppress(Refusal):
        if isinstance(asked := requests.read(game, line), Line):
            return asked.verb.key, asked.note
    return "", ""
