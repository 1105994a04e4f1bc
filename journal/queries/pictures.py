"""Which pictures an audience may see."""

import re

from domain.secrets.disclosure import sees_all
from journal.storage import pictures as stored
from projections import descriptions, prep
from projections.characters import decode_sheet
from projections.scope import Scope


def shown(scope: Scope, digest: str) -> bytes | None:
    """The picture, if a subject that this audience knows shows it now, or an item that they read would."""
    if re.fullmatch(stored.HASH, digest) and (descriptions.shows(scope, digest) or _is_prepared(scope, digest)):
        return stored.get(scope.connection, scope.campaign.campaign_id, digest)
    return None


def _is_prepared(scope: Scope, digest: str) -> bool:
    return sees_all(scope.audience) and any(digest in line for item in prep.items(scope) for line in item.lines)


def portrait_key(name: str, colour_rank: int | None) -> str:
    """A colour rank outlasts a change of name. A hidden character has none, and goes by their name."""
    return f"name {name}" if colour_rank is None else f"rank {colour_rank}"


def portraits(scope: Scope) -> dict[str, str]:
    """The hash of each character's picture, by `portrait_key`."""
    sheets = ((decode_sheet(sheet), digest) for sheet, digest in descriptions.portraits(scope))
    return {portrait_key(sheet.name, sheet.colour_rank): digest for sheet, digest in sheets}
