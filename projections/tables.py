"""What the projections' tables have in common. Each is declared in its own module.

`place` is an action's position in the corrected story. It never reaches players: it would count the secrets.
"""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Column, Index, Integer, MetaData, PrimaryKeyConstraint, Table, Uuid
from sqlalchemy.dialects.postgresql import ARRAY
from sqlalchemy.types import TypeEngine

from domain.secrets.disclosure import Visibility

LAYOUT = 3
"""Raise it when a projector, a sentence or a table changes: each campaign then rebuilds by itself."""

metadata = MetaData()
PLACE = ARRAY(Integer, as_tuple=True)


def required(**kinds: type[TypeEngine[Any]] | TypeEngine[Any]) -> list[Column[Any]]:
    """Columns that are never null."""
    return [Column(name, kind, nullable=False) for name, kind in kinds.items()]


def campaign_table(
    name: str,
    key: tuple[str, ...],
    *items: Column[Any] | Index,
    players: Visibility = Visibility.NONE,
    updated: Sequence[str] | None = None,
) -> Table:
    """A row whose key is already there is an error, unless `updated` says which columns it replaces, if any."""
    primary = PrimaryKeyConstraint("campaign_id", *key)
    return Table(
        name, metadata, *required(campaign_id=Uuid), *items, primary, info={"players": players, "updated": updated}
    )
