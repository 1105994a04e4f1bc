"""Powers, their waits, and the game clock that ends them."""

from collections.abc import Iterator

from domain.games.reves import terms
from domain.games.reves.events import PowerUsed, TimePassed
from domain.games.reves.ladders import DAY, DIFFICULTIES, HOUR, Characteristic, Difficulty, stepped
from domain.games.reves.rolls import Attempt, contest, roll
from domain.games.reves.sheet import RevesState, RevesTurn, Someone, Wait, running_waits
from domain.model.event import Event
from domain.refusal import Refusal
from domain.text import Text


def time_left(state: RevesState, wait: Wait) -> Text:
    return terms.duration(0, rounds=1) if wait.difficulty == "facile" else terms.duration(wait.minutes_left(state))


def _begin(turn: RevesTurn, who: Someone, difficulty: Difficulty, threshold: int | None) -> tuple[PowerUsed, Attempt]:
    """Rulings: a failed attempt starts the wait too, and its length goes by the power's own difficulty."""
    waits = running_waits(turn.state, who.sheet)
    for wait in waits:
        if DIFFICULTIES.index(difficulty) >= DIFFICULTIES.index(wait.difficulty):
            raise Refusal(
                Text(
                    "{name} has {left} to wait after a {used} power, and until then may use only an easier one.",
                    "{name} doit encore attendre {left} après un pouvoir {used}, "
                    "et ne peut d’ici là en utiliser qu’un plus facile.",
                ).with_remedy(
                    typed=Text("Let the time pass with: time", "Faites avancer le temps avec : temps"),
                    on_screen=Text(
                        "Let the time pass with the “Time” form.",
                        "Faites avancer le temps avec le formulaire «\u00a0Temps\u00a0».",
                    ),
                )(name=who.name, left=time_left(turn.state, wait), used=terms.DIFFICULTIES[wait.difficulty])
            )
    rolled_at = stepped(DIFFICULTIES, difficulty, 1) if waits else difficulty
    used = PowerUsed(character=who.id, difficulty=difficulty, strained=bool(waits))
    return used, Attempt(who, "pouvoir", rolled_at, threshold)


def power(
    turn: RevesTurn, who: Someone, difficulty: Difficulty = "moyen", threshold: int | None = None
) -> Iterator[Event]:
    used, attempt = _begin(turn, who, difficulty, threshold)
    yield from (roll(turn, "power", attempt), used)


def power_against(
    turn: RevesTurn,
    who: Someone,
    other: Someone,
    difficulty: Difficulty = "moyen",
    other_using: Characteristic = "pouvoir",
    other_difficulty: Difficulty | None = None,
    threshold: int | None = None,
    other_threshold: int | None = None,
) -> Iterator[Event]:
    """Whoever resists rolls at the power's own difficulty, even when a wait makes it harder for its user."""
    used, attempt = _begin(turn, who, difficulty, threshold)
    resistance = Attempt(other, other_using, other_difficulty or difficulty, other_threshold)
    yield from (*contest(turn, "power", attempt, resistance), used)


def pass_time(turn: RevesTurn, days: int = 0, hours: int = 0, minutes: int = 0, rounds: int = 0) -> Iterator[Event]:
    if not (days or hours or minutes or rounds):
        raise Refusal(
            Text(
                "Say how long: days=1, hours=2, minutes=10 or rounds=1.",
                "Dites combien de temps : jours=1, heures=2, minutes=10 ou tours=1.",
            ).or_on_screen(
                Text(
                    "Say how long: fill in the days, hours, minutes or rounds.",
                    "Dites combien de temps : indiquez les jours, les heures, les minutes ou les tours.",
                )
            )
        )
    yield TimePassed(minutes=days * DAY + hours * HOUR + minutes, rounds=rounds)
