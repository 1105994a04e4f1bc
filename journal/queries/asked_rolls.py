"""The rolls that the GM has asked of players."""

from typing import NamedTuple
from uuid import UUID

from domain.deciding.decide import names
from domain.game import AnyGame
from domain.model.action import Command
from domain.model.state import AnyState
from domain.notation.params import Choice, Flag, Param, Who
from domain.notation.verb import WHO, Verb
from domain.secrets import disclosure
from domain.story import players
from domain.text import Text, joined, same
from journal.queries import requests
from journal.queries.requests import Request
from projections.scope import Scope

ROLL = "roll"
"""The kind of request. Its subject is the PC, and its details are the command without its dice."""


class AskedRoll(NamedTuple):
    id: UUID
    player: str
    verb: Verb
    command: Command
    words: Text
    """Who rolls what, and in which circumstances."""


def waiting(scope: Scope) -> list[AskedRoll]:
    asked = requests.waiting(scope, ROLL)
    return [roll for request in asked if (roll := roll_of(scope.game, scope.present(), request))]


def roll_of(game: AnyGame, state: AnyState, request: Request) -> AskedRoll | None:
    """None once someone whom it names has left the table, its PC has another player, or the game has no such roll."""
    known, verb = disclosure.known_to("player", state), game.verb.get(request.details["verb"])
    given = {key: tuple(one) if isinstance(one, list) else one for key, one in request.details["arguments"].items()}
    if verb is None or not verb.takes(given):
        return None
    listed = [
        (param, one)
        for param in verb.params
        if param.key in given
        for one in (given[param.key] if isinstance(given[param.key], tuple) else (given[param.key],))
    ]
    if any(isinstance(param, Who) and one not in known.cast for param, one in listed):
        return None
    if not players.plays(request.player, pc := known.cast[str(given[WHO.key])]):
        return None
    circumstances = (_in_words(param, one, known) for param, one in listed if param.key != WHO.key)
    words = joined([same(pc.name), verb.title, *circumstances], " · ")
    return AskedRoll(request.id, request.player, verb, Command(verb.key, given), words)


def _in_words(param: Param, value: str | int, state: AnyState) -> Text:
    if isinstance(param, Flag):
        return param.title
    if isinstance(param, Who):
        return same(dict(names(state))[str(value)])
    shown = param.options.get(str(value), same(str(value))) if isinstance(param, Choice) else same(str(value))
    return shown if param.required else joined([param.title, shown], " ")
