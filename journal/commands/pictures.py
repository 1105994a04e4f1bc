"""Giving a character or lore a picture."""

from domain.notation.tokens import quote
from journal.commands.receipt import Receipt
from journal.commands.record import Recording
from journal.formats.pictures import LARGE, scaled
from journal.storage import pictures
from journal.system.clock_and_dice import request_for


def attach(into: Recording, name: str, data: bytes) -> Receipt:
    """Stores an uploaded picture, and records that this character or lore shows it."""
    digest = pictures.put(into.work.connection, into.work.campaign.id, scaled(data, LARGE))
    return into.take(request_for(f"picture {quote(name)} picture={digest}")).receipt
