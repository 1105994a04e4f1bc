"""Robur, a game by JDR Express."""

from domain.game import Game
from domain.robur import events, terms
from domain.robur.panel import PANEL
from domain.robur.profile import profile
from domain.robur.sheet import HUBRIS, HouseRules, RoburState
from domain.robur.verbs import VERBS
from domain.robur.wording import WORDING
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
    wording=WORDING,
    outcomes=terms.OUTCOMES,
    causes=terms.CAUSES,
    gauges=(HUBRIS,),
    gauge_ends={(HUBRIS.key, HUBRIS.low): terms.HUMBLE, (HUBRIS.key, HUBRIS.high): terms.NEMESIS},
    panel=PANEL,
)
