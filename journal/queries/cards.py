"""What the Table shows of the cast: cards, the bench, and their one-click actions."""

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import NamedTuple

from domain.deciding.decide import names
from domain.game import AnyGame, Shortcut
from domain.model.action import Command, Value
from domain.model.sheet_view import SheetView
from domain.model.state import AnyCharacter, AnyState, CharacterId
from domain.notation import groups, parser
from domain.notation.params import Who
from domain.notation.verb import GROUP
from domain.text import NOTHING, Language, Text

_REVEAL = Text("Reveal", "Révéler")
_BENCH = Text("Bench", "Mettre hors scène")
_REVEAL_ALL = Text("Reveal all {n}", "Révéler les {n}")
_BENCH_ALL = Text("Bench all {n}", "Mettre les {n} hors scène")
_DIES = Text("Dies", "Meurt")


class Button(NamedTuple):
    label: Text
    line: str
    caution: Text = NOTHING


class Prompt(NamedTuple):
    """A button that opens a verb's form, with some fields chosen."""

    label: Text
    verb: str
    chosen: tuple[tuple[str, Value], ...]
    caution: Text


class Cardless(NamedTuple):
    """Someone or something that has no card, with the one thing to do about it."""

    sheet: SheetView
    button: Button


class Menu(NamedTuple):
    """One button of a card, which opens on several."""

    label: Text
    buttons: tuple[Button | Prompt, ...]
    urgent: bool
    shifts: bool
    """Whether its buttons move a gauge."""


class Card(NamedTuple):
    sheet: SheetView
    menus: tuple[Menu, ...]
    pressing: tuple[Button | Prompt, ...]
    """Shown outright."""
    rare: tuple[Button | Prompt, ...]
    at_hand: Text
    acted: bool


class Group(NamedTuple):
    """One character, or several of a lot who are all hidden or all in view."""

    name: str
    members: list[SheetView]
    buttons: list[Button]


