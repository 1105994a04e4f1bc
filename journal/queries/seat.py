"""What one player needs at the table: their PCs, what they can do now, and what they have missed.

Everything is read in the players' scope, from the state as players know it.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple
from uuid import UUID

from domain import limits
from domain.analysis.odds import Odds, odds
from domain.corrections import players_undo
from domain.deciding import players_entry
from domain.deciding.decide import involved, names, prepare
from domain.deciding.requests import Undo
from domain.model.action import Value
from domain.model.dice import Dice, WrongDice
from domain.model.sheet_view import SheetView
from domain.model.state import AnyCharacter
from domain.notation import parser
from domain.notation.tokens import check_text
from domain.notation.verb import Verb
from domain.refusal import Refusal
from domain.secrets import disclosure
from domain.story import players
from domain.story.verbs import NOTE
from domain.text import NOTHING, Language, Text
from journal.queries.cards import Board, Button, Prompt
from journal.storage.store import Store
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
_THE_LATEST = Undo(None, keep=False, whole_import=False, withdraws=False, note="")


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
    found = inbox.read(replace(scope, audience="player", player=player))
    if not found:
        players.called(scope.present(), player)  # Refuses a name that no player has.
    return found


class SeatView:
    def __init__(self, store: Store, campaign_id: UUID, player: str, language: Language) -> None:
        self._store, self._id, self._player, self._language = store, campaign_id, player, language
        with store.reading(campaign_id, "player") as scope:
            self.game, self._state = scope.game, disclosure.known_to("player", scope.present())
        self.stage = self._state.stage
        self._sheets = disclosure.sheets(self.game, self._state, "player")
        self._own = [pc for pc in self._state.party if players.plays(player, pc)]

    @property
    def cast(self) -> list[SheetView]:
        return list(self._sheets.values())

    @property
    def own_names(self) -> list[str]:
        return [pc.name for pc in self._own]

    @property
    def notices(self) -> list[Text]:
        return list(self.game.panel.notices(self._state))

    def verbs(self) -> list[Verb]:
        """Those that are of use now. Only a note needs neither a game session nor a PC at the table."""
        playing = self.stage.in_session and any(not pc.benched for pc in self._own)
        return [*(v for v in self.game.verbs if playing and v.for_players and v is not NOTE), NOTE]

    def remembered(self, verb: Verb) -> Mapping[str, Value]:
        return self.game.panel.remembered(self._state, verb.key)

    def cards(self) -> list[OwnCard]:
        board = Board(self.game, self._state, self._sheets, self._language)
        return [self._card(board, pc) for pc in self._own]

    def odds(self, line: str) -> Odds:
        """Against a secret sheet there are no chances, only how many dice to throw."""
        read = parser.read(line, self.game.verbs)
        command = read.bind(names(self._state), self._state.cast.values())
        if all(disclosure.knows("player", self._state.cast[who]) for who in involved(read.verb, command)):
            return odds(self.game, self._state, command)
        players_entry.command_for(self.game, self._state, read, self._player)
        turn, arguments = prepare(read.verb, self._state, command, 0, Dice())
        try:
            tuple(read.verb.rule(turn, **arguments))
        except WrongDice as asked:
            return Odds({}, {}, asked.needs, NOTHING)
        return Odds({}, {}, NOTHING, NOTHING)

    def last_roll(self) -> list[Entry]:
        """Anyone's, in the game session in progress. Then the Jokers and talents played since, which may undo it."""
        if not self.stage.in_session:
            return []
        with self._store.reading(self._id, "player") as scope:
            found = entries.ending(scope, self.stage.session, ("roll", "joker"), _LOOKED_BACK)
        rolls = [at for at, entry in enumerate(found) if entry.category == "roll" and entry.rolls]
        return [found[rolls[-1]], *(one for one in found[rolls[-1] :] if one.category == "joker")] if rolls else []

    def to_take_back(self) -> OwnAction | None:
        """The player's latest action, if it is theirs to take back."""
        with self._store.reading(self._id, "player") as scope:
            try:
                number = players_undo.taking_back(
                    self.game, self._state, scope.history, _THE_LATEST, self._player
                ).number
            except Refusal:
                return None
            assert number is not None
            known = scope.history.player_numbers([number])
            entry = entries.page(scope, Filter(after=known[0] - 1), 1)[0] if known else None
            return OwnAction(scope.history.action(number).head.id, entry)

    def news(self) -> News:
        with self._store.reading(self._id, "player") as scope:
            sessions = chapters.sessions(scope)
            ended = [one for one in sessions if one.number < self.stage.session or not self.stage.in_session]
            tonight = next((one.opening for one in sessions[len(ended) :]), None)
            last = max((self._last_session_of(scope, pc, tonight) for pc in self._own), default=0)
            closing = entries.page(scope, Filter(session=last, category="story"), 1) if last else []
            latest = entries.page(scope, Filter(annotations=False), _LATEST)[::-1]
        end = closing[0].number if closing and closing[0].verb == "end session" else None
        return News(
            next((one for one in ended if one.number == last), None),
            [one for one in ended if one.number > last],
            [e for e in latest if not last or (e.session or 0) > last or (end is not None and e.number > end)],
        )

    def _last_session_of(self, scope: Scope, pc: AnyCharacter, before: int | None) -> int:
        rolls = entries.page(scope, Filter(character=pc.name, category="roll", before=before), _LOOKED_BACK)
        return max((entry.session or 0 for entry in rolls if not entry.retracted), default=0)

    def _card(self, board: Board, pc: AnyCharacter) -> OwnCard:
        panel, usable = self.game.panel, {verb.key for verb in self.verbs() if not pc.benched}
        shortcuts = [shortcut for shortcut in panel.shortcuts(self._state, pc) if shortcut.command.verb in usable]
        return OwnCard(
            self._sheets[pc.id],
            [board.button(shortcut) for shortcut in sorted(shortcuts, key=lambda one: not one.urgent.en)],
            [shortcut.urgent for shortcut in shortcuts if shortcut.urgent.en],
            list(panel.warnings(self._state, pc)),
        )
