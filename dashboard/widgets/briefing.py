"""The GM's briefing, at the head of the Drift page. Each of its lines prepares a scene or an offer."""

import json
from collections.abc import Iterable, Sequence
from uuid import UUID

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import Answer, Write
from dashboard.widgets import handlers
from domain.text import Text
from journal.commands import drafts
from journal.review.briefing import briefing
from journal.review.briefing_wording import THREADS_ASLEEP, Draft, Point, about_pc, about_thread
from journal.views import attrs
from journal.views.controls import who
from journal.views.markup import tag, tint
from projections.prep import Item, items

_THREADS_IN_SIGHT, _MOST_THREADS = 5, 30


def draw(context: Context) -> Markup | None:
    found = context.cached("briefing", lambda: briefing(context.scope))
    prepared = items(context.scope)
    cards = [
        tag(
            "article",
            tag("h3", who(pc.character, pc.colour_rank)),
            _points(context, prepared, about_pc(found.gauge, pc)),
            style=tint(pc.colour_rank),
        )
        for pc in found.pcs
    ]
    if asleep := [about_thread(thread) for thread in found.asleep[:_MOST_THREADS]]:
        first, rest = asleep[:_THREADS_IN_SIGHT], asleep[_THREADS_IN_SIGHT:]
        more = tag("summary", context.say(Text("{n} more", "{n} de plus")(n=len(rest))))
        every = tag("a.quiet", context.tr("All in the dossiers", "Toutes les intrigues"), href=context.url("dossiers"))
        beyond = every if found.asleep[_MOST_THREADS:] else None
        folded = tag("details", more, _points(context, prepared, rest), beyond) if rest else None
        cards.append(tag("article", tag("h3", context.say(THREADS_ASLEEP)), _points(context, prepared, first), folded))
    heading = tag("h2", context.tr("What to prepare next", "À préparer pour la suite"))
    return tag("section.review.briefing", heading, tag("div.briefs", cards)) if cards else None


def _points(context: Context, prepared: Sequence[Item], points: Iterable[Point]) -> Markup:
    lines = [
        tag(
            "li",
            tag("span", context.say(point.text)),
            _button(context, prepared, point.draft) if point.draft else None,
            class_="pressing" if point.pressing else None,
        )
        for point in points
    ]
    return tag("ul", lines)


def _button(context: Context, prepared: Sequence[Item], draft: Draft) -> Markup:
    title, tr = context.say(draft.title), context.tr
    _, waiting = drafts.place_for(prepared, title)
    if waiting:
        return tag(
            "a.quiet", tr("✓ Prepared", "✓ Préparée"), title=waiting.title, href=context.url("prep", item=waiting.id)
        )
    label = tr("+ Offer", "+ Offre") if draft.is_offer else tr("+ Scene", "+ Scène")
    says = context.say(Text("Prepare: {title}", "Préparer : {title}")(title=title))
    does = attrs.does("prep draft", json.dumps([title, context.say(draft.line)], ensure_ascii=False))
    return tag("button.quiet", label, title=says, **does)


@handlers.handles("prep draft")
def _prepare(context: Context, write: Write) -> Answer:
    title, line = json.loads(write.value)
    item = drafts.start(context.journal.store, context.campaign_id, title, line, UUID(write.id))
    return Answer(True, Markup(), goes_to=context.url("prep", item=item, line=1))
