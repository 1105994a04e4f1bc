"""A campaign at one moment. Immutable, so that every earlier state stays valid and nothing needs copying.

It holds only what the next decision needs: notes, past fights and retired characters stay in the log.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, Self, TypeVar, get_args

from domain.model.clock import Clock
from domain.model.names import compact, free_number
from domain.text import normalise

S = TypeVar("S")
"""A game's character sheet."""
W = TypeVar("W")
"""What a game keeps for the whole table, such as its house rules."""

CharacterId = str
LoreKind = Literal["person", "place", "item", "faction", "thread"]
Kind = Literal["pc", "npc", "vehicle", LoreKind]
LORE_KINDS: tuple[LoreKind, ...] = get_args(LoreKind)
Fate = Literal["retired", "dead", "succeeded"]
Direction = Literal["both", "up", "down"]
Reset = Literal["never", "scene", "session", "scenario"]


@dataclass(frozen=True, kw_only=True)
class Stake:
    """What one answer to an offer does to the game's first gauge."""

    by: int
    cause: str | None = None
    """None for a plain number."""


@dataclass(frozen=True, kw_only=True)
class Offer:
    accept: Stake
    refuse: Stake


@dataclass(frozen=True, kw_only=True)
class Character(Generic[S]):
    id: CharacterId
    name: str
    kind: Kind
    sheet: S
    colour_rank: int | None = None
    """Its rank of entrance among those whom players know, which gives its colour. None while hidden."""
    sheet_revealed: bool = False
    gauges: Mapping[str, int] = field(default_factory=dict)
    """The campaign's own gauges, for those that have left their starting value."""
    benched: bool = False
    """Off the table, with their sheet as it is: an absent PC, or a foe who waits for next week."""
    fate: Fate | None = None
    """How they left the story, if they have."""
    offer: Offer | None = None
    """The choice that a PC has yet to answer. Its words stay in the log."""
    aliases: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.aliases

    @property
    def is_lore(self) -> bool:
        return self.kind in LORE_KINDS

    @property
    def offstage(self) -> bool:
        return self.is_lore or self.fate is not None

    @property
    def hidden(self) -> bool:
        return self.colour_rank is None


@dataclass(frozen=True, kw_only=True)
class Gauge:
    key: str
    name: str
    low: int
    high: int
    start: int
    direction: Direction = "both"
    reset: Reset = "never"

    def clamp(self, value: int) -> int:
        return max(self.low, min(self.high, value))


@dataclass(frozen=True, kw_only=True)
class Fight:
    number: int
    title: str
    round: int = 1
    lasting: bool = False
    """The GM started it, so it goes on until they end it. One that an attack opened ends with the scene."""
    paused: bool = False
    """In older campaigns the scene did not end it. It is then paused until the next attack."""


@dataclass(frozen=True, kw_only=True)
class KnownSession:
    """The game session at which players still are, while a secret one is the current one."""

    number: int
    in_session: bool
    title: str
    date: str


@dataclass(frozen=True, kw_only=True)
class Stage:
    """The part of the state that every game shares, such as the current game session and fight."""

    session: int = 0
    in_session: bool = False
    session_title: str = ""
    session_date: str = ""
    scenario: int = 0
    scenario_title: str = ""
    scene: int = 0
    scene_title: str = ""
    fights: int = 0
    fight: Fight | None = None
    rounds: int = 0
    """Rounds that have ended, over all fights."""
    gauges: tuple[Gauge, ...] = ()
    lots: Mapping[str, int] = field(default_factory=dict)
    """For each name given with `count=`, the last number that players know."""
    known_session: KnownSession | None = None
    """Only while the current game session is secret."""
    ended: bool = False
    """The campaign has had its ending, and no game session has taken it up again."""

    @property
    def for_players(self) -> "Stage":
        """What happens in the open during a secret game session counts with the last one that players know."""
        if (known := self.known_session) is None:
            return self
        return replace(
            self,
            session=known.number,
            in_session=known.in_session and self.in_session,
            session_title=known.title,
            session_date=known.date,
            known_session=None,
        )


@dataclass(frozen=True, kw_only=True)
class Lore:
    """Stands in place of a sheet for a person who needs no traits, a place, an item, a faction or a thread."""

    armour: int = 0
    holder: CharacterId | None = None
    resolved: bool = False
    clock: Clock | None = None
    gear: int = 0
    """The armour of the items that it holds, which counts once a person is given traits."""


