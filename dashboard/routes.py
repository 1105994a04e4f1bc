"""The few addresses that are not pages: joining, the pulse that keeps pages live, and downloads."""

from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from typing import IO, BinaryIO, cast
from urllib.parse import quote, urlencode

from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response, StreamingResponse
from starlette.routing import Route

from dashboard.markup import tag
from dashboard.passes import GM_COOKIE, NO_PASS, PLAYER_COOKIE, language_for, pass_for
from domain.refusal import Refusal
from domain.text import Language, Text
from journal import access, addresses
from journal.application import Journal
from journal.postgres import Unavailable
from journal.reader import Overview
from journal.storage.store import no_progress

_COOKIE_DAYS = 400
_NOTICE_STYLE = (
    ":root{color-scheme:light dark}body{font:1.1rem/1.5 Georgia,serif;max-width:32rem;margin:18vh auto;padding:0 1.2rem;"
    "background:light-dark(#f6efdf,#1b1f27);color:light-dark(#2e2619,#e9e1cf)}"
)


def _language(request: HTTPConnection) -> Language:
    grant = request.scope.get("state", {}).get("grant")
    return language_for(request.query_params, request.headers.get("accept-language", ""), grant)


def notice(request: HTTPConnection, message: Text, status: int) -> Response:
    """A whole page that says one thing. While the database is away, it tries again by itself."""
    language = _language(request)
    head = [
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width"),
        tag("title", "Hubris"),
    ]
    page = tag(
        "html", head, tag("style", _NOTICE_STYLE), tag("h1", "Hubris"), tag("p", message.say(language)), lang=language
    )
    return HTMLResponse(f"<!doctype html>{page}", status, headers={"Refresh": "3"} if status == 503 else None)


def revision(overview: Overview) -> str:
    """Differs whenever a page for this audience would."""
    return f"{overview.actions} {overview.archived:d} {quote(overview.name)}"


def routes(journal: Journal) -> list[Route]:
    def join(request: Request) -> Response:
        token = request.path_params["token"]
        if (grant := access.grant(journal, token)) is None:
            return notice(request, NO_PASS, 401)
        where = f"/?{urlencode({'c': grant.campaign_id, 'as': 'player'})}" if grant.campaign_id else "/"
        response = RedirectResponse(where, 303, headers={"Cache-Control": "no-store"})
        secure = "https" in (request.url.scheme, request.headers.get("x-forwarded-proto"))
        name = PLAYER_COOKIE if grant.campaign_id else GM_COOKIE
        response.set_cookie(name, token, max_age=_COOKIE_DAYS * 86400, httponly=True, samesite="lax", secure=secure)
        return response

    def pulse(request: Request) -> Response:
        try:
            held = pass_for(request.state.grant, request.query_params)
            return PlainTextResponse(
                revision(journal.read(held.campaign_id, held.audience).overview()) if held.campaign_id else ""
            )
        except Unavailable:
            raise
        except Refusal:
            return PlainTextResponse("")

    def download(request: Request) -> Response:
        from journal import exporting

        ending = f".{request.path_params['ending']}"
        file = SpooledTemporaryFile(max_size=2**22)  # noqa: SIM115 (the response closes it)
        try:
            held = pass_for(request.state.grant, request.query_params)
            campaign = held.campaign_id or ""
            name = journal.read(campaign, held.audience).overview().name
            exporting.write(
                journal, campaign, ending, cast(BinaryIO, file), held.audience, _language(request), no_progress
            )
        except Refusal as refusal:
            file.close()
            return notice(request, refusal.message, 403)
        disposition = f"attachment; filename*=UTF-8''{quote(name + ending, safe='')}"
        return StreamingResponse(
            _drained(file), headers={"Content-Disposition": disposition}, media_type="application/octet-stream"
        )

    return [Route(addresses.JOIN + "/{token}", join), Route("/pulse", pulse), Route("/download/{ending}", download)]


def _drained(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(lambda: file.read(2**16), b"")
