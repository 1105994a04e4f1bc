"""Tests and oppositions: 2D6, at or under a threshold."""

from collections.abc import Iterator
from typing import NamedTuple

from domain.games.reves import terms, thresholds
from domain.games.reves.events import CharacteristicRolled, Contest, OppositionSettled, Purpose, Result
from domain.games.reves.ladders import DIFFICULTIES, Characteristic, Difficulty, stepped
from domain.games.reves.preconditions import require_foe, require_person, require_standing, require_vehicle
from domain.games.reves.sheet import Opposition, RevesTurn, Someone
from domain.model.dice import Handful
from domain.model.event import Event

_DICE = Handful(2)
_DOUBLE_SIX = 12
_SAFE_FROM_MISHAPS = 11


class Attempt(NamedTuple):
    """One side's roll, before the dice fall."""

    who: Someone
    characteristic: Characteristic
    difficulty: Difficulty = "moyen"
    threshold: int | None = None
    vehicle: Someone | None = None


def roll(turn: RevesTurn, purpose: Purpose, attempt: Attempt, target: Someone | None = None) -> CharacteristicRolled:
    who, characteristic, difficulty, given, vehicle = attempt
    turn.require_session()
    require_person(who)
    require_standing(who)
    if vehicle:
        require_vehicle(vehicle)
        require_standing(vehicle)
        # Ruling: a fighter's edge holds for every piloting roll: chase, duel and evasion.
        if vehicle.sheet.size == "fighter":
            difficulty = stepped(DIFFICULTIES, difficulty, -1)
    level = who.sheet.levels[characteristic]
    threshold, source = thresholds.look_up(turn.state.world, level, difficulty)
    if given is not None:
        threshold, source = given, "given"
    throw = turn.dice.throw(_DICE, terms.CHARACTERISTICS[characteristic])
    total = sum(throw.faces)
    return CharacteristicRolled(
        character=who.id,
        faces=throw.faces,
        kept=_DICE.kept(throw.faces),
        typed=throw.typed,
        total=total,
        outcome="success" if total <= threshold else "failure",
        purpose=purpose,
        characteristic=characteristic,
        level=level,
        difficulty=difficulty,
        threshold=threshold,
        source=source,
        mishap=total == _DOUBLE_SIX and threshold < _SAFE_FROM_MISHAPS,
        target=target.id if target else None,
        vehicle=vehicle.id if vehicle else None,
        open=not turn.secret,
    )


def succeeded(rolled: CharacteristicRolled) -> bool:
    return rolled.outcome == "success"


def compare(rule: Opposition, mine: CharacteristicRolled, theirs: CharacteristicRolled) -> Result:
    """Ruling: a success beats a failure, and of two successes the higher roll wins; or, by house rule, the wider margin."""
    if not succeeded(mine):
        return "loss" if succeeded(theirs) else "no_winner"
    if not succeeded(theirs):
        return "win"
    my_score, their_score = (r.threshold - r.total if rule == "margin" else r.total for r in (mine, theirs))
    if my_score == their_score:
        return "tie"
    return "win" if my_score > their_score else "loss"


def contest(
    turn: RevesTurn, kind: Contest, mine: Attempt, theirs: Attempt
) -> tuple[CharacteristicRolled, CharacteristicRolled, OppositionSettled]:
    require_foe(mine.who, theirs.who)
    first, second = roll(turn, kind, mine), roll(turn, "resistance" if kind == "power" else kind, theirs)
    outcome = compare(turn.state.world.opposition, first, second)
    return first, second, OppositionSettled(character=mine.who.id, other=theirs.who.id, contest=kind, outcome=outcome)


def roll_test(
    turn: RevesTurn,
    who: Someone,
    characteristic: Characteristic,
    difficulty: Difficulty = "moyen",
    threshold: int | None = None,
) -> Iterator[Event]:
    yield roll(turn, "test", Attempt(who, characteristic, difficulty, threshold))


def oppose(
    turn: RevesTurn,
    who: Someone,
    other: Someone,
    characteristic: Characteristic,
    other_using: Characteristic | None = None,
    difficulty: Difficulty = "moyen",
    other_difficulty: Difficulty | None = None,
    threshold: int | None = None,
    other_threshold: int | None = None,
    *,
    kind: Contest = "opposition",
) -> Iterator[Event]:
    mine = Attempt(who, characteristic, difficulty, threshold)
    theirs = Attempt(other, other_using or characteristic, other_difficulty or difficulty, other_threshold)
    yield from contest(turn, kind, mine, theirs)
