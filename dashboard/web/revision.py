"""Says whether a reader's pages need drawing again."""

from uuid import UUID

from domain.model.wording import Audience
from journal.application import Journal
from journal.backup import background, second_home
from journal.posting import outbox
from journal.queries import requests
from journal.queries.overview import Overview
from journal.sharing import links


def revision(journal: Journal, campaign_id: UUID, overview: Overview, audience: Audience, player: str | None) -> str:
    """A string that changes whenever the pages of this audience, or of this player's seat, may have changed."""
    store = journal.store
    if audience == "gm":
        backups = background.failure(store, campaign_id), second_home.revision(store)
        return repr((overview, requests.revision(store, campaign_id), outbox.channel(store, campaign_id), backups))
    if player:
        asked = requests.revision(store, campaign_id, player)
        return repr((overview, asked, links.seat_changes(store, campaign_id, player)))
    return repr(overview)
