"""The one way in: how lines become committed events, one at a time or a whole file at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import bindparam

from domain.campaign import Taken
from domain.corrections.correcting import OutOfStep
from domain.corrections.log_rewriter import LogChange
from domain.deciding import requests
from domain.deciding.requests import ActionRequest, FromAFile
from domain.model.action import Action
from domain.model.definition import Definition
from domain.model.event import Rolled
from domain.model.names import compact
from domain.model.wording import Audience
from domain.notation.verb import WHO
from domain.prep import PrepEvent
from domain.refusal import Refusal
from domain.text import Text, joined
from journal.commands.receipt import Receipt
from journal.storage import pictures
from journal.storage.rebuilding import rebuild
from journal.storage.store import Store
from journal.storage.tables import waiting_requests
from journal.storage.unit_of_work import UnitOfWork
from journal.system.clock_and_dice import now
from projections.log import entries
from projections.log.entries import Filter

_ID_TAKEN = Text(
    "This id already recorded action {n}, which is another line. Use a new id.",
    "Cet identifiant a déjà enregistré l’action {n}, qui est une autre ligne. Prenez-en un nouveau.",
)
_ID_IN_USE = Text("This id is already in use. Use a new one.", "Cet identifiant est déjà pris. Prenez-en un nouveau.")
_PRIVATE = Text("Private note", "Note privée")
_TAKEN_BACK = Text("Your private note is taken back.", "Votre note privée est retirée.")
_SETTLED = waiting_requests.delete().where(
    waiting_requests.c.campaign_id == bindparam("campaign"),
    waiting_requests.c.subject == bindparam("roller"),
    waiting_requests.c.details["verb"].astext == bindparam("verb"),
)


class Done(NamedTuple):
    action: Action
    receipt: Receipt
    """In the GM's words."""


@dataclass
class Recording:
    """One campaign, locked, in one transaction. A refusal changes nothing, so other lines can still be tried."""

    work: UnitOfWork
    session_ended: bool = False
    warnings: list[Text] = field(default_factory=list)
    """Of what follows the commit, which can no longer refuse anything."""

    def line(self, request: ActionRequest) -> Receipt:
        """For a line that someone has sent, and may send again: it then records nothing more."""
        if earlier := self.work.history.with_id(request.id):
            _require_the_same(earlier, request)
            return _read_back(self.work, earlier)
        action, receipt = self.take(request)
        _settle_requests_for(self.work, action)
        return _read_back(self.work, action) if request.by else receipt

    def take(self, request: ActionRequest, brought: FromAFile | None = None) -> Done:
        """Decides one action, and queues its events and rows for the commit: what a file has `brought`, or the line."""
        work = self.work
        asked = brought or requests.read(work.campaign.game, request.line)
        if not request.by:  # A player is refused any picture, and must not learn which are stored.
            pictures.require_named(work.connection, work.campaign.id, asked)
        try:
            taken = work.campaign.take(asked, request, work.history)
        except OutOfStep:  # Nothing was appended, and no die has been shown.
            rebuild(work)
            taken = work.campaign.take(asked, request, work.history)
        was, stage = work.campaign.states[0].stage, work.campaign.state.stage
        self.session_ended |= was.in_session and (not stage.in_session or stage.session > was.session)
        self.session_ended |= stage.ended and not was.ended  # The last pages are backed up too.
        if (was.session, was.in_session) != (stage.session, stage.in_session):
            lapsed = waiting_requests.c.tonight & (waiting_requests.c.campaign_id == work.campaign.id)
            work.connection.execute(waiting_requests.delete().where(lapsed))
        return Done(taken.action, _receipt(taken, work.project(taken.action, taken.walk)))

    def prepare(self, event: PrepEvent) -> None:
        self.work.campaign.prepare(event, now())
        self.work.project_prep(event)

    def commit(self) -> None:
        if self.work.history.met_damage:
            rebuild(self.work)
        self.work.commit()


@contextmanager
def recording(store: Store, campaign: str | UUID, *, dry_run: bool = False) -> Iterator[Recording]:
    """Commits all that the block records, or nothing if it raises. Ending a game session then writes a backup."""
    with store.writing(campaign) as work:
        yield (into := Recording(work))
        if not dry_run:
            into.commit()
    if work.committed and into.session_ended:
        from journal.backup import after_session, background, second_home

        if not background.start(store, work.campaign.id):  # The dashboard doesn't wait.
            into.warnings += after_session(store, work.campaign.id)
            second_home.copy_soon(store)


@contextmanager
def recording_new(store: Store, name: str, system: str | Definition) -> Iterator[Recording]:
    """Starts a campaign with all that the block records, or not at all if it raises."""
    with store.creating(name, system) as work:
        yield (into := Recording(work))
        into.commit()


def record(store: Store, campaign: str | UUID, request: ActionRequest) -> Receipt:
    with recording(store, campaign) as into:
        receipt = into.line(request)
    return receipt.with_warnings(into.warnings)


def _settle_requests_for(work: UnitOfWork, action: Action) -> None:
    """A roll that was asked of a player no longer waits once it is made in the open, whoever enters it."""
    command = action.head.command
    roller = work.campaign.state.cast.get(str(command.arguments.get(WHO.key)))
    has_a_player = roller and roller.kind == "pc" and roller.sheet.player
    if roller and has_a_player and not action.head.secret and any(isinstance(one, Rolled) for one in action.facts):
        work.connection.execute(_SETTLED, {"campaign": work.campaign.id, "roller": roller.id, "verb": command.verb})


def _require_the_same(earlier: Action, request: ActionRequest) -> None:
    if (earlier.head.line, compact(earlier.head.by)) != (request.line.strip(), compact(request.by)):
        raise Refusal(_ID_IN_USE if request.by else _ID_TAKEN(n=earlier.number))


def _receipt(taken: Taken, change: LogChange) -> Receipt:
    head = taken.action.head
    line = change.line("gm", head.number)
    assert line is not None
    sentence = joined([line.told.preface, line.told.sentence], " ")
    return Receipt(head.number, sentence, line.told.note, line.told.rolls, head.secret, tuple(taken.warnings))


def _read_back(work: UnitOfWork, action: Action) -> Receipt:
    """From the log of whoever entered it: a player's receipt holds the players' number and words."""
    head = action.head
    numbers = work.history.player_numbers([action.number]) if head.by else [action.number]
    if not numbers:
        return Receipt(0, _TAKEN_BACK if action.is_undo else _PRIVATE, head.command.note, (), secret=True)
    audience: Audience = "player" if head.by else "gm"
    (entry,) = entries.page(work.scope(audience), Filter(after=numbers[0] - 1), limit=1)
    return Receipt(entry.number, entry.sentence, entry.note, entry.rolls, entry.secret)
