"""What `reveal fight=N` gives players: the numbers of those who fought openly, for that fight only."""

from dataclasses import dataclass, replace

from domain.model.action import just_after
from domain.secrets import disclosure
from domain.story.annotations import FightRevealed
from projections import annotations, fights
from projections.scope import Scope


@dataclass(frozen=True, kw_only=True)
class Exposure:
    revealed: bool
    over: bool
    """Only a finished fight can be revealed."""
    survivors: tuple[str, ...]
    """The fighters who are still in the story and not out, and whose sheet players have not been shown."""


def exposure(scope: Scope, number: int) -> Exposure:
    fighters = fights.fates(fights.steps_of(replace(scope, audience="player"), number))
    now = disclosure.known_to("player", scope.present())
    return Exposure(
        revealed=is_revealed(scope, number),
        over=now.stage.fight is None or now.stage.fight.number != number,
        survivors=tuple(
            character.name
            for who, character in now.cast.items()
            if who in fighters and not scope.game.is_out(character) and not disclosure.knows("player", character)
        ),
    )


def is_revealed(scope: Scope, number: int) -> bool:
    """A reveal holds only while the fight still starts and ends where it did."""
    ends = scope.history.fight_ends(number)
    if ends is None:
        return False
    last = annotations.latest(replace(scope, audience="player"), FightRevealed, ends[0], just_after(ends[0]))
    return tuple(last.get(ends[0], ())) == ends[1]
