"""What the GM needs in order to write: one-click actions, forms, and what a correction would change."""

import hmac
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from uuid import UUID

from domain.analysis import what_if
from domain.analysis.odds import Odds, odds
from domain.corrections import correcting
from domain.corrections.log_rewriter import LogChange, PlayersView, rewrite_log
from domain.deciding import requests, secrecy_check
from domain.deciding.decide import command_of, names
from domain.deciding.rejudge import Difference
from domain.deciding.requests import Amend, Correction
from domain.model import sheet_view
from domain.model.action import END, Action, Command, Value, just_after
from domain.model.dice import Roller
from domain.model.sheet_view import SheetView
from domain.model.state import AnyState, CharacterId
from domain.model.telling import Telling
from domain.notation import parser
from domain.notation.params import Who
from domain.notation.verb import SECRET, Verb
from domain.refusal import Refusal
from domain.secrets import disclosure
from domain.story.annotations import Summarised
from domain.text import Language, Text
from journal.queries import subject_search
from journal.queries.cards import Board, Button, Offer
from journal.storage.history import StoredHistory
from journal.storage.store import Store
from journal.storage.unit_of_work import request_for, roll_die
from projections import annotations
from projections.log import entries
from projections.log.entries import Filter
from projections.log.entry import Entry

_UNDO = Text("Undo", "Rayer")
_TAKE_OUT = Text("Undo the insertion", "Rayer l’action insérée")
_UNDO_AGAIN = Text("Undo {leaving} again", "Rayer de nouveau {leaving}")
_PUT_BACK = Text("Put back {returning}", "Rétablir {returning}")
_SWAP = Text("Put back {returning} in place of {leaving}", "Rétablir {returning} au lieu de {leaving}")
_RESOLVE = Text("Resolve", "Résoudre")
_BRING_BACK = Text("Bring the successor back as an NPC", "Faire revenir le successeur en PNJ")
_FORMER_PCS = 12
"""How many of the latest PCs to have left are looked at for a successor."""
_DICE_KEY = secrets.token_bytes(32)
"""Seeds need a secret: a player's browser chooses the id of their action, and they can count the actions."""


def has_form(verb: Verb) -> bool:
    """A picture is uploaded in its dossier: its line holds only a hash."""
    return verb.key != "picture"


@dataclass(frozen=True)
class Consequences:
    told: Telling | None
    """The entry that it would make, unless it is impossible."""
    changes: list[Text]
    differences: tuple[Difference, ...]
    players: PlayersView
    discloses: bool
    """It shows players what was secret, and so takes the word `open`."""
    warnings: Sequence[Text]

    @property
    def impossible(self) -> bool:
        return any(difference.impossible for difference in self.differences)


@dataclass(frozen=True)
class Draft:
    """An action in the past, ready to be edited: characters by name, with the cast of that moment."""

    verb: Verb
    values: Mapping[str, Value]
    note: str
    cast: list[SheetView]
    seed: str
    """For the dice that Hubris rolls. Players can't guess it, and it lasts until the next action or restart."""


