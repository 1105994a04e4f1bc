"""The replay of the whole campaign, over the list of its fights."""

from dataclasses import replace

from markupsafe import Markup

from dashboard.context import Context
from dashboard.widgets import replay
from domain.text import Text
from journal.queries.fights import fights_between
from journal.queries.sheets import standing_at
from journal.views import attrs
from journal.views.fight_link import fight_link
from journal.views.markup import join, message, tag
from journal.views.replay import story

_EMPTY = Text(
    "Nothing has happened yet. Come back after the first actions.",
    "Rien ne s’est encore passé. Revenez après les premières actions.",
)
_NO_FIGHT = Text(
    "No fight yet. The first attack that the GM records opens one, and it can then be replayed here.",
    "Aucun combat pour l’instant. La première attaque enregistrée par le MJ en ouvre un, à rejouer ici.",
)
_FIGHTS_A_PAGE = 15


def campaign_replay(context: Context, *, for_fights: bool = False, notice: Markup | None = None) -> Markup:
    """With `for_fights`, it opens on their list."""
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
    if for_fights:
        start["fight"] = None
    count = shown.cached("standing", lambda: standing_at(shown.scope)).fights
    heading = tag("h2", context.tr("Fights", "Combats"), class_="sought" if for_fights else None)
    listed = _fights(context, shown, count) if count else message(context.say(_NO_FIGHT))
    below = tag("section.review.column", heading, notice, listed, id="fights") if count or for_fights else None
    return join(replay.player(context, shown, outline, start), below)


def _fights(context: Context, shown: Context, count: int) -> Markup:
    last = min(context.number("last") or count, count)
    first = max(last - _FIGHTS_A_PAGE + 1, 1)
    fights = shown.cached(("fights", last), lambda: fights_between(shown.scope, first, last, until=None))
    newer = attrs.sets_query(last=last + _FIGHTS_A_PAGE if last + _FIGHTS_A_PAGE < count else None)
    older = attrs.sets_query(last=first - 1)
    return tag(
        "div",
        tag("button.pager", context.tr("↑ Newer", "↑ Plus récents"), **newer) if last < count else None,
        [fight_link(context, fight) for fight in reversed(fights)],
        tag("button.pager", context.tr("↓ Older", "↓ Plus anciens"), **older) if first > 1 else None,
        **attrs.list_page(last if last < count else 0),
    )
