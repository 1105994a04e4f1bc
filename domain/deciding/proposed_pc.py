"""A PC that someone proposes to the GM. It is judged on what players know, so that no refusal tells of a secret."""

from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from domain.deciding import requests
from domain.deciding.decide import decide
from domain.game import AnyGame
from domain.model.dice import Dice
from domain.model.sheet_view import SheetView
from domain.model.state import AnyState
from domain.notation.parser import Line
from domain.notation.verb import ANYWAY, Verb
from domain.refusal import Refusal
from domain.secrets import disclosure
from domain.story.characters import NAME
from domain.text import Text, joined

PLAYER = "player"
"""The argument that names a PC's player, in every game."""
_YOUR_NAME = Text("Your own name", "Votre prénom")
_ITS_NAME = Text("Your character’s name", "Nom du personnage")
_ONLY_A_SHEET = Text(
    "Only a PC’s sheet can be proposed, and it keeps to the rules.",
    "Seule la fiche d’un PJ peut être proposée, et elle suit les règles.",
)


class Judged(NamedTuple):
    player: str
    sheet: SheetView
    caution: Text
    """What the rules allow but frown on, such as scores that don't add up."""


def verb_of(game: AnyGame) -> Verb:
    """The game's `pc` as a player fills it in: their own name first, and no way round the limits."""
    verb = game.verb["pc"]
    player = replace(verb.accepted[PLAYER], required=True, label=_YOUR_NAME)
    others = (param for param in verb.params if param.key not in (PLAYER, NAME.key, ANYWAY.key))
    return replace(verb, params=(player, replace(NAME, label=_ITS_NAME), *others))


def judged(game: AnyGame, state: AnyState, line: str) -> Judged:
    """What this line would give, or the rules' refusal."""
    asked = requests.read(game, line)
    if not isinstance(asked, Line) or asked.verb.key != "pc" or asked.note:
        raise Refusal(_ONLY_A_SHEET)
    command = asked.bind(())
    if not {PLAYER} <= command.arguments.keys() <= {param.key for param in verb_of(game).params}:
        raise Refusal(_ONLY_A_SHEET)
    before = disclosure.known_to("player", state)
    decision = decide(game, before, command, 0, Dice())
    after = reduce(lambda state, event: event.apply(state), decision.events, before)
    (pc,) = (one for who, one in after.cast.items() if who not in before.cast)
    return Judged(
        pc.sheet.player, disclosure.sheet(game, after, pc, "player"), joined(decision.warnings, " ").on_screen
    )
