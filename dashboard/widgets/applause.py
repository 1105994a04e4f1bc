"""The players' requests for applause, on the Table."""

from uuid import UUID

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import Answer, Write
from dashboard.widgets import handlers
from domain.text import Text, joined
from journal.commands import applause
from journal.queries import applause as applause_queries
from journal.views import attrs
from journal.views.markup import tag

_ASKED = Text("Applause for {name}, from {players}", "Applaudissements pour {name}, de la part de {players}")


def requests(context: Context) -> list[Markup]:
    return [_request(context, one) for one in applause_queries.waiting(context.journal.store, context.campaign_id)]


def _request(context: Context, request: applause_queries.Request) -> Markup:
    words = context.say(_ASKED(name=request.name, players=joined(request.players)))
    caution = tag("em", " ", context.say(request.caution)) if request.caution.en else None
    return tag(
        "article.strip.applause",
        tag("b", words),
        tag("button.primary", context.say(request.label), caution, **attrs.does("grant applause", request.id)),
        tag("button.quiet", context.tr("Dismiss", "Écarter"), **attrs.does("dismiss applause", request.id)),
        aria_label=words,
        **attrs.key(request.id),
    )


@handlers.handles("grant applause")
def _grant(context: Context, write: Write) -> Answer:
    receipt = applause.grant(context.journal.store, context.campaign_id, UUID(write.value), id=UUID(write.id))
    return handlers.answer_for(context, receipt) if receipt else Answer(True, Markup())


@handlers.handles("dismiss applause")
def _dismiss(context: Context, write: Write) -> Answer:
    applause.dismiss(context.journal.store, context.campaign_id, UUID(write.value))
    return Answer(True, Markup())
