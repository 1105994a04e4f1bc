"""What the engine asks about the game that it plays."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from domain import limits
from domain.games import gauge_buttons
from domain.games.engine import terms
from domain.games.engine.events import AttackRolled, TestRolled
from domain.games.engine.pool import ADVANTAGE, DISADVANTAGE, GRAVE_WOUND, TWO_ADVANTAGES, Edge
from domain.games.engine.sheet import Trait
from domain.model.definition import DefinedGauge, Definition
from domain.model.event import Event, Introduced
from domain.model.state import AnyCharacter
from domain.notation.params import Param
from domain.notation.verb import Turn
from domain.story import gauges
from domain.text import NOTHING, Text, same

Said = Mapping[str, Any]
"""What the GM declares of a roll, such as Avantage or a bonus, by the key of its argument."""
THE_LINES_TRAITS = ("mental", "physique", "social")
"""Those of JDR Express's line of games: see `the_line.py`."""


class Rules:
    """A definition, and the few points at which a game written in code can add to it by overriding a method."""

    introduced: type[Introduced[Any]]
    of_a_pc: tuple[Param, ...] = ()
    """More that a new PC is given, which goes on their sheet."""
    scores = range(-limits.NUMBER, limits.TRAIT + 1)
    """What a trait can be."""

    def __init__(self, definition: Definition) -> None:
        self.definition = definition

    @cached_property
    def traits(self) -> Mapping[Trait, Text]:
        return dict(zip(self.definition.trait_keys, map(same, self.definition.traits), strict=True))

    @cached_property
    def gauges(self) -> Mapping[str, DefinedGauge]:
        return {one.gauge.key: one for one in self.definition.gauges}

    @cached_property
    def bands(self) -> Mapping[str, Text]:
        """Their labels, the worst first."""
        return {b.key: terms.BANDS.get(terms.book_band(b.name) or "") or same(b.name) for b in self.definition.bands}

    @property
    def house_rules(self) -> Mapping[str, Text]:
        applies = {"joker": self.definition.joker, "zero_trait_out": self.definition.fights}
        return {rule: label for rule, label in terms.HOUSE_RULES.items() if applies[rule]}

    @property
    def has_ranks(self) -> bool:
        """The book's grid of foes is in Mental, Physique and Social."""
        return bool(self.definition.fights) and self.definition.trait_keys == THE_LINES_TRAITS

    def label(self, trait: Trait) -> Text:
        """Someone who was away when the definition changed may have a trait that it has lost."""
        return self.traits.get(trait) or terms.unlisted(trait)

    def sheet(self, **values: Any) -> Any:
        raise NotImplementedError

    def test_rolled(self, **facts: Any) -> TestRolled:
        raise NotImplementedError

    def attack_rolled(self, **facts: Any) -> AttackRolled:
        raise NotImplementedError

    def check_pc(self, turn: Turn[Any, Any], given: Mapping[str, Any]) -> None:
        """May refuse a new PC."""

    def circumstances(self, *, attacking: bool) -> tuple[Param, ...]:
        """More that the GM can declare of a roll."""
        return ()

    def edges(self, who: AnyCharacter, trait: Trait, said: Said, target: AnyCharacter | None) -> list[Edge]:
        declared = [edge for edge in (ADVANTAGE, TWO_ADVANTAGES, DISADVANTAGE) if edge.key in said]
        return [*declared, GRAVE_WOUND] if who.sheet.disadvantaged else declared

    def after_test(self, turn: Turn[Any, Any], who: AnyCharacter, outcome: str, said: Said) -> Iterable[Event]:
        return ()

    def before_test(self, turn: Turn[Any, Any], /, who: AnyCharacter, **said: Any) -> Text | None:
        """What the GM should know before the dice are thrown."""
        return None

    def glory(self, who: AnyCharacter) -> Iterator[Event]:
        """What a Joker spent for glory does to its owner."""
        for gauge, by in self.definition.glory:
            yield gauges.GaugeShifted(character=who.id, gauge=gauge.key, by=by, cause="joker")

    def glory_caution(self, who: AnyCharacter) -> Text:
        """The end of a gauge that glory would bring them to."""
        cautions = (
            gauge_buttons.caution(self.gauges[gauge.key], gauges.value(who, gauge), by)
            for gauge, by in self.definition.glory
        )
        return next((caution for caution in cautions if caution.en), NOTHING)
