"""The GM asks a player for a roll, with its circumstances, and the player only gives the dice."""

from collections.abc import Mapping
from dataclasses import replace
from uuid import UUID

from domain.analysis.odds import odds
from domain.deciding import players_entry
from domain.deciding.decide import names
from domain.model.action import Value
from domain.model.names import compact
from domain.notation import parser
from domain.notation.verb import ANYWAY, GROUP, SECRET, WHO
from domain.refusal import Refusal
from domain.text import Text
from journal.commands import requests
from journal.commands.receipt import Receipt
from journal.commands.record import recording
from journal.queries.asked_rolls import ROLL, roll_of
from journal.storage.store import Store
from journal.system.clock_and_dice import request_for

_NO_PLAYER = Text("Choose one PC who has a player.", "Choisissez un seul PJ, qui a un joueur.")
_OPEN_ONLY = Text(
    "A player rolls in the open and by the rules. Record this roll yourself.",
    "Un joueur lance au vu de tous et selon les règles. Enregistrez ce jet vous-même.",
)
_ONLY_THE_ROLL = Text(
    "The player gives the dice. Empty the faces and the words, then ask again.",
    "C’est le joueur qui donne les dés. Effacez les faces et le texte, puis redemandez.",
)
_NO_LONGER = Text("The GM no longer asks for that roll.", "Le MJ ne demande plus ce jet.")


def ask(store: Store, campaign_id: UUID, line: str) -> str:
    """Gives the player who is asked. It replaces any roll that was asked of the same PC."""
    with recording(store, campaign_id) as into:
        game, state = into.work.campaign.game, into.work.campaign.state
        read = parser.read(line, game.verbs)
        command = read.bind(names(state), state.cast.values())
        given, pc = command.arguments, state.cast.get(str(command.arguments.get(WHO.key)))
        if read.verb.category != "roll" or GROUP.key in given or pc is None or not pc.sheet.player:
            raise Refusal(_NO_PLAYER)
        if (
            SECRET.key in given
            or ANYWAY.key in given
            or any(c.hidden and c.id in given.values() for c in state.cast.values())
        ):
            raise Refusal(_OPEN_ONLY)
        if command.note or "total" in given or any(slot.key in given for slot in read.verb.faces):
            raise Refusal(_ONLY_THE_ROLL)
        player: str = pc.sheet.player
        command = players_entry.command_for(game, state, read, player)
        if read.verb.outcomes:  # What the rules refuse is refused to the GM now, not to the player later.
            odds(game, state, command)
        requests.ask(into, ROLL, player, pc.id, {"verb": command.verb, "arguments": dict(command.arguments)})
    return player


def answer(
    store: Store, campaign_id: UUID, player: str, request: UUID, faces: Mapping[str, Value], id: UUID
) -> Receipt:
    """Without `faces`, Hubris rolls. A refusal leaves the request waiting."""
    with recording(store, campaign_id) as into:
        game, state = into.work.campaign.game, into.work.campaign.state
        if earlier := into.work.history.with_id(id):
            return into.line(request_for(earlier.head.line, id, player))
        taken = requests.take(into, request, ROLL)
        asked = taken and roll_of(game, state, taken)
        if not asked or compact(asked.player) != compact(player):
            raise Refusal(_NO_LONGER)
        read = {key: asked.verb.accepted[key].read(str(typed), ()) for key, typed in faces.items()}
        command = replace(asked.command, arguments={**asked.command.arguments, **read})
        line = parser.write(command, asked.verb, dict(names(state)))
        return into.line(request_for(line, id, player))
