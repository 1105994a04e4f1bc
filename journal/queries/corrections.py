"""What the GM sees before correcting: an action as a form, and what a correction would change. Never for players."""

import hmac
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from domain.corrections import correcting
from domain.corrections.log_rewriter import LogChange, PlayersView, rewrite_log
from domain.deciding import requests, secrecy_check
from domain.deciding.decide import command_of, names
from domain.deciding.rejudge import Difference
from domain.deciding.requests import Amend, Correction
from domain.model import sheet_view
from domain.model.action import Action, Command, Value, just_after
from domain.model.dice import Roller
from domain.model.sheet_view import SheetView
from domain.model.state import AnyState, CharacterId
from domain.model.telling import Telling
from domain.notation.params import Who
from domain.notation.verb import SECRET, Verb
from domain.refusal import Refusal
from domain.secrets import disclosure
from domain.text import Text
from journal.queries.table import has_form
from journal.storage.history import StoredHistory
from journal.system.clock_and_dice import request_for, roll_die
from projections.scope import Scope

_UNDO = Text("Undo", "Rayer")
_TAKE_OUT = Text("Undo the insertion", "Rayer l’action insérée")
_UNDO_AGAIN = Text("Undo {leaving} again", "Rayer de nouveau {leaving}")
_PUT_BACK = Text("Put back {returning}", "Rétablir {returning}")
_SWAP = Text("Put back {returning} in place of {leaving}", "Rétablir {returning} au lieu de {leaving}")
_DICE_KEY = secrets.token_bytes(32)
"""Seeds need a secret: a player's browser chooses the id of their action, and they can count the actions."""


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


def consequences_of(scope: Scope, line: str, roller: Roller = roll_die) -> Consequences:
    """What a correction would change. Nothing is recorded: to record the same dice, give the same roller again."""
    assert scope.audience == "gm"
    asked = requests.read(scope.game, line)
    if not isinstance(asked, Correction):
        raise Refusal(
            Text("Only a correction has consequences to show.", "Seule une correction a des conséquences à montrer.")
        )
    history = StoredHistory(scope.connection, scope.campaign.campaign_id, scope.game)
    campaign = history.load(scope.campaign.gm_actions, scope.campaign.version)
    decider = campaign.decider(request_for(line)._replace(roller=roller), history)
    decided, impact = correcting.consider(decider, asked)
    change = LogChange()
    if not impact.impossible:
        decided = secrecy_check.checked(decider, decided)
        change = rewrite_log(scope.game, history, decided.action, impact.walk, campaign.state)
    never_read = impact.never_read
    was_secret = isinstance(asked, Amend) and history.action(asked.number).head.secret
    head = decided.action.head
    before, after = (disclosure.sheets(scope.game, state, "gm") for state in (impact.walk.old, impact.walk.new))
    own = change.line("gm", head.number)
    return Consequences(
        told=own.told if own else None,
        changes=sheet_view.changes(before, after),
        differences=tuple(impact.differences),
        players=change.players,
        discloses=bool(never_read) or (was_secret and asked.open and (not head.secret or bool(head.shows))),
        warnings=decided.warnings,
    )


def draft_of(scope: Scope, number: int) -> Draft | None:
    """An action as a form. None for what no form can write: an undo, imported chat, a picture, a secret's reveal."""
    action = _action(scope, number)
    then = scope.history.state_before(action.head.place)
    called = dict(names(then.borrowing(action.head.offstage)))
    if (verb := scope.game.at(then).verb.get(action.head.command.verb)) is None or not has_form(verb):
        return None
    command = command_of(scope.game, action)
    values = by_name(verb, command, called)
    # It may owe its secrecy to a hidden character alone. On a description, the word would mean the GM's own text.
    if action.head.secret and not action.head.held and SECRET in verb.params and verb.category != "lore":
        values[SECRET.key] = True
    return Draft(verb, values, command.note, _cast_of(scope, then), _seed(scope, action))


def draft_after(scope: Scope, number: int, verb: Verb) -> Draft:
    """A new action, to insert right after this one."""
    action = _action(scope, number)
    then = scope.history.state_before(just_after(action.head.place))
    verb = scope.game.at(then).verb.get(verb.key, verb)
    return Draft(verb, scope.game.panel.remembered(then, verb.key), "", _cast_of(scope, then), _seed(scope, action))


def is_correction(scope: Scope, number: int) -> bool:
    return _action(scope, number).retraction is not None


def undo_label(scope: Scope, number: int) -> Text:
    """What undoing this action does. Undoing a correction reverses it."""
    action = _action(scope, number)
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


def by_name(verb: Verb, command: Command, called: Mapping[CharacterId, str]) -> dict[str, Value]:
    """A command's arguments as a form holds them."""
    values = dict(command.arguments)
    for key, value in values.items():
        if isinstance(verb.accepted[key], Who):
            values[key] = tuple(called[who] for who in value) if isinstance(value, tuple) else called[str(value)]
    return values


def _action(scope: Scope, number: int) -> Action:
    assert scope.audience == "gm"
    return scope.history.action(scope.action_numbered(number))


def _cast_of(scope: Scope, state: AnyState) -> list[SheetView]:
    return list(disclosure.sheets(scope.game, state, scope.audience).values())


def _seed(scope: Scope, action: Action) -> str:
    asked = f"{scope.campaign.campaign_id} {action.number} {scope.actions}"
    return hmac.digest(_DICE_KEY, asked.encode(), "sha256").hex()


def _actions(numbers: list[int]) -> Text:
    if len(numbers) == 1:
        return Text("action {n}", "l’action {n}")(n=numbers[0])
    return Text("{n} actions", "{n} actions")(n=len(numbers))
