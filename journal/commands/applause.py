"""A player asks for applause for another PC, and the GM grants or dismisses it.

A request is no action: it has no number and changes no sheet. Granting it records the GM's own action.
"""

from typing import NamedTuple
from uuid import UUID, uuid4

from sqlalchemy import Connection, func, select
from sqlalchemy.dialects.postgresql import insert

from domain.deciding.decide import names
from domain.game import AnyGame, Shortcut
from domain.model.names import choices, compact
from domain.model.state import AnyCharacter, AnyState
from domain.notation import parser
from domain.refusal import Refusal
from domain.secrets import disclosure
from domain.story import players
from domain.text import Text, joined
from journal.commands.record import recording
from journal.storage.store import Store
from journal.storage.tables import applause
from journal.storage.unit_of_work import Receipt, request_for

_NOT_OFFERED = Text(
    "You can applaud only another player’s PC, at the table.",
    "Vous ne pouvez applaudir que le PJ d’un autre joueur, présent à la table.",
)


class Offer(NamedTuple):
    """A PC whom a player may applaud."""

    name: str
    asked: bool
    """Whether this player's request is waiting."""


class Request(NamedTuple):
    """All who are waiting to applaud one PC."""

    id: UUID
    name: str
    players: tuple[str, ...]
    label: Text
    caution: Text


def offers(store: Store, campaign_id: UUID, player: str) -> list[Offer]:
    """Empty in a game without applause."""
    with store.reading(campaign_id, "player") as scope:
        rows = scope.rows(select(applause).where(applause.c.campaign_id == campaign_id))
        asked = {row.character for row in rows if compact(row.player) == compact(player)}
        return [Offer(pc.name, pc.id in asked) for pc in _others(scope.game, scope.present(), player)]


def ask(store: Store, campaign_id: UUID, player: str, name: str) -> None:
    """Asking again while it waits changes nothing."""
    with store.writing(campaign_id) as work:
        state = work.campaign.state
        player, others = players.called(state, player), _others(work.campaign.game, state, player)
        if (pc := next((pc for pc in others if compact(pc.name) == compact(name)), None)) is None:
            raise Refusal(joined([_NOT_OFFERED, choices([pc.name for pc in others])], " ") if others else _NOT_OFFERED)
        row = insert(applause).values(campaign_id=campaign_id, character=pc.id, player=player, id=uuid4())
        work.connection.execute(row.on_conflict_do_nothing())
        work.commit()


def waiting(store: Store, campaign_id: UUID) -> list[Request]:
    """For the GM, the oldest first. A request for a PC who has left the table is not shown."""
    with store.reading(campaign_id, "gm") as scope:
        rows = scope.rows(select(applause).where(applause.c.campaign_id == campaign_id).order_by(applause.c.asked_at))
        if not rows:
            return []
        state = scope.present()
        offered = _offered(scope.game, state)
    found = []
    for who in dict.fromkeys(row.character for row in rows if row.character in offered):
        theirs, shortcut = [row for row in rows if row.character == who], offered[who]
        askers = tuple(row.player for row in theirs)
        found.append(Request(theirs[0].id, state.cast[who].name, askers, shortcut.label, shortcut.caution))
    return found


def revision(store: Store, campaign_id: UUID) -> str:
    """Changes whenever a request comes or goes."""
    counted = select(func.count(), func.max(applause.c.asked_at)).where(applause.c.campaign_id == campaign_id)
    with store.database.read_only() as connection:
        count, latest = connection.execute(counted).one()
    return f"{count} {latest.timestamp() if latest else 0}"


def grant(store: Store, campaign_id: UUID, request: UUID, *, id: UUID | None = None) -> Receipt | None:
    """Records the applause once for all who asked. None if the request is no longer waiting."""
    with recording(store, campaign_id) as into:
        game, state = into.work.campaign.game, into.work.campaign.state
        receipt, who = None, _remove(into.work.connection, campaign_id, request)
        if who and (shortcut := _offered(game, state).get(who)):
            line = parser.write(shortcut.command, game.verb[shortcut.command.verb], dict(names(state)), "en")
            receipt = into.line(request_for(line, id))
    return receipt


def dismiss(store: Store, campaign_id: UUID, request: UUID) -> None:
    with store.database.transaction() as connection:
        _remove(connection, campaign_id, request)


def _remove(connection: Connection, campaign_id: UUID, request: UUID) -> str | None:
    """Deletes every request for the same PC as this one, and gives that PC's id."""
    ours = applause.c.campaign_id == campaign_id
    who: str | None = connection.scalar(select(applause.c.character).where(ours, applause.c.id == request))
    connection.execute(applause.delete().where(ours, applause.c.character == who))
    return who


def _offered(game: AnyGame, state: AnyState) -> dict[str, Shortcut]:
    party = [pc for pc in disclosure.known_to("player", state).party if not pc.benched]
    return {pc.id: shortcut for pc in party if (shortcut := game.panel.applause(pc))}


def _others(game: AnyGame, state: AnyState, player: str) -> list[AnyCharacter]:
    return [state.cast[who] for who in _offered(game, state) if not players.plays(player, state.cast[who])]
