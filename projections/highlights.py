"""The actions that are always highlights, found without folding the story."""

from collections.abc import Mapping

from sqlalchemy import TEXT, Boolean, select

from domain.analysis.highlights import LABELS, landmark
from domain.game import Reason
from domain.model.action import END, START, Moment, StoryPosition
from domain.secrets import disclosure
from domain.secrets.disclosure import Visibility
from domain.story.annotations import Starred
from domain.text import Text
from projections import annotations
from projections.gauges import gauge_steps
from projections.registry import Context, projection
from projections.row_buffer import Rows, among
from projections.scope import Scope
from projections.tables import PLACE, campaign_table, required

landmarks = campaign_table(
    "landmarks",
    ("place",),
    *required(place=PLACE, reason=TEXT, disclosed=Boolean),
    players=Visibility.DISCLOSED_ROWS,
)


@projection(landmarks, follows_corrections=True)
def project(rows: Rows, moment: Moment, context: Context) -> None:
    if reason := landmark(context.game, moment):
        rows.add(landmarks, place=moment.action.head.place, reason=reason, disclosed=disclosure.sees("player", moment))


def reasons(scope: Scope, start: StoryPosition = START, stop: StoryPosition = END) -> dict[StoryPosition, Reason]:
    """With the stars, some of which may wait at a place where this audience sees no action."""
    place = landmarks.c.place
    found = scope.rows(select(place, landmarks.c.reason).where(scope.visible(landmarks), place >= start, place < stop))
    starred = annotations.latest(scope, Starred, start, stop)
    stars: dict[StoryPosition, Reason] = {place: "starred" for place, on in starred.items() if on}
    return {row.place: row.reason for row in found} | stars


def labels(scope: Scope, marked: Mapping[StoryPosition, Reason]) -> dict[StoryPosition, Text]:
    """Why each is a highlight, in words. A gauge's end goes by the game's own name for it, if it has one."""
    found = {place: LABELS[reason] for place, reason in marked.items()}
    if at_an_end := [place for place, reason in marked.items() if reason == "threshold"]:
        step = gauge_steps.c
        moves = select(step.place, step.gauge, step.after).where(
            scope.visible(gauge_steps), among(step.place, at_an_end), step.before != step.after
        )
        for move in scope.rows(moves.order_by(step.ordinal)):
            if end := scope.game.gauge_ends.get((move.gauge, move.after)):
                found[move.place] = Text("Becomes {end}", "Devient {end}")(end=end)
    return found
