"""The page that the GM sees while there is no campaign."""

import streamlit as st
from markupsafe import Markup

from dashboard.context import BaseContext
from dashboard.widgets import game_maker, moving_in
from dashboard.widgets.new_campaign import offer_campaigns
from domain.games.registry import GAMES
from domain.text import Text
from journal.views.markup import tag

_TITLE = Text("Your campaign’s logbook", "Le journal de bord de votre campagne")
_PITCH = Text(
    "Record each roll as it falls. Hubris keeps the sheets, shows the players what they may see, and replays it all.",
    "Notez chaque jet quand il tombe. Hubris tient les fiches, montre aux joueurs ce qu’ils peuvent voir, "
    "et rejoue le tout.",
)


def draw(context: BaseContext) -> Markup:
    return tag("div.welcome", tag("h1", context.say(_TITLE)), tag("p", context.say(_PITCH)))


def widgets(context: BaseContext) -> None:
    if game_maker.NEW in context.query:
        game_maker.for_new_campaign(context)
        return
    offer_campaigns(context)
    moving_in.offer(context)
    st.html(tag("p.help", " ".join(context.say(game.credit) for game in GAMES.values())))
