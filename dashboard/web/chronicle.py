"""The players' latest entries and chronicle, for a browser that can't run the dashboard. No secret, whoever asks."""

from functools import lru_cache
from io import BytesIO
from uuid import UUID

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from dashboard.web.auth import authorize
from dashboard.web.error_pages import language_of, notice
from domain.refusal import Refusal
from domain.text import Language, Text
from journal.application import Journal
from journal.queries import campaigns
from journal.queries.overview import Overview
from journal.storage.postgres import Unavailable
from journal.views.entries import entry
from journal.views.markup import tag
from projections.log import entries
from projections.scope import Scope

PATH = "/chronicle"

_NEEDS = Text(
    "The live pages need JavaScript turned on, and at least iOS or Safari 16.4, Chrome 94 or Firefox 93.",
    "Les pages en direct nécessitent JavaScript, et au moins iOS ou Safari 16.4, Chrome 94 ou Firefox 93.",
)
_INSTEAD = Text(
    "Here are the latest entries and the players’ chronicle, which any browser can show. Reload to see what is new.",
    "Voici les dernières entrées et la chronique des joueurs, lisibles dans tout navigateur. Rechargez pour la suite.",
)
_AGAIN = Text("Try the live pages again", "Réessayer les pages en direct")
_LATEST = Text("Latest entries", "Dernières entrées")
_ENTRIES_SHOWN = 40
_APART = "margin-bottom:3rem"
_BOX = "margin:0 0 2rem;padding:.6rem .9rem;border:1px solid #b9812f;font-size:.95rem"


def route(journal: Journal) -> Route:
    @lru_cache(maxsize=8)
    def written(campaign_id: UUID, language: Language, _as_of: Overview) -> str:
        """Its charts are slow to draw, so it is kept until the campaign has something new for players."""
        from journal import exporting

        file = BytesIO()
        exporting.write(journal.store, campaign_id, ".html", file, "player", language)
        return file.getvalue().decode()

    def chronicle(request: Request) -> Response:
        language = language_of(request)
        try:
            campaign_id = authorize(request.state.grant, request.query_params).campaign_id or _last_played(journal)
            if campaign_id is None:
                return notice(request, _NEEDS, 200)
            reader = journal.read(campaign_id, "player")
            page, latest = written(campaign_id, language, reader.overview()), reader.ask(_latest_entries, language)
        except Unavailable:
            raise
        except Refusal as refusal:
            return notice(request, refusal.on_screen, 403)
        again = tag("a", _AGAIN.say(language), href=f"/?{request.url.query}")
        why = tag("p", _NEEDS.say(language), " ", _INSTEAD.say(language), " ", again, role="status", style=_BOX)
        return HTMLResponse(page.replace("<body>", f"<body>{why}{latest}", 1))

    return Route(PATH, chronicle)


def _latest_entries(scope: Scope, language: Language) -> Markup:
    from journal.exporting.html import PlainViewer

    viewer, wanted = PlainViewer(scope, language), entries.Filter(standing=True, annotations=False)
    rows = [entry(viewer, shown, whole=True) for shown in reversed(entries.page(scope, wanted, _ENTRIES_SHOWN))]
    return tag("section", tag("h2", _LATEST.say(language)), rows, id="latest", style=_APART) if rows else Markup()


def _last_played(journal: Journal) -> UUID | None:
    """For the GM, whose link names no campaign: the one in play that was last written to."""
    listed = journal.campaigns()
    return campaigns.last_played(journal.store, listed).id if listed else None
