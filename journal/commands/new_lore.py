"""Lore that the GM makes with `@`, in the words of an action. It is as secret as those words."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from uuid import UUID, uuid5

from domain.deciding.requests import ActionRequest
from domain.model.names import compact
from domain.notation.tokens import quote
from journal.commands.receipt import Receipt
from journal.commands.record import Recording, recording
from journal.commands.record import record as record_line
from journal.storage.store import Store
from journal.storage.unit_of_work import UnitOfWork
from journal.system.clock_and_dice import request_for
from projections.log import entries
from projections.log.entries import Filter


class NewLore(NamedTuple):
    name: str
    kind: str


class _NotRead(Exception):
    """Gives up the transaction in which the lore was made in view."""


def named_in(words: str, lore: Sequence[NewLore]) -> list[NewLore]:
    """The GM may have deleted a name since choosing its kind."""
    return [one for one in lore if compact(one.name) in compact(words)]


def record(store: Store, campaign: UUID, request: ActionRequest, lore: Sequence[NewLore]) -> list[Receipt]:
    """Records the lore and then the action, or neither.

    The action may need its lore, and only deciding it says whether it is secret. So it is first tried with the lore
    in view, and that transaction is given up unless players read the words.
    """
    for hidden in (False, True):
        with suppress(_NotRead):
            with recording(store, campaign) as into:
                if into.work.history.with_id(request.id):
                    break
                made, receipt = _write(into, request.id, lore, hidden=hidden), into.line(request)
                if not (hidden or _players_read(into.work, receipt)):
                    raise _NotRead
            return [*made, receipt.with_warnings(into.warnings)]
    return [record_line(store, campaign, request)]  # It was sent again, and gets its first receipt.


def record_hidden(store: Store, campaign: UUID, id: UUID, lore: Sequence[NewLore]) -> None:
    """For words that are no action yet, such as those of a prepared item."""
    with recording(store, campaign) as into:
        _write(into, id, lore, hidden=True)


def _write(into: Recording, id: UUID, lore: Sequence[NewLore], *, hidden: bool) -> list[Receipt]:
    """Passes over a name that someone has taken meanwhile, which the words then mention."""
    made, work = [], into.work
    for name, kind in lore:
        at_the_table = any(compact(one.name) == compact(name) for one in work.campaign.state.cast.values())
        if not (at_the_table or work.history.offstage_called(name, whole=True)):
            line = f"lore name={quote(name)} kind={quote(kind)}{' hidden' * hidden}"
            made.append(into.take(request_for(line, uuid5(id, name))).receipt)
    return made


def _players_read(work: UnitOfWork, receipt: Receipt) -> bool:
    """An open action may keep its words from players, as when they are written on a secret sheet."""
    if receipt.secret or not (numbers := work.history.player_numbers([receipt.number])):
        return False
    (theirs,) = entries.page(work.scope("player"), Filter(after=numbers[0] - 1), limit=1)
    return bool(theirs.note) or not receipt.note
