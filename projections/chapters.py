"""Game sessions and scenes, as stretches of the story. Entries find theirs by place, so none goes stale."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import TEXT, ColumnElement, Connection, Index, Integer, func, select
from sqlalchemy.dialects.postgresql import distinct_on

from domain.model.action import END, START, Moment, StoryPosition
from domain.model.mentions import as_read
from domain.refusal import Refusal
from domain.secrets.disclosure import Visibility, sees_all
from domain.text import Text
from projections.log_table import entries
from projections.registry import Context, projection
from projections.row_buffer import Rows
from projections.scope import Scope
from projections.tables import PLACE, campaign_table, required

chapters = campaign_table(
    "chapters",
    ("audience", "place"),
    *required(audience=TEXT, place=PLACE, session=Integer, title=TEXT, date=TEXT, scenario=TEXT, scene=TEXT),
    Index("chapters_by_session", "campaign_id", "audience", "session", "place"),
    players=Visibility.OWN_ROWS,
)


@dataclass(frozen=True)
class Session:
    number: int
    title: str
    date: str
    opening: int
    """The number of the action that starts it."""


class Heading(NamedTuple):
    place: StoryPosition
    session: int
    title: str
    date: str
    scenario: str


@projection(chapters, follows_corrections=True)
def project(rows: Rows, moment: Moment, _: Context) -> None:
    before, after = moment.before.stage, moment.after.stage
    for audience, was, now in ("gm", before, after), ("player", before.for_players, after.for_players):
        if (was.session, was.scenario, was.scene) != (now.session, now.scenario, now.scene):
            rows.add(
                chapters,
                audience=audience,
                place=moment.action.head.place,
                session=now.session,
                title=as_read(now.session_title),
                date=now.session_date,
                scenario=as_read(now.scenario_title),
                scene=as_read(now.scene_title),
            )


def as_known(scope: Scope, session: ColumnElement[int]) -> ColumnElement[int]:
    """A row's game session. For players, a secret one counts with the last that they know."""
    if sees_all(scope.audience):
        return session
    last = select(func.coalesce(func.max(chapters.c.session), 0))
    return last.where(scope.visible(chapters), chapters.c.session <= session).scalar_subquery().label("session")


def sessions(scope: Scope) -> list[Session]:
    first = (
        select(chapters.c.session, chapters.c.title, chapters.c.date, chapters.c.place)
        .where(scope.visible(chapters), chapters.c.session > 0)
        .ext(distinct_on(chapters.c.session))
        .order_by(chapters.c.session, chapters.c.place)
        .subquery()
    )
    opening = select(entries.c.number).where(
        scope.visible(entries), entries.c.place == first.c.place, entries.c.in_story, ~entries.c.retracted
    )
    found = select(first.c.session, first.c.title, first.c.date, opening.scalar_subquery()).order_by(first.c.session)
    return [Session(*row) for row in scope.rows(found)]


def outline(scope: Scope, only: int | None = None) -> list[Heading]:
    """Each game session, under the scenario of its first scene; without a scene, under the one in which it ends."""
    wanted = chapters.c.session > 0 if only is None else chapters.c.session == only
    rows = scope.rows(select(chapters).where(scope.visible(chapters), wanted).order_by(chapters.c.place))
    found = []
    for session, group in groupby(rows, lambda row: row.session):
        parts = list(group)
        scenario = next((part for part in parts if part.scene), parts[-1]).scenario
        found.append(Heading(parts[0].place, session, parts[0].title, parts[0].date, scenario))
    return found


def around(scope: Scope, session: int) -> tuple[int | None, int | None]:
    """The game sessions before and after this number. Players' numbers skip the secret ones."""
    number = chapters.c.session
    earlier = select(func.max(number)).where(scope.visible(chapters), number > 0, number < session)
    later = select(func.min(number)).where(scope.visible(chapters), number > session)
    before, after = scope.rows(select(earlier.scalar_subquery(), later.scalar_subquery()))[0]
    return before, after


def session_at(scope: Scope, place: StoryPosition) -> int:
    """The latest game session to start before a place; 0 if there is none."""
    found = select(chapters.c.session).where(scope.visible(chapters), chapters.c.place < place)
    return next((row.session for row in scope.rows(found.order_by(chapters.c.place.desc()).limit(1))), 0)


def start_of_scene(scope: Scope) -> StoryPosition:
    """Where the latest scene, scenario or game session starts."""
    return scope.rows(select(func.max(chapters.c.place)).where(scope.visible(chapters)))[0][0] or START


def stretch(scope: Scope, session: int) -> tuple[StoryPosition, StoryPosition]:
    """Like `places`, with 0 for what comes before the first game session."""
    if session == 0:
        first = select(func.min(chapters.c.place)).where(scope.visible(chapters), chapters.c.session > 0)
        return START, scope.rows(first)[0][0] or END
    start, stop = places(scope, session)
    return start, stop or END


def places(scope: Scope, session: int) -> tuple[StoryPosition, StoryPosition | None]:
    """Where a game session starts, and where the next does. What follows its end counts with it."""
    starts = select(chapters.c.session, func.min(chapters.c.place)).where(scope.visible(chapters))
    from_it = starts.where(chapters.c.session >= session).group_by(chapters.c.session).order_by(chapters.c.session)
    found = scope.rows(from_it.limit(2)) if 0 < session < 2**31 else []
    if not found or found[0].session != session:
        raise Refusal(
            Text(
                "There is no game session {n}: the campaign has {count}.",
                "Il n’y a pas de séance {n} : la campagne en compte {count}.",
            ).with_remedy(
                typed=Text(
                    "Give one of those, or start one with: session",
                    "Choisissez-en une, ou commencez-en une avec : séance",
                ),
                on_screen=Text(
                    "Choose one of those, or start one on the Table page.",
                    "Choisissez-en une, ou commencez-en une page Table.",
                ),
            )(n=session, count=len(sessions(scope)))
        )
    return found[0][1], found[1][1] if found[1:] else None


def within(scope: Scope, place: ColumnElement[Any], session: int) -> ColumnElement[bool]:
    start, stop = places(scope, session)
    return place >= start if stop is None else (place >= start) & (place < stop)


def first_scenario(connection: Connection, campaign_id: UUID) -> str:
    first = select(chapters.c.scenario).where(chapters.c.campaign_id == campaign_id, chapters.c.scenario != "")
    return str(connection.scalar(first.order_by(chapters.c.place).limit(1)) or "")


def start_of(connection: Connection, campaign_id: UUID, session: int) -> StoryPosition | None:
    first = select(func.min(chapters.c.place)).where(
        chapters.c.campaign_id == campaign_id, chapters.c.audience == "gm", chapters.c.session == session
    )
    place: StoryPosition | None = connection.scalar(first) if session else None
    return place
