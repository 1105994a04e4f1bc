"""The short answer that every page polls. When it changes, the page asks to be drawn again."""

from urllib.parse import quote
from uuid import UUID

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from dashboard.web.auth import authorize
from domain.model.wording import Audience
from domain.refusal import Refusal
from journal.application import Journal
from journal.backup import background
from journal.commands import applause
from journal.queries.reader import Overview
from journal.sharing import links
from journal.storage.postgres import Unavailable


def revision(journal: Journal, campaign_id: UUID, overview: Overview, audience: Audience, player: str | None) -> str:
    """A string that changes whenever the pages of this audience, or of this player's seat, need redrawing."""
    shared = f"{overview.change_counter} {overview.archived:d} {quote(overview.name)}"
    if audience == "gm":
        failure = background.failure(journal.store, campaign_id)
        return f"{shared} {applause.revision(journal.store, campaign_id)} {failure.id if failure else ''}"
    return f"{shared} {links.seat_changes(journal.store, campaign_id, player)}" if player else shared


def route(journal: Journal) -> Route:
    def pulse(request: Request) -> Response:
        try:
            asker = authorize(request.state.grant, request.query_params)
            if asker.campaign_id is None:
                return PlainTextResponse("")
            # A page's socket keeps the cookies that it opened with. With a seat taken or lost since, it must reload.
            if request.query_params.get("drawn_for") not in (None, asker.player or ""):
                return PlainTextResponse("", 401)
            overview = journal.read(asker.campaign_id, asker.audience).overview()
            return PlainTextResponse(revision(journal, asker.campaign_id, overview, asker.audience, asker.player))
        except Unavailable:
            raise
        except Refusal:
            return PlainTextResponse("")

    return Route("/pulse", pulse)
