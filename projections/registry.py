"""The projections that take the story a moment at a time. A new one is a module here that uses `@projection`.

The projector itself writes the tables that need more than a moment: the log, the sheets and its own bookkeeping.
"""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Table

from domain.game import AnyGame
from domain.model.action import Moment
from projections.row_buffer import Rows


class Context(NamedTuple):
    game: AnyGame
    player_number: int | None
    """The action's number in the players' log, if they see it."""


Project = Callable[[Rows, Moment, Context], None]


class Projection(NamedTuple):
    table: Table
    project: Project
    follows_corrections: bool


PROJECTIONS: list[Projection] = []


def projection(table: Table, *, follows_corrections: bool) -> Callable[[Project], Project]:
    """Registers the function that adds a moment's rows to a table. It reads no table, so their order never matters.

    A correction gives it again each moment of the stretch that changes. With `follows_corrections`, that stretch's rows
    are first deleted, by their `place`; without, they stay, and the table must accept a row twice.
    """

    def register(project: Project) -> Project:
        PROJECTIONS.append(Projection(table, project, follows_corrections))
        return project

    return register
