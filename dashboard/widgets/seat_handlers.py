"""Recording what a seated player's page sends. `record` is the only way in, and none of the GM's handlers is behind it."""

from collections.abc import Callable
from uuid import UUID

from dashboard.context import Context
from dashboard.web.messages import Answer, FormValues, Write
from dashboard.widgets.form_to_line import BESIDE, ROLL, language_of, line_for
from dashboard.widgets.handlers import OUT_OF_DATE, RECORD_LINE, TAKE_BACK, answer_for, taken_back
from domain.refusal import Refusal
from domain.text import Text
from journal.commands import applause, seat_limits
from journal.commands import record as recording
from journal.system.clock_and_dice import request_for
from journal.views.markup import message

APPLAUD = "applaud"
_ASKED = Text("The GM is asked to grant your applause.", "Vos applaudissements sont transmis au MJ.")

Handler = Callable[[Context, str, Write], Answer]
"""It is also given the player's name."""
_HANDLERS: dict[str, Handler] = {}


def handles(name: str) -> Callable[[Handler], Handler]:
    """As `handlers.handles`, for what a seat may do."""

    def register(handler: Handler) -> Handler:
        _HANDLERS[name] = handler
        return handler

    return register


def record(context: Context, write: Write) -> Answer:
    """The player is the cookie's, whatever the message says. The campaign then judges the line with their rights."""
    if context.player is None or not context.is_seated or write.handler not in _HANDLERS:
        raise Refusal(OUT_OF_DATE)
    seat_limits.count(context.campaign_id, context.player)
    return _HANDLERS[write.handler](context, context.player, write)


@handles(RECORD_LINE)
def _record_line(context: Context, player: str, write: Write) -> Answer:
    store, line, id = context.journal.store, write.line or line_of_form(context, write.values), UUID(write.id)
    seat_limits.admit(store, context.campaign_id, player, line, id)
    request = request_for(line, id, player)._replace(saw=write.saw)
    return answer_for(context, recording.record(store, context.campaign_id, request))


@handles(TAKE_BACK)
def _take_back(context: Context, player: str, write: Write) -> Answer:
    line = seat_limits.undoing(context.journal.store, context.campaign_id, player, id_in(write.value), UUID(write.id))
    return _record_line(context, player, Write(write.id, line)) if line else taken_back(context, write)


@handles(APPLAUD)
def _applaud(context: Context, player: str, write: Write) -> Answer:
    seat_limits.require_switch(context.journal.store, context.campaign_id)
    applause.ask(context.journal.store, context.campaign_id, player, write.value)
    return Answer(True, message(context.say(_ASKED), "done"))


def line_of_form(context: Context, values: FormValues, *, dice: bool = True) -> str:
    """A player's form has none of the hidden fields with which the GM's corrects an action or seeds its dice."""
    verb = context.reader.game.verb.get("".join(values.get("verb", ())))
    if verb is None or not verb.for_players:
        raise Refusal(OUT_OF_DATE)
    if {key.removesuffix(BESIDE) for key in values} - {"verb", "language", "note", ROLL, *verb.accepted}:
        raise Refusal(OUT_OF_DATE)
    return line_for(verb, values, language_of(values), dice=dice)


def id_in(value: str) -> UUID:
    try:
        return UUID(value)
    except ValueError:
        raise Refusal(OUT_OF_DATE) from None
