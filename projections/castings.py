"""Each time that a PC is given a player. The players of a campaign are read from it, whatever became of their PCs."""

from uuid import UUID

from sqlalchemy import Connection, Text, select

from domain.model.action import Moment
from domain.model.roster import Casting, Roster, castings_in
from projections.registry import Context, projection
from projections.row_buffer import Rows
from projections.tables import PLACE, campaign_table, required

castings = campaign_table(
    "castings", ("place", "character"), *required(place=PLACE, character=Text, player=Text, mends=Text)
)


@projection(castings, follows_corrections=True)
def project(rows: Rows, moment: Moment, _: Context) -> None:
    for casting in castings_in(moment.before, moment.after, moment.action.facts):
        rows.add(castings, place=moment.action.head.place, **casting._asdict())


def roster(connection: Connection, campaign_id: UUID) -> Roster:
    found = select(castings.c.character, castings.c.player, castings.c.mends).where(
        castings.c.campaign_id == campaign_id
    )
    return Roster(Casting(*row) for row in connection.execute(found.order_by(castings.c.place, castings.c.character)))
