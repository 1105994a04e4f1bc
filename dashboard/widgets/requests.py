"""The Table's strip of requests that wait for an answer: the players' to the GM, and the GM's to them."""

from collections.abc import Callable, Iterable
from uuid import UUID

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import Answer, Write
from dashboard.widgets import handlers
from domain.text import Text, joined
from journal.commands import applause, requests
from journal.queries import applause as applause_queries
from journal.views import attrs
from journal.views.markup import tag

_DISMISS = Text("Dismiss", "Écarter")
_APPLAUSE = Text("Applause for {name}, from {players}", "Applaudissements pour {name}, de la part de {players}")

Rows = Callable[[Context], Iterable[Markup]]
_KINDS: list[Rows] = []


def lists(rows: Rows) -> Rows:
    """Registers the function that gives a `row` for each waiting request of one kind."""
    _KINDS.append(rows)
    return rows


def strip(context: Context) -> Markup:
    return tag("div.requests", [list(rows(context)) for rows in _KINDS], aria_live="polite", **attrs.key("requests"))


def row(context: Context, id: UUID, words: Text, *controls: Markup | None, dismiss: Text = _DISMISS) -> Markup:
    return tag(
        "article.strip.request",
        tag("b", context.say(words)),
        controls,
        tag("button.quiet", context.say(dismiss), **attrs.does("dismiss request", id)),
        aria_label=context.say(words),
        **attrs.key(id),
    )


@handlers.handles("dismiss request")
def _dismiss(context: Context, write: Write) -> Answer:
    requests.dismiss(context.journal.store, context.campaign_id, UUID(write.value))
    return Answer(True, Markup())


@lists
def _applause(context: Context) -> Iterable[Markup]:
    for asked in applause_queries.waiting(context.scope):
        caution = tag("em", " ", context.say(asked.caution)) if asked.caution.en else None
        grant = tag("button.primary", context.say(asked.label), caution, **attrs.does("grant applause", asked.id))
        yield row(context, asked.id, _APPLAUSE(name=asked.name, players=joined(asked.players)), grant)


@handlers.handles("grant applause")
def _grant(context: Context, write: Write) -> Answer:
    receipt = applause.grant(context.journal.store, context.campaign_id, UUID(write.value), id=UUID(write.id))
    return handlers.answer_for(context, receipt)
