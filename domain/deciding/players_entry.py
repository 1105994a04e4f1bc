"""What a player may enter. Their line goes the same way in as the GM's, once it has passed here.

A player changes only tonight's play, and never keeps a gain while dropping its cost.

A line is read against what players know, so a hidden name is refused in the same words as one that nobody bears.
"""

from dataclasses import replace

from domain.corrections import plan, walk
from domain.deciding.decide import names
from domain.deciding.requests import Request, Undo
from domain.game import AnyGame
from domain.model.action import Command, History, Moment
from domain.model.event import Rolled
from domain.model.state import AnyState
from domain.notation.parser import Line
from domain.notation.verb import ANYWAY, SECRET, WHO
from domain.refusal import Refusal
from domain.secrets import disclosure
from domain.story import players
from domain.story.verbs import NOTE, TO
from domain.text import Text, joined

_GM_ONLY = Text(
    "Only the GM records that. You may enter: {verbs}.", "Seul le MJ enregistre cela. Vous pouvez saisir : {verbs}."
)
_NOT_YOURS = Text(
    "You don’t play {name}. Choose your own character.", "Vous ne jouez pas {name}. Choisissez votre personnage."
)
_OPENLY = Text(
    "A player’s action is open to all, and keeps to the rules. Enter it plainly, or ask the GM.",
    "L’action d’un joueur est visible de tous et suit les règles. Saisissez-la telle quelle, ou demandez au MJ.",
)
_NO_WHISPER = Text(
    "Only the GM whispers. Write an open note, or a private one.",
    "Seul le MJ chuchote. Écrivez une note ouverte, ou une note privée.",
)
_NOT_THE_LATEST = Text(
    "You can take back only your own latest action. Ask the GM to correct any other.",
    "Vous ne pouvez reprendre que votre dernière action. Demandez au MJ de corriger les autres.",
)
_ROLLED = Text(
    "Hubris rolled those dice, so only the GM can take them back.",
    "Hubris a lancé ces dés : seul le MJ peut revenir dessus.",
)
_MET_A_SECRET = Text(
    "That action met a secret sheet, so only the GM can take it back.",
    "Cette action a rencontré une fiche secrète : seul le MJ peut la reprendre.",
)
_BETWEEN_SESSIONS = Text(
    "No game session is under way, so you can only write notes. Wait for the GM to start one.",
    "Aucune séance n’est en cours : vous ne pouvez qu’écrire des notes. Attendez que le MJ en ouvre une.",
)
_NOT_TONIGHT = Text(
    "A game session has ended or begun since that action. Ask the GM to correct it.",
    "Une séance s’est terminée ou a commencé depuis cette action. Demandez au MJ de la corriger.",
)
_PLAYED_ON = Text(
    "Play has gone on from that action. Ask the GM to correct it.",
    "Le jeu a continué depuis cette action. Demandez au MJ de la corriger.",
)


def command_for(game: AnyGame, state: AnyState, asked: Request, player: str) -> Command:
    if not (isinstance(asked, Line) and asked.verb.for_players):
        raise Refusal(_GM_ONLY(verbs=joined(verb.word for verb in game.verbs if verb.for_players)))
    known = disclosure.known_to("player", state)
    command = asked.bind(names(known), known.cast.values())
    given = command.arguments
    if asked.verb is NOTE:
        if TO.key in given:
            raise Refusal(_NO_WHISPER)
        # A private note is a whisper to its own writer.
        return replace(command, arguments={TO.key: player} if SECRET.key in given else {})
    if not known.stage.in_session:
        raise Refusal(_BETWEEN_SESSIONS)
    if SECRET.key in given or ANYWAY.key in given:
        raise Refusal(_OPENLY)
    if not players.plays(player, actor := known.cast[str(given[WHO.key])]):
        raise Refusal(_NOT_YOURS(name=actor.name))
    return command


def taking_back(game: AnyGame, state: AnyState, history: History, undo: Undo, player: str) -> Undo:
    """The undo that a player's stands for. Any number in theirs is one of the players' log."""
    number = history.latest_by(player)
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
    if _play_has_gone_on(game, history, moment):
        raise Refusal(_PLAYED_ON)
    return replace(undo, number=number)


def _play_has_gone_on(game: AnyGame, history: History, moment: Moment) -> bool:
    """Whether the table has built on an action.

    What a Joker or a power buys is told aloud, and no undo takes that back. So an action that changed a sheet is final
    as soon as players have seen another. Any other is final once a later action would go otherwise without it.
    """
    before, after = (disclosure.sheets(game, state, "player") for state in (moment.before, moment.after))
    if before != after and history.player_numbers(range(moment.action.number + 1, history.count() + 1)):
        return True
    return bool(walk.compute_impact(game, history, plan.undoing(history, moment.action)).differences)
