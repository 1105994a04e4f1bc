"""What every page is given: who is reading, which campaign, in which language, and what the address asks."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar
from urllib.parse import urlencode
from uuid import UUID
from zlib import crc32

from eventsourcing.application import LRUCache

from dashboard.web.messages import FormValues
from dashboard.web.players_address import Reach
from domain.model.names import compact
from domain.text import Language, Text
from journal.application import Journal
from journal.queries.overview import Overview, overview_of
from journal.queries.table import Table, table_of
from journal.reader import Reader
from journal.sharing import links
from journal.system.progress import Progress, no_progress
from projections.scope import Scope

T = TypeVar("T")
_CACHE: LRUCache[str, Any] = LRUCache(maxsize=64)


@dataclass(frozen=True)
class BaseContext:
    """The part of the context that exists before a campaign is chosen."""

    journal: Journal
    language: Language
    kept: Mapping[str, str]
    """The part of the address that goes from page to page, so that a reload comes back to the same place."""
    query: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    """All that the address asks."""

    def number(self, name: str) -> int | None:
        """A whole number from the address, if one is there."""
        given = self.query.get(name, "")
        return int(given) if given.isascii() and given.isdigit() and len(given) < 10 else None

    def say(self, text: Text) -> str:
        return text.say(self.language)

    def tr(self, en: str, fr: str) -> str:
        return self.say(Text(en, fr))

    def url(self, page: str, **asked: object) -> str:
        """In a fragment, such a link changes page without a reload. None removes a kept parameter."""
        query = {key: value for key, value in {**self.kept, **asked}.items() if value is not None}
        return f"/{page}?{urlencode(query)}"


@dataclass(frozen=True)
class Context(BaseContext):
    campaign_id: UUID
    reader: Reader
    """Bound to the audience. What is not a page being drawn, such as a write, reads through it."""
    overview: Overview
    reach: Reach
    player: str | None = None
    """Whose seat this is. The cookie alone decides, unless the GM is `previewing`."""
    previewing: bool = False
    """The GM is viewing as a player, and can enter nothing in their name."""
    draft: FormValues = field(default_factory=dict)
    """The form that is being filled, if it asks for odds or a preview with `attrs.form(drafts=…)`."""
    memory: dict[str, str] = field(default_factory=dict)
    """What a page puts here, it finds again the next time that it is drawn for this tab. The browser carries it."""
    ticket: str | None = None
    """Where a holder of the shared link makes their PC: the hash of their browser's ticket."""
    progress: Progress = no_progress
    """For a write: the browser shows what a long one reports here."""
    _scope: Scope | None = None

    @property
    def scope(self) -> Scope:
        """What a page gives its queries. A page that players can open reads through it alone."""
        assert self._scope, "Only `at_one_moment` gives a scope."
        return self._scope

    @cached_property
    def table(self) -> Table:
        return table_of(self.scope)

    @property
    def writer(self) -> str | None:
        """Names the campaign and the seat that this reader's writes go to. None if they can't write."""
        if self.is_gm:
            return f"{self.campaign_id}.gm"
        if self.ticket:
            return f"{self.campaign_id}.newcomer"
        return f"{self.campaign_id}.seat-{compact(self.player)}" if self.player and self.is_seated else None

    @property
    def edition(self) -> str:
        """Changes whenever the campaign does for this audience."""
        return f"{crc32(repr(self.overview).encode()):x}"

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
        scope = self.scope.for_players()
        return replace(self, kept=kept, reader=reader, _scope=scope, overview=overview_of(scope), previewing=True)

    @contextmanager
    def at_one_moment(self) -> Iterator["Context"]:
        """The same context, with a scope, whose readings agree: they share one transaction and one fold."""
        journal = copy(self.journal)
        with journal.store.read_transaction(self.campaign_id) as journal.store:
            reader = journal.read(self.campaign_id, self.reader.audience)
            with reader.scope() as scope:
                seen = scope.for_players(self.player) if self.player else scope
                yield replace(self, journal=journal, reader=reader, _scope=seen, overview=overview_of(seen))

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
