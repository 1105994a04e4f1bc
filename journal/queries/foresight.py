"""What prepared items would do if they were played now."""

from collections.abc import Sequence

from domain.deciding.foresight import Foreseen, foresee
from journal.storage import prepared_lines
from projections.prep import Item
from projections.scope import Scope


def foreseen(scope: Scope, items: Sequence[Item], after: Sequence[Foreseen] = ()) -> list[tuple[Item, list[Foreseen]]]:
    """Each item on its own: from the campaign as it stands, or else `after` the lines of another."""
    if not items:
        return []
    lines = prepared_lines.written(scope.connection, scope.campaign.campaign_id)
    state, first = after[-1].state if after else scope.present(), scope.actions + len(after) + 1
    return [(item, foresee(scope.game, scope.history, state, lines.get(item.id, ()), first)) for item in items]
