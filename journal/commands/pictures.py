"""Giving a character or lore a picture."""

from uuid import UUID

from domain.notation.tokens import quote
from journal.commands.receipt import Receipt
from journal.commands.record import Recording, recording
from journal.formats.pictures import LARGE, scaled
from journal.storage import pictures
from journal.storage.store import Store
from journal.system.clock_and_dice import request_for

_PLAYERS_LONGEST_SIDE = 1024
"""No picture is ever removed, so those that players send are kept small."""


def attach(into: Recording, name: str, data: bytes) -> Receipt:
    """Stores an uploaded picture, and records that this character or lore shows it."""
    digest = pictures.put(into.work.connection, into.work.campaign.id, scaled(data, LARGE))
    return into.take(request_for(f"picture {quote(name)} picture={digest}")).receipt


def attach_own(store: Store, campaign_id: UUID, player: str, name: str, data: bytes) -> Receipt:
    """A player's portrait of their own PC. It is decoded before the campaign is locked, so that play goes on."""
    image = scaled(data, _PLAYERS_LONGEST_SIDE)
    with recording(store, campaign_id) as into:
        line = f"picture {quote(name)} picture={pictures.put(into.work.connection, campaign_id, image)}"
        return into.line(request_for(line, by=player)._replace(uploaded=True))