class GmView:
    """For the GM alone."""

    def __init__(self, store: Store, campaign_id: UUID, language: Language) -> None:
        self._store, self._id, self._language = store, campaign_id, language
        with store.reading(campaign_id, "gm") as scope:
            self.game, self._state = scope.game, scope.present()
            self._actions = scope.actions
        self.stage = self._state.stage
        self.verbs = {verb.key: verb for verb in self.game.verbs if has_form(verb)}
        """Those that have a form."""
        self._sheets = disclosure.sheets(self.game, self._state, "gm")

    @property
    def cast(self) -> list[SheetView]:
        return list(self._sheets.values())

    @property
    def notices(self) -> list[Text]:
        return list(self.game.panel.notices(self._state))

    def board(self) -> Board:
        return Board(self.game, self._state, self._sheets, self._language)

    def acted(self) -> set[CharacterId]:
        """Who has taken their turn in this round of the fight."""
        if (fight := self.stage.fight) is None:
            return set()
        with self._store.reading(self._id, "gm") as scope:
            start = entries.start_of_round(scope, fight.number, fight.round)
            commands = [action.head.command for action in scope.history.story(start)] if start else []
        return {str(c.arguments[key]) for c in commands for key in self.game.panel.actors(c) if key in c.arguments}

    def open_threads(self, count: int) -> list[Offer]:
        """The latest first."""
        with self._store.reading(self._id, "gm") as scope:
            # Saying that they are lore lets the index give their order.
            threads = (
                subject_search.of_kind(["thread"]),
                subject_search.LORE,
                subject_search.PRESENT,
                subject_search.UNRESOLVED,
            )
            found = subject_search.subjects(scope, *threads, limit=count)
        return [self._offer(sheet, _RESOLVE, Command("resolve", {"thread": sheet.name})) for sheet in found.values()]

    def successors(self) -> list[Offer]:
        """PCs who left by a succession, unless someone in play has taken their name."""
        taken = {sheet.name for sheet in self.cast}
        with self._store.reading(self._id, "gm") as scope:
            gone, shelf = (
                subject_search.subjects(scope, subject_search.of_kind(["pc"]), subject_search.GONE, limit=_FORMER_PCS),
                scope.history.shelf(END),
            )
            return [
                self._offer(sheet, _BRING_BACK, Command("return", {"who": sheet.name, "npc": True}))
                for who, sheet in gone.items()
                if sheet.name not in taken and (left := shelf.get(who)) and left.fate == "succeeded"
            ]

    def is_summarised(self) -> bool:
        """Whether the latest game session has a summary that players read."""
        with self._store.reading(self._id, "gm") as scope:
            start = scope.history.session_start(self.stage.session)
            return start is not None and bool(annotations.latest(scope, Summarised, start, just_after(start)))

    def latest(self, count: int) -> list[Entry]:
        """The end of the log, newest first, without annotations."""
        with self._store.reading(self._id, "gm") as scope:
            return entries.page(scope, Filter(annotations=False), count)[::-1]

    def remembered(self, verb: Verb) -> Mapping[str, Value]:
        return self.game.panel.remembered(self._state, verb.key)

    def odds(self, line: str) -> Odds:
        return odds(self.game, *what_if.question(self.game, self._state, "gm", line))

    def consequences(self, line: str, roller: Roller = roll_die) -> Consequences:
        """Of a correction, which is not recorded. To record the same dice, give the same roller again."""
        asked = requests.read(self.game, line)
        if not isinstance(asked, Correction):
            raise Refusal(
                Text(
                    "Only a correction has consequences to show.", "Seule une correction a des conséquences à montrer."
                )
            )
        with self._store.reading(self._id, "gm") as scope:
            history = StoredHistory(scope.connection, self._id, self.game.key)
            campaign = history.load(scope.campaign.gm_actions, scope.campaign.version)
            decider = campaign.decider(request_for(line)._replace(roller=roller), history)
            decided, impact = correcting.consider(decider, asked)
            change = LogChange()
            if not impact.impossible:
                decided = secrecy_check.checked(decider, decided)
                change = rewrite_log(self.game, history, decided.action, impact.walk, campaign.state)
            never_read = impact.never_read
            was_secret = isinstance(asked, Amend) and history.action(asked.number).head.secret
        head = decided.action.head
        before, after = (disclosure.sheets(self.game, state, "gm") for state in (impact.walk.old, impact.walk.new))
        own = change.line("gm", head.number)
        return Consequences(
            told=own.told if own else None,
            changes=sheet_view.changes(before, after),
            differences=tuple(impact.differences),
            players=change.players,
            discloses=bool(never_read) or (was_secret and asked.open and (not head.secret or bool(head.shows))),
            warnings=decided.warnings,
        )

    def draft(self, number: int) -> Draft | None:
        """None for what no form can write: an undo, imported chat, a picture, the reveal of a secret."""
        with self._store.reading(self._id, "gm") as scope:
            action = scope.history.action(scope.action_numbered(number))
            then = scope.history.state_before(action.head.place)
            called = dict(names(then.borrowing(action.head.offstage)))
        if (verb := self.verbs.get(action.head.command.verb)) is None:
            return None
        command = command_of(self.game, action)
        values = by_name(verb, command, called)
        # It may owe its secrecy to a hidden character alone. On a description, the word would mean the GM's own text.
        if action.head.secret and not action.head.held and SECRET in verb.params and verb.category != "lore":
            values[SECRET.key] = True
        return Draft(verb, values, command.note, self._cast_of(then), self._seed(action))

    def draft_after(self, number: int, verb: Verb) -> Draft:
        """A new action, to insert right after this one."""
        with self._store.reading(self._id, "gm") as scope:
            action = scope.history.action(scope.action_numbered(number))
            then = scope.history.state_before(just_after(action.head.place))
        return Draft(verb, self.game.panel.remembered(then, verb.key), "", self._cast_of(then), self._seed(action))

    def is_correction(self, number: int) -> bool:
        with self._store.reading(self._id, "gm") as scope:
            return scope.history.action(number).retraction is not None

    def undo_label(self, number: int) -> Text:
        """What undoing this action does. Undoing a correction reverses it."""
        with self._store.reading(self._id, "gm") as scope:
            action = scope.history.action(number)
            if (done := action.retraction) is None:
                return _UNDO
            returning = [a.number for a in scope.history.actions(done.struck) if not a.is_undo]
            leaving = [a.number for a in (action, *scope.history.actions(done.restored)) if not a.is_undo]
        if returning and leaving:
            return _SWAP(returning=_actions(returning), leaving=_actions(leaving))
        if returning:
            return _PUT_BACK(returning=_actions(returning))
        if not action.is_undo:
            return _TAKE_OUT
        return _UNDO_AGAIN(leaving=_actions(leaving)) if leaving else _UNDO

    def _offer(self, sheet: SheetView, label: Text, command: Command) -> Offer:
        line = parser.write(command, self.game.verb[command.verb], {sheet.name: sheet.name}, self._language)
        return Offer(sheet, Button(label, line))

    def _cast_of(self, state: AnyState) -> list[SheetView]:
        return list(disclosure.sheets(self.game, state, "gm").values())

    def _seed(self, action: Action) -> str:
        return hmac.digest(_DICE_KEY, f"{self._id} {action.number} {self._actions}".encode(), "sha256").hex()


def by_name(verb: Verb, command: Command, called: Mapping[CharacterId, str]) -> dict[str, Value]:
    """A command's arguments as a form holds them."""
    values = dict(command.arguments)
    for key, value in values.items():
        if isinstance(verb.accepted[key], Who):
            values[key] = tuple(called[who] for who in value) if isinstance(value, tuple) else called[str(value)]
    return values


def _actions(numbers: list[int]) -> Text:
    if len(numbers) == 1:
        return Text("action {n}", "l’action {n}")(n=numbers[0])
    return Text("{n} actions", "{n} actions")(n=len(numbers))
