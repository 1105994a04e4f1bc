"""A PC who shows what a definition does before any campaign plays it. The game's own rules make and judge them."""

from collections.abc import Mapping
from typing import NamedTuple

from domain import limits
from domain.analysis.odds import Odds, odds
from domain.deciding.decide import prepare
from domain.game import AnyGame
from domain.model.action import Command, Value
from domain.model.definition import Definition
from domain.model.dice import Dice
from domain.model.sheet_view import SheetView
from domain.secrets import disclosure


class SampleSheet(NamedTuple):
    sheet: SheetView
    odds: Mapping[str, Odds]
    """Of a plain test, by the trait's name and score."""
    attacks: Mapping[str, Odds]
    """Likewise, of an attack on someone with the same sheet. Empty without fights."""


def usual_score(game: Definition) -> int:
    """A good trait, for these dice."""
    highest = game.dice * game.sides
    return min(limits.TRAIT, highest * 3 // 5) if game.under else 4 if game.fights else max(1, highest // 5)


def sample_sheet(game: AnyGame, name: str, best: int) -> SampleSheet:
    """The first trait has the `best` score. The next three have less and less, and so on."""
    definition, step = game.definition, max(1, best // 6)
    assert definition
    scores = {key: max(-limits.NUMBER, best - at % 4 * step) for at, key in enumerate(definition.trait_keys)}
    introduce, state = game.verb["pc"], game.start
    for number, called in enumerate((name, f"{name} bis"), 1):
        turn, arguments = prepare(introduce, state, Command("pc", {"name": called, **scores}), number, Dice())
        for event in introduce.rule(turn, **arguments):
            state = event.apply(state)
    (who, sheet), (equal, _) = disclosure.sheets(game, state, "gm").items()

    def by_trait(verb: str, **others: Value) -> dict[str, Odds]:
        return {
            f"{trait} {score}": odds(game, state, Command(verb, {"who": who, "trait": key, **others}))
            for trait, (key, score) in zip(definition.traits, scores.items(), strict=True)
        }

    return SampleSheet(sheet, by_trait("test"), by_trait("attack", target=equal) if game.has_fights else {})
