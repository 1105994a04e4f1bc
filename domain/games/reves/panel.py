"""The buttons, warnings and notices of R.Ê.V.E.S."""

from collections.abc import Iterator, Mapping

from domain.game import Panel, Shortcut
from domain.games import gauge_buttons
from domain.games.reves import terms, thresholds
from domain.games.reves.arguments import OPPONENT, PERSON
from domain.games.reves.house_rules import OPPOSITION_RULES, stand_in_notice
from domain.games.reves.ladders import DAY, HOUR
from domain.games.reves.powers import time_left
from domain.games.reves.rolling_verbs import ROLLING_VERBS
from domain.games.reves.sheet import RevesState, Someone, World, chases, running_waits
from domain.model.action import Command
from domain.secrets.disclosure import knows
from domain.text import Text

_ROLLS = {verb.key for verb in ROLLING_VERBS if verb.outcomes} - {"initiative"}


def _shortcuts(state: RevesState, who: Someone) -> Iterator[Shortcut]:
    sheet, known = who.sheet, knows("player", who)
    yield from gauge_buttons.shortcuts(state, who)
    # For a sheet that players can't see, the button is always there: its absence would say that it is unharmed.
    if not sheet.size and (sheet.lost or not known):
        yield Shortcut(Text("Heal a level", "Soigner un niveau"), Command("heal", {"who": who.id, "levels": 1}))
    if known and (waits := running_waits(state, sheet)):
        minutes = waits[0].minutes_left(state)
        span = {"days": minutes // DAY, "hours": minutes % DAY // HOUR, "minutes": minutes % HOUR}
        passing = {"rounds": 1} if waits[0].difficulty == "facile" else {unit: n for unit, n in span.items() if n}
        label = Text("Wait {left}", "Attendre {left}")(left=time_left(state, waits[0]))
        yield Shortcut(label, Command("time", passing), Text("for everyone", "pour tout le monde"))
    if any(chase.open and who.id in (pursuer.id, chase.quarry) for pursuer, chase in chases(state)):
        ending = Command("end chase", {"vehicle": who.id})
        yield Shortcut(Text("End the chase", "Fin de la poursuite"), ending, pressing=True)


def _warnings(state: RevesState, who: Someone) -> Iterator[Text]:
    if who.kind == "pc" and who.sheet.left == 1:
        yield Text("{name} is one level of Santé from out.", "{name} n’a plus qu’un niveau de Santé.")(name=who.name)


def _notices(state: RevesState) -> Iterator[Text]:
    world = state.world
    if (stand_in := stand_in_notice(world)).en:
        yield stand_in
    if world.opposition != World().opposition:
        yield OPPOSITION_RULES[world.opposition]
    yield Text("Game clock: day {day}, {h}:{m:02}.", "Horloge du jeu : jour {day}, {h} h {m:02}.")(
        day=world.minutes // DAY + 1, h=world.minutes % DAY // HOUR, m=world.minutes % HOUR
    )
    for pursuer, chase in chases(state):
        if chase.open:
            yield Text(
                "Chase, round {n}: {name} is after {quarry}, at distance {distance}.",
                "Poursuite, tour {n} : {name} poursuit {quarry}, à distance {distance}.",
            )(
                n=chase.round,
                name=pursuer.name,
                quarry=state.cast[chase.quarry].name,
                distance=terms.DISTANCES[chase.distance],
            )


def _remembered(state: RevesState, verb: str) -> Mapping[str, int | str]:
    # Cells that the GM hasn't entered stay empty. Filled with our stand-in values, they would be saved as the book's.
    if verb == "thresholds":
        return thresholds.entered(state.world)
    return {"opposition": state.world.opposition} if verb == "rule" else {}


def _actors(command: Command) -> tuple[str, ...]:
    """Whoever makes a roll, other than for initiative. In an exchange of blows or a duel, both do."""
    if command.verb in ("exchange", "duel"):
        return (PERSON.key, OPPONENT.key)
    return (PERSON.key,) if command.verb in _ROLLS else ()


PANEL = Panel(
    actors=_actors,
    shortcuts=_shortcuts,
    warnings=_warnings,
    notices=_notices,
    favourites=("test", "attack", "shoot", "dodge", "note", "npc"),
    remembered=_remembered,
)
