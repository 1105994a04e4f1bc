"""Players are known by the `player=` of their PCs, which every game's sheet has."""

from domain.model.action import History
from domain.model.names import choices, compact
from domain.model.state import AnyCharacter, AnyState
from domain.refusal import Refusal
from domain.text import Text, joined, quoted

_UNKNOWN = Text("No PC is played by {name}.", "Aucun PJ n’est joué par {name}.")
_NAME_THEM = Text("Give a PC’s sheet that player first.", "Inscrivez d’abord ce joueur sur la fiche d’un PJ.")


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
