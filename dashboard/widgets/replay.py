"""Puts the replay player on a page of the dashboard. `static/islands/replay.js` is the browser's half."""

from collections.abc import Mapping

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.auth import shown_to
from dashboard.widgets import handlers
from journal.views import attrs, portraits
from journal.views.markup import join, tag
from journal.views.replay.step_data import Data


def version(context: Context) -> Context:
    """What a replay reads through. It may be on the television, so the GM's holds no secret until they ask."""
    return context if shown_to(context.reader.audience, context.query) == "gm" else context.for_players()


def player(context: Context, shown: Context, outline: Data, start: Mapping[str, object]) -> Markup:
    """Plays the `shown` version, from where the address says unless `start` says otherwise."""
    data = {
        "outline": outline | {"portraits": portraits.portrait_sources(shown), "secrets": shown.is_gm},
        "start": dict(start),
        "query": dict(context.query),
        "kept": dict(context.kept),
        "language": context.language,
        "edition": shown.edition,
        "gm": context.is_gm,
    }
    subject = f"{context.campaign_id} {context.is_gm} {shown.is_gm} {outline.get('fight')}"
    stage = tag("div", **attrs.island("replay", data), **attrs.key(subject))
    return join(stage, handlers.feedback() if context.is_gm else None)
