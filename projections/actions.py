"""The index of actions: where each lies in the stream, its place in the story, and whether it still stands."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Executable,
    Index,
    Integer,
    Row,
    Select,
    Text,
    Update,
    Uuid,
    bindparam,
    case,
    func,
    select,
    text,
)

from domain.model.action import Action, StoryPosition, just_after
from domain.model.names import compact
from domain.story.events import revealed_by
from projections.row_buffer import Rows, any_of
from projections.tables import PLACE, campaign_table, required

actions = campaign_table(
    "actions",
    ("number",),
    *required(number=Integer, id=Uuid, place=PLACE, first_version=Integer, last_version=Integer, is_undo=Boolean),
    Column("struck_by", Integer),
    Column("player_number", Integer),
    Column("batch", Integer),
    Column("source", Text),
    Column("by", Text),
    Index("actions_by_player", "campaign_id", "by", "number", postgresql_where=text('"by" IS NOT NULL')),
    Column("prepared", Uuid),
    Index("actions_prepared", "campaign_id", "prepared", postgresql_where=text("prepared IS NOT NULL")),
    *required(secret=Boolean),
    Column("reveals", Integer),
    *required(kept=Boolean),
    Index("actions_by_reveal", "campaign_id", "reveals", postgresql_where=text("reveals IS NOT NULL")),
    Index("actions_kept", "campaign_id", "number", postgresql_where=text("kept")),
    Index("actions_by_id", "campaign_id", "id", unique=True),
    Index("actions_by_place", "campaign_id", "place"),
    Index("actions_by_batch", "campaign_id", "batch", postgresql_where=text("batch IS NOT NULL")),
)


_FIRST_CHUNK, _CHUNK = 32, 512
_OURS = actions.c.campaign_id == bindparam("campaign")
_STANDS = actions.c.struck_by.is_(None) & ~actions.c.is_undo
_ORIGIN = actions.c.place[func.cardinality(actions.c.place)]
_SPANS = select(actions.c.first_version, actions.c.last_version, actions.c.place).where(_OURS)
_BY_NUMBER = _SPANS.where(actions.c.number == bindparam("number"))
_BY_ID = _SPANS.where(actions.c.id == bindparam("id"))
_STORY = (
    _SPANS.where(_STANDS, actions.c.place >= bindparam("start"), actions.c.place < bindparam("stop"))
    .order_by(actions.c.place)
    .limit(bindparam("size"))
)


class Span(NamedTuple):
    """The versions of an action's first and last events."""

    first_version: int
    last_version: int
    place: StoryPosition


def project(rows: Rows, action: Action, last_version: int, player_number: int | None, *, secret: bool) -> None:
    head = action.head
    rows.add(
        actions,
        number=head.number,
        id=head.id,
        place=head.place,
        first_version=last_version - len(action.events),
        last_version=last_version,
        is_undo=action.is_undo,
        struck_by=None,
        player_number=player_number,
        batch=head.batch,
        source=head.source,
        by=compact(head.by) if head.by else None,
        prepared=head.prepared,
        secret=secret,
        reveals=revealed_by(action),
        kept=False,
    )


def striking(campaign_id: UUID, correction: Action) -> Iterator[Update]:
    """Marks what a correction strikes out, brings back, and keeps as played. No two statements touch the same row."""
    done = correction.retraction
    assert done is not None
    struck_by = dict.fromkeys(done.struck, correction.number) | dict.fromkeys(done.restored, None)
    kept = dict.fromkeys(done.kept, True) | dict.fromkeys(done.agreed, False)
    columns: dict[str, Mapping[int, object]] = {"struck_by": struck_by, "kept": kept}
    alike: dict[tuple[tuple[str, object], ...], list[int]] = defaultdict(list)
    for number in struck_by.keys() | kept.keys():
        alike[tuple((name, marks[number]) for name, marks in columns.items() if number in marks)].append(number)
    ours = actions.update().where(actions.c.campaign_id == campaign_id)
    return (ours.where(actions.c.number == any_of(numbers)).values(dict(marks)) for marks, numbers in alike.items())


def as_players_number(campaign_id: UUID, numbers: Iterable[int]) -> Select[Any]:
    """The numbers by which players know these actions.

    A secret amendment to an open action has such a number too, but only for the undo that players take it for.
    """
    row = actions.c
    return select(row.player_number).where(
        row.campaign_id == campaign_id, row.number == any_of(numbers), row.player_number.is_not(None), ~row.secret
    )


