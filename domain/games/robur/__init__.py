"""Robur, a game by JDR Express."""

from domain.game import Game
from domain.games.robur import events, hubris, terms
from domain.games.robur.panel import PANEL
from domain.games.robur.profile import profile
from domain.games.robur.sheet import HUBRIS, HouseRules, RoburState
from domain.games.robur.verbs import VERBS
from domain.games.robur.wording import WORDING
from domain.text import Text

ROBUR = Game(
    key="robur",
    title="Robur",
    credit=Text("Robur is a game by JDR Express.", "Robur est un jeu de JDR Express."),
    state_type=RoburState,
    world=HouseRules(),
    verbs=VERBS,
    events=events.EVENTS,
    character_restated=events.CharacterRestated,
    world_restated=events.HouseRulesRestated,
    profile=profile,
    is_out=lambda character: character.sheet.out,
    struck=lambda event: event.character if type(event) is events.WoundDealt else None,
    wording=WORDING,
    outcomes=terms.OUTCOMES,
    causes=terms.CAUSES,
    gauges=(HUBRIS,),
    gauge_ends={(HUBRIS.key, HUBRIS.low): terms.HUMBLE, (HUBRIS.key, HUBRIS.high): terms.NEMESIS},
    stakes=hubris.STAKES,
    highlights={events.Succeeded: "fate", events.Rescued: "rescue", events.JokerSpent: "joker"},
    panel=PANEL,
)
