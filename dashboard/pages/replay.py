"""The campaign, played as a story."""

from dataclasses import replace

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets import replay
from domain.text import Text
from journal.views.markup import message
from journal.views.replay import story

_EMPTY = Text(
    "Nothing has happened yet. Come back after the first actions.",
    "Rien ne s’est encore passé. Revenez après les premières actions.",
)


def draw(context: Context) -> Markup:
    at = context.number("at")
    if context.is_gm and (at is not None or context.query.get("known") == "1"):
        # The log as it was written has no players' version.
        context = replace(context, query={**context.query, "secrets": "1"})
    shown = replay.version(context)
    outline = shown.cached("outline", lambda: story.outline(shown.scope, shown.language))
    if not outline["chapters"]:
        return message(context.say(_EMPTY))
    start: dict[str, object] = {} if shown.is_gm else {"known": False}
    if at is not None and shown.is_gm:
        at = max(1, min(at, context.overview.actions))
        start = {"session": story.session_of(context.scope, at), "action": at, "known": True}
    elif not shown.is_gm and (action := at or context.number("action")):
        start |= story.open_step(context.scope, action)
    return replay.player(context, shown, outline, start)
