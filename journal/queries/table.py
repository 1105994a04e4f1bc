"""The table as it stands, for one audience: who is there, whose turn it has been, and what is one click away."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from domain.analysis import what_if
from domain.analysis.odds import Odds, odds
from domain.game import AnyGame
from domain.model.action import END, Command, Value, just_after
from domain.model.sheet_view import SheetView
from domain.model.state import AnyState, CharacterId, Stage
from domain.notation import parser
from domain.notation.verb import Verb
from domain.secrets import disclosure
from domain.story.annotations import Summarised
from domain.text import Language, Text
from journal.queries import subject_search
from journal.queries.cards import Board, Button, Cardless
from journal.queries.subject_search import of_kind
from projections import annotations
from projections.log import entries
from projections.log.entries import Filter
from projections.log.entry import Entry
from projections.scope import Scope

_RESOLVE = Text("Resolve", "Résoudre")
_BRING_BACK = Text("Bring the successor back as an NPC", "Faire revenir le successeur en PNJ")
_FORMER_PCS = 12
"""How many of the latest PCs to have left are looked at for a successor."""
_LONGEST_ROUND = 60
"""In the audience's own actions. A GM who never counts rounds would otherwise have the whole fight read again at each click."""


@dataclass(frozen=True)
class Table:
    """The present state as one audience knows it, and what follows from it with no further query."""

    game: AnyGame
    state: AnyState
    sheets: Mapping[CharacterId, SheetView]

    @property
    def stage(self) -> Stage:
        return self.state.stage

    @property
    def cast(self) -> list[SheetView]:
        return list(self.sheets.values())

    @property
    def notices(self) -> list[Text]:
        return list(self.game.panel.notices(self.state))

    @cached_property
    def verbs(self) -> dict[str, Verb]:
        """The verbs that have a form, by key."""
        return {verb.key: verb for verb in self.game.verbs if has_form(verb)}

    def remembered(self, verb: Verb) -> Mapping[str, Value]:
        """The values that a verb's form starts with."""
        return self.game.panel.remembered(self.state, verb.key)

    def board(self, language: Language) -> Board:
        return Board(self.game, self.state, self.sheets, language)


def table_of(scope: Scope) -> Table:
    state = disclosure.known_to(scope.audience, scope.present())
    return Table(scope.game, state, disclosure.sheets(scope.game, state, scope.audience))


def has_form(verb: Verb) -> bool:
    """Whether a form can write this verb. A picture is uploaded in its dossier: its line holds only a hash."""
    return verb.key != "picture"


def odds_of(scope: Scope, line: str) -> Odds:
    """The chances of a roll that is yet to be made."""
    return odds(scope.game, *what_if.question(scope.game, scope.present(), scope.audience, line))


def who_has_acted(scope: Scope) -> set[CharacterId]:
    """Those who have taken their turn in this round of the fight."""
    if (fight := scope.present().stage.fight) is None:
        return set()
    start = entries.start_of_round(scope, fight.number, fight.round)
    if start and min(scope.actions, scope.campaign.gm_actions - start[0]) > _LONGEST_ROUND:
        start = max(start, (scope.action_numbered(scope.actions - _LONGEST_ROUND),))
    heads = [action.head for action in scope.history.story(start)] if start else []
    commands = [head.command for head in heads if disclosure.sees_all(scope.audience) or not head.secret]
    return {str(c.arguments[key]) for c in commands for key in scope.game.panel.actors(c) if key in c.arguments}


def threads_to_resolve(scope: Scope, language: Language, count: int) -> list[Cardless]:
    """The open threads: those with a clock, however old, then the others. Of each, the latest first."""
    latest = subject_search.subjects(scope, *subject_search.OPEN_THREADS, limit=count)
    if len(latest) == count:
        latest |= subject_search.subjects(scope, *subject_search.OPEN_THREADS, subject_search.CLOCKED, limit=count)
    found = sorted(latest.values(), key=lambda one: one.clock is None)[:count]
    return [_cardless(scope, language, one, _RESOLVE, Command("resolve", {"thread": one.name})) for one in found]


def successors(scope: Scope, language: Language) -> list[Cardless]:
    """PCs who left by a succession, unless someone in play has taken their name."""
    taken = {one.name for one in scope.present().cast.values()}
    gone = subject_search.subjects(scope, of_kind(["pc"]), subject_search.GONE, limit=_FORMER_PCS)
    shelf = scope.history.shelf(END)
    return [
        _cardless(scope, language, sheet, _BRING_BACK, Command("return", {"who": sheet.name, "npc": True}))
        for who, sheet in gone.items()
        if sheet.name not in taken and (left := shelf.get(who)) and left.fate == "succeeded"
    ]


def is_summarised(scope: Scope) -> bool:
    """Whether the latest game session has a summary that players read."""
    start = scope.history.session_start(scope.present().stage.session)
    return start is not None and bool(annotations.latest(scope, Summarised, start, just_after(start)))


def latest_entries(scope: Scope, count: int) -> list[Entry]:
    """The end of the log, newest first, without annotations."""
    return entries.page(scope, Filter(annotations=False), count)[::-1]


def _cardless(scope: Scope, language: Language, sheet: SheetView, label: Text, command: Command) -> Cardless:
    line = parser.write(command, scope.game.verb[command.verb], {sheet.name: sheet.name}, language)
    return Cardless(sheet, Button(label, line))
