"""Middleware in front of Streamlit: nothing of a campaign is served without a valid cookie."""

from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dashboard.live import frontend, server
from dashboard.web import assets, joining, push
from dashboard.web.auth import NO_LINK, authenticate, authorize, campaign_in
from dashboard.web.error_pages import NOT_FOUND, notice
from dashboard.web.messages import Pages
from dashboard.web.start_page import start_page
from domain.refusal import Refusal
from journal.application import Journal
from journal.sharing import addresses
from journal.sharing.links import Grant

_FILES = (f"{assets.PATH}/", *frontend.FILE_PATHS)
_OPEN = (f"{addresses.JOIN}/", *_FILES, *server.OPEN_PATHS)
_FOREVER = "public, max-age=31536000, immutable"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; style-src 'self' 'unsafe-inline'; "
        "script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:; connect-src 'self' {socket}; worker-src 'self' blob:; "
        "frame-ancestors 'none'; base-uri 'self'; form-action 'self'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Gate:
    def __init__(self, app: ASGIApp, journal: Journal, site: Pages, paths: Iterable[str]) -> None:
        self._app, self._journal, self._site = app, journal, site
        self._pages = {"/", *(f"/{path}" for path in paths)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._http(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._socket(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _grant(self, connection: HTTPConnection) -> Grant | None:
        return await run_in_threadpool(authenticate, self._journal, connection.cookies, connection.query_params)

    async def _http(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, path = HTTPConnection(scope), scope["path"]
        guarded = not path.startswith(_OPEN)
        host = "".join(c for c in request.headers.get("host", "") if c.isalnum() or c in ".:-")

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(
                    {name: value.format(socket=f"ws://{host} wss://{host}") for name, value in _HEADERS.items()}
                )
                if guarded:
                    headers["Cache-Control"] = "no-store"
                elif path.startswith(_FILES) and message["status"] == 200:
                    headers["Cache-Control"] = _FOREVER
            await send(message)

        try:
            if scope["method"] not in ("GET", "HEAD") and not _is_from_our_page(request):
                await notice(request, NOT_FOUND, 403)(scope, receive, with_headers)
                return
            if guarded:
                grant = scope.setdefault("state", {})["grant"] = await self._grant(request)
                if grant is None or (grant.campaign_id and any(part in path for part in server.GM_ONLY_PATHS)):
                    refused = notice(request, NO_LINK, 403 if grant else 401)
                    if path in self._pages:
                        joining.remember(request, refused)
                    await refused(scope, receive, with_headers)
                    return
            await self._answer(request)(scope, receive, with_headers)
        except HTTPException:
            await notice(request, NOT_FOUND, 404)(scope, receive, with_headers)
        except Refusal as refusal:
            await notice(request, refusal.on_screen, 503)(scope, receive, with_headers)

    def _answer(self, request: HTTPConnection) -> ASGIApp:
        """What answers a request that may pass."""
        path = request.scope["path"]
        if path == server.HOST_CONFIG_PATH:
            return JSONResponse(server.HOST_CONFIG)
        if path in self._pages:
            page = start_page(request, light=self._is_light(request))
            if request.state.grant.campaign_id not in (None, campaign_in(request.query_params)):
                joining.remember(request, page)
            joining.give_ticket(request, page, request.state.grant)
            return page
        if (trimmed := f"/{path.strip('/')}") in self._pages:
            return RedirectResponse(f"{trimmed}?{request.url.query}")
        if frontend.has_route(request):
            return self._app
        return frontend.files() if path.startswith(frontend.FILE_PATHS) else notice(request, NOT_FOUND, 404)

    def _is_light(self, request: HTTPConnection) -> bool:
        with suppress(Refusal):
            asker = authorize(request.state.grant, request.query_params)
            return self._site.is_light(request.scope["path"].strip("/"), asker)
        return True  # The page has only the refusal to show.

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        if scope["path"] == push.PATH and _is_from_our_page(connection):
            await self._app(scope, receive, send)  # It checks the link itself, before each push.
            return

        async def allowed(*, if_unknown: bool) -> bool:
            try:
                return await self._grant(connection) is not None
            except Refusal:
                return if_unknown

        if not _is_from_our_page(connection) or not await allowed(if_unknown=False):
            await send({"type": "websocket.close", "code": push.REVOKED})
            return

        async def while_allowed() -> Message:
            """A browser with no link left stops at its next message. Without the database, the page can only say so.

            Streamlit's socket names no campaign: each run of `app.py` checks the link to the one that it draws.
            """
            message = await receive()
            if message["type"] == "websocket.receive" and not await allowed(if_unknown=True):
                await send({"type": "websocket.close", "code": push.REVOKED})
                return {"type": "websocket.disconnect", "code": push.REVOKED}
            return message

        # Given an origin that it doesn't know, Streamlit asks an outside host for its own address.
        headers = [(name, value) for name, value in scope["headers"] if name != b"origin"]
        await self._app({**scope, "headers": headers}, while_allowed, send)


def _is_from_our_page(request: HTTPConnection) -> bool:
    """A browser names the origin of each write and socket. Another site's page must not use our cookies."""
    origin = request.headers.get("origin")
    ours = (request.headers.get("host"), urlsplit(addresses.public() or "").netloc or None)
    return origin is None or origin.partition("://")[2] in ours
