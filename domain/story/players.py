"""Players are known by the `player=` of their PCs, which every game's sheet has."""

from collections.abc import Iterator
from typing import Any

from domain.model.action import History
from domain.model.event import Event
from domain.model.names import choices, compact
from domain.model.roster import PlayerRenamed
from domain.model.state import AnyCharacter, AnyState
from domain.notation.params import Words
from domain.notation.verb import Turn, Verb
from domain.refusal import Refusal
from domain.text import Text, joined, quoted

_UNKNOWN = Text("No PC is played by {name}.", "Aucun PJ n’est joué par {name}.")
_NAME_THEM = Text("Give a PC’s sheet that player first.", "Inscrivez d’abord ce joueur sur la fiche d’un PJ.")
_BOTH_PLAY = Text(
    "{was} and {now} each play a PC. Choose a name that no other player has.",
    "{was} et {now} jouent chacun un PJ. Choisissez un nom qu’aucun autre joueur ne porte.",
)


def names(state: AnyState) -> list[str]:
    """In the party's order. Léa and léa are one player."""
    found: dict[str, str] = {}
    for pc in state.party:
        found.setdefault(compact(pc.sheet.player), pc.sheet.player)
    return [name for key, name in found.items() if key]


def called(state: AnyState, typed: str, history: History) -> str:
    """A player outlasts their PCs. Only a whole name will do: a whisper must not reach Léandre in place of Léa."""
    if playing := spelt(state, typed):
        return playing
    if typed in (roster := history.roster()):
        return roster.now(typed)
    known = roster.names
    raise Refusal(joined([_UNKNOWN(name=quoted(typed[:100])), choices(known) if known else _NAME_THEM], " "))


def spelt(state: AnyState, typed: str) -> str | None:
    """As on the sheet of a PC in play."""
    return next((name for name in names(state) if compact(name) == compact(typed)), None)


def plays(player: str, character: AnyCharacter) -> bool:
    return character.kind == "pc" and compact(character.sheet.player) == compact(player) != ""


def _rename(turn: Turn[Any, Any], was: str, now: str) -> Iterator[Event]:
    was = called(turn.state, was, turn.history)
    if not compact(now):
        raise Refusal(Text("Give the player’s new name.", "Donnez le nouveau nom du joueur."))
    if spelt(turn.state, was) and spelt(turn.state, now) and compact(was) != compact(now):
        raise Refusal(_BOTH_PLAY(was=was, now=now))
    turn.involves = tuple(pc.id for pc in turn.state.party if plays(was, pc))
    yield PlayerRenamed(was=was, now=now)


RENAME = Verb(
    word=Text("player", "joueur"),
    label=Text("Rename a player", "Renommer un joueur"),
    help=Text(
        "Change a player’s name. They keep their link, their whispers and their notes.",
        "Changer le nom d’un joueur. Son lien, ses apartés et ses notes le suivent.",
    ),
    category="cast",
    rule=_rename,
    params=(
        Words("was", Text("was", "ancien"), label=Text("Until now", "Jusqu’ici"), positional=True, required=True),
        Words("now", Text("now", "nouveau"), label=Text("New name", "Nouveau nom"), required=True),
    ),
    looks_back=True,
)
