"""Serves pictures, and takes the portrait that a seated player sends of their own PC.

A picture goes to whoever knows a subject that shows it, and anyone else gets the answer for an unknown picture. No browser
may store one, since the GM may hide it again.
"""

import asyncio
from contextlib import suppress
from functools import lru_cache

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from dashboard.web.auth import NO_LINK, authorize
from dashboard.web.error_pages import NOT_FOUND, notice
from domain.refusal import Refusal
from journal.application import Journal
from journal.commands import seat_limits
from journal.commands.pictures import attach_own
from journal.formats import pictures
from journal.queries.pictures import shown
from journal.storage.postgres import Unavailable

PORTRAIT = "portrait"


def route(journal: Journal) -> Route:
    def picture(request: Request) -> Response:
        try:
            asker = authorize(request.state.grant, request.query_params)
            reader = journal.read(asker.campaign_id, asker.audience) if asker.campaign_id else None
            if reader and (image := reader.ask(shown, request.path_params["hash"])):
                small = request.query_params.get("size") == "small"
                return Response(_small(image) if small else image, media_type=pictures.MEDIA_TYPE)
        except Unavailable:
            raise
        except Refusal:
            pass
        return notice(request, NOT_FOUND, 404)

    return Route("/picture/{hash}", picture)


def upload_route(journal: Journal) -> Route:
    """The request's body is the file. The player is the cookie's, and the campaign judges whose PC it is."""
    decoding = asyncio.Lock()  # A photo takes hundreds of megabytes to decode: one at a time.

    async def upload(request: Request) -> Response:
        try:
            grant = authorize(request.state.grant, request.query_params).grant
            if grant.campaign_id is None or grant.player is None:
                return notice(request, NO_LINK, 403)
            seat_limits.count(grant.campaign_id, grant.player)
            name, data = request.query_params.get("name", ""), await _file_in(request)
            async with decoding:
                await run_in_threadpool(attach_own, journal.store, grant.campaign_id, grant.player, name, data)
        except Refusal as refusal:
            return notice(request, refusal.on_screen, 400)
        return Response(status_code=204)

    return Route(f"/{PORTRAIT}", upload, methods=["POST"])


async def _file_in(request: Request) -> bytes:
    data = bytearray()
    with suppress(ClientDisconnect):
        async for chunk in request.stream():
            data += chunk
            if len(data) > pictures.MOST_BYTES:
                raise Refusal(pictures.TOO_HEAVY)
        return bytes(data)
    return b""


@lru_cache(maxsize=32)
def _small(image: bytes) -> bytes:
    return pictures.scaled(image, pictures.SMALL)
