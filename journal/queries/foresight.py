"""What prepared items would say and do if they were played now."""

from collections.abc import Sequence
from contextlib import suppress

from domain.deciding.foresight import Foreseen, foresee
from domain.deciding.prepared_names import PreparedNames
from domain.refusal import Refusal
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


def in_todays_names(scope: Scope, item: Item) -> list[str]:
    """A line stays as it was written if someone whom it meant has left, or came in with the item itself."""
    written = prepared_lines.written(scope.connection, scope.campaign.campaign_id).get(item.id, ())
    meant, state = PreparedNames(scope.game, scope.history, written, lambda at: None), scope.present()
    lines = [one.line for one in written]
    for at in range(len(lines)):
        with suppress(Refusal):
            lines[at] = meant.today(at, state)
    return lines
