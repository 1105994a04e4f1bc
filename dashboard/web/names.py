"""Answers the GM's forms as they are typed in, so that no page carries every name. `static/names.js` asks."""

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from dashboard.web.auth import authorize
from dashboard.web.error_pages import NOT_FOUND, language_of, notice
from domain import limits
from domain.model import mentions
from domain.model.names import compact
from domain.model.sheet_view import DEAD, HIDDEN, RETIRED, SheetView
from domain.notation.params import Who
from domain.notation.tokens import check_text, quote
from domain.refusal import Refusal
from domain.story.lore import EVERY_KIND, KINDS
from domain.story.ties import TIE
from domain.text import Language, Text, normalise
from journal.application import Journal
from journal.queries import dossiers, name_suggestions
from journal.storage.postgres import Unavailable
from projections.scope import Scope

_LABELS = {
    "new": Text("New lore:", "Nouvel élément d’univers :"),
    "none": Text("Nothing to choose here.", "Rien à choisir ici."),
}


class _Question(msgspec.Struct):
    """Part of a name, with the field that it is typed in unless it follows `@`."""

    typed: str = ""
    verb: str = ""
    param: str = ""
    prepared: list[str] = []
    """Names that are only prepared so far, and that the field also offers."""
    line: str | None = None
    """In the one-line entry: what stands before the name."""
    described: str | None = None
    """A subject whose present description is wanted, or with `secret` the GM's own text."""
    secret: bool = False


def route(journal: Journal) -> Route:
    def answer(request: Request, body: bytes) -> Response:
        try:
            authorization = authorize(request.state.grant, request.query_params)
            if authorization.audience != "gm" or authorization.campaign_id is None:
                raise Refusal(NOT_FOUND)
            question = msgspec.json.decode(body, type=_Question)
            with journal.store.reading(authorization.campaign_id, "gm") as scope:
                return JSONResponse(_answer(scope, question, language_of(request)))
        except Unavailable:
            raise
        except (Refusal, msgspec.DecodeError):
            return notice(request, NOT_FOUND, 404)

    async def names(request: Request) -> Response:
        if request.state.grant.campaign_id:
            return notice(request, NOT_FOUND, 404)
        return await run_in_threadpool(answer, request, await request.body())

    return Route("/names", names, methods=["POST"])


def _answer(scope: Scope, question: _Question, language: Language) -> dict[str, object]:
    if question.described is not None:
        dossier = dossiers.dossier(scope, question.described, limit=1)
        # What was written on a secret sheet is not put where one click would publish it.
        return {"text": (dossier.secret or "") if question.secret else "" if dossier.withheld else dossier.description}
    check_text(question.typed, limits.TITLE)
    verb = scope.game.verb.get(question.verb)
    param = verb.accepted.get(question.param) if verb else None
    if verb and isinstance(param, Who):
        found = name_suggestions.choices(scope, verb, param, question.typed)
    else:
        found = name_suggestions.completions(scope, question.typed)
    name = " ".join(question.typed.split())
    about = {sheet.name: _about(sheet, language) for sheet in reversed(found)}
    prepared = (other for other in question.prepared if normalise(name) in normalise(other))
    offered = dict.fromkeys([*(sheet.name for sheet in found), *prepared])
    return {
        "names": [
            {
                "name": one,
                "written": _written(question, one),
                "about": about.get(one, ""),
                "whole": _is_whole(question, one),
            }
            for one in offered
        ],
        "new": {"name": name, "written": _written(question, name)} if name and _may_be_new(question) else None,
        "kinds": {kind: label.say(language) for kind, label in KINDS.items()},
        "labels": {key: label.say(language) for key, label in _LABELS.items()},
    }


def _is_whole(question: _Question, name: str) -> bool:
    """Whether it is typed in full. In words, the sentence's punctuation may follow it."""
    if compact(name) == compact(question.typed):
        return True
    return not question.verb and mentions.key(name) == mentions.key(question.typed)


def _may_be_new(question: _Question) -> bool:
    """Words may name new lore. So may a tie, since its other end is often invented along with the PC."""
    return not question.verb or (question.verb, question.param) == (TIE, "subject")


def _written(question: _Question, name: str) -> str:
    """As the field takes it: bare in a picker, quoted among a line's arguments, and as a mention in words."""
    if question.verb:
        return name
    return quote(name) if question.line is not None and "--" not in question.line else name_suggestions.as_mention(name)


def _about(sheet: SheetView, language: Language) -> str:
    marks = [tag.label for tag in (HIDDEN, DEAD if DEAD in sheet.conditions else RETIRED) if tag in sheet.conditions]
    return " · ".join(text.say(language) for text in (EVERY_KIND[sheet.kind], *marks))