class Shelf:
    """Lore, and those who have left. There may be thousands, so the state doesn't carry them: it looks them up.

    An action that involves one borrows it into the cast while its events are folded, and then puts it back. So rules,
    events, wording and secrecy treat lore and characters alike.
    """

    def __init__(
        self,
        stored: Callable[[CharacterId], Character[Any] | None] = lambda who: None,
        rows: Mapping[str, Mapping[CharacterId, Character[Any]]] | None = None,
    ) -> None:
        """`stored` gives each as they were where the fold began, and `rows` holds what it has changed since.

        They are spread over a hundred rows, so that a change copies one row and shares the others.
        """
        self._stored, self.rows = stored, rows or {}

    @property
    def changed(self) -> dict[CharacterId, Character[Any]]:
        return {who: subject for row in self.rows.values() for who, subject in row.items()}

    def get(self, who: CharacterId) -> Character[Any] | None:
        return self.rows.get(_row_of(who), {}).get(who) or self._stored(who)

    def holding(self, subjects: Iterable[Character[Any]]) -> "Shelf":
        rows = dict(self.rows)
        for subject in subjects:
            row = _row_of(subject.id)
            rows[row] = {**rows.get(row, {}), subject.id: subject}
        return Shelf(self._stored, rows)


def _row_of(who: CharacterId) -> str:
    """The last two digits of the action that made them."""
    return who.partition(".")[0][-2:]


@dataclass(frozen=True, kw_only=True)
class State(Generic[S, W]):
    world: W
    stage: Stage = field(default_factory=Stage)
    cast: Mapping[CharacterId, Character[S]] = field(default_factory=dict)

    shelf: Shelf = field(default=Shelf(), compare=False, repr=False)
    """Never stored, and always empty in the aggregate: it is how a fold of the story finds who is offstage."""

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @property
    def party(self) -> list[Character[S]]:
        return sorted((c for c in self.cast.values() if c.kind == "pc"), key=lambda c: c.colour_rank or 0)

    def sheet(self, who: CharacterId) -> S:
        return self.cast[who].sheet

    def with_stage(self, **changes: Any) -> Self:
        return replace(self, stage=replace(self.stage, **changes))

    def with_character(self, character: Character[S]) -> Self:
        return replace(self, cast={**self.cast, character.id: character})

    def with_sheet(self, who: CharacterId, sheet: S) -> Self:
        return self.with_character(replace(self.cast[who], sheet=sheet))

    def without(self, who: CharacterId) -> Self:
        return replace(self, cast={key: c for key, c in self.cast.items() if key != who})

    def borrowing(self, ids: Iterable[CharacterId]) -> Self:
        """With these in the cast, if they are on the shelf. An item brings its holder."""
        state = self
        for who in ids:
            if who not in state.cast and (subject := self.shelf.get(who)):
                state = state.with_character(subject)
                if subject.is_lore and subject.sheet.holder:
                    state = state.borrowing([subject.sheet.holder])
        return state

    def shelving(self, subjects: Sequence[Character[S]]) -> Self:
        """With nobody offstage left in the cast, and these on the shelf."""
        cast = {who: character for who, character in self.cast.items() if not character.offstage}
        return replace(self, cast=cast, shelf=self.shelf.holding(subjects) if subjects else self.shelf)

    def entering(self, character: Character[S], *, hidden: bool = False) -> Self:
        """Adds a character. Unless hidden, it gets the next colour rank after those of the characters whom players know."""
        last = max((c.colour_rank for c in self.cast.values() if c.colour_rank is not None), default=-1)
        return self.with_character(replace(character, colour_rank=None if hidden else last + 1))

    def revealing(self, who: CharacterId) -> Self:
        character = self.cast[who]
        return self.entering(character).counting(character.name) if character.hidden else self

    def counting(self, name: str) -> Self:
        """Notes that players have seen this name. After “Marin 3”, the next lot of that name starts at 4."""
        lot, _, number = normalise(name).rpartition(" ")
        if not (lot and number.isascii() and number.isdigit()) or int(number) <= self.stage.lots.get(lot, 0):
            return self
        return self.with_stage(lots={**self.stage.lots, lot: int(number)})

    def hidden_called(self, name: str) -> Character[S] | None:
        return next((c for c in self.cast.values() if c.hidden and compact(c.name) == compact(name)), None)

    def making_room(self, lot: str, number: int) -> Self:
        """Frees a numbered name: a hidden character who has it is given the next free number."""
        if (holder := self.hidden_called(f"{lot} {number}")) is None:
            return self
        later = free_number(lot, number, {compact(c.name) for c in self.cast.values()})
        return self.with_character(replace(holder, name=f"{lot} {later}"))

    def starting_fight(self, title: str = "", *, lasting: bool = False) -> Self:
        number = self.stage.fights + 1
        return self.ending_fight().with_stage(fights=number, fight=Fight(number=number, title=title, lasting=lasting))

    def ending_fight(self) -> Self:
        return self.with_stage(fight=None, rounds=self.stage.rounds + 1) if self.stage.fight else self

    def fighting(self) -> Self:
        """Opens a fight if none is open.

        Attacks call this in the fold, so that if the first attack is undone, the next one opens the fight.
        """
        if (fight := self.stage.fight) is None:
            return self.starting_fight()
        return self.with_stage(fight=replace(fight, paused=False)) if fight.paused else self


AnyState = State[Any, Any]
AnyCharacter = Character[Any]
