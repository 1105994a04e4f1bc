"""A player asks for applause for another PC. Granting it records the GM's own action."""

from uuid import UUID

from domain.deciding.decide import names
from domain.model.names import choices, compact
from domain.notation import parser
from domain.refusal import Refusal
from domain.story import players
from domain.text import Text, joined
from journal.commands import requests
from journal.commands.receipt import Receipt
from journal.commands.record import recording
from journal.queries.applause import APPLAUSE, applaudable, applaudable_by
from journal.storage.store import Store
from journal.system.clock_and_dice import request_for

_NOT_OFFERED = Text(
    "You can applaud only another player’s PC, at the table.",
    "Vous ne pouvez applaudir que le PJ d’un autre joueur, présent à la table.",
)


def ask(store: Store, campaign_id: UUID, player: str, name: str) -> None:
    """Asking again while it waits changes nothing."""
    with recording(store, campaign_id) as into:
        work = into.work
        state = work.campaign.state
        player, others = players.called(state, player, work.history), applaudable_by(work.campaign.game, state, player)
        if (pc := next((pc for pc in others if compact(pc.name) == compact(name)), None)) is None:
            raise Refusal(joined([_NOT_OFFERED, choices([pc.name for pc in others])], " ") if others else _NOT_OFFERED)
        requests.ask(into, APPLAUSE, player, pc.id, {})


def grant(store: Store, campaign_id: UUID, request: UUID, *, id: UUID | None = None) -> Receipt | None:
    """Records the applause once for all who asked. None if the request is no longer waiting."""
    with recording(store, campaign_id) as into:
        game, state = into.work.campaign.game, into.work.campaign.state
        receipt, asked = None, requests.take(into, request, APPLAUSE)
        if asked and (shortcut := applaudable(game, state).get(asked.subject)):
            line = parser.write(shortcut.command, game.verb[shortcut.command.verb], dict(names(state)), "en")
            receipt = into.line(request_for(line, id))
    return receipt
