"""The parts of a `Game` that follow from its definition."""

from functools import partial
from typing import Any

from domain.game import Panel
from domain.games import gauge_buttons
from domain.games.engine import events, panel, terms
from domain.games.engine.profile import profile
from domain.games.engine.rules import Rules
from domain.story import gauges
from domain.text import Text, same


class _Labels(dict[str, Text]):
    """What was recorded under an earlier definition has a label too."""

    def __missing__(self, key: str) -> Text:
        return terms.BANDS.get(key) or terms.ATTACK_OUTCOMES.get(key) or terms.unlisted(key)


def figures(rules: Rules) -> dict[str, Text]:
    """The values of a sheet, by key."""
    return {**rules.traits, **({"defence": terms.DEFENCE} if rules.definition.fights else {})}


def parts(rules: Rules) -> dict[str, Any]:
    game = rules.definition
    blows = terms.ATTACK_OUTCOMES if game.fights else {}
    causes = {cause.key: same(cause.name) for gauge in game.gauges for cause in gauge.causes}
    return {
        "title": game.name,
        "definition": game,
        "rolls_under": game.under,
        "profile": partial(profile, rules),
        "is_out": lambda character: character.sheet.out,
        "struck": lambda event: event.character if type(event) is events.WoundDealt else None,
        "outcomes": _Labels({**rules.bands, **blows, **gauges.OUTCOMES}),
        "failures": frozenset([*(band.key for band in game.bands if band.fails), *list(blows)[:1]]),
        "causes": _Labels({**causes, "joker": terms.JOKER_CAUSE, **gauges.CAUSES}),
        "gauge_ends": {(one.gauge.key, at): same(name) for one in game.gauges for at, name in one.ends.items()},
        "panel": Panel(
            actors=panel.actors,
            at_hand=panel.at_hand,
            shortcuts=lambda state, who: (
                *gauge_buttons.shortcuts(state, who, rules.gauges),
                *panel.shortcuts(rules, state, who),
            ),
            warnings=lambda state, who: (),
            notices=partial(panel.notices, rules),
            favourites=("test", "attack", "note", "npc") if game.fights else ("test", "note", "npc"),
        ),
    }
