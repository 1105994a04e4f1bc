"""The engine's rules for a game that is only a definition, and the names that it can't use."""

from functools import cache
from typing import Any

from domain.games.defined import events
from domain.games.engine import terms
from domain.games.engine.rules import Rules
from domain.games.engine.sheet import Sheet
from domain.games.engine.the_line import game_of_the_line
from domain.games.engine.verbs import verbs
from domain.model.definition import DefinedGauge, Definition, Faulty, Joker, key_of
from domain.notation.params import Flag
from domain.story import gauges, lore_verbs
from domain.text import Text, quoted

_TAKEN = Text(
    "Hubris already uses the word {name} there. Choose another name.",
    "Hubris emploie déjà le mot {name} à cet endroit. Choisissez un autre nom.",
)
_FORM_FIELDS = {"verb", "note", "roll", "seed", "corrects", "keep"}


class DefinedRules(Rules):
    introduced = events.CharacterIntroduced

    def sheet(self, **values: Any) -> Sheet:
        return Sheet(**values)

    def test_rolled(self, **facts: Any) -> events.TestRolled:
        return events.TestRolled(**facts, **self._of(facts["trait"]), under=self.definition.under)

    def attack_rolled(self, **facts: Any) -> events.AttackRolled:
        return events.AttackRolled(**facts, **self._of(facts["trait"]))

    def _of(self, trait: str) -> dict[str, Any]:
        return {"die": self.definition.sides, "trait_name": self.traits[trait].en}


WIDEST = DefinedRules(game_of_the_line("Any", DefinedGauge(gauge=gauges.PRESETS["hyde"]), Joker()))
"""It has every verb that a definition can give."""


def check_names(game: Definition) -> None:
    """Refuses a name that a line or a sheet would take for something else."""
    guard = {"defence", "defense"} if game.fights else set()
    blows = terms.SEVERITIES.keys() if game.fights else ()
    named = [
        *(("traits", name, _words_of_lines() | guard) for name in game.traits),
        *((f"band[{n}].name", band.name, {*blows, *gauges.OUTCOMES}) for n, band in enumerate(game.bands, 1)),
    ]
    for n, one in enumerate(game.gauges, 1):
        named.append((f"gauge[{n}].name", one.gauge.name, guard))
        named += [(f"gauge[{n}].causes", cause.name, {"joker", "secret", *gauges.CAUSES}) for cause in one.causes]
    for key, name, taken in named:
        if key_of(name) in taken:
            raise Faulty(key, _TAKEN(name=quoted(name)))


@cache
def _words_of_lines() -> frozenset[str]:
    """Those that can stand beside a trait: any argument of a sheet, and the flags of a roll."""
    params = (
        param
        for verb in (*verbs(WIDEST), lore_verbs.REVISE)
        for param in verb.accepted.values()
        if verb.word.en in ("pc", "npc", "sheet") or (verb.category == "roll" and isinstance(param, Flag))
    )
    words = (word for param in params if param.key not in WIDEST.traits for word in (param.key, *param.spellings))
    return frozenset([*words, *_FORM_FIELDS])