class ActionIndex:
    def __init__(self, connection: Connection, campaign_id: UUID) -> None:
        self._connection, self._campaign_id = connection, campaign_id

    def kept(self) -> set[int]:
        return {row.number for row in self._rows(select(actions.c.number).where(_OURS, actions.c.kept))}

    def struck(self) -> dict[int, int]:
        """Each action that is struck out, with the correction that struck it."""
        found = self._rows(select(actions.c.number, actions.c.struck_by).where(_OURS, actions.c.struck_by.is_not(None)))
        return {row.number: row.struck_by for row in found}

    def revealed(self) -> set[int]:
        found = self._rows(select(actions.c.reveals).where(_OURS, _STANDS, actions.c.reveals.is_not(None)))
        return {row.reveals for row in found}

    def spans(self, numbers: Iterable[int]) -> list[Span]:
        wanted = list(numbers)
        return (
            self._spans(_SPANS.where(actions.c.number == any_of(wanted)).order_by(actions.c.number)) if wanted else []
        )

    def places(self, numbers: Iterable[int]) -> list[StoryPosition]:
        found = select(actions.c.place).where(_OURS, ~actions.c.is_undo, actions.c.number == any_of(numbers))
        return [row.place for row in self._rows(found)]

    def reveal_of(self, secret: int) -> int | None:
        found = self._rows(select(actions.c.number).where(_OURS, _STANDS, actions.c.reveals == secret))
        return found[0].number if found else None

    def span(self, number: int) -> Span:
        return self._spans(_BY_NUMBER, number=number)[0]

    def with_id(self, id: UUID) -> list[Span]:
        return self._spans(_BY_ID, id=id)

    def story(self, start: StoryPosition, stop: StoryPosition) -> Iterator[list[Span]]:
        """The actions that stand between two places, in growing chunks: most readers soon stop."""
        size = _FIRST_CHUNK
        while start < stop and (chunk := self._spans(_STORY, start=start, stop=stop, size=size)):
            yield chunk
            start, size = just_after(chunk[-1].place) if len(chunk) == size else stop, min(_CHUNK, 4 * size)

    def struck_by(self, number: int) -> int | None:
        by: int | None = self._rows(select(actions.c.struck_by).where(_OURS, actions.c.number == number))[0].struck_by
        return by

    def count(self) -> int:
        return int(self._rows(select(func.max(actions.c.number)).where(_OURS))[0][0] or 0)

    def latest(self) -> int | None:
        found = self._rows(select(actions.c.number).where(_OURS, _STANDS).order_by(actions.c.number.desc()).limit(1))
        return found[0].number if found else None

    def latest_by(self, player: str, *, openly: bool = False) -> int | None:
        theirs = select(func.max(actions.c.number)).where(_OURS, actions.c.by == compact(player), ~actions.c.is_undo)
        number: int | None = self._rows(theirs.where(actions.c.player_number.is_not(None)) if openly else theirs)[0][0]
        return number

    def player_numbers(self, numbers: Iterable[int]) -> list[int]:
        wanted = list(numbers)
        return sorted(self._connection.scalars(as_players_number(self._campaign_id, wanted))) if wanted else []

    def player_numbers_near(self, number: int) -> dict[int, int | None]:
        """For one action, and a chunk of those recorded after it."""
        near = actions.c.number.between(number, number + _CHUNK)
        found = select(actions.c.number, actions.c.player_number).where(_OURS, near)
        return {row.number: row.player_number for row in self._rows(found)}

    def imported(self, number: int | None) -> Mapping[int, StoryPosition]:
        which = _STANDS if number is None else actions.c.number == number
        batch = self._rows(
            select(func.max(actions.c.batch)).where(
                _OURS, which, actions.c.batch.is_not(None), actions.c.prepared.is_(None)
            )
        )[0][0]
        return self.in_batch(batch)

    def in_batch(self, batch: int | None) -> Mapping[int, StoryPosition]:
        if batch is None:
            return {}
        # An amendment to one of its actions has taken that action's place, and goes with the rest.
        places = select(actions.c.place).where(_OURS, actions.c.batch == batch, actions.c.number == _ORIGIN)
        found = self._rows(select(actions.c.number, actions.c.place).where(_OURS, _STANDS, actions.c.place.in_(places)))
        return {row.number: row.place for row in found}

    def corrections_in_file(self, first: int) -> list[Span]:
        """Those that stand, in the file that starts at action `first`; the latest comes first."""
        of_file = (actions.c.batch == first) & actions.c.struck_by.is_(None)
        corrections = _SPANS.where(of_file, actions.c.is_undo | (first > _ORIGIN))
        return self._spans(corrections.order_by(actions.c.number.desc()))

    def without_keys(self, named: str) -> list[int]:
        """The typed journals' actions, even those struck out, unless their file was undone as a whole.

        Their source is at most a file's name, which starts with `named`.
        """
        keyless = actions.c.source.is_(None) | actions.c.source.regexp_match(f"^{named}[^ ]*$")
        undos = select(actions.c.number).where(_OURS, actions.c.is_undo, actions.c.batch.is_(None))
        undone = func.bool_or(actions.c.struck_by.in_(undos)).is_(True) & ~func.bool_or(_STANDS)
        files = select(actions.c.batch).where(_OURS).group_by(actions.c.batch).having(~undone)
        typed = actions.c.batch.in_(files) & actions.c.prepared.is_(None) & keyless
        return [row.number for row in self._rows(select(actions.c.number).where(_OURS, typed))]

    def sources(self) -> Iterator[tuple[int, UUID, str | None]]:
        """Each action's number and id, with the row that brought it in, unless its file was undone as a whole."""
        batches = select(actions.c.batch).where(_OURS, _STANDS, actions.c.batch.is_not(None)).distinct()
        source = case((actions.c.batch.in_(batches), actions.c.source))
        found = select(actions.c.number, actions.c.id, source.label("source")).where(_OURS).order_by(actions.c.number)
        return ((row.number, row.id, row.source) for row in self._rows(found))

    def _spans(self, statement: Executable, **values: object) -> list[Span]:
        return [Span._make(row) for row in self._rows(statement, **values)]

    def _rows(self, statement: Executable, **values: object) -> Sequence[Row[Any]]:
        return self._connection.execute(statement, {"campaign": self._campaign_id, **values}).all()


class PlayerNumbers(dict[int, int | None]):
    """Each action's number in the players' log, fetched as it is needed."""

    def __init__(self, index: ActionIndex, known: Mapping[int, int]) -> None:
        super().__init__(known)
        self._index = index

    def __missing__(self, number: int) -> int | None:
        self.update(self._index.player_numbers_near(number))
        return self.setdefault(number, None)
