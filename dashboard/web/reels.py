"""Gives the replay player a game session or a fight as JSON: the players' version, unless the GM asks for secrets."""

from collections.abc import Callable, Mapping

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from dashboard.web.auth import authorize, shown_to
from dashboard.web.error_pages import NOT_FOUND, language_of, notice
from domain.refusal import Refusal
from domain.text import Language
from journal.application import Journal
from journal.queries import fight_replay
from journal.review.beats import beats
from journal.storage.postgres import Unavailable
from journal.views.replay import fight, story
from journal.views.replay.step_data import Data
from projections.scope import Scope

_LARGEST_NUMBER = 999_999_999
_CORRECTED: Mapping[str, Callable[[Scope, int, Language], Data]] = {
    "session": story.corrected,
    "fight": fight.reel,
}
_REELS = {"player": _CORRECTED, "gm": {**_CORRECTED, "known": story.as_known}}


def route(journal: Journal) -> Route:
    def reel(request: Request) -> Response:
        kind, number = request.path_params["kind"], request.path_params["number"]
        try:
            authorization = authorize(request.state.grant, request.query_params)
            audience = shown_to(authorization.audience, request.query_params)
            make = _REELS[audience].get(kind)
            if make is None or authorization.campaign_id is None or number > _LARGEST_NUMBER:
                raise Refusal(NOT_FOUND)
            with journal.read(authorization.campaign_id, authorization.audience).scope() as scope:
                made = make(scope if audience == "gm" else scope.for_players(), number, language_of(request))
                if scope.audience != audience:
                    made["own"] = _own_numbers(scope, kind, number)
                return JSONResponse(made)
        except Unavailable:
            raise
        except Refusal as refusal:
            return notice(request, refusal.on_screen, 404)

    return Route("/reel/{kind}/{number:int}", reel)


def _own_numbers(gm: Scope, kind: str, number: int) -> dict[int, int]:
    """From the players' number for each action of a reel to the GM's, which stars it or finds it in the GM's log."""
    if kind == "fight":
        return {step.player_number: step.action for step in fight_replay.replay(gm, number) if step.player_number}
    return {beat.player_number: beat.number for beat in beats(gm, number).beats if beat.player_number}
