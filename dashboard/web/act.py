"""`POST /act`: records a tab's writes, and answers with their receipts and the fragments that changed."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import monotonic

import msgspec
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from dashboard.web.auth import NO_LINK, visitor_of
from dashboard.web.error_pages import notice
from dashboard.web.messages import Act, NoLink, Pages
from dashboard.web.priority import Priority, Urgency
from dashboard.web.watcher import Watcher
from domain.text import Text
from journal.system.progress import Progress

_PATH = "/act"
_MOST_BYTES = 2**24
_REPORT_SECONDS = 0.5
_UNREADABLE = Text(
    "This entry is too long or can’t be read, and is not recorded. Reload the page, and enter it again.",
    "Cette saisie est trop longue ou illisible, et n’est pas enregistrée. Rechargez la page, puis recommencez.",
)


class _Work:
    """The answer to one request, as it is being made."""

    def __init__(self, priority: Priority, answer: Callable[[Progress], Response]) -> None:
        self.done: float | None = None
        self.task = asyncio.create_task(priority.run(Urgency.NOW, partial(answer, self._report)))

    def _report(self, done: int, total: int) -> None:
        self.done = done / total

    async def response(self) -> Response:
        """Long work that reports its progress answers 202 with it. The browser then sends the same request again."""
        while not (await asyncio.wait([self.task], timeout=_REPORT_SECONDS))[0]:
            if self.done is not None:
                return JSONResponse({"done": self.done}, 202)
        return self.task.result()


def route(pages: Pages, priority: Priority, watcher: Watcher) -> Route:
    under_way: dict[tuple[str, str, bytes], _Work] = {}

    def answer(request: Request, body: bytes, progress: Progress) -> Response:
        try:
            act = msgspec.convert(json.loads(body), Act)
        except (ValueError, msgspec.ValidationError):
            return notice(request, _UNREADABLE, 400)
        visitor, frame = visitor_of(request), None
        try:
            answers = pages.write(visitor, request.query_params, act, progress)
        except NoLink:
            return notice(request, NO_LINK, 403)
        if act.view:
            asked_at = monotonic()
            with suppress(NoLink):  # The tab has moved to another campaign, and its socket will say so.
                drawn = pages.draw(visitor, act.view, afresh=True)
                # An error page, as in an outage just after the commit, would take the place of the receipts.
                frame = drawn.for_tab(act.view, act.held, asked_at) if drawn.writer else None
        reply = {"answers": {id: one._asdict() for id, one in answers.items()}, "frame": frame}
        return Response(json.dumps(reply), media_type="application/json", background=BackgroundTask(watcher.wake))

    async def act(request: Request) -> Response:
        if int(request.headers.get("content-length", _MOST_BYTES)) >= _MOST_BYTES:
            return notice(request, _UNREADABLE, 400)
        body = await request.body()
        key = request.headers.get("cookie", ""), request.url.query, body
        if (work := under_way.get(key)) is None:
            work = under_way[key] = _Work(priority, partial(answer, request, body))
            work.task.add_done_callback(lambda _: under_way.pop(key))
        return await work.response()

    return Route(_PATH, act, methods=["POST"])
