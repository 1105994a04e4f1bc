"""Someone with the players' link proposes a PC. Accepting it records the GM's own action, and seats that browser."""

from uuid import UUID

from domain.deciding import proposed_pc
from domain.deciding.requests import with_word
from domain.model.names import compact
from domain.model.sheet_view import PLAYER, SheetView
from domain.notation.verb import ANYWAY
from domain.refusal import Refusal
from domain.text import Text, joined
from journal.commands import requests
from journal.commands.receipt import Receipt
from journal.commands.record import Recording, recording
from journal.queries import requests as waiting_requests
from journal.queries.newcomers import NEWCOMER, asker_at_seat
from journal.sharing import links
from journal.storage.store import Store
from journal.system.clock_and_dice import request_for
from projections import inbox

_MOST_WAITING, _LONGEST_SHEET = 8, 1000
_TOO_MANY = Text(
    "{n} sheets already wait for the GM. Send yours once they have answered one.",
    "{n} fiches attendent déjà le MJ. Envoyez la vôtre dès qu’il aura répondu à l’une d’elles.",
)(n=_MOST_WAITING)
_TOO_LONG = Text(
    "This sheet is over {n} characters. Shorten it: you can describe your PC afterwards.",
    "Cette fiche dépasse {n} caractères. Abrégez-la : vous pourrez décrire votre PJ ensuite.",
)(n=_LONGEST_SHEET)
_NOT_YOURS = Text("You can propose a PC only for yourself.", "Vous ne pouvez proposer un PJ que pour vous.")
_NO_NAME = Text("Write your own name with letters.", "Écrivez votre prénom avec des lettres.")
_TAKEN = Text(
    "A player is already called {name}. The GM can give them their own link; someone else must add an initial.",
    "Un joueur s’appelle déjà {name}. Le MJ peut lui donner son lien ; un homonyme doit ajouter une initiale.",
)
ARCHIVED = Text("This campaign is archived, and takes no new PC.", "Cette campagne est archivée : plus de nouveau PJ.")


def propose(store: Store, campaign_id: UUID, ticket: str, line: str) -> None:
    """`ticket` is the hash of the browser's. Its new sheet takes the place of one that still waits."""
    with recording(store, campaign_id) as into:
        judged = _judged(into, line)
        waiting = waiting_requests.waiting(into.work.scope("gm"), NEWCOMER)
        others = [one.player for one in waiting if one.subject != ticket]
        if len(others) >= _MOST_WAITING:
            raise Refusal(_TOO_MANY)
        _require_new(into, judged.player, *others)
        for earlier in waiting:
            if earlier.subject == ticket and earlier.player != judged.player:
                requests.take(into, earlier.id)
        _ask(into, ticket, line, judged)


def propose_from_seat(store: Store, campaign_id: UUID, player: str, line: str) -> None:
    """As when their PC has died. They keep the seat that they have."""
    with recording(store, campaign_id) as into:
        judged = _judged(into, line)
        if compact(judged.player) != compact(player):
            raise Refusal(_NOT_YOURS)
        _ask(into, asker_at_seat(player), line, judged)


def accept(
    store: Store, campaign_id: UUID, request: UUID, *, id: UUID | None = None, anyway: bool = False
) -> Receipt | None:
    """None if the request is no longer waiting. With `anyway`, the sheet may name something hidden."""
    with recording(store, campaign_id) as into:
        if (asked := requests.take(into, request, NEWCOMER)) is None:
            return None
        if asked.subject != asker_at_seat(asked.player):
            _require_new(into, asked.player)
            links.seat_ticket(into.work.connection, campaign_id, asked.subject, asked.player)
        line = asked.details["line"]
        return into.line(request_for(with_word(into.work.campaign.game, line, ANYWAY.key) if anyway else line, id))


def _judged(into: Recording, line: str) -> proposed_pc.Judged:
    campaign = into.work.campaign
    if campaign.archived:
        raise Refusal(ARCHIVED)
    if len(line) > _LONGEST_SHEET:
        raise Refusal(_TOO_LONG)
    return proposed_pc.judged(campaign.game, campaign.state, line)


def _ask(into: Recording, asker: str, line: str, judged: proposed_pc.Judged) -> None:
    player, sheet, caution = judged
    details = {"line": line, "name": sheet.name, "sheet": [*_in_a_line(sheet)], "caution": [*caution]}
    requests.ask(into, NEWCOMER, player, asker, details, tonight=False)


def _require_new(into: Recording, player: str, *also_taken: str) -> None:
    """A seat goes by its player's name, so a name that has ever been a player's would open someone else's."""
    work = into.work
    if not compact(player):
        raise Refusal(_NO_NAME)
    taken = [*links.players_of(work.connection, work.campaign.id), *also_taken]
    has_played = player in work.history.roster() or inbox.read(work.scope("gm").for_players(player))
    if has_played or compact(player) in map(compact, taken):
        raise Refusal(_TAKEN(name=player))


def _in_a_line(sheet: SheetView) -> Text:
    figures = [joined([figure.label, figure.shown], " ") for figure in sheet.figures]
    details = [
        Text("{what}: {text}", "{what} : {text}")(what=d.label, text=d.text) for d in sheet.details if d.label != PLAYER
    ]
    return joined([*figures, *details], " · ")
