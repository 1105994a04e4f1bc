"""Each tab's WebSocket. The tab says which view it shows, and is sent that view's fragments whenever they change."""

import asyncio
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from time import monotonic
from urllib.parse import urlencode

import msgspec
from msgspec.structs import replace
from starlette.concurrency import run_in_threadpool
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from dashboard.web import assets
from dashboard.web.auth import authenticate, authorize, visitor_of
from dashboard.web.messages import Frame, NoLink, Pages, View
from dashboard.web.priority import Priority, Urgency
from dashboard.web.watcher import Watcher
from journal.application import Journal
from journal.storage.postgres import Unavailable

PATH = "/push"
REVOKED = 1008
"""The code with which a socket closes when its link is gone. `static/socket.js` acts on it."""
_UNREADABLE = 1003
_HEARTBEAT_SECONDS = 10
_RETRY_SECONDS = 1


def route(journal: Journal, pages: Pages, priority: Priority, watcher: Watcher) -> WebSocketRoute:
    async def push(socket: WebSocket) -> None:
        # A browser can't tell why a socket was turned down, so one without a link is accepted, then closed.
        await socket.accept()
        grant = None
        with suppress(Unavailable):
            if (grant := await run_in_threadpool(authenticate, journal, socket.cookies, {})) is None:
                await socket.close(REVOKED)
                return

        def urgency(view: View) -> Urgency:
            if grant and grant.campaign_id is None:
                return Urgency.NOW
            return Urgency.SOON if grant and pages.is_light(view.path, authorize(grant, {})) else Urgency.LATER

        await _Tab(socket, pages, priority, urgency).serve(watcher)

    return WebSocketRoute(PATH, push)


class _Tab:
    def __init__(self, socket: WebSocket, pages: Pages, priority: Priority, urgency: Callable[[View], Urgency]) -> None:
        self._socket, self._pages, self._priority, self._urgency = socket, pages, priority, urgency
        self._stale = asyncio.Event()
        self._view: View | None = None
        self._drawn: View | None = None
        self._sent: Frame | None = None
        self._database_away = False

    async def serve(self, watcher: Watcher) -> None:
        """Until the browser leaves, the server stops, or the link is revoked."""
        with watcher.telling(self._stale):
            tasks = [asyncio.create_task(work()) for work in (self._listen, self._follow, self._beat)]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
        with suppress(WebSocketDisconnect):
            for task in done:
                task.result()

    async def _listen(self) -> None:
        async for text in self._socket.iter_text():
            try:
                self._view = msgspec.convert(json.loads(text), View)
            except (ValueError, msgspec.ValidationError):
                await self._socket.close(_UNREADABLE)
                return
            self._stale.set()
            await self._send({"version": assets.version()})  # At once, since the drawing may take a while.

    async def _beat(self) -> None:
        """A browser that hears nothing knows that its connection is dead, without having to ask."""
        while True:
            await asyncio.sleep(_HEARTBEAT_SECONDS)
            await self._send({})

    async def _follow(self) -> None:
        while await self._stale.wait():
            self._stale.clear()
            try:
                if self._view:
                    await self._redraw(self._view)
            except NoLink:
                await self._socket.close(REVOKED)
                return
            except Unavailable as outage:
                self._database_away = True
                language = self._sent.language if self._sent else "en"
                await self._send({"outage": outage.on_screen.say(language)})
                # The watcher may never see an outage that is over within one of its looks.
                await asyncio.sleep(_RETRY_SECONDS)
                self._stale.set()

    async def _redraw(self, view: View) -> None:
        drawn, sent = self._drawn, self._sent
        afresh = drawn is None or drawn.href != view.href

        def draw() -> tuple[float, Frame]:
            return monotonic(), self._pages.draw(visitor_of(self._socket), view, afresh=afresh)

        asked_at, frame = await self._priority.run(self._urgency(view), draw)
        # The browser makes the same changes to its own view.
        href = f"/{view.path}?{urlencode({**view.query, **frame.kept})}"
        self._drawn, self._sent = replace(view, href=href, memory=frame.memory), frame
        if self._view is view:
            self._view = self._drawn
        is_same = drawn and drawn.number == view.number and sent == frame
        if self._database_away or not is_same:
            self._database_away = False
            await self._send({"frame": frame.for_tab(view, sent.digests() if sent else {}, asked_at)})

    async def _send(self, message: Mapping[str, object]) -> None:
        await self._socket.send_text(json.dumps(message))
