"""Each player's dice against the exact expectation, and whether the dice are fair."""

from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup

from dashboard.context import Context
from dashboard.live import host
from domain.text import Text, counted, joined
from journal.formats.numbers_and_dates import decimal
from journal.formats.palette import colour
from journal.review.charts.dice import faces_chart, totals_chart
from journal.review.dice import Luck, by_kind, by_player, fairness, which_is_lucky
from journal.views import attrs
from journal.views.controls import picker, session_options
from journal.views.markup import message, tag, tint
from projections import chapters, rolls

_TABLE = Text("The whole table", "Toute la table")
_SOURCES = {
    True: Text("Thrown at the table", "Lancés à la table"),
    False: Text("Rolled by Hubris", "Lancés par Hubris"),
}
_GAUGE_DEVIATIONS = 3


def _session(context: Context) -> int | None:
    asked = context.number("session")
    return (
        asked
        if any(one.number == asked for one in context.cached("sessions", lambda: chapters.sessions(context.scope)))
        else None
    )


def _kinds(context: Context) -> dict[int, list[rolls.Tally]]:
    number = _session(context)
    return context.cached(("tallies", number), lambda: by_kind(rolls.tallies(context.scope, number)))


def _sides(context: Context) -> int:
    """The kind of die that is asked for, or else the commonest."""
    kinds, asked = _kinds(context), context.number("die") or 0
    return asked if asked in kinds else next(iter(kinds), 0)


def _lucks(context: Context) -> list[Luck]:
    """The whole table's, then each player's. Empty before the first roll."""
    tallies = _kinds(context).get(_sides(context))
    return [Luck(_TABLE, tuple(tallies)), *by_player(tallies)] if tallies else []


def _chosen(context: Context, lucks: Sequence[Luck]) -> Luck:
    return lucks[min(context.number("player") or 0, len(lucks) - 1)]


def draw(context: Context) -> Markup:
    sessions, number, lucks = (
        context.cached("sessions", lambda: chapters.sessions(context.scope)),
        _session(context),
        _lucks(context),
    )
    options = [("", context.tr("The whole campaign", "Toute la campagne")), *session_options(context, sessions)]
    choice = picker("session", context.tr("Game session", "Séance"), options, number, "player") if sessions else None
    kinds = [(sides, f"d{sides}") for sides in sorted(_kinds(context))]
    kind = picker("die", context.tr("Kind of die", "Type de dé"), kinds, _sides(context), "player")
    head = tag("header.bar", tag("h1", context.tr("Dice", "Dés")), choice, kind if len(kinds) > 1 else None)
    if not lucks:
        empty = context.tr(
            "No dice yet. Each roll that the GM records is counted here, against what fair dice give.",
            "Aucun dé pour l’instant. Chaque jet enregistré par le MJ est comparé ici à ce que donnent des dés équilibrés.",
        )
        return tag("div.review", head, message(empty))
    cards = [_card(context, luck, at, chosen=luck is _chosen(context, lucks)) for at, luck in enumerate(lucks)]
    lucky = tag("p.help", context.say(which_is_lucky(context.reader.game)))
    return tag("div.review", head, lucky, tag("div.cards", cards))


def _seat(luck: Luck) -> int | None:
    return luck.characters[0].colour_rank if luck.characters and luck.player is not _TABLE else None


def _card(context: Context, luck: Luck, at: int, *, chosen: bool) -> Markup:
    names = [sheet.name for sheet in luck.characters if at and sheet.name != luck.player.en]
    rolls = counted(luck.rolls, Text("{n} roll", "{n} jet"), Text("{n} rolls", "{n} jets"))
    expected = Text("on average, for {n} expected", "en moyenne, contre {n} en théorie")(n=decimal(luck.expected))
    place = 0.5 + max(-1, min(1, luck.deviations / _GAUGE_DEVIATIONS)) / 2
    return tag(
        "button.card.luck",
        tag("h3", context.say(luck.player)),
        tag("small", context.say(joined([joined(names), rolls], " · "))),
        tag("span", tag("b.journey", context.say(decimal(luck.mean))), " ", tag("small", context.say(expected))),
        tag("span.spread", style=f"--at:{place:.0%}", aria_hidden="true"),
        tag("span.help", context.say(luck.verdict)),
        style=tint(_seat(luck)),
        aria_pressed=str(chosen).lower(),
        **attrs.sets_query(player=at or None),
    )


def widgets(context: Context) -> None:
    """Streamlit draws the charts."""
    if not (lucks := _lucks(context)):
        return
    luck = _chosen(context, lucks)
    tone, faces = colour(_seat(luck)), fairness(luck.tallies)
    totals, raw = st.columns(2)
    with totals:
        heading = Text("{who}: kept totals", "{who} : totaux gardés")(who=luck.player)
        legend = Text(
            "Bars count the sum of the kept dice. Ticks are what fair dice give for the same pools.",
            "Les barres comptent la somme des dés gardés. Les traits marquent ce que donnent des dés équilibrés, pour les mêmes lancers.",
        )
        host.show("dice-totals", tag("h2", context.say(heading)))
        st.vega_lite_chart(totals_chart(luck, tone, context.language), theme=None, width="stretch")
        host.show("dice-legend", tag("p.help", context.say(legend)))
    with raw:
        host.show("dice-faces", tag("h2", context.tr("Are the dice fair?", "Les dés sont-ils équilibrés ?")))
        st.vega_lite_chart(faces_chart(faces, tone, context.language), theme=None, width="stretch")
        method = Text(
            "A chi-square test on every face thrown, dropped dice included.",
            "Test du khi-deux sur toutes les faces sorties, dés écartés compris.",
        )
        verdicts = [message(context.say(verdict)) for verdict in _verdicts(luck)]
        host.show("dice-fairness", tag("div", tag("p.help", context.say(method)), verdicts))


def _verdicts(luck: Luck) -> Sequence[Text]:
    """The table's dice and the program's are different dice, so each is also tested alone."""
    apart = [
        joined([source, fairness(own).verdict], " — ")
        for typed, source in _SOURCES.items()
        if (own := [tally for tally in luck.tallies if tally.typed == typed])
    ]
    return [fairness(luck.tallies).verdict, *(apart if len(apart) > 1 else ())]
