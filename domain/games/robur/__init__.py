"""Robur, a game by JDR Express. The engine plays its definition, and this folder holds all that is about Hubris."""

from dataclasses import replace

from domain.game import Game
from domain.games.engine import assembly
from domain.games.engine.events import JokerSpent
from domain.games.robur import events, hubris, panel, terms
from domain.games.robur.profile import profile
from domain.games.robur.rules import RULES
from domain.games.robur.sheet import HUBRIS, RoburHouseRules, RoburState
from domain.games.robur.verbs import VERBS
from domain.games.robur.wording import WORDING
from domain.text import Text

_PLAIN = Game(
    **assembly.parts(RULES),
    key="robur",
    credit=Text("Robur is a game by JDR Express.", "Robur est un jeu de JDR Express."),
    state_type=RoburState,
    start=RoburState(world=RoburHouseRules()),
    verbs=VERBS,
    events=events.EVENTS,
    character_restated=events.CharacterRestated,
    world_restated=events.HouseRulesRestated,
    wording=WORDING,
    gauges=(HUBRIS,),
    lure=terms.PRIDE,
    emblem="balloon",
    stakes=hubris.STAKES,
    highlights={events.Succeeded: "fate", events.Rescued: "rescue", JokerSpent: "joker"},
)
ROBUR = replace(
    _PLAIN,
    profile=profile,
    causes={**_PLAIN.causes, **terms.CAUSES},
    panel=replace(_PLAIN.panel, shortcuts=panel.shortcuts, warnings=panel.warnings, applause=panel.applause),
)
