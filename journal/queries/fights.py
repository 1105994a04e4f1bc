"""The list of fights, and what `reveal fight=N` gives players: the numbers of those who fought openly in it."""

from dataclasses import dataclass

from domain.model.action import just_after
from domain.secrets import disclosure
from domain.story.annotations import FightRevealed
from journal.queries.story import end_of
from projections import annotations, fights
from projections.fights import Fight
from projections.scope import Scope


@dataclass(frozen=True, kw_only=True)
class Exposure:
    revealed: bool
    over: bool
    """Only a finished fight can be revealed."""
    survivors: tuple[str, ...]
    """The fighters who are still in the story and not out, and whose sheet players have not been shown."""


def fights_between(scope: Scope, first: int = 1, last: int | None = None, *, until: int | None) -> list[Fight]:
    """The fights with these numbers, by default all, as game session `until` left them."""
    return fights.between(scope, first, fights.count(scope) if last is None else last, end_of(scope, until))


def exposure_of(scope: Scope, number: int) -> Exposure:
    """Whether a fight is revealed, and which of its survivors have numbers that only its reveal gives players."""
    fighters = fights.fates(fights.steps_of(scope.for_players(), number))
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
    """Whether a fight was revealed, and still starts and ends where it did then."""
    ends = scope.history.fight_ends(number)
    if ends is None:
        return False
    last = annotations.latest(scope.for_players(), FightRevealed, ends[0], just_after(ends[0]))
    return tuple(last.get(ends[0], ())) == ends[1]
