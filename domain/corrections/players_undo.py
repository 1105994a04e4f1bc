"""What a player may take back: only tonight's play, and never a cost whose gain they keep."""

from dataclasses import replace

from domain.corrections import correcting
from domain.corrections.correcting import Corrected
from domain.corrections.impact import Impact
from domain.corrections.plan import undoing
from domain.deciding.decider import Decider
from domain.deciding.requests import Undo
from domain.game import AnyGame
from domain.model.action import History, Moment
from domain.model.event import Rolled
from domain.model.state import AnyState
from domain.refusal import Refusal
from domain.secrets import disclosure
from domain.text import Text

_NOT_THE_LATEST = Text(
    "You can take back only your own latest action. Ask the GM to correct any other.",
    "Vous ne pouvez annuler que votre dernière action. Demandez au MJ de corriger les autres.",
)
_ROLLED = Text(
    "Hubris rolled those dice, so only the GM can take them back.",
    "Hubris a lancé ces dés : seul le MJ peut revenir dessus.",
)
_MET_A_SECRET = Text(
    "That action met a secret sheet, so only the GM can take it back.",
    "Cette action met en jeu une fiche secrète : seul le MJ peut l’annuler.",
)
_NOT_TONIGHT = Text(
    "A game session has ended or begun since that action. Ask the GM to correct it.",
    "Une séance s’est terminée ou a commencé depuis cette action. Demandez au MJ de la corriger.",
)
_PLAYED_ON = Text(
    "Play has gone on from that action. Ask the GM to correct it.",
    "Le jeu a continué depuis cette action. Demandez au MJ de la corriger.",
)


def undo(decider: Decider, asked: Undo) -> Corrected:
    theirs = _allowed(decider.game, decider.state, decider.history, asked, decider.request.by)
    corrected = correcting.consider(decider, theirs)
    if corrected.impact.differences:  # The GM's list of them would tell of secret actions.
        raise Refusal(_PLAYED_ON)
    return correcting.accepted(decider, corrected, keep=False, open=True)


def taking_back(game: AnyGame, state: AnyState, history: History, undo: Undo, player: str) -> Undo:
    """The undo that a player's would stand for, for a page that offers it only if it would go through."""
    theirs = _allowed(game, state, history, undo, player)
    assert theirs.number is not None
    if Impact(game, history, undoing(history, history.action(theirs.number))).differences:
        raise Refusal(_PLAYED_ON)
    return theirs


def _allowed(game: AnyGame, state: AnyState, history: History, undo: Undo, player: str) -> Undo:
    """Any number in a player's undo is one of the players' log, where private notes have none, and so don't count."""
    number = history.latest_by(player, openly=undo.number is not None)
    if number is None or history.struck_by(number) or undo.keep or undo.whole_import or undo.withdraws:
        raise Refusal(_NOT_THE_LATEST)
    if undo.number is not None and history.player_numbers([number]) != [undo.number]:
        raise Refusal(_NOT_THE_LATEST)
    action = history.action(number)
    moment = action.played(history.state_before(action.head.place))
    then, now = moment.before.stage.for_players, state.stage.for_players
    if (then.session, then.in_session) != (now.session, now.in_session):
        raise Refusal(_NOT_TONIGHT)
    if any(isinstance(event, Rolled) and not event.typed for event in action.facts):
        raise Refusal(_ROLLED)
    # Otherwise a player could find a Défense by trying one total after another.
    if not disclosure.knows_all("player", moment):
        raise Refusal(_MET_A_SECRET)
    if _is_final(game, history, moment):
        raise Refusal(_PLAYED_ON)
    return replace(undo, number=number)


def _is_final(game: AnyGame, history: History, moment: Moment) -> bool:
    """What a Joker or a power buys is told aloud, so an action that changed a sheet is final once players have seen another."""
    before, after = (disclosure.sheets(game, state, "player") for state in (moment.before, moment.after))
    return before != after and bool(history.player_numbers(range(moment.action.number + 1, history.count() + 1)))
