"""Fights: where each starts, and from the log who fought and who fell."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from sqlalchemy import TEXT, Boolean, ColumnElement, Connection, Index, Integer, Row, and_, any_, false, func, select
from sqlalchemy.dialects.postgresql import ARRAY, aggregate_order_by, distinct_on

from domain.model.action import END, Moment, StoryPosition
from domain.model.mentions import as_read
from domain.model.state import CharacterId, Kind
from domain.refusal import Refusal
from domain.secrets.disclosure import Visibility
from domain.text import Text
from projections import chapters, characters
from projections.log_table import entries
from projections.registry import Context, projection
from projections.row_buffer import Rows, bounded
from projections.scope import Scope
from projections.tables import PLACE, campaign_table, required

fights = campaign_table(
    "fights",
    ("number",),
    *required(number=Integer, place=PLACE, title=TEXT, session=Integer),
    Index("fights_by_place", "campaign_id", "place"),
    players=Visibility.ALL,
)


FIGHTING = ("roll", "wound", "joker")
"""Whoever is named in such an action during a fight has taken part."""


@dataclass(frozen=True, kw_only=True)
class Fighter:
    name: str
    kind: Kind
    colour_rank: int | None
    fallen: bool


@dataclass(frozen=True, kw_only=True)
class Fight:
    number: int
    title: str
    session: int | None
    rounds: int
    fighters: tuple[Fighter, ...]


@projection(fights, follows_corrections=True)
def project(rows: Rows, moment: Moment, _: Context) -> None:
    stage = moment.after.stage
    if stage.fight and stage.fights != moment.before.stage.fights:
        rows.add(
            fights,
            number=stage.fights,
            place=moment.action.head.place,
            title=as_read(stage.fight.title),
            session=stage.session,
        )


def count(scope: Scope) -> int:
    return int(scope.rows(select(func.max(fights.c.number)).where(scope.visible(fights)))[0][0] or 0)


def starts(scope: Scope) -> list[tuple[int, str, int]]:
    """Each fight's number and title, with the game session in which it starts."""
    found = select(fights.c.number, fights.c.title, chapters.as_known(scope, fights.c.session)).where(
        scope.visible(fights)
    )
    return [tuple(row) for row in scope.rows(found.order_by(fights.c.number))]


def between(scope: Scope, first: int, last: int, stop: StoryPosition | None = None) -> list[Fight]:
    """With `stop`, as they stood before that place: their rounds, their fallen and everyone's name."""
    heads, during = _stretch(scope, bounded(first), bounded(last), stop or END)
    if not heads:
        return []
    latest = select(entries.c.fight, entries.c.round).where(during).ext(distinct_on(entries.c.fight))
    rounds = dict(map(tuple, scope.rows(latest.order_by(entries.c.fight, entries.c.place.desc()))))
    fallen = _fates(scope, during)
    sheets = characters.last_sheets(scope, {who for fate in fallen.values() for who in fate}, stop)
    return [
        Fight(
            number=head.number,
            title=head.title,
            session=head.session or None,
            rounds=rounds[head.number],
            fighters=tuple(
                Fighter(name=sheets[who].name, kind=sheets[who].kind, colour_rank=sheets[who].colour_rank, fallen=fell)
                for who, fell in sorted(fallen[head.number].items(), key=lambda fate: sheets[fate[0]].order)
            ),
        )
        for head in heads
    ]


def steps_of(scope: Scope, number: int, limit: int | None = None) -> list[Row[Any]]:
    """The entries of one fight that this audience sees. A limit keeps the first."""
    known = count(scope)
    if not 1 <= number <= known:
        raise Refusal(
            Text(
                "There is no fight {n}: the campaign has {count}. Choose one from the list of fights.",
                "Il n’y a pas de combat {n} : la campagne en compte {count}. Choisissez-en un dans la liste des combats.",
            )(n=number, count=known)
        )
    wanted = ("fight", "round", "number", "place", "category", "characters", "fallen", "telling")
    found = select(*(entries.c[name] for name in wanted)).where(_stretch(scope, number, number)[1])
    return list(scope.rows(found.order_by(entries.c.place).limit(limit)))


def fates(steps: Sequence[Row[Any]]) -> dict[CharacterId, bool]:
    """Who took part, and whether they were out when last named."""
    return {who: who in step.fallen for step in steps if step.category in FIGHTING for who in step.characters}


def _fates(scope: Scope, during: ColumnElement[bool]) -> dict[int, dict[CharacterId, bool]]:
    """`fates` for each fight. Postgres works them out, since a fight that was never ended may have thousands of steps."""
    named = select(entries.c.fight, entries.c.place, entries.c.fallen, func.unnest(entries.c.characters).label("who"))
    row = named.where(during, entries.c.category.in_(FIGHTING)).subquery().c
    fell = func.array_agg(aggregate_order_by(row.who == any_(row.fallen), row.place.desc()), type_=ARRAY(Boolean))[1]
    found = select(row.fight, row.who, fell).group_by(row.fight, row.who).order_by(func.min(row.place), row.who)
    fallen: dict[int, dict[CharacterId, bool]] = defaultdict(dict)
    for fight, who, out in scope.rows(found):
        fallen[fight][who] = out
    return fallen


def _stretch(
    scope: Scope, first: int, last: int, stop: StoryPosition = END
) -> tuple[list[Row[Any]], ColumnElement[bool]]:
    """Some fights, and the condition that their entries meet."""
    heads = scope.rows(
        select(fights.c.number, fights.c.place, fights.c.title, chapters.as_known(scope, fights.c.session))
        .where(scope.visible(fights), fights.c.number.between(first, last + 1), fights.c.place < stop)
        .order_by(fights.c.number)
    )
    if not heads:
        return [], false()
    during = and_(
        scope.visible(entries),
        entries.c.place >= heads[0].place,
        entries.c.place < (heads[-1].place if heads[-1].number > last else stop),
        entries.c.fight.between(first, last),
        ~entries.c.retracted,
    )
    return [head for head in heads if head.number <= last], during


def open_ends(connection: Connection, campaign_id: UUID, number: int) -> tuple[StoryPosition, StoryPosition] | None:
    """The places of the first and the last action of a fight that players see."""
    ours = fights.c.campaign_id == campaign_id
    start = select(fights.c.place).where(ours, fights.c.number == number).scalar_subquery()
    found = select(func.min(entries.c.place), func.max(entries.c.place)).where(
        entries.c.campaign_id == campaign_id,
        entries.c.place >= start,
        entries.c.fight == number,
        ~entries.c.secret,
        ~entries.c.retracted,
    )
    first, last = connection.execute(found).one()
    return (first, last) if first else None
