"""Finds who a browser's cookies say it is, what it may read, and in which language."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from starlette.requests import HTTPConnection

from domain import limits
from domain.model.wording import Audience
from domain.notation.tokens import check_text
from domain.refusal import Refusal
from domain.text import Language, Text
from journal.application import Journal
from journal.sharing import links
from journal.sharing.links import Grant
from journal.system import settings

_GM_COOKIE = "hubris_gm"
_SHARED_COOKIE, _SEAT_COOKIE, _TICKET_COOKIE = "hubris_player", "hubris_seat", "hubris_ticket"
"""Each is followed by a campaign's id. A phone that joined under 1.0 holds the first without one."""

NO_LINK = Text(
    "This journal opens only from a link, and yours is missing or has been revoked. "
    "Check that the whole address was copied. "
    "Players: ask the GM for a new one. GM: use the link that Hubris prints when it starts.",
    "Ce journal ne s’ouvre que par un lien, et le vôtre est absent ou révoqué. "
    "Vérifiez que l’adresse a été copiée en entier. "
    "Joueurs : demandez-en un nouveau au MJ. MJ : utilisez le lien que Hubris affiche au démarrage.",
)
_ELSEWHERE = Text(
    "This address is of another campaign than your link. Ask the GM for that campaign’s link.",
    "Cette adresse est celle d’une autre campagne que votre lien. Demandez au MJ le lien de cette campagne.",
)


@dataclass(frozen=True)
class Authorization:
    grant: Grant
    audience: Audience
    campaign_id: UUID | None
    player: str | None = None


class Visitor(NamedTuple):
    """What a browser's request says of it."""

    cookies: Mapping[str, str]
    languages: str


def visitor_of(request: HTTPConnection) -> Visitor:
    """Our script says the browser's language itself, since a socket's request may not."""
    return Visitor(request.cookies, request.query_params.get("locale") or request.headers.get("accept-language", ""))


def cookie_name(grant: Grant) -> str:
    """One cookie for each campaign and kind of link, so that opening a link never costs a browser another."""
    if grant.campaign_id is None:
        return _GM_COOKIE
    return f"{_SEAT_COOKIE if grant.player else _SHARED_COOKIE}_{grant.campaign_id.hex}"


def ticket_cookie(campaign_id: UUID) -> str:
    return f"{_TICKET_COOKIE}_{campaign_id.hex}"


def campaign_in(asked: Mapping[str, str]) -> UUID | None:
    try:
        return UUID(asked["c"])
    except (KeyError, ValueError):
        return None


def authenticate(journal: Journal, cookies: Mapping[str, str], asked: Mapping[str, str]) -> Grant | None:
    """The browser's best link to the campaign asked for: the GM's, then a seat, then the shared one.

    If it never had one, this is its link to the campaign that it joined last, which `authorize` won't take for another.
    """
    ours = {
        name: token
        for name, token in cookies.items()
        if name == _GM_COOKIE or name.startswith((_SHARED_COOKIE, _SEAT_COOKIE, _TICKET_COOKIE))
    }
    held, wanted = links.grants(journal.store, list(ours.values())), campaign_in(asked)
    campaigns = [grant.campaign_id for grant in held]
    if None in campaigns:
        return Grant(None)
    if wanted not in campaigns:
        if not held or (wanted and any(name.endswith(wanted.hex) for name in ours)):
            return None
        wanted = campaigns[-1]
    return max((grant for grant in held if grant.campaign_id == wanted), key=lambda grant: bool(grant.player))


def authorize(grant: Grant, asked: Mapping[str, str]) -> Authorization:
    """The address chooses the campaign, the audience and the seat for the GM. For a player, only the link does."""
    wanted = campaign_in(asked)
    if grant.campaign_id is None:
        if asked.get("as") != "player":
            return Authorization(grant, "gm", wanted)
        check_text(seat := asked.get("seat", ""), limits.NAME)
        return Authorization(grant, "player", wanted, seat.strip() or None)
    if wanted not in (None, grant.campaign_id):
        raise Refusal(_ELSEWHERE)
    return Authorization(grant, "player", grant.campaign_id, grant.player)


def shown_to(audience: Audience, asked: Mapping[str, str]) -> Audience:
    """Whose version of a replay or a chronicle to give. These are made to be shown, so the GM must ask for secrets."""
    return audience if asked.get("secrets") == "1" else "player"


def language_for(asked: Mapping[str, str], browser: str, grant: Grant | None) -> Language:
    """The reader's own choice; then HUBRIS_LANG, which doesn't overrule a player's French phone; then the browser."""
    if chosen := asked.get("lang"):
        return settings.language_of(chosen)
    preferred = settings.language_of(browser)
    return (
        preferred
        if preferred == "fr" and (grant is None or grant.campaign_id)
        else settings.chosen_language() or preferred
    )
