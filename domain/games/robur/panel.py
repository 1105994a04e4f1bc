"""Robur's own buttons and warnings."""

from collections.abc import Iterator

from domain.game import Shortcut
from domain.games import gauge_buttons
from domain.games.engine import panel
from domain.games.engine.joker import holds_joker
from domain.games.robur import terms
from domain.games.robur.events import Cause
from domain.games.robur.hubris import SHIFTS, caution
from domain.games.robur.rules import RULES
from domain.games.robur.sheet import HUBRIS, RoburState, Someone
from domain.model.action import Command
from domain.text import Text, joined, same, signed

_UP, _DOWN = same("Hubris +"), same("Hubris −")


def shortcuts(state: RoburState, who: Someone) -> Iterator[Shortcut]:
    if who.sheet.hubris is not None:
        yield from (_shift(who, cause) for cause in SHIFTS if cause in terms.DECLARED_CAUSES)
    yield from gauge_buttons.shortcuts(state, who)
    yield from panel.shortcuts(RULES, state, who)
    if who.sheet.nemesis:
        for helper in state.party:
            if helper.sheet.humble:
                label = Text("Rescued by {name}", "Sauvetage par {name}")(name=helper.name)
                yield Shortcut(label, Command("rescue", {"who": helper.id, "target": who.id}), pressing=True)
        leaves = Text("leaves the party", "quitte le groupe")
        yield Shortcut(Text("Succession", "Succession"), Command("succession", {"who": who.id}), leaves, pressing=True)


def applause(who: Someone) -> Shortcut | None:
    return None if who.sheet.hubris is None else _shift(who, "applause")


def _shift(who: Someone, cause: Cause) -> Shortcut:
    label = joined([signed(SHIFTS[cause]), terms.DECLARED_CAUSES[cause]], " ")
    command = Command("hubris", {"who": who.id, "cause": cause})
    return Shortcut(label, command, caution(who, SHIFTS[cause]), menu=_UP if SHIFTS[cause] > 0 else _DOWN)


def warnings(state: RoburState, who: Someone) -> Iterator[Text]:
    hubris = who.sheet.hubris
    if hubris is None:
        return
    has_joker = holds_joker(state, who) if state.stage.in_session else state.world.joker  # Each game session gives one.
    if who.sheet.nemesis:
        yield Text("{name} is a living Némésis.", "{name} est une Némésis vivante.")(name=who.name)
    elif hubris + SHIFTS["applause"] >= HUBRIS.high:
        yield Text("{name} is one round of applause from 8.", "Encore une ovation, et {name} atteint 8 en Hubris.")(
            name=who.name
        )
    elif hubris + SHIFTS["joker"] >= HUBRIS.high and has_joker:
        yield Text("{name} is one glorious Joker from 8.", "Encore un Joker glorieux, et {name} atteint 8 en Hubris.")(
            name=who.name
        )
    else:
        return
    if humble := [pc.name for pc in state.party if pc.sheet.humble]:
        alone = Text("{helpers} could rescue {name}.", "{helpers} peut ramener {name}.")
        several = Text("{helpers} could rescue {name}.", "{helpers} peuvent ramener {name}.")
        yield (alone if len(humble) == 1 else several)(helpers=joined(humble), name=who.name)
    else:
        yield Text(
            "No PC is Humble at present, so nobody could rescue {name}.",
            "Aucun PJ n’est Humble pour l’instant : personne pour ramener {name}.",
        )(name=who.name)
