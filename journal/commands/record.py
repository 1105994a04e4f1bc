"""The one way in: how lines become committed events, one at a time or a whole file at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from uuid import UUID

from domain.deciding.requests import ActionRequest
from domain.model.action import Action
from domain.model.names import compact
from domain.model.wording import Audience
from domain.refusal import Refusal
from domain.text import Text
from journal.storage.store import Store
from journal.storage.unit_of_work import Receipt, UnitOfWork
from projections.log import entries
from projections.log.entries import Filter

_ID_TAKEN = Text(
    "This id already recorded action {n}, which is another line. Use a new id.",
    "Cet identifiant a déjà enregistré l’action {n}, qui est une autre ligne. Prenez-en un nouveau.",
)
_ID_IN_USE = Text("This id is already in use. Use a new one.", "Cet identifiant est déjà pris. Prenez-en un nouveau.")
_PRIVATE = Text("Private note", "Note privée")
_TAKEN_BACK = Text("Your private note is taken back.", "Votre note privée est retirée.")


@dataclass
class Recording:
    """One campaign, locked, in one transaction."""

    work: UnitOfWork
    warnings: list[Text] = field(default_factory=list)
    """Of what follows the commit, which can no longer refuse anything."""

    def line(self, request: ActionRequest) -> Receipt:
        """Decides a line, checks its secrecy, appends and projects it. A request that is sent again records nothing."""
        work = self.work
        if earlier := work.history.with_id(request.id):
            _require_the_same(earlier, request)
            return _receipt_of(work, earlier)
        receipt = work.record(request)
        if not request.by:
            return receipt
        work.save()
        return _receipt_of(work, work.history.action(receipt.number))


@contextmanager
def recording(store: Store, campaign: str | UUID, *, dry_run: bool = False) -> Iterator[Recording]:
    """Commits all that the block records, or nothing if it raises. Ending a game session then writes a backup."""
    with store.writing(campaign) as work:
        yield (into := Recording(work))
        if not dry_run:
            work.commit()
    if work.committed and work.session_ended:
        from journal.backup import after_session, background

        if not background.start(store, work.campaign.id):  # The dashboard doesn't wait.
            into.warnings += after_session(store, work.campaign.id)


def record(store: Store, campaign: str | UUID, request: ActionRequest) -> Receipt:
    with recording(store, campaign) as into:
        receipt = into.line(request)
    return replace(receipt, warnings=(*receipt.warnings, *into.warnings))


def _require_the_same(earlier: Action, request: ActionRequest) -> None:
    if (earlier.head.line, compact(earlier.head.by)) != (request.line.strip(), compact(request.by)):
        raise Refusal(_ID_IN_USE if request.by else _ID_TAKEN(n=earlier.number))


def _receipt_of(work: UnitOfWork, action: Action) -> Receipt:
    """Read back from the log of whoever entered it: a player's receipt holds the players' number and words."""
    head = action.head
    numbers = work.history.player_numbers([action.number]) if head.by else [action.number]
    if not numbers:
        return Receipt(0, _TAKEN_BACK if action.is_undo else _PRIVATE, head.command.note, (), secret=True)
    audience: Audience = "player" if head.by else "gm"
    (entry,) = entries.page(work.scope(audience), Filter(after=numbers[0] - 1), limit=1)
    return Receipt(entry.number, entry.sentence, entry.note, entry.rolls, entry.secret)
