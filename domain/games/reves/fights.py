"""Blows, shots and dodges."""

from collections.abc import Iterator, Mapping
from functools import partial

from domain.games.reves.events import BlowsExchanged, CharacteristicRolled, Escape, EscapeSettled, Exchange
from domain.games.reves.harm import Blow, blow_of
from domain.games.reves.ladders import FIRE, Difficulty, Distance, Weapon
from domain.games.reves.preconditions import require_foe
from domain.games.reves.rolls import Attempt, compare, oppose, roll, succeeded
from domain.games.reves.sheet import RevesTurn, Someone, chases
from domain.model.event import Event
from domain.refusal import Refusal
from domain.text import Text

_EXCHANGES: Mapping[tuple[bool, bool], Exchange] = {
    (True, True): "both_land",
    (True, False): "lands_blow",
    (False, True): "takes_blow",
    (False, False): "both_miss",
}

initiative = partial(oppose, characteristic="agilite", kind="initiative")


def attack(
    turn: RevesTurn,
    who: Someone,
    target: Someone,
    damage: int,
    difficulty: Difficulty = "moyen",
    threshold: int | None = None,
) -> Iterator[Event]:
    require_foe(who, target)
    yield (rolled := roll(turn, "blow", Attempt(who, "force", difficulty, threshold), target))
    if succeeded(rolled):
        yield Blow(damage).on(target)


def exchange(
    turn: RevesTurn,
    who: Someone,
    other: Someone,
    damage: int,
    other_damage: int | None = None,
    difficulty: Difficulty = "moyen",
    other_difficulty: Difficulty | None = None,
    threshold: int | None = None,
    other_threshold: int | None = None,
) -> Iterator[Event]:
    """Both roll before either is hurt, so the one who falls still strikes."""
    require_foe(who, other)
    mine = roll(turn, "blow", Attempt(who, "force", difficulty, threshold), other)
    theirs = roll(turn, "blow", Attempt(other, "force", other_difficulty or difficulty, other_threshold), who)
    yield from (mine, theirs)
    yield BlowsExchanged(character=who.id, other=other.id, outcome=_EXCHANGES[succeeded(mine), succeeded(theirs)])
    if succeeded(mine):
        yield Blow(damage).on(other)
    if succeeded(theirs):
        yield Blow(damage if other_damage is None else other_damage).on(who)


def shoot(
    turn: RevesTurn,
    who: Someone,
    target: Someone,
    damage: int | None = None,
    weapon: Weapon | None = None,
    distance: Distance | None = None,
    difficulty: Difficulty | None = None,
    threshold: int | None = None,
) -> Iterator[Event]:
    require_foe(who, target)
    blow = blow_of(damage, weapon)
    aim = Attempt(who, "perception", difficulty or FIRE[distance or distance_to(turn, target)], threshold)
    yield (rolled := roll(turn, "shot", aim, target))
    if succeeded(rolled):
        yield blow.on(target)


def distance_to(turn: RevesTurn, target: Someone) -> Distance:
    """For a shot whose distance isn't given: that of the target's chase, or else Moyenne.

    An open shot ignores a secret chase, since its difficulty would tell players of it.
    """
    distances = {
        chase.distance
        for pursuer, chase in chases(turn.state)
        if target.id in (pursuer.id, chase.quarry) and (chase.open or turn.secret)
    }
    if len(distances) > 1:
        raise Refusal(
            Text(
                "{name} is in several chases. Give the distance of this shot.",
                "{name} prend part à plusieurs poursuites. Précisez la distance de ce tir.",
            )(name=target.name)
        )
    return distances.pop() if distances else "moyenne"


def dodge(
    turn: RevesTurn,
    who: Someone,
    other: Someone,
    damage: int,
    difficulty: Difficulty = "moyen",
    threshold: int | None = None,
    other_threshold: int | None = None,
) -> Iterator[Event]:
    require_foe(who, other)
    mine = roll(turn, "dodge", Attempt(who, "agilite", difficulty, threshold))
    theirs = roll(turn, "blow", Attempt(other, "force", difficulty, other_threshold), who)
    outcome = escape(turn, mine, theirs)
    if outcome == "hit" and succeeded(mine):
        outcome = "cushioned"
    yield from (mine, theirs, EscapeSettled(character=who.id, outcome=outcome))
    if outcome in ("hit", "cushioned"):
        yield Blow(damage).on(who, cushioned=outcome == "cushioned")


def escape(turn: RevesTurn, mine: CharacteristicRolled, theirs: CharacteristicRolled) -> Escape:
    """A win or a tie breaks off. Ruling: if both fail, there is no damage and no escape."""
    result = compare(turn.state.world.opposition, mine, theirs)
    if result in ("win", "tie"):
        return "escaped"
    return "hit" if result == "loss" else "held"
