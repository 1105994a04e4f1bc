"""The form that makes a game: a new campaign's, or this campaign's from now on."""

import streamlit as st

from dashboard.context import Context
from dashboard.web.messages import Fragments
from dashboard.widgets import game_maker
from domain.games.registry import why_fixed
from journal.views.markup import message


def draw(context: Context) -> Fragments:
    return {}


def widgets(context: Context) -> None:
    game = context.reader.game
    if game_maker.NEW in context.query:
        game_maker.for_new_campaign(context)
    elif fixed := why_fixed(game):
        st.html(message(context.say(fixed)))
    elif game.definition:
        game_maker.for_running_campaign(context, game.definition)
