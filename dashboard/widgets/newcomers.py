"""A PC that a newcomer or a seated player proposes: their form, what it sends, and the GM's answer on the Table."""

from collections.abc import Iterable
from uuid import UUID

from markupsafe import Markup

from dashboard.context import Context
from dashboard.web.messages import Answer, FormValues, Write
from dashboard.widgets import handlers, requests, seat_handlers
from dashboard.widgets.form_to_line import line_for
from dashboard.widgets.forms import Form
from domain.deciding import proposed_pc
from domain.refusal import NeedsWord, Refusal
from domain.text import Text
from journal.commands import newcomers, seat_limits
from journal.queries.newcomers import asker_at_seat, own, waiting
from journal.views import attrs
from journal.views.markup import join, message, tag

_PROPOSE = "propose pc"
_ACCEPT, _ACCEPT_ANYWAY = "accept newcomer", "accept newcomer anyway"
_ASKS = Text("{player} would like to play {name}", "{player} propose de jouer {name}")
_NAMES_A_SECRET = Text(
    "This sheet names something that you have hidden. Accepting it lets that name out.",
    "Cette fiche nomme quelque chose que vous avez caché. L’accepter laisse passer ce nom.",
)
_WAITING = Text(
    "{name} is waiting for the GM. Until they answer, you can change the sheet and send it again.",
    "{name} attend l’accord du MJ. D’ici là, vous pouvez modifier la fiche et la renvoyer.",
)
_DECLINED = Text(
    "The GM has declined this sheet. Ask what to change, then send it again.",
    "Le MJ a refusé cette fiche. Demandez-lui quoi changer, puis renvoyez-la.",
)
SENT = "sheet sent"
"""In a page's memory, so that a sheet that no longer waits is known to have been declined."""


class _SheetForm(Form):
    def sheet(self, key: str, *, asks_player: bool) -> Markup:
        """It keeps what is typed once it is sent, since the GM may want a change."""
        params = [param for param in self.verb.params if asks_player or param.key != proposed_pc.PLAYER]
        return tag(
            "form.verb",
            tag("div.fields", [self._field(param) for param in params]),
            tag("div.send", tag("button.primary", self._say(Text("Send to the GM", "Envoyer au MJ")))),
            **attrs.form(once=True),
            **attrs.does(_PROPOSE),
            **attrs.key(key),
            autocomplete="off",
            aria_label=self._say(Text("Sheet", "Fiche")),
        )


def sheet_form(context: Context) -> Markup:
    asker = asker_at_seat(context.player) if context.player else context.ticket
    sent, standing = own(context.scope, asker) if asker else None, None
    if sent:
        context.memory[SENT] = "yes"
        waits = tag("p.message.done.sought", context.say(_WAITING(name=sent.name)), **attrs.key(sent.id))
        standing = join(message(context.say(sent.caution), "warning") if sent.caution.en else None, waits)
    elif SENT in context.memory:
        standing = tag("p.message.warning", context.say(_DECLINED))
    form = _SheetForm(proposed_pc.verb_of(context.reader.game), (), context.language, sent.values if sent else {})
    drawn = form.sheet(f"{context.campaign_id} proposed pc", asks_player=not context.player)
    return tag("div.proposing", tag("div.panel", drawn), tag("div", standing, aria_live="polite"))


def record(context: Context, write: Write) -> Answer:
    """All that the shared link can send. Those who hold it count as one seat, since a new ticket costs nothing."""
    if context.ticket is not None and write.handler == handlers.TAKE_BACK:
        return handlers.taken_back(context, write)
    if context.ticket is None or write.handler != _PROPOSE:
        raise Refusal(handlers.OUT_OF_DATE)
    seat_limits.count(context.campaign_id, "")
    newcomers.propose(context.journal.store, context.campaign_id, context.ticket, _line(context, write.values))
    return Answer(True, Markup())


@seat_handlers.handles(_PROPOSE)
def _propose_from_seat(context: Context, player: str, write: Write) -> Answer:
    line = _line(context, {**write.values, proposed_pc.PLAYER: [player]})
    newcomers.propose_from_seat(context.journal.store, context.campaign_id, player, line)
    return Answer(True, Markup())


def _line(context: Context, values: FormValues) -> str:
    verb = proposed_pc.verb_of(context.reader.game)
    return line_for(verb, {param.key: values.get(param.key, ()) for param in verb.params}, "en")


@requests.lists
def _rows(context: Context) -> Iterable[Markup]:
    for one in waiting(context.scope):
        sheet = tag("small.proposed", context.say(one.sheet), " ", tag("em", context.say(one.caution)))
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
    return handlers.answer_for(context, receipt)
