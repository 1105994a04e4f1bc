"""R.Ê.V.E.S. in its science-fiction setting, by Jérôme Darmont, adapted by Thomas Laborey."""

from domain import gauges
from domain.game import Game
from domain.reves import events, terms
from domain.reves.panel import PANEL
from domain.reves.profile import profile
from domain.reves.sheet import RevesState, World
from domain.reves.verbs import VERBS
from domain.reves.wording import WORDING
from domain.text import Text

REVES = Game(
    key="reves",
    title="R.Ê.V.E.S.",
    credit=Text(
        "The science-fiction setting of R.Ê.V.E.S. is by Jérôme Darmont, adapted by Thomas Laborey.",
        "L’univers de science-fiction de R.Ê.V.E.S. est de Jérôme Darmont, adapté par Thomas Laborey.",
    ),
    state_type=RevesState,
    world=World(),
    verbs=VERBS,
    events=events.EVENTS,
    character_restated=events.CharacterRestated,
    world_restated=events.WorldRestated,
    profile=profile,
    is_out=lambda character: character.sheet.out,
    wording=WORDING,
    outcomes=terms.OUTCOMES,
    causes=gauges.CAUSES,
    gauge_ends={},
    panel=PANEL,
)
