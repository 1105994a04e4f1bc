"""Recording what a seated player's page sends. `record` is the only way in, and none of the GM's handlers is behind it."""

from uuid import UUID

from dashboard.context import Context
from dashboard.live.messages import FormValues, Write
from dashboard.widgets.form_to_line import BESIDE, ROLL, line_for
from dashboard.widgets.writing import OUT_OF_DATE, TAKE_BACK, Answer, answer_for, taken_back
from domain.refusal import Refusal
from domain.text import Text
from journal.commands import applause, seat_entry
from journal.views.markup import message

APPLAUD = "applaud"
_ASKED = Text("The GM is asked to grant your applause.", "Vos applaudissements sont soumis au MJ.")


def record(context: Context, write: Write) -> Answer:
    """The player is the cookie's, whatever the message says. The campaign then judges the line with their rights."""
    store, campaign_id, player, id = context.journal.store, context.campaign_id, context.player, UUID(write.id)
    if player is None or not context.is_seated or write.handler not in ("", APPLAUD, TAKE_BACK):
        raise Refusal(OUT_OF_DATE)
    seat_entry.count(campaign_id, player)
    if write.handler == APPLAUD:
        seat_entry.require_switch(store, campaign_id)
        applause.ask(store, campaign_id, player, write.value)
        return Answer(True, message(context.say(_ASKED), "done"))
    if write.handler != TAKE_BACK:
        line = write.line or line_of_form(context, write.values)
    elif not (line := seat_entry.undoing(store, campaign_id, player, _id_in(write.value), id) or ""):
        return taken_back(context, write)
    seat_entry.admit(store, campaign_id, player, line, id)
    return answer_for(context, context.journal.do(campaign_id, line, id=id, by=player))


def line_of_form(context: Context, values: FormValues, *, dice: bool = True) -> str:
    """A player's form has none of the hidden fields with which the GM's corrects an action or seeds its dice."""
    verb = context.reader.game.verb.get("".join(values.get("verb", ())))
    if verb is None or not verb.for_players:
        raise Refusal(OUT_OF_DATE)
    if {key.removesuffix(BESIDE) for key in values} - {"verb", "language", "note", ROLL, *verb.accepted}:
        raise Refusal(OUT_OF_DATE)
    return line_for(verb, values, "fr" if values.get("language") == ["fr"] else "en", dice=dice)


def _id_in(value: str) -> UUID:
    try:
        return UUID(value)
    except ValueError:
        raise Refusal(OUT_OF_DATE) from None
