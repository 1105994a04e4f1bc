"""Which pictures an audience may see."""

import re

import msgspec

from domain.model.sheet_view import SheetView
from journal.storage import pictures as stored
from projections import descriptions
from projections.scope import Scope


def shown(scope: Scope, digest: str) -> bytes | None:
    """The picture, if a subject that this audience knows shows it now."""
    if re.fullmatch(stored.HASH, digest) and descriptions.shows(scope, digest):
        return stored.get(scope.connection, scope.campaign.campaign_id, digest)
    return None


def portrait_key(sheet: SheetView) -> str:
    """A colour rank outlasts a change of name. A hidden character has none, and goes by their name."""
    return f"name {sheet.name}" if sheet.colour_rank is None else f"rank {sheet.colour_rank}"


def portraits(scope: Scope) -> dict[str, str]:
    """The hash of each character's picture, by `portrait_key`."""
    return {
        portrait_key(msgspec.json.decode(sheet, type=SheetView)): digest
        for sheet, digest in descriptions.portraits(scope)
    }
