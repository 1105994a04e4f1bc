"""What one player needs at the table: their PCs, what they can do now, and what they have missed.

A query about one's own PCs takes the scope of that player's seat, and reads the state as players know it.
"""

from typing import NamedTuple
from uuid import UUID

from domain import limits
from domain.analysis.odds import Odds, odds
from domain.corrections import players_undo
from domain.deciding import players_entry
from domain.deciding.decide import involved, names, prepare
from domain.deciding.requests import Undo
from domain.model.action import START
from domain.model.dice import Dice, WrongDice
from domain.model.sheet_view import SheetView
from domain.model.state import AnyCharacter, AnyState
from domain.notation import parser
from domain.notation.tokens import check_text
from domain.notation.verb import Verb
from domain.refusal import Refusal
from domain.secrets import disclosure
from domain.story import players
from domain.story.offers import ANSWER
from domain.story.verbs import NOTE
from domain.text import NOTHING, Language, Text
from journal.queries.cards import Board, Button, Prompt
from journal.queries.screen import END_FIGHT
from journal.queries.table import Table, table_of
from projections import chapters, inbox
from projections.chapters import Session
from projections.inbox import Whisper
from projections.log import entries
from projections.log.entries import Filter
from projections.log.entry import Entry
from projections.scope import Scope

_LATEST = 6
_LOOKED_BACK = 20
"""How many of the latest rolls are read to find one that still stands."""


class OwnCard(NamedTuple):
    sheet: SheetView
    buttons: list[Button | Prompt]
    urgent: list[Text]
    """Why the first buttons can't wait: one reason for each."""
    warnings: list[Text]


class News(NamedTuple):
    played: Session | None
    """The latest game session, other than one in progress, in which one of the player's PCs rolled."""
    missed: list[Session]
    """Those that have ended since."""
    latest: list[Entry]
    """The end of what has been recorded since, newest first."""


class OwnAction(NamedTuple):
    id: UUID
    entry: Entry | None
    """None for a private note."""


def inbox_of(scope: Scope, player: str) -> list[Whisper]:
    """One player's whispers and private notes, which outlast their PCs. The caller answers for who is asking."""
    check_text(player, limits.NAME)
    found = inbox.read(scope.for_players(player))
    if not found:
        players.called(scope.present(), player, scope.history)  # Refuses a name that no player has.
    return found


def player_names(scope: Scope) -> list[str]:
    """The players who have a PC."""
    return players.names(scope.present())


def all_players(scope: Scope) -> list[str]:
    """Those who have a PC, and those who have had one."""
    return scope.history.roster().names


def own_pcs(scope: Scope) -> list[AnyCharacter]:
    return [pc for pc in _known(scope).party if players.plays(scope.player, pc)]


def usable_verbs(scope: Scope) -> list[Verb]:
    """The verbs that are of use now. Only a note needs neither a game session nor a PC at the table.

    An offer has its own buttons for the answer.
    """
    stage = _known(scope).stage
    playing = stage.in_session and any(not pc.benched for pc in own_pcs(scope))
    return [*(v for v in scope.game.verbs if playing and v.for_players and v.key not in (NOTE.key, ANSWER)), NOTE]


def own_cards(scope: Scope, language: Language) -> list[OwnCard]:
    table, verbs = table_of(scope), {verb.key for verb in usable_verbs(scope)}
    board = table.board(language)
    cards = [_card(table, board, pc, set() if pc.benched else verbs) for pc in own_pcs(scope)]
    if any(card.urgent for card in cards) and _last_blow_was_in_a_past_fight(scope):
        return [card if card.sheet.out else card._replace(urgent=[]) for card in cards]
    return cards


def _last_blow_was_in_a_past_fight(scope: Scope) -> bool:
    """What answers that blow stays on the card, but only presses those who have fallen."""
    blows = [verb.key for verb in scope.game.verbs if verb.category == "roll" or verb.key == "wound"]
    found = entries.latest_since(scope, START, [END_FIGHT, *blows])
    return found is not None and found[1].verb == END_FIGHT


