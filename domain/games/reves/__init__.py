"""R.Ê.V.E.S. in its science-fiction setting, by Jérôme Darmont, adapted by Thomas Laborey."""

from domain.game import Game
from domain.games.reves import events, terms
from domain.games.reves.panel import PANEL
from domain.games.reves.profile import profile
from domain.games.reves.sheet import RevesState, World
from domain.games.reves.verbs import VERBS
from domain.games.reves.wording import WORDING
from domain.story import gauges, offers
from domain.text import Text

REVES = Game(
    key="reves",
    title="R.Ê.V.E.S.",
    credit=Text(
        "The science-fiction setting of R.Ê.V.E.S. is by Jérôme Darmont, adapted by Thomas Laborey.",
        "L’univers de science-fiction de R.Ê.V.E.S. est de Jérôme Darmont, adapté par Thomas Laborey.",
    ),
    state_type=RevesState,
    start=RevesState(world=World()),
    verbs=VERBS,
    events=events.EVENTS,
    character_restated=events.CharacterRestated,
    world_restated=events.WorldRestated,
    profile=profile,
    is_out=lambda character: character.sheet.out,
    struck=lambda event: event.character if isinstance(event, events.HarmDealt) and event.levels else None,
    wording=WORDING,
    outcomes=terms.OUTCOMES,
    causes=gauges.CAUSES,
    gauge_ends={},
    stakes=offers.on_first_gauge(),
    highlights={events.PowerUsed: "power"},
    panel=PANEL,
    rolls_under=True,
    failures=frozenset({"failure"}),
)
