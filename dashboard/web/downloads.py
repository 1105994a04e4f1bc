"""Exports and the players' journal, as downloads. A file that holds secrets says so at the start of its name."""

from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from typing import IO, BinaryIO, cast
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from dashboard.web.auth import authorize, shown_to
from dashboard.web.error_pages import language_of, notice
from domain.refusal import Refusal
from domain.text import Text
from journal.application import Journal

CHRONICLES = ("html", "md")
_GM_ONLY = Text("GM ONLY - SECRETS - {name}{ending}", "MJ SEULEMENT - SECRETS - {name}{ending}")
_PUBLISHED = Text("{name} - players’ journal.html", "{name} - journal des joueurs.html")
_OWN_COPY = Text("PRIVATE - {player} - {name}.html", "PRIVÉ - {player} - {name}.html")
_NO_SEAT = Text(
    "Only a player’s own link gives their copy. Ask the GM for yours.",
    "Seul le lien personnel d’un joueur donne son exemplaire. Demandez le vôtre au MJ.",
)


def route(journal: Journal) -> Route:
    def download(request: Request) -> Response:
        """`what` is `journal`, `own-journal` or the ending of an export."""
        from journal import exporting
        from journal.exporting import publishing
        from journal.exporting.publishing.pictures import DISCORD_LIMIT

        what, language = request.path_params["what"], language_of(request)
        file = cast(BinaryIO, SpooledTemporaryFile(max_size=2**22))  # noqa: SIM115 (the response closes it)
        try:
            authorization = authorize(request.state.grant, request.query_params)
            campaign, audience = authorization.campaign_id or "", authorization.audience
            if what in CHRONICLES:
                audience = shown_to(audience, request.query_params)
            name = journal.read(campaign, audience).overview().title
            if what == "own-journal":
                if not (player := authorization.player):
                    raise Refusal(_NO_SEAT)
                publishing.write(journal.store, campaign, file, language, player=player)
                name = _OWN_COPY(name=name, player=player).say(language)
            elif what == "journal":
                publishing.write(journal.store, campaign, file, language)
                name = _PUBLISHED(name=name).say(language)
            else:
                exporting.write(journal.store, campaign, f".{what}", file, audience, language)
                name = _GM_ONLY(name=name, ending=f".{what}").say(language) if audience == "gm" else f"{name}.{what}"
        except Refusal as refusal:
            file.close()
            return notice(request, refusal.on_screen, 403)
        disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
        headers = {"Content-Disposition": disposition}
        if what == "journal":
            headers["Hubris-Chat-Limit"] = str(DISCORD_LIMIT)
        return StreamingResponse(_chunks(file), headers=headers, media_type="application/octet-stream")

    return Route("/download/{what}", download)


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(lambda: file.read(2**16), b"")
