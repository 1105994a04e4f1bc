"""A click on Yes or No answers the offer that was on the page, and no later one."""

from uuid import UUID

from domain.deciding.decide import names
from domain.model.action import Command
from domain.notation import parser
from domain.refusal import Refusal
from domain.story.offers import ANSWER
from domain.text import Text
from journal.commands.receipt import Receipt
from journal.commands.record import recording
from journal.queries.offers import open_offers
from journal.storage.store import Store
from journal.system.clock_and_dice import request_for

_NO_LONGER = Text(
    "That offer no longer waits for an answer, so nothing is done.",
    "Cette offre n’attend plus de réponse : rien n’est fait.",
)


def answer(store: Store, campaign_id: UUID, offer: int, id: UUID, *, accepts: bool, player: str = "") -> Receipt:
    """`offer` is its number in the log of whoever answers: this player, or else the GM."""
    with recording(store, campaign_id) as into:
        if earlier := into.work.history.with_id(id):
            return into.line(request_for(earlier.head.line, id, player))
        waiting = open_offers(into.work.scope("player" if player else "gm"))
        if (who := next((one.who for one in waiting if one.entry.number == offer), None)) is None:
            raise Refusal(_NO_LONGER)
        campaign, command = into.work.campaign, Command(ANSWER, {"who": who, "reply": "yes" if accepts else "no"})
        line = parser.write(command, campaign.game.verb[ANSWER], dict(names(campaign.state)))
        return into.line(request_for(line, id, player))
