"""An import's options, as plain questions."""

from collections.abc import Collection
from dataclasses import replace

import streamlit as st

from dashboard.context import Context
from domain.text import Text
from journal.importing import Options, Order

DATES = "dates"
_ORDERS: dict[Order, Text] = {
    "day-first": Text("01/02 is 1 February", "01/02 est le 1er février"),
    "month-first": Text("01/02 is January 2", "01/02 est le 2 janvier"),
}
_WHICH_ORDER = Text(
    "The dates in this file can be read in two ways. Which is right?",
    "Les dates de ce fichier peuvent se lire de deux façons. Laquelle est la bonne ?",
)
_OPEN = Text("Players may read these notes or messages", "Les joueurs peuvent lire ces notes ou messages")
_FOLLOW = Text(
    "Follow the messages that were changed or deleted",
    "Suivre les messages modifiés ou supprimés",
)
_AGAIN = Text(
    "It looks already imported: bring it in a second time", "Il semble déjà importé : l’importer une seconde fois"
)
_BEFORE = Text(
    "This is earlier history: put it before what has been played since",
    "Ces parties sont plus anciennes : les placer avant ce qui a été joué depuis",
)


def ask(context: Context, offers: Collection[str], given: Options, key: str) -> Options:
    """Shows a question for each offer, and gives the answers."""

    def ticked(name: str, label: Text) -> bool:
        return name in offers and st.checkbox(context.say(label), getattr(given, name), key=f"{name} {key}")

    dates = None
    if DATES in offers:
        orders = list(_ORDERS)
        dates = st.radio(
            context.say(_WHICH_ORDER),
            orders,
            index=orders.index(given.dates) if given.dates else None,
            format_func=lambda order: context.say(_ORDERS[order]),
            horizontal=True,
            key=f"{DATES} {key}",
        )
    return replace(
        given,
        dates=dates,
        open=ticked("open", _OPEN),
        follow=ticked("follow", _FOLLOW),
        again=ticked("again", _AGAIN),
        before=ticked("before", _BEFORE),
    )
