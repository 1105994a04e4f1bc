"""The actions that are always highlights, found without folding the story."""

from sqlalchemy import Boolean, Text, select

from domain.analysis.highlights import landmark
from domain.game import Reason
from domain.model.action import END, START, Moment, StoryPosition
from domain.secrets import disclosure
from domain.secrets.disclosure import Visibility
from domain.story.annotations import Starred
from projections import annotations
from projections.registry import Context, projection
from projections.row_buffer import Rows
from projections.scope import Scope
from projections.tables import PLACE, campaign_table, required

landmarks = campaign_table(
    "landmarks",
    ("place",),
    *required(place=PLACE, reason=Text, disclosed=Boolean),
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
