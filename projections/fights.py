"""Fights: where each starts and how it ends, and from the log who fought and who fell."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any
from uuid import UUID

from sqlalchemy import Boolean, ColumnElement, Connection, Row, and_, any_, exists, false, func, select
from sqlalchemy.dialects.postgresql import ARRAY, aggregate_order_by, distinct_on

from domain.model.action import END, Moment, StoryPosition
from domain.model.mentions import as_read
from domain.model.state import CharacterId, Kind
from domain.refusal import Refusal
from domain.story.events import Boundary, FightEnded, FightOutcome, FightStarted
from domain.text import Text
from projections import chapters, characters
from projections.fight_tables import fight_ends, fight_of_entry, fights
from projections.log.entry import read
from projections.log_table import entries
from projections.names import names
from projections.registry import Context, projection
from projections.row_buffer import Rows, among, any_text, bounded
from projections.scope import Scope

FIGHTING = ("roll", "wound", "joker")
"""Whoever is named in such an action during a fight has taken part."""


@dataclass(frozen=True, kw_only=True)
class Fighter:
    name: str
    """As the fight ended."""
    kind: Kind
    colour_rank: int | None
    fallen: bool
    name_at_start: str
    """Empty for someone whom this audience had not met when the fight began, such as an ambusher."""


@dataclass(frozen=True, kw_only=True)
class Fight:
    number: int
    title: str
    session: int | None
    rounds: int
    fighters: tuple[Fighter, ...]
    over: bool
    outcome: FightOutcome | None
    """How it ended for the party, if the GM said."""
    words: str
    """What the GM wrote in ending it, as this audience reads it."""


@projection(fights, follows_corrections=True)
def project(rows: Rows, moment: Moment, _: Context) -> None:
    stage, action = moment.after.stage, moment.action
    if stage.fight and stage.fights != moment.before.stage.fights:
        lasting = any(isinstance(event, FightStarted) for event in action.facts)
        rows.add(
            fights,
            number=stage.fights,
            place=action.head.place,
            title=as_read(stage.fight.title),
            session=stage.session,
            lasting=lasting,
        )


@projection(fight_ends, follows_corrections=True)
def project_end(rows: Rows, moment: Moment, _: Context) -> None:
    was, now, action = moment.before.stage.fight, moment.after.stage.fight, moment.action
    if was is None:
        return
    goes_on = now is not None and now.number == was.number
    add = partial(rows.add, fight_ends, place=action.head.place, number=was.number)
    if not goes_on or (not action.head.secret and any(isinstance(event, Boundary) for event in action.facts)):
        outcome = next((event.result for event in action.facts if isinstance(event, FightEnded)), None)
        add(outlived=goes_on, resumed=False, outcome=outcome)
    elif now and was.paused and not now.paused:
        add(outlived=False, resumed=True, outcome=None)


def count(scope: Scope) -> int:
    return int(scope.rows(select(func.max(fights.c.number)).where(scope.visible(fights)))[0][0] or 0)


def starts(scope: Scope) -> list[tuple[int, str, int]]:
    """Each fight's number and title, with the game session in which it starts."""
    found = select(fights.c.number, fights.c.title, chapters.as_known(scope, fights.c.session)).where(
        scope.visible(fights)
    )
    return [tuple(row) for row in scope.rows(found.order_by(fights.c.number))]


def between(scope: Scope, first: int, last: int, stop: StoryPosition | None = None) -> list[Fight]:
    """With `stop`, as they stood before that place: their rounds, their fighters and their result."""
    heads, during = _stretch(scope, bounded(first), bounded(last), stop or END)
    if not heads:
        return []
    latest = select(entries.c.fight, entries.c.round).where(during).ext(distinct_on(entries.c.fight))
    rounds = dict(map(tuple, scope.rows(latest.order_by(entries.c.fight, entries.c.place.desc()))))
    fallen, ends = _fates(scope, during), _ends(scope, heads[0].number, heads[-1].number, stop or END)
    everyone = {who for fate in fallen.values() for who in fate}
    sheets, borne = characters.last_sheets(scope, everyone, stop), _names_borne(scope, everyone)
    said = select(entries.c.number).where(during, among(entries.c.place, [end.place for end in ends.values()]))
    # What ends a fight may be the first entry of the next, whose words are its own.
    words = {(entry.fight, place): entry.note for place, entry in read(scope, said)} if ends else {}

    def name_at(who: CharacterId, place: StoryPosition) -> str:
        return next((name for since, name in reversed(borne[who]) if since <= place), "")

    def fight(head: Row[Any], end: Row[Any] | None) -> Fight:
        fighters = (
            Fighter(
                name=(end and name_at(who, end.place)) or sheets[who].name,
                kind=sheets[who].kind,
                colour_rank=sheets[who].colour_rank,
                fallen=fell,
                name_at_start=name_at(who, head.place),
            )
            for who, fell in sorted(fallen[head.number].items(), key=lambda fate: sheets[fate[0]].order)
        )
        return Fight(
            number=head.number,
            title=head.title,
            session=head.session or None,
            rounds=rounds[head.number],
            fighters=tuple(fighters),
            over=end is not None,
            outcome=end.outcome if end else None,
            words=words.get((head.number, end.place), "") if end else "",
        )

    return [fight(head, ends.get(head.number)) for head in heads]


def _ends(scope: Scope, first: int, last: int, stop: StoryPosition) -> dict[int, Row[Any]]:
    """The end of each of these fights that is over before `stop`, or as that game session opens."""
    end, later = fight_ends.c, fight_ends.alias().c
    resumed = exists().where(
        later.campaign_id == end.campaign_id,
        later.number == end.number,
        later.resumed,
        later.place > end.place,
        later.place < stop,
    )
    found = select(end.number, end.place, end.outcome).where(
        scope.visible(fight_ends),
        scope.visible(fights),
        fights.c.number == end.number,
        end.number.between(first, last),
        end.place <= stop,
        ~(end.outlived & fights.c.lasting),
        ~end.resumed,
        ~resumed,
    )
    return {row.number: row for row in scope.rows(found.ext(distinct_on(end.number)).order_by(end.number, end.place))}


def _names_borne(scope: Scope, ids: Collection[CharacterId]) -> dict[CharacterId, list[tuple[StoryPosition, str]]]:
    """Each one's names, with the place from which this audience knew them so; the earliest first."""
    found = select(names.c.id, names.c.place, names.c.name).where(
        scope.visible(names), names.c.id == any_(any_text(ids)), names.c.whole, ~names.c.alias
    )
    borne = defaultdict(list)
    for who, place, name in scope.rows(found.order_by(names.c.place)):
        borne[who].append((place, name))
    return borne


def require_fight(scope: Scope, number: int) -> None:
    known = count(scope)
    if not 1 <= number <= known:
        raise Refusal(
            Text(
                "There is no fight {n}: the campaign has {count}. Choose one from the list of fights.",
                "Il n’y a pas de combat {n} : la campagne en compte {count}. Choisissez-en un dans la liste des combats.",
            )(n=number, count=known)
        )


def steps_of(scope: Scope, number: int, limit: int | None = None, stop: StoryPosition | None = None) -> list[Row[Any]]:
    """The entries of one fight that this audience sees, before `stop`. A limit keeps the first."""
    require_fight(scope, number)
    wanted = ("fight", "round", "number", "place", "category", "characters", "fallen", "telling")
    found = select(*(entries.c[name] for name in wanted)).where(_stretch(scope, number, number, stop or END)[1])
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
        fight_of_entry(scope).between(first, last),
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
