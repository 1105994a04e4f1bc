"""The events that bring the aggregate to a state that it can't reach by folding: after a correction, or off the shelf."""

from collections.abc import Iterator

from domain.game import AnyGame
from domain.model.action import CharacterWithdrawn, StageRestated
from domain.model.event import Event
from domain.model.state import AnyState


def restatements(game: AnyGame, before: AnyState, after: AnyState) -> Iterator[Event]:
    if after.stage != before.stage:
        yield StageRestated(stage=after.stage)
    if after.world != before.world:
        yield game.world_restated(world=after.world)
    for who in before.cast:
        if who not in after.cast:
            yield CharacterWithdrawn(character=who)
    for who, character in after.cast.items():
        if character != before.cast.get(who):
            yield game.character_restated(character=character)
