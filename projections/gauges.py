"""The history of every gauge, in the corrected story."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import TEXT, Boolean, Column, Integer, Select, select

from domain.model.action import END, Moment, StoryPosition
from domain.model.state import CharacterId
from domain.secrets import disclosure
from domain.secrets.disclosure import Visibility
from domain.story.annotations import Explained
from domain.text import Text
from projections import annotations, chapters, characters
from projections.registry import Context, projection
from projections.row_buffer import Rows
from projections.scope import Scope
from projections.tables import PLACE, campaign_table, required

gauge_steps = campaign_table(
    "gauge_steps",
    ("place", "ordinal"),
    *required(place=PLACE, ordinal=Integer, gm_number=Integer),
    Column("player_number", Integer),
    *required(disclosed=Boolean, session=Integer, character=TEXT, gauge=TEXT, cause=TEXT),
    *required(requested=Integer, before=Integer, after=Integer, note=TEXT, held=Boolean),
    players=Visibility.DISCLOSED_ROWS,
)


@dataclass(frozen=True, kw_only=True)
class Shift:
    character: str
    colour_rank: int | None
    gauge: str
    action: int
    session: int | None
    cause: str
    cause_label: Text
    requested: int
    before: int
    after: int
    note: str


@projection(gauge_steps, follows_corrections=True)
def project(rows: Rows, moment: Moment, context: Context) -> None:
    head = moment.action.head
    verb = context.game.verb.get(head.command.verb)
    words = "" if verb and verb.note_is_data else head.command.note
    for ordinal, move in enumerate(disclosure.gauge_moves(context.game, moment)):
        rows.add(
            gauge_steps,
            place=head.place,
            ordinal=ordinal,
            gm_number=head.number,
            player_number=context.player_number,
            disclosed=disclosure.sees("player", moment),
            session=moment.after.stage.session,
            note=words,
            held=head.held,
            **vars(move),
        )


def shifts(scope: Scope, start: StoryPosition, stop: StoryPosition | None) -> list[Shift]:
    """The shifts in a stretch of the story, in order, under the name that each character has at its end.

    Those of a gauge that the game's definition has lost are left to the log.
    """
    step = gauge_steps.c
    found = _steps(scope).where(step.place >= start, step.place < (stop or END))
    if scope.game.can_change:
        found = found.where(step.gauge.in_([gauge.key for gauge in scope.present().stage.gauges]))
    return _told(scope, scope.rows(found.order_by(step.place, step.ordinal)), stop)


def latest(
    scope: Scope, who: CharacterId, gauge: str, start: StoryPosition, limit: int
) -> list[tuple[StoryPosition, Shift]]:
    """Someone's latest shifts of one gauge from a place on, newest first, each with its place."""
    step = gauge_steps.c
    found = _steps(scope).where(step.character == who, step.gauge == gauge, step.place >= start)
    rows = scope.rows(found.order_by(step.place.desc(), step.ordinal.desc()).limit(limit))
    return [(row.place, shift) for row, shift in zip(rows, _told(scope, rows, None), strict=True)]


def _steps(scope: Scope) -> Select[Any]:
    why = annotations.said_about(scope, Explained, gauge_steps.c.place).label("why")
    session = chapters.as_known(scope, gauge_steps.c.session).label("known_session")
    return select(gauge_steps, why, session).where(scope.visible(gauge_steps))


def _told(scope: Scope, rows: Sequence[Any], stop: StoryPosition | None) -> list[Shift]:
    for_gm = disclosure.sees_all(scope.audience)
    sheets = characters.last_sheets(scope, {row.character for row in rows}, stop)
    return [
        Shift(
            character=sheets[row.character].name,
            colour_rank=sheets[row.character].colour_rank,
            gauge=row.gauge,
            action=row.gm_number if scope.audience == "gm" else row.player_number,
            session=row.known_session or None,
            cause=row.cause,
            cause_label=scope.game.causes[row.cause],
            requested=row.requested,
            before=row.before,
            after=row.after,
            note=disclosure.words_for(
                scope.audience, annotations.with_reason("" if row.held and not for_gm else row.note, row.why)
            ),
        )
        for row in rows
    ]
