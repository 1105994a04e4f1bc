"""What a newcomer's page sends, and the GM's answer on the Table."""

from collections.abc import Iterable
from uuid import UUID

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import Answer, Write
from dashboard.widgets import handlers, requests
from dashboard.widgets.form_to_line import line_for
from domain.deciding import proposed_pc
from domain.refusal import NeedsWord, Refusal
from domain.text import Text
from journal.commands import newcomers, seat_limits
from journal.queries.newcomers import waiting
from journal.views import attrs
from journal.views.markup import tag

PROPOSE = "propose pc"
_ACCEPT, _ACCEPT_ANYWAY = "accept newcomer", "accept newcomer anyway"
_ASKS = Text("{player} would like to play {name}", "{player} propose de jouer {name}")
_NAMES_A_SECRET = Text(
    "This sheet names something that you have hidden. Accepting it lets that name out.",
    "Cette fiche nomme quelque chose que vous avez caché. L’accepter laisse passer ce nom.",
)


def record(context: Context, write: Write) -> Answer:
    """All that the shared link can send. Those who hold it count as one seat, since a new ticket costs nothing."""
    if context.ticket is not None and write.handler == handlers.TAKE_BACK:
        return handlers.taken_back(context, write)
    if context.ticket is None or write.handler != PROPOSE:
        raise Refusal(handlers.OUT_OF_DATE)
    seat_limits.count(context.campaign_id, "")
    verb = proposed_pc.verb_of(context.reader.game)
    values = {param.key: write.values.get(param.key, ()) for param in verb.params}
    newcomers.propose(context.journal.store, context.campaign_id, context.ticket, line_for(verb, values, "en"))
    return Answer(True, Markup())


@requests.lists
def _rows(context: Context) -> Iterable[Markup]:
    for one in waiting(context.scope):
        sheet = tag("small.proposed", context.say(one.sheet))
        accept = tag("button.primary", context.tr("Accept", "Accepter"), **attrs.does(_ACCEPT, one.id))
        asks = _ASKS(player=one.player, name=one.name)
        yield requests.row(context, one.id, asks, sheet, accept, dismiss=Text("Decline", "Refuser"))


@handlers.handles(_ACCEPT)
@handlers.handles(_ACCEPT_ANYWAY)
def _accept(context: Context, write: Write) -> Answer:
    store, anyway = context.journal.store, write.handler == _ACCEPT_ANYWAY
    try:
        receipt = newcomers.accept(store, context.campaign_id, UUID(write.value), id=UUID(write.id), anyway=anyway)
    except NeedsWord:
        insist = tag(
            "button", context.tr("Accept anyway", "Accepter quand même"), **attrs.does(_ACCEPT_ANYWAY, write.value)
        )
        return Answer(False, tag("p.message.refusal", context.say(_NAMES_A_SECRET), " ", insist, role="alert"))
    return handlers.answer_for(context, receipt) if receipt else Answer(True, Markup())
