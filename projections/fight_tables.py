"""Where fights start and end, which `fights` writes and reads. They stand apart because every entry of the log joins them."""

from sqlalchemy import TEXT, Boolean, Column, ColumnElement, Index, Integer, case, select

from domain.secrets.disclosure import Visibility
from projections.log_table import entries
from projections.scope import Scope
from projections.tables import PLACE, campaign_table, required

fights = campaign_table(
    "fights",
    ("number",),
    *required(number=Integer, place=PLACE, title=TEXT, session=Integer, lasting=Boolean),
    Index("fights_by_place", "campaign_id", "place"),
    players=Visibility.ALL,
)
"""A fight is `lasting` if the GM started it, and not if an attack did."""

fight_ends = campaign_table(
    "fight_ends",
    ("place",),
    *required(place=PLACE, number=Integer, outlived=Boolean, resumed=Boolean),
    Column("outcome", TEXT),
    Index("fight_ends_by_fight", "campaign_id", "number", "place"),
    players=Visibility.ALL,
)
"""Where a fight ends, and each change of scene or game session that it has `outlived`.

In older campaigns a fight that an attack opened outlives them all. It is read as ending at each, until
another attack has `resumed` it.
"""


def fight_of_entry(scope: Scope) -> ColumnElement[int]:
    """The number of the fight that an entry is part of, if any."""
    paused = (
        select(fight_ends.c.outlived)
        .where(
            scope.visible(fights),
            scope.visible(fight_ends),
            fights.c.number == entries.c.fight,
            ~fights.c.lasting,
            fight_ends.c.number == entries.c.fight,
            fight_ends.c.outlived | fight_ends.c.resumed,
            fight_ends.c.place <= entries.c.place,
        )
        .order_by(fight_ends.c.place.desc())
        .limit(1)
    )
    outside = entries.c.fight.is_(None) | paused.correlate(entries).scalar_subquery()
    return case((outside, None), else_=entries.c.fight)
