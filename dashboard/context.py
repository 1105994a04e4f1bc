"""What every page is given: who is reading, which campaign, and in which language."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, wraps
from typing import Any, TypeVar
from urllib.parse import urlencode
from uuid import UUID

from eventsourcing.application import LRUCache

from dashboard.web.reach import Reach
from domain.text import Language, Text
from journal.application import Journal
from journal.queries.gm_view import GmView
from journal.queries.reader import Overview
from journal.review.reader import ReviewReader
from journal.sharing import links

T = TypeVar("T")
_CACHE: LRUCache[str, Any] = LRUCache(maxsize=64)


@dataclass(frozen=True)
class BaseContext:
    """The part of the context that exists before a campaign is chosen."""

    journal: Journal
    language: Language
    kept: Mapping[str, str]
    """The part of the address that goes from page to page, so that a reload comes back to the same place."""

    def say(self, text: Text) -> str:
        return text.say(self.language)

    def tr(self, en: str, fr: str) -> str:
        return self.say(Text(en, fr))

    def url(self, page: str, **asked: object) -> str:
        """Inside `bridge.show`, such a link changes page without a reload. None removes a kept parameter."""
        query = {key: value for key, value in {**self.kept, **asked}.items() if value is not None}
        return f"/{page}?{urlencode(query)}"


@dataclass(frozen=True)
class Context(BaseContext):
    campaign_id: UUID
    reader: ReviewReader
    """Bound to the audience. A page that players can open reads through it alone."""
    overview: Overview
    reach: Reach
    player: str | None = None
    """Whose seat this is. The cookie alone decides, unless the GM is `previewing`."""
    previewing: bool = False
    """The GM is viewing as a player, and can enter nothing in their name."""

    @property
    def is_seated(self) -> bool:
        """Whether the player themselves is reading, through their personal link."""
        return bool(self.player) and not self.previewing

    @property
    def address(self) -> str:
        """Where players reach the dashboard."""
        return self.reach.address

    @property
    def is_gm(self) -> bool:
        """False too while the GM views as a player."""
        return self.reader.audience == "gm"

    def for_players(self) -> "Context":
        """The same page as the whole table may see it."""
        if not self.is_gm:
            return self
        reader = self.journal.read(self.campaign_id, "player")
        kept = {**self.kept, "as": "player"}
        return replace(self, kept=kept, reader=reader, overview=reader.overview(), previewing=True)

    def gm_view(self) -> GmView:
        """The campaign as it stands, secrets included: only for the GM's pages."""
        return GmView(self.journal.store, self.campaign_id, self.language)

    def cached(self, what: object, make: Callable[[], T]) -> T:
        """Caches `make()` under `what`, for this audience, seat and language, until the campaign changes for them."""
        key = repr((self._cache_key, what))
        try:
            made: T = _CACHE.get(key)
        except KeyError:
            _CACHE.put(key, made := make())
        return made

    @cached_property
    def _cache_key(self) -> str:
        store, player = self.journal.store, self.player
        seat = player and (player, self.previewing, links.seat_changes(store, self.campaign_id, player))
        return repr((self.campaign_id, self.reader.audience, seat, self.overview, self.language))


def in_a_read_transaction(show: Callable[[Context], None]) -> Callable[[Context], None]:
    """For a page that writes nothing as it draws. Its parts then agree, and share one transaction and one fold."""

    @wraps(show)
    def pinned(context: Context) -> None:
        journal = copy(context.journal)
        with journal.store.read_transaction(context.campaign_id) as journal.store:
            reader = journal.read(context.campaign_id, context.reader.audience)
            show(replace(context, journal=journal, reader=reader, overview=reader.overview()))

    return pinned
