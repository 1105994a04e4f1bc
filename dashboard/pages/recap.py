"""A game session in short: where players land."""

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets import handlers
from dashboard.widgets.recap import cached_recap, copy_buttons
from dashboard.widgets.summary import summaries
from journal.review.recap import MOVES, QUIET, STANDING, Recap
from journal.views import attrs
from journal.views.cards import linked_card
from journal.views.controls import picker, session_options
from journal.views.entries import entry
from journal.views.linked_text import Links, links_in
from journal.views.markup import join, message, tag
from journal.views.recap import gauge_moves, recap_title, threads, told_scene
from journal.views.replay.words import WORDS
from projections import chapters


def draw(context: Context) -> Markup:
    sessions, asked = context.cached("sessions", lambda: chapters.sessions(context.scope)), context.number("session")
    told = cached_recap(context, asked)
    number = asked if told.session and told.session.number == asked else None
    if not (told.session or told.scenes or told.party):
        empty = context.tr(
            "Nothing to tell yet. Once the GM starts a game session, its recap writes itself here.",
            "Rien à raconter pour l’instant. Dès que le MJ ouvre une séance, son résumé s’écrit ici tout seul.",
        )
        return message(empty)
    options = [("", context.tr("Latest game session", "Dernière séance")), *session_options(context, sessions)]
    choice = (
        picker("session", context.tr("Game session", "Séance"), options, number, "edit") if len(sessions) > 1 else None
    )
    previously = tag("a.button", context.say(WORDS["previously"]), href=context.url("replay", previously=1))
    tools = tag("div.bar", choice, previously if told.session else None, copy_buttons(context, told))
    links = links_in(context, (shown.note for shown in (*told.latest, *told.entries)))
    return tag(
        "div.review.recap",
        tag("header.bar", recap_title(context, told, "h1"), tools),
        tag(
            "div.tale",
            summaries(context, told),
            handlers.feedback() if context.is_gm else None,
            _just_now(context, told, links) if told.open else None,
            [told_scene(context, scene, links) for scene in told.scenes],
            None if told.scenes or told.summary.text else message(context.say(QUIET)),
        ),
        tag(
            "aside",
            threads(context, told),
            join(tag("h2", context.say(MOVES)), gauge_moves(context, told)) if told.moves else None,
            _warnings(context, told),
            tag("h2", context.say(STANDING)) if told.party else None,
            tag(
                "div.cards",
                [linked_card(context, sheet, brief=True) for sheet in told.party],
            ),
        ),
    )


def _just_now(context: Context, told: Recap, links: Links) -> Markup:
    """A recap leaves out ordinary rolls, which are what a player looks for during play."""
    return tag(
        "section.just-now",
        tag("h2", context.tr("Just now", "À l’instant")),
        [entry(context, shown, links=links) for shown in reversed(told.latest)],
        tag("p", tag("a", context.tr("See every entry", "Voir toutes les entrées"), href=context.url("log"))),
        **attrs.key("just now"),
    )


def _warnings(context: Context, told: Recap) -> Markup | None:
    return message(" ".join(map(context.say, told.warnings)), "warning") if told.warnings else None
