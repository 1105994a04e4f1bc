"""Each PC from arrival to departure: a row whenever their name or a gauge changes. Players know all of it."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Column, Integer, Text, func, select

from domain.game import AnyGame
from domain.model.action import END, Moment, StoryPosition
from domain.model.sheet_view import Figure
from domain.model.state import AnyCharacter, AnyState, CharacterId
from domain.secrets import disclosure
from domain.secrets.disclosure import Visibility
from projections import chapters
from projections.registry import Context, projection
from projections.row_buffer import Rows, packed
from projections.scope import Scope
from projections.tables import PLACE, campaign_table, required

party_steps = campaign_table(
    "party_steps",
    ("place", "character"),
    *required(place=PLACE, character=Text, gm_number=Integer),
    Column("player_number", Integer),
    *required(session=Integer, name=Text, colour_rank=Integer),
    Column("gauges", Text),
    players=Visibility.ALL,
)


@projection(party_steps, follows_corrections=True)
def project(rows: Rows, moment: Moment, context: Context) -> None:
    before, after, head = moment.before, moment.after, moment.action.head
    if after is before:
        return
    for who, pc in {who: pc for s in (before, after) for who, pc in s.cast.items() if _is_shown(pc)}.items():
        if before.cast.get(who) is after.cast.get(who) and before.stage.gauges is after.stage.gauges:
            continue
        was, now = _shown(context.game, before, who), _shown(context.game, after, who)
        if was != now:
            rows.add(
                party_steps,
                place=head.place,
                character=who,
                gm_number=head.number,
                player_number=context.player_number,
                session=after.stage.session,
                name=pc.name,
                colour_rank=pc.colour_rank,
                gauges=packed(now[1]) if now else None,
            )


def _is_shown(character: AnyCharacter) -> bool:
    return character.kind == "pc" and not character.hidden


def _shown(game: AnyGame, state: AnyState, who: CharacterId) -> tuple[str, list[Figure]] | None:
    pc = state.cast.get(who)
    if pc is None or not _is_shown(pc):
        return None
    return pc.name, [figure for figure in disclosure.sheet(game, state, pc, "player").figures if figure.role == "gauge"]


def steps(scope: Scope) -> Sequence[Any]:
    """In the order of the story. `gauges` is empty when they leave."""
    number = party_steps.c.gm_number if scope.audience == "gm" else party_steps.c.player_number
    row = party_steps.c
    wanted = row.character, chapters.as_known(scope, row.session), row.name, row.colour_rank, row.gauges
    found = select(number.label("number"), *wanted).where(scope.visible(party_steps))
    return scope.rows(found.order_by(party_steps.c.place, party_steps.c.colour_rank))


def ranks(scope: Scope, stop: StoryPosition = END) -> dict[CharacterId, int]:
    """Numbers the PCs from 0, as they arrive. Unlike an id, a rank counts no secret; unlike a colour, it is never reused."""
    found = select(party_steps.c.character).where(scope.visible(party_steps), party_steps.c.place < stop)
    arrival = func.min(party_steps.c.place), func.min(party_steps.c.colour_rank)
    rows = scope.rows(found.group_by(party_steps.c.character).order_by(*arrival))
    return {row.character: rank for rank, row in enumerate(rows)}
