"""Error pages, in HTML that any browser shows."""

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, Response

from dashboard.web.auth import language_for
from domain.text import Language, Text
from journal.views.markup import tag

STYLE = (
    "body{background:#f6efdf}"
    ".notice{font:1.1rem/1.5 Georgia,serif;max-width:32rem;margin:18vh auto;padding:0 1.2rem;color:#2e2619}"
    ".notice a{color:#8f4a1a}"
    "@media (prefers-color-scheme:dark){body{background:#1b1f27}.notice{color:#e9e1cf}.notice a{color:#dca650}}"
)
NOT_FOUND = Text("There is no page at this address.", "Il n’y a pas de page à cette adresse.")
_HOME = Text("Back to the journal", "Retour au journal")


def language_of(request: HTTPConnection) -> Language:
    grant = request.scope.get("state", {}).get("grant")
    return language_for(request.query_params, request.headers.get("accept-language", ""), grant)


def notice(request: HTTPConnection, message: Text, status: int) -> Response:
    """It leads home where that can help. While the database is away, it tries again by itself."""
    language = language_of(request)
    head = [
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width"),
        tag("title", "Hubris"),
        tag("style", STYLE),
    ]
    home = tag("a", _HOME.say(language), href="/") if status in (403, 404) else None
    page = tag(
        "html", head, tag("div.notice", tag("h1", "Hubris"), tag("p", message.say(language)), home), lang=language
    )
    return HTMLResponse(f"<!doctype html>{page}", status, headers={"Refresh": "3"} if status == 503 else None)
