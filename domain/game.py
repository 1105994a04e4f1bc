"""What a game gives the core. Nothing outside a game's folder asks which game it is."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple

from domain.model.action import Command
from domain.model.definition import Definition
from domain.model.event import CharacterRestated, Event, WorldRestated
from domain.model.sheet_view import Profile
from domain.model.state import Character, CharacterId, Gauge, S, State, W
from domain.model.wording import Wording
from domain.notation.verb import CATEGORIES, Category, Verb
from domain.refusal import Refusal
from domain.story.offers import Stakes
from domain.story.ties import TEMPTATION, Lure
from domain.text import NOTHING, Text

Reason = Literal["starred", "fate", "rescue", "threshold", "joker", "turning_point", "fall", "power", "unlikely"]
"""Why an action is a highlight."""

_OTHER_RULES = Text(
    "The game’s definition at that point has no such action, trait or cause.",
    "La définition du jeu à ce moment-là ne connaît pas cette action, ce trait ou cette cause.",
)


class Shortcut(NamedTuple):
    """A one-click action on a character's card. `caution` says beforehand what it would bring about."""

    label: Text
    command: Command
    caution: Text = NOTHING
    asks: bool = False
    """Whether it opens the verb's form, to ask for what the command leaves out."""
    urgent: Text = NOTHING
    """Tells the character's player why it can't wait."""
    menu: Text = NOTHING
    """The button of the GM's card that holds it. Without one, it is among the card's rare actions."""
    pressing: bool = False
    """Whether the GM's card shows it outright, since the story is waiting for it."""


@dataclass(frozen=True, kw_only=True)
class Panel(Generic[S, W]):
    """A game's own part of the dashboard."""

    shortcuts: Callable[[State[S, W], Character[S]], Iterable[Shortcut]]
    warnings: Callable[[State[S, W], Character[S]], Iterable[Text]]
    """About a PC's gauges. Players read these too."""
    notices: Callable[[State[S, W]], Iterable[Text]]
    """What the table must keep in mind, such as a house rule. Players read these too."""
    favourites: tuple[str, ...]
    """The verbs of most use during play, the commonest first."""
    actors: Callable[[Command], Iterable[str]]
    """The arguments of a command that name who has taken their turn by it."""
    at_hand: Callable[[Character[S]], Text] = lambda character: NOTHING
    """What the GM looks for on a card before a roll."""
    applause: Callable[[Character[S]], Shortcut | None] = lambda pc: None
    """What another player may ask the GM to grant this PC."""
    remembered: Callable[[State[S, W], str], Mapping[str, int | str]] = lambda state, verb: {}
    """The present values with which a verb's form opens."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[S, W]):
    key: str
    title: str
    credit: Text
    state_type: type[State[S, W]]
    start: State[S, W]
    """As a campaign starts."""
    verbs: tuple[Verb, ...]
    """Its own, with those that all games share."""
    other_verbs: tuple[Verb, ...] = ()
    """Those that it may have had under another definition."""
    events: tuple[type[Event], ...]
    character_restated: type[CharacterRestated[S]]
    world_restated: type[WorldRestated[W]]
    profile: Callable[[State[S, W], Character[S]], Profile]
    is_out: Callable[[Character[S]], bool]
    struck: Callable[[Event], CharacterId | None]
    """Who is wounded by this event. Its sentence must tell players as much, even of a secret sheet."""
    wording: Wording
    outcomes: Mapping[str, Text]
    causes: Mapping[str, Text]
    gauges: tuple[Gauge, ...] = ()
    """Those that its sheets hold. Their values are in the profile. Any others are in the stage."""
    gauge_ends: Mapping[tuple[str, int], Text]
    """What it is called to stand at the end of a gauge."""
    stakes: Stakes
    """How the answer to an offer moves its first gauge."""
    lure: Lure = TEMPTATION
    highlights: Mapping[type[Event], Reason]
    """Its own events that are worth seeing again. Gauges, falls and unlikely rolls are found without it."""
    panel: Panel[S, W]
    rolls_under: bool = False
    """Whether a low total is the lucky one."""
    failures: frozenset[str]
    """The outcomes that are bad for whoever rolled."""
    emblem: Literal["balloon", "die"] = "die"
    """What is drawn beside its campaigns' titles."""
    definition: Definition | None = None
    """The game as data, if the engine plays it."""

    def __deepcopy__(self, memo: object) -> "Game[S, W]":
        return self

    def at(self, state: State[S, W]) -> "Game[S, W]":
        """The rules in force in this state. They differ only where the GM has changed the game's definition."""
        return self

    @property
    def can_change(self) -> bool:
        return bool(self.other_verbs)

    @property
    def has_fights(self) -> bool:
        return "fight" in self.verb

    @property
    def own_gauges(self) -> tuple[Gauge, ...]:
        """Those of its rules, without any that a campaign has added."""
        return self.gauges or tuple(one.gauge for one in (self.definition.gauges if self.definition else ()))

    @cached_property
    def categories(self) -> Mapping[Category, Text]:
        """The kinds of action that it has, named for what they hold in this game."""
        named, held = dict(CATEGORIES), {"correction", *(verb.category for verb in self.verbs)}
        if not self.has_fights:
            named["story"] = Text("Sessions and scenes", "Séances et scènes")
        if "joker" not in self.verb:
            named["joker"] = Text("Talents", "Talents") if "talent" in self.verb else Text("Powers", "Pouvoirs")
        return {category: label for category, label in named.items() if category in held}

    def verb_for(self, command: Command) -> Verb:
        """Refuses a command that was written under another definition, and means nothing under this one."""
        verb = self.verb.get(command.verb)
        if verb is None or (self.definition and not verb.takes(command.arguments)):
            raise Refusal(_OTHER_RULES)
        return verb

    @cached_property
    def verb(self) -> Mapping[str, Verb]:
        return {verb.key: verb for verb in self.verbs}

    @cached_property
    def past_verb(self) -> Mapping[str, Verb]:
        """The word and the kind of any recorded action's verb. For its arguments, ask the game `at` its state."""
        return {**self.verb, **{verb.key: verb for verb in self.other_verbs if verb.key not in self.verb}}


AnyGame = Game[Any, Any]
