"""A player's description and portrait of their own PC, which they may give at any time."""

from dataclasses import replace
from typing import TypeGuard

from domain.deciding.requests import ActionRequest, Request
from domain.model.action import Command
from domain.model.state import AnyState
from domain.notation.parser import Line
from domain.notation.verb import SECRET, WHO
from domain.refusal import Refusal
from domain.secrets import disclosure
from domain.story import lore_verbs, players
from domain.text import Text

_NOT_YOURS = Text(
    "You can describe and picture only your own PC, for all to see.",
    "Vous ne pouvez décrire et illustrer que votre PJ, à la vue de tous.",
)


def is_asked(asked: Request, request: ActionRequest) -> TypeGuard[Line]:
    """A `picture` line must come with its upload: a player could otherwise name a stored picture that is hidden."""
    return isinstance(asked, Line) and (
        asked.verb.rule is lore_verbs.describe or (asked.verb.rule is lore_verbs.picture and request.uploaded)
    )


def command_for(state: AnyState, asked: Line, player: str) -> Command:
    known = disclosure.known_to("player", state)
    command = asked.bind([(pc.id, pc.name) for pc in known.party], known.party)
    given = command.arguments
    if SECRET.key in given or not players.plays(player, known.cast[str(given[WHO.key])]):
        raise Refusal(_NOT_YOURS)
    # Such words as `held` and `anyway` are the GM's.
    return replace(command, arguments={p.key: given[p.key] for p in asked.verb.params if p.key in given})
