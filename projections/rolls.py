"""Every throw whose faces are known, in the corrected story."""

from dataclasses import dataclass
from itertools import count

from sqlalchemy import Boolean, Column, Integer, Text, func, select

from domain.model.action import Moment
from domain.model.dice import Handful
from domain.model.event import Rolled
from domain.model.sheet_view import SheetView
from domain.secrets import disclosure
from domain.secrets.disclosure import Visibility, knows
from projections import chapters, characters
from projections.registry import Context, projection
from projections.row_buffer import Rows, bounded
from projections.scope import Scope
from projections.tables import PLACE, campaign_table, required

rolls = campaign_table(
    "rolls",
    ("place", "ordinal"),
    *required(place=PLACE, ordinal=Integer, disclosed=Boolean, session=Integer, character=Text),
    Column("player", Text),
    *required(faces=Text, sides=Integer, dropped=Integer, keep=Text, typed=Boolean),
    players=Visibility.DISCLOSED_ROWS,
)


@dataclass(frozen=True, kw_only=True)
class Tally:
    """How many times one character threw these faces."""

    character: SheetView
    player: str | None
    """Who played them at the time. Empty for a PC whose sheet named no one, and None for the GM's characters."""
    faces: tuple[int, ...]
    handful: Handful
    typed: bool
    times: int


@projection(rolls, follows_corrections=True)
def project(rows: Rows, moment: Moment, _: Context) -> None:
    ordinals = count()
    for event, state, _after in moment.steps:
        if not isinstance(event, Rolled):
            continue
        for handful, faces in event.throws:
            roller = state.cast[event.character]
            rows.add(
                rolls,
                place=moment.action.head.place,
                ordinal=next(ordinals),
                disclosed=disclosure.sees("player", moment) and knows("player", roller),
                session=state.stage.session,
                character=event.character,
                player=roller.sheet.player if roller.kind == "pc" else None,
                faces=",".join(map(str, sorted(faces))),
                sides=handful.sides,
                dropped=handful.dropped,
                keep=handful.keep,
                typed=event.typed,
            )


def tallies(scope: Scope, session: int | None) -> list[Tally]:
    key = (
        rolls.c.character,
        rolls.c.player,
        rolls.c.faces,
        rolls.c.sides,
        rolls.c.dropped,
        rolls.c.keep,
        rolls.c.typed,
    )
    found = select(*key, func.count().label("times")).where(scope.visible(rolls)).group_by(*key)
    rows = scope.rows(
        found if session is None else found.where(chapters.as_known(scope, rolls.c.session) == bounded(session))
    )
    stop = chapters.places(scope, session)[1] if session and rows else None
    sheets = characters.last_sheets(scope, {row.character for row in rows}, stop)
    counted = [
        Tally(
            character=sheets[row.character],
            player=row.player,
            faces=tuple(map(int, row.faces.split(","))),
            handful=Handful(row.faces.count(",") + 1, row.sides, row.dropped, row.keep),
            typed=row.typed,
            times=row.times,
        )
        for row in rows
    ]
    return sorted(counted, key=lambda t: (t.character.order, t.player or "", t.faces, t.handful, t.typed, t.times))
