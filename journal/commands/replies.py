"""A player writes to the GM: a private note, and a request that the GM read it."""

from uuid import UUID

from journal.commands import requests
from journal.commands.receipt import Receipt
from journal.commands.record import recording
from journal.queries.replies import REPLY
from journal.storage.store import Store
from journal.system.clock_and_dice import request_for


def send(store: Store, campaign_id: UUID, player: str, words: str, id: UUID) -> Receipt:
    with recording(store, campaign_id) as into:
        if into.work.history.with_id(id) is None:
            requests.ask(into, REPLY, player, id.hex, {}, tonight=False)
        return into.line(request_for(f"note secret -- {words}", id, player))
