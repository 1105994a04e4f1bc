"""A player asks for applause for another PC, and the GM grants or dismisses it.

A request is no action: it has no number and changes no sheet. Granting it records the GM's own action.
"""

from uuid import UUID, uuid4

from sqlalchemy import Connection, select
from sqlalchemy.dialects.postgresql import insert

from domain.deciding.decide import names
from domain.model.names import choices, compact
from domain.notation import parser
from domain.refusal import Refusal
from domain.story import players
from domain.text import Text, joined
from journal.commands.receipt import Receipt
from journal.commands.record import recording
from journal.queries.applause import applaudable, applaudable_by
from journal.storage.store import Store
from journal.storage.tables import applause
from journal.system.clock_and_dice import request_for

_NOT_OFFERED = Text(
    "You can applaud only another player’s PC, at the table.",
    "Vous ne pouvez applaudir que le PJ d’un autre joueur, présent à la table.",
)


def ask(store: Store, campaign_id: UUID, player: str, name: str) -> None:
    """Asking again while it waits changes nothing."""
    with recording(store, campaign_id) as into:
        work = into.work
        state = work.campaign.state
        player, others = players.called(state, player), applaudable_by(work.campaign.game, state, player)
        if (pc := next((pc for pc in others if compact(pc.name) == compact(name)), None)) is None:
            raise Refusal(joined([_NOT_OFFERED, choices([pc.name for pc in others])], " ") if others else _NOT_OFFERED)
        row = insert(applause).values(campaign_id=campaign_id, character=pc.id, player=player, id=uuid4())
        work.connection.execute(row.on_conflict_do_nothing())


def grant(store: Store, campaign_id: UUID, request: UUID, *, id: UUID | None = None) -> Receipt | None:
    """Records the applause once for all who asked. None if the request is no longer waiting."""
    with recording(store, campaign_id) as into:
        game, state = into.work.campaign.game, into.work.campaign.state
        receipt, who = None, _remove(into.work.connection, campaign_id, request)
        if who and (shortcut := applaudable(game, state).get(who)):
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
