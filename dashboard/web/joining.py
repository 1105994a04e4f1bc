"""Opening a link: it becomes a cookie, and leads to the page that the browser was turned away from, if any."""

from urllib.parse import parse_qsl, urlencode

from starlette.requests import HTTPConnection, Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from dashboard.web.auth import NO_LINK, authenticate, campaign_in, cookie_name, ticket_cookie
from dashboard.web.error_pages import notice
from journal.application import Journal
from journal.sharing import addresses, links
from journal.sharing.links import Grant
from projections import chapters

_NEWCOMERS_PAGE = "newcomer"
_LINK_DAYS = 400
_WANTED_COOKIE, _WANTED_DAYS, _WANTED_LENGTH = "hubris_wanted", 7, 1000


def route(journal: Journal) -> Route:
    def join(request: Request) -> Response:
        token = request.path_params["token"]
        if (grant := links.grant(journal.store, token)) is None:
            return notice(request, NO_LINK, 401)
        wanted = _wanted(request, grant)
        page, query = wanted or (_first_page(journal, grant), {})
        if grant.campaign_id:
            query |= {"c": str(grant.campaign_id), "as": "player"}
        if grant.player and authenticate(journal, request.cookies, {}) == Grant(None):
            query["seat"] = grant.player  # A GM who tries a player's link stays the GM, and views as that player.
        where = f"/{page}?{urlencode(query)}" if query else "/"
        response = RedirectResponse(where, 303, headers={"Cache-Control": "no-store"})
        _set_cookie(request, response, cookie_name(grant), token, _LINK_DAYS)
        if grant.campaign_id and grant.player and ticket_cookie(grant.campaign_id) in request.cookies:
            response.delete_cookie(ticket_cookie(grant.campaign_id))  # A browser keeps one seat.
        if wanted:
            response.delete_cookie(_WANTED_COOKIE)
        return response

    return Route(addresses.JOIN + "/{token}", join)


def _first_page(journal: Journal, grant: Grant) -> str:
    """Before the first game session there is no story to read, and the shared link is for making a PC."""
    if grant.campaign_id is None or grant.player:
        return ""
    return "" if journal.read(grant.campaign_id, "player").ask(chapters.sessions) else _NEWCOMERS_PAGE


def give_ticket(request: HTTPConnection, response: Response, grant: Grant) -> None:
    """With a page, so that its socket already carries the ticket when that becomes a seat."""
    if grant.campaign_id and not grant.player and ticket_cookie(grant.campaign_id) not in request.cookies:
        _set_cookie(request, response, ticket_cookie(grant.campaign_id), links.new_ticket(), _LINK_DAYS)


def remember(request: HTTPConnection, response: Response) -> None:
    """Keeps the address of a campaign's page that this browser has no link to yet."""
    address = urlencode({**request.query_params, "_page": request.scope["path"].strip("/")})
    if campaign_in(request.query_params) and len(address) <= _WANTED_LENGTH:
        _set_cookie(request, response, _WANTED_COOKIE, address, _WANTED_DAYS)


def _wanted(request: Request, grant: Grant) -> tuple[str, dict[str, str]] | None:
    """The remembered page and its query, if the link opens it. A page is one word, so it can't name another site."""
    query = dict(parse_qsl(request.cookies.get(_WANTED_COOKIE, "")))
    page, campaign_id = query.pop("_page", ""), campaign_in(query)
    is_page = not page or (page.isascii() and page.isalpha())
    return (page, query) if is_page and campaign_id and grant.campaign_id in (None, campaign_id) else None


def _set_cookie(request: HTTPConnection, response: Response, name: str, value: str, days: int) -> None:
    secure = "https" in (request.url.scheme, request.headers.get("x-forwarded-proto"))
    response.set_cookie(name, value, max_age=days * 86400, httponly=True, samesite="lax", secure=secure)