def own_odds(scope: Scope, line: str) -> Odds:
    """The chances of a player's roll. Against a secret sheet there are none, only how many dice to throw."""
    state = _known(scope)
    read = parser.read(line, scope.game.verbs)
    command = read.bind(names(state), state.cast.values())
    if all(disclosure.knows("player", state.cast[who]) for who in involved(read.verb, command)):
        return odds(scope.game, state, command)
    players_entry.command_for(scope.game, state, read, scope.player)
    turn, arguments = prepare(read.verb, state, command, 0, Dice())
    try:
        tuple(read.verb.rule(turn, **arguments))
    except WrongDice as asked:
        return Odds({}, {}, asked.needs, NOTHING)
    return Odds({}, {}, NOTHING, NOTHING)


def last_roll(scope: Scope) -> list[Entry]:
    """Anyone's last roll in the game session in progress, then the Jokers and talents since, which may undo it."""
    stage = _known(scope).stage
    if not stage.in_session:
        return []
    found = entries.ending(scope, stage.session, ("roll", "joker"), _LOOKED_BACK)
    rolls = [at for at, entry in enumerate(found) if entry.category == "roll" and entry.rolls]
    return [found[rolls[-1]], *(one for one in found[rolls[-1] :] if one.category == "joker")] if rolls else []


def to_take_back(scope: Scope) -> list[OwnAction]:
    """What is the player's to take back, of their latest open action and a private note that they have written since."""
    history, state, found = scope.history, _known(scope), []
    for number in {history.latest_by(scope.player, openly=openly) for openly in (True, False)}:
        if number is None:
            continue
        known = next(iter(history.player_numbers([number])), None)
        try:
            undo = Undo(known, keep=False, whole_import=False, withdraws=False, note="")
            players_undo.taking_back(scope.game, state, history, undo, scope.player)
        except Refusal:
            continue
        entry = entries.page(scope, Filter(after=known - 1), 1)[0] if known else None
        found.append(OwnAction(history.action(number).head.id, entry))
    return found


def news_of(scope: Scope) -> News:
    """What has happened since the player last played."""
    stage = _known(scope).stage
    sessions = chapters.sessions(scope)
    ended = [one for one in sessions if one.number < stage.session or not stage.in_session]
    tonight = next((one.opening for one in sessions[len(ended) :]), None)
    last = max((_last_session_of(scope, pc, tonight) for pc in own_pcs(scope)), default=0)
    closing = entries.page(scope, Filter(session=last, category="story"), 1) if last else []
    latest = entries.page(scope, Filter(annotations=False, standing=True), _LATEST)[::-1]
    end = closing[0].number if closing and closing[0].verb == "end session" else None
    return News(
        next((one for one in ended if one.number == last), None),
        [one for one in ended if one.number > last],
        [e for e in latest if not last or (e.session or 0) > last or (end is not None and e.number > end)],
    )


def _known(scope: Scope) -> AnyState:
    assert scope.audience == "player"
    return disclosure.known_to("player", scope.present())


def _last_session_of(scope: Scope, pc: AnyCharacter, before: int | None) -> int:
    rolls = entries.page(scope, Filter(character=pc.name, category="roll", before=before), _LOOKED_BACK)
    return max((entry.session or 0 for entry in rolls if not entry.retracted), default=0)


def _card(table: Table, board: Board, pc: AnyCharacter, usable: set[str]) -> OwnCard:
    panel = table.game.panel
    shortcuts = [shortcut for shortcut in panel.shortcuts(table.state, pc) if shortcut.command.verb in usable]
    return OwnCard(
        table.sheets[pc.id],
        [board.button(shortcut) for shortcut in sorted(shortcuts, key=lambda one: not one.urgent.en)],
        [shortcut.urgent for shortcut in shortcuts if shortcut.urgent.en],
        list(panel.warnings(table.state, pc)),
    )
