"""Middleware in front of Streamlit: nothing of a campaign is served without a valid cookie."""

from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dashboard.live import frontend, server
from dashboard.web import joining
from dashboard.web.auth import NO_LINK, authenticate, campaign_in
from dashboard.web.notices import NOT_FOUND, notice
from dashboard.web.start_page import start_page
from domain.refusal import Refusal
from journal.application import Journal
from journal.sharing import addresses
from journal.sharing.links import Grant

_OPEN = (f"{addresses.JOIN}/", *server.OPEN_PATHS)
_POLICY_VIOLATION = 1008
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
    def __init__(self, app: ASGIApp, journal: Journal, pages: Iterable[str]) -> None:
        self._app, self._journal = app, journal
        self._pages = {"/", *(f"/{page}" for page in pages)}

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
            await send(message)

        try:
            if guarded:
                grant = scope.setdefault("state", {})["grant"] = await self._grant(request)
                if grant is None or (grant.campaign_id and any(part in path for part in server.GM_ONLY_PATHS)):
                    refused = notice(request, NO_LINK, 403 if grant else 401)
                    if path in self._pages:
                        joining.remember(request, refused)
                    await refused(scope, receive, with_headers)
                    return
            app = await self._answer(request)
            await app(scope, receive, with_headers)
        except Refusal as refusal:
            await notice(request, refusal.on_screen, 503)(scope, receive, with_headers)

    async def _answer(self, request: HTTPConnection) -> ASGIApp:
        """What answers a request that may pass."""
        path = request.scope["path"]
        if path == server.HOST_CONFIG_PATH:
            return JSONResponse(server.HOST_CONFIG)
        if path in self._pages:
            page = start_page(request)
            if request.state.grant.campaign_id not in (None, campaign_in(request.query_params)):
                joining.remember(request, page)
            return page
        if (trimmed := f"/{path.strip('/')}") in self._pages:
            return RedirectResponse(f"{trimmed}?{request.url.query}")
        if frontend.has_route(request):
            return self._app
        return await run_in_threadpool(frontend.static_file, request) or notice(request, NOT_FOUND, 404)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        origin = connection.headers.get("origin")
        ours = (connection.headers.get("host"), urlsplit(addresses.public() or "").netloc or None)

        async def allowed(*, if_unknown: bool) -> bool:
            try:
                return await self._grant(connection) is not None
            except Refusal:
                return if_unknown

        if (origin and origin.partition("://")[2] not in ours) or not await allowed(if_unknown=False):
            await send({"type": "websocket.close", "code": _POLICY_VIOLATION})
            return

        async def while_allowed() -> Message:
            """A browser with no link left stops at its next message. Without the database, the page can only say so.

            A socket names no campaign: each run of `app.py` checks the link to the one that it draws.
            """
            message = await receive()
            if message["type"] == "websocket.receive" and not await allowed(if_unknown=True):
                await send({"type": "websocket.close", "code": _POLICY_VIOLATION})
                return {"type": "websocket.disconnect", "code": _POLICY_VIOLATION}
            return message

        # Given an origin that it doesn't know, Streamlit asks an outside host for its own address.
        headers = [(name, value) for name, value in scope["headers"] if name != b"origin"]
        await self._app({**scope, "headers": headers}, while_allowed, send)
