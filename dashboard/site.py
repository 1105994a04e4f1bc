"""Finds who asks for which page of which campaign, then draws it or records what it sent."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from importlib import import_module
from types import ModuleType
from typing import NamedTuple
from uuid import UUID

from eventsourcing.application import LRUCache
from markupsafe import Markup

from dashboard import pages
from dashboard.context import BaseContext, Context
from dashboard.pages import welcome
from dashboard.web.auth import Authorization, Visitor, authenticate, authorize, language_for, ticket_cookie
from dashboard.web.messages import Act, Answer, Fragments, Frame, NoLink, View
from dashboard.web.players_address import Reach
from dashboard.web.revision import revision
from dashboard.widgets import handlers, newcomers, seat_handlers, top_bar
from dashboard.widgets.tabs import Page
from domain.deciding.stale_clicks import stamp
from domain.refusal import Refusal
from journal.application import Journal
from journal.queries import campaigns
from journal.sharing import links
from journal.storage.postgres import Unavailable
from journal.system.progress import Progress, no_progress
from journal.views.markup import message, tag


class Visit(NamedTuple):
    context: BaseContext
    module: ModuleType
    page: Page | None = None
    """None while there is no campaign."""

    @property
    def widgets(self) -> str | None:
        """As in a `Frame`."""
        needs_widgets = getattr(self.module, "needs_widgets", lambda _: True)
        if not hasattr(self.module, "widgets") or not needs_widgets(self.context):
            return None
        return self.context.edition if isinstance(self.context, Context) else "welcome"


class Site:
    """One for the whole server. Threads may share it."""

    def __init__(self, journal: Journal, reach: Reach) -> None:
        self._journal, self._reach = journal, reach
        # All at the start: a page's handlers must be there for a write that waited through a restart.
        self._modules = {page: import_module(f"dashboard.pages.{page.module}") for page in pages.PAGES}
        self._latest: LRUCache[str, tuple[str, Frame]] = LRUCache(maxsize=64)

    def is_light(self, path: str, authorization: Authorization) -> bool:
        """Whether this page opens without Streamlit."""
        return pages.page_at(path, is_gm=authorization.audience == "gm", has_seat=bool(authorization.player)).light

    def visit(self, visitor: Visitor, view: View) -> Visit:
        context = self._context(visitor, view.query)
        if not isinstance(context, Context):
            return Visit(context, welcome)
        page = pages.page_at(view.path, is_gm=context.is_gm, has_seat=bool(context.player))
        if page.path == "fights" and "fight" not in view.query and not context.reader.game.has_fights:
            page = pages.page_at(page.under, is_gm=context.is_gm, has_seat=bool(context.player))
        if context.is_gm and getattr(self._modules[page], "FOR_EVERYONE", False):
            return self.visit(visitor, View(context.url(page.path, seat=None, **{"as": "player"})))
        context = _with_ticket(context, visitor) if page.unseated else context
        return Visit(replace(context, draft=view.draft, memory=dict(view.memory)), self._modules[page], page)

    def draw(self, visitor: Visitor, view: View, *, afresh: bool) -> Frame:
        """Unless `afresh`, tabs that show the same view share one drawing, and a database that is away raises."""
        language = language_for(view.query, visitor.languages, None)
        try:
            return self._frame(self.visit(visitor, view), afresh=afresh)
        except Refusal as refusal:
            if isinstance(refusal, Unavailable) and not afresh:
                raise
            why = message(refusal.on_screen.say(language), "refusal")
        except NoLink:
            raise
        except Exception:
            logging.getLogger("hubris").exception("A page could not be drawn.")
            why = tag("p.message.refusal.fault", handlers.FAULT.say(language), role="alert")
        return Frame({"page": why}, language)

    def write(
        self, visitor: Visitor, query: Mapping[str, str], act: Act, progress: Progress = no_progress
    ) -> dict[str, Answer]:
        """Records nothing unless the cookies give the very campaign and seat that the writes were made for."""
        try:
            context = self._context(visitor, query)
        except Unavailable:
            raise
        except Refusal:
            raise NoLink from None
        if not isinstance(context, Context) or (context := _with_ticket(context, visitor)).writer != act.writer:
            raise NoLink
        record = (
            handlers.record_as_gm if context.is_gm else newcomers.record if context.ticket else seat_handlers.record
        )
        context = replace(context, progress=progress)
        return {write.id: handlers.answer_once(context, write, record) for write in act.writes}

    def _context(self, visitor: Visitor, query: Mapping[str, str]) -> BaseContext:
        journal = self._journal
        if (grant := authenticate(journal, visitor.cookies, query)) is None:
            raise NoLink
        language, asker = language_for(query, visitor.languages, grant), authorize(grant, query)
        kept = {key: query[key] for key in ("c", "as", "seat", "lang") if key in query}
        if (campaign_id := grant.campaign_id or self._chosen(asker.campaign_id)) is None:
            return BaseContext(journal, language, kept, query=query)
        kept |= {"c": str(campaign_id), **({"as": "player"} if asker.audience == "player" else {})}
        reader = journal.read(campaign_id, asker.audience)
        return Context(
            journal,
            language,
            kept,
            campaign_id,
            reader,
            reader.overview(),
            self._reach,
            asker.player,
            previewing=grant.campaign_id is None and asker.audience == "player",
            query={**query, **kept},
        )

    def _chosen(self, asked: UUID | None) -> UUID | None:
        """For the GM: the campaign named in the address, or else the one played last."""
        if asked:
            with suppress(Refusal):
                return self._journal.store.ids(asked)[0]
        listed = self._journal.campaigns()
        return campaigns.last_played(self._journal.store, listed).id if listed else None

    def _frame(self, visit: Visit, *, afresh: bool) -> Frame:
        context, page = visit.context, visit.page
        if not isinstance(context, Context) or page is None:
            fragments = {"top": top_bar.without_campaign(context), "page": welcome.draw(context)}
            return Frame(fragments, context.language, widgets=visit.widgets)
        if context.ticket:  # No other browser shows the same.
            return _drawn(context, page, visit)
        audience, player = context.reader.audience, context.player
        # Read before the drawing, so that a change made meanwhile causes another. A form may hold today's date.
        as_of = f"{revision(self._journal, context.campaign_id, context.overview, audience, player)} {_today()}"
        reader = (audience, player, context.previewing, context.language)
        view = repr((reader, page.path, sorted(context.query.items()), context.draft))
        asked_with = repr(context.memory)
        # The GM's pages show more than `revision` follows, such as the list of campaigns.
        if not (afresh and (context.is_gm or context.previewing)):
            with suppress(KeyError):
                drawn_as_of, frame = self._latest.get(view + asked_with)
                if drawn_as_of == as_of:
                    return frame
        frame = _drawn(context, page, visit)
        for memory in (asked_with, repr(frame.memory)):
            self._latest.put(view + memory, (as_of, frame))
        return frame


def _with_ticket(context: Context, visitor: Visitor) -> Context:
    ticket = visitor.cookies.get(ticket_cookie(context.campaign_id))
    is_shared_link = not (context.is_gm or context.previewing or context.player)
    return replace(context, ticket=links.ticket_hash(ticket)) if ticket and is_shared_link else context


def _today() -> date:
    return datetime.now().astimezone().date()


def _drawn(context: Context, page: Page, visit: Visit) -> Frame:
    top = top_bar.top_bar(context, pages.open_to(is_gm=context.is_gm, has_seat=bool(context.player)), page)
    with context.at_one_moment() as pinned:
        drawn: Markup | Fragments = visit.module.draw(pinned)
        saw = stamp(pinned.table.stage) if context.writer else ""
    fragments = {"top": top, **({"page": drawn} if isinstance(drawn, Markup) else drawn)}
    return Frame(fragments, context.language, context.kept, context.memory, context.writer, saw, visit.widgets)