class Board:
    def __init__(
        self, game: AnyGame, state: AnyState, sheets: Mapping[CharacterId, SheetView], language: Language
    ) -> None:
        self._game, self._state, self._sheets, self._language = game, state, sheets, language
        self._names, self._groups = dict(names(state)), groups.of(state.cast.values())
        cast = [state.cast[who] for who in sheets]
        self._benched = [character for character in cast if character.benched]
        at_the_table = [character for character in cast if not character.benched]
        self._fallen = [c for c in at_the_table if c.kind != "pc" and sheets[c.id].out]
        self._standing = [c for c in at_the_table if c.kind == "pc" or not sheets[c.id].out]
        # A wreck keeps its card until it retires: it may be the party's own, and be repaired.
        self._carded = [c for c in at_the_table if c.kind != "npc" or not sheets[c.id].out]

    def cards(self, acted: Set[CharacterId]) -> list[Card]:
        lots = self._lot_buttons()
        return [self._card(c, lots.get(c.id, []), acted=c.id in acted) for c in self._carded]

    def fallen(self) -> list[SheetView]:
        return [self._sheets[character.id] for character in self._fallen]

    def retiring_the_fallen(self) -> str | None:
        """The line that retires the fallen foes, if any. A vehicle whose sheet players know is the party's, and stays."""
        leaving = [c.id for c in self._fallen if not c.hidden and not (c.kind == "vehicle" and c.sheet_revealed)]
        return self._line(Command("retire", {"who": tuple(leaving)})) if leaving else None

    def bench(self) -> list[Group]:
        enter = Text("Bring in", "Faire entrer")
        return [
            self._group(name, members, [Button(enter, self._for_all("enter", name, members))])
            for name, members in self._folded(self._benched)
        ]

    def healing_the_party(self) -> str | None:
        party = [character for character in self._standing if character.kind == "pc"]
        hurt = [
            sheet
            for sheet in (self._sheets[character.id] for character in party)
            if sheet.out or any(f.role != "gauge" and f.value < f.full for f in sheet.figures)
        ]
        return self._for_all("heal", groups.PARTY, party) if len(hurt) > 1 and "heal" in self._game.verb else None

    def _lot_buttons(self) -> dict[CharacterId, list[Button]]:
        """For each member of a lot at the table, what one click does to them all."""
        found: dict[CharacterId, list[Button]] = {}
        for name, members in self._folded(self._standing):
            if len(members) > 1:
                verbs = {"reveal": _REVEAL_ALL, "bench": _BENCH_ALL} if members[0].hidden else {"bench": _BENCH_ALL}
                buttons = [Button(label(n=len(members)), self._for_all(v, name, members)) for v, label in verbs.items()]
                found |= {member.id: buttons for member in members}
        return found

    def _card(self, character: AnyCharacter, of_lot: list[Button], *, acted: bool) -> Card:
        panel, sheet, me = self._game.panel, self._sheets[character.id], {"who": character.id}
        shortcuts = list(panel.shortcuts(self._state, character))
        menus = [
            self._menu(label, [one for one in shortcuts if one.menu == label])
            for label in dict.fromkeys(one.menu for one in shortcuts if one.menu.en)
        ]
        pressing = [self.button(one) for one in shortcuts if one.pressing]
        rare = [self.button(one) for one in shortcuts if not (one.pressing or one.menu.en)]
        if sheet.out and character.kind != "vehicle":
            pressing.append(Button(_DIES, self._line(Command("retire", {"who": (character.id,), "fate": "dead"}))))
        if character.hidden:
            rare.append(Button(_REVEAL, self._line(Command("reveal", me))))
        rare += [Button(_BENCH, self._line(Command("bench", me))), *of_lot]
        return Card(sheet, tuple(menus), tuple(pressing), tuple(rare), panel.at_hand(character), acted)

    def _menu(self, label: Text, shortcuts: Sequence[Shortcut]) -> Menu:
        shifts = all(self._game.verb[one.command.verb].category == "gauge" for one in shortcuts)
        return Menu(label, tuple(map(self.button, shortcuts)), any(one.urgent.en for one in shortcuts), shifts)

    def button(self, shortcut: Shortcut) -> Button | Prompt:
        command = shortcut.command
        if not shortcut.asks:
            return Button(shortcut.label, self._line(command), shortcut.caution)
        accepted = self._game.verb[command.verb].accepted
        chosen = {
            key: self._names[str(value)] if isinstance(accepted[key], Who) else value
            for key, value in command.arguments.items()
        }
        return Prompt(shortcut.label, command.verb, tuple(chosen.items()), shortcut.caution)

    def _folded(self, characters: Iterable[AnyCharacter]) -> list[tuple[str, list[AnyCharacter]]]:
        """The characters, grouped by lot. Hidden members are kept apart, since no action may take them with the others."""
        lot_of = {c.id: name for name, lot in self._groups.items() if name != groups.PARTY for c in lot}
        folds: dict[tuple[bool, str, bool], list[AnyCharacter]] = {}
        for c in characters:
            folds.setdefault((c.id in lot_of, lot_of.get(c.id, c.name), c.hidden), []).append(c)
        return [(name if len(members) > 1 else members[0].name, members) for (_, name, _), members in folds.items()]

    def _group(self, name: str, members: Iterable[AnyCharacter], buttons: list[Button]) -> Group:
        return Group(name, [self._sheets[character.id] for character in members], buttons)

    def _for_all(self, verb: str, name: str, members: Sequence[AnyCharacter]) -> str:
        """A line for all these members. It names their group if that means exactly them, and otherwise lists them."""
        who = tuple(character.id for character in members)
        whole = name in self._groups and {*groups.members(self._groups[name], self._game.verb[verb], ())} == {*who}
        return self._line(Command(verb, {"who": who, GROUP.key: name} if whole else {"who": who}))

    def _line(self, command: Command) -> str:
        return parser.write(command, self._game.verb[command.verb], self._names, self._language)
