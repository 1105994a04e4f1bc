"""Serves a picture to whoever knows a subject that shows it. Anyone else gets the answer for an unknown picture.

No browser may store one, since the GM may hide it again.
"""

from functools import lru_cache

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dashboard.web.auth import authorize
from dashboard.web.error_pages import NOT_FOUND, notice
from domain.refusal import Refusal
from journal.application import Journal
from journal.formats import pictures
from journal.queries.pictures import shown
from journal.storage.postgres import Unavailable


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


@lru_cache(maxsize=32)
def _small(image: bytes) -> bytes:
    return pictures.scaled(image, pictures.SMALL)
