"""A campaign's name and size, as one audience knows them."""

from dataclasses import dataclass

from journal import samples
from projections.scope import Scope


@dataclass(frozen=True, kw_only=True)
class Overview:
    """Where a campaign stands. It changes only when something changes for this audience."""

    name: str
    title: str
    """For the screen. It is the name, except for a sample."""
    system: str
    archived: bool
    actions: int
    change_counter: int


def overview_of(scope: Scope) -> Overview:
    row = scope.campaign
    return Overview(
        name=row.name,
        title=samples.title_of(scope.connection, row),
        system=row.system,
        archived=row.archived,
        actions=scope.actions,
        change_counter=scope.change_counter,
    )
