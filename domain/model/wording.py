"""How events are put into words, and which of them players may read."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from domain.model.clauses import Clause, Part
from domain.model.event import Event, Rolled
from domain.model.state import AnyCharacter, CharacterId, S, State, W
from domain.text import NOTHING, Text, joined, same

Audience = Literal["gm", "player"]
AUDIENCES: tuple[Audience, ...] = ("gm", "player")
E = TypeVar("E", bound=Event)
Told = Part | list[Part]
_AGREEING = re.compile(r"\[([^|\]]*)\|([^\]]*)\]")
_WHO, _WHICH = Text("who", "qui"), Text("which", "qui")


@cache
def _agreed(deed: Text) -> tuple[Text, Text]:
    """The singular and the plural."""
    return Text(*(_AGREEING.sub(r"\1", words) for words in deed)), Text(
        *(_AGREEING.sub(r"\2", words) for words in deed)
    )


class Sight(NamedTuple, Generic[S, W]):
    """What a sentence is worded from: the state around one event, and what its audience may know."""

    before: State[S, W]
    after: State[S, W]
    knows_numbers: Callable[[AnyCharacter], bool]
    has_met: Callable[[AnyCharacter], bool]
    names: Mapping[CharacterId, str]
    """To use instead of those that the characters bore at the time."""
    action: Sequence[Event] = ()
    """All that this audience is told of the event's action."""

    def character(self, who: CharacterId) -> AnyCharacter:
        return self.after.cast.get(who) or self.before.cast[who]

    def name(self, who: CharacterId) -> str:
        return self.names.get(who) or self.character(who).name

    def knows(self, who: CharacterId) -> bool:
        """Whether the sentence may give this character's numbers."""
        return self.knows_numbers(self.character(who))

    def knows_aim(self, event: Rolled) -> bool:
        """Whether this audience may see the number that a roll was made against."""
        return all(map(self.knows, event.aim().against_owners or (event.character,)))

    def total(self, event: Rolled) -> Text:
        """A roll's total, unless this audience sees its dice, which show it."""
        return NOTHING if event.faces and self.knows(event.character) else same(f"total {event.total}")

    def clause(
        self, who: CharacterId, deed: Text, *numbers: Text, target: CharacterId | None = None, **fields: object
    ) -> Clause:
        """What someone does, without their name, such as `[is|are] healed`: singular or plural. It may end on `{target}`."""
        (one, several), fields["target"] = _agreed(deed), self.name(target) if target else ""
        does = one(**fields)
        return Clause(
            who=who,
            name=self.name(who),
            pronoun=_WHO if self.character(who).kind in ("pc", "npc", "person") else _WHICH,
            does=does,
            do=does if several == one else several(**fields),
            numbers=joined(numbers),
            target=target,
        )


AnySight = Sight[Any, Any]


class Wording:
    """A sentence or clauses for each type of event. A type discloses nothing to players until it is listed here with `players=True`."""

    def __init__(self, base: "Wording | None" = None) -> None:
        self.sentences: dict[type[Event], tuple[Callable[[Any, AnySight], Told], bool]] = {}
        if base:
            self.sentences.update(base.sentences)

    def of(
        self, kind: type[E], *, players: bool
    ) -> Callable[[Callable[[E, AnySight], Told]], Callable[[E, AnySight], Told]]:
        def register(sentence: Callable[[E, AnySight], Told]) -> Callable[[E, AnySight], Told]:
            self.sentences[kind] = sentence, players
            return sentence

        return register

    def is_for_players(self, event: Event) -> bool:
        return type(event) in self.sentences and self.sentences[type(event)][1]

    def parts(self, event: Event, sight: AnySight) -> list[Part]:
        told = self.sentences[type(event)][0](event, sight)
        return told if isinstance(told, list) else [told]
