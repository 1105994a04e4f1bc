"""What a player may enter. Their line goes the same way in as the GM's, once it has passed here.

A line is read against what players know, so a hidden name is refused in the same words as one that nobody bears.
"""

from dataclasses import replace

from domain.deciding.decide import names
from domain.deciding.requests import Request
from domain.game import AnyGame
from domain.model.action import Command
from domain.model.state import AnyState
from domain.notation.parser import Line
from domain.notation.verb import ANYWAY, SECRET, WHO
from domain.refusal import Refusal
from domain.secrets import disclosure
from domain.story import players
from domain.story.offers import ANSWER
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
    "Les apartés sont réservés au MJ. Écrivez une note ouverte, ou une note privée.",
)
_BETWEEN_SESSIONS = Text(
    "No game session is under way, so you can only write notes. Wait for the GM to start one.",
    "Aucune séance n’est en cours : vous ne pouvez qu’écrire des notes. Attendez que le MJ en ouvre une.",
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
    if not known.stage.in_session and asked.verb.key != ANSWER:  # An offer may be slept on.
        raise Refusal(_BETWEEN_SESSIONS)
    if SECRET.key in given or ANYWAY.key in given:
        raise Refusal(_OPENLY)
    if not players.plays(player, actor := known.cast[str(given[WHO.key])]):
        raise Refusal(_NOT_YOURS(name=actor.name))
    return command
