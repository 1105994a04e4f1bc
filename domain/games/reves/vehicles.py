"""Piloting, chases and repairs. Vehicles are fired at like anyone else."""

from collections.abc import Iterator
from typing import Any

from domain.games.reves.events import ChaseEnded, ChaseRoundPlayed, ChaseStarted, EscapeSettled, Restored, TimePassed
from domain.games.reves.fights import distance_to, escape
from domain.games.reves.harm import blow_of, warn_if_whole
from domain.games.reves.ladders import DAY, FIRE, Characteristic, Difficulty, Distance, Weapon
from domain.games.reves.preconditions import require_foe, require_standing, require_vehicle
from domain.games.reves.rolls import Attempt, contest, roll, succeeded
from domain.games.reves.sheet import RevesTurn, Someone, chases
from domain.model.event import Event
from domain.refusal import Refusal
from domain.text import Text


def _pilots(
    who: Someone,
    vehicle: Someone,
    other: Someone,
    other_vehicle: Someone,
    using: Characteristic = "agilite",
    other_using: Characteristic | None = None,
    difficulty: Difficulty = "moyen",
    other_difficulty: Difficulty | None = None,
    threshold: int | None = None,
    other_threshold: int | None = None,
) -> tuple[Attempt, Attempt]:
    """Ruling: Agilité or Apparence, chosen for the roll."""
    require_vehicle(vehicle)
    require_vehicle(other_vehicle)
    require_foe(vehicle, other_vehicle)
    return (
        Attempt(who, using, difficulty, threshold, vehicle),
        Attempt(other, other_using or using, other_difficulty or difficulty, other_threshold, other_vehicle),
    )


def duel(turn: RevesTurn, **sides: Any) -> Iterator[Event]:
    yield from contest(turn, "duel", *_pilots(**sides))


def evade(
    turn: RevesTurn,
    who: Someone,
    vehicle: Someone,
    other: Someone,
    damage: int | None = None,
    weapon: Weapon | None = None,
    distance: Distance | None = None,
    using: Characteristic = "agilite",
    difficulty: Difficulty = "moyen",
    other_difficulty: Difficulty | None = None,
    threshold: int | None = None,
    other_threshold: int | None = None,
) -> Iterator[Event]:
    require_foe(who, other)
    blow = blow_of(damage, weapon)
    aim = Attempt(
        other, "perception", other_difficulty or FIRE[distance or distance_to(turn, vehicle)], other_threshold
    )
    mine = roll(turn, "evasion", Attempt(who, using, difficulty, threshold, vehicle))
    theirs = roll(turn, "shot", aim, vehicle)
    outcome = escape(turn, mine, theirs)
    yield from (mine, theirs, EscapeSettled(character=vehicle.id, outcome=outcome))
    if outcome == "hit":
        yield blow.on(vehicle)


def chase(turn: RevesTurn, who: Someone, quarry: Someone, distance: Distance) -> Iterator[Event]:
    require_vehicle(who)
    require_vehicle(quarry)
    require_standing(who)
    require_foe(who, quarry)
    yield ChaseStarted(character=who.id, quarry=quarry.id, distance=distance, open=not turn.secret)


def manoeuvre(turn: RevesTurn, vehicle: Someone, other_vehicle: Someone, **sides: Any) -> Iterator[Event]:
    """Ruling: each round's opposition moves the distance one step, the winner's way."""
    pilots = _pilots(vehicle=vehicle, other_vehicle=other_vehicle, **sides)
    pursuer = _pursuer(turn, vehicle, other_vehicle)
    mine, theirs, settled = contest(turn, "manoeuvre", *pilots)
    winner = {"win": vehicle.id, "loss": other_vehicle.id}.get(settled.outcome)
    steps = 0 if winner is None else -1 if winner == pursuer.id else 1
    yield from (mine, theirs, settled, ChaseRoundPlayed(character=pursuer.id, steps=steps, open=not turn.secret))


def _pursuer(turn: RevesTurn, one: Someone, other: Someone) -> Someone:
    for pursuer, running in chases(turn.state):
        if {pursuer.id, running.quarry} == {one.id, other.id}:
            return pursuer
    raise Refusal(
        Text("There is no chase between {one} and {other}.", "Aucune poursuite n’oppose {one} et {other}.").with_remedy(
            typed=Text(
                "Start one with: chase PURSUER QUARRY distance=moyenne",
                "Lancez-en une avec : poursuite POURSUIVANT FUYARD distance=moyenne",
            ),
            on_screen=Text(
                "Start one with the “Chase” form.", "Lancez-en une avec le formulaire «\u00a0Poursuite\u00a0»."
            ),
        )(one=one.name, other=other.name)
    )


def end_chase(turn: RevesTurn, vehicle: Someone) -> Iterator[Event]:
    if not any(vehicle.id in (pursuer.id, running.quarry) for pursuer, running in chases(turn.state)):
        raise Refusal(
            Text(
                "{name} is in no chase. Name a pursuer or its quarry.",
                "{name} ne prend part à aucune poursuite. Nommez un poursuivant ou un fuyard.",
            )(name=vehicle.name)
        )
    yield ChaseEnded(character=vehicle.id)


def repair(
    turn: RevesTurn, who: Someone, vehicle: Someone, threshold: int | None = None, meanwhile: bool = False
) -> Iterator[Event]:
    """Ruling: a failure loses the day too."""
    require_vehicle(vehicle)
    warn_if_whole(turn, vehicle)
    yield (rolled := roll(turn, "repair", Attempt(who, "education", "moyen", threshold), vehicle))
    if succeeded(rolled):
        yield Restored(character=vehicle.id, levels=1)
    # Players read the clock, so work that they don't see can't move it.
    if not (meanwhile or turn.secret):
        yield TimePassed(minutes=DAY)
