"""A game that is only a definition: one of Robur's sisters, or a GM's own."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial

from domain.game import Game
from domain.games.defined import changing, events, gauges
from domain.games.defined.events import DefinedState, World
from domain.games.defined.rules import WIDEST, DefinedRules
from domain.games.engine import assembly
from domain.games.engine.events import JokerSpent
from domain.games.engine.sheet import Sheet
from domain.games.engine.verbs import verbs
from domain.games.engine.wording import wording
from domain.model.definition import Definition
from domain.model.state import Stage
from domain.notation.verb import Verb
from domain.story import offers
from domain.story.gauges import GaugeShifted
from domain.story.verbs import shared_verbs
from domain.text import Text


@dataclass(frozen=True, kw_only=True, eq=False)
class DefinedGame(Game[Sheet, World]):
    def at(self, state: DefinedState) -> "DefinedGame":
        now = state.world.definition
        if now is self.definition or now == self.definition:
            return self
        return defined_game(self.key, self.credit, self.start.world.definition, now)


@lru_cache(maxsize=64)
def defined_game(key: str, credit: Text, first: Definition, now: Definition) -> DefinedGame:
    """The game of a campaign that began with one definition, and now has another or the same."""
    rules = DefinedRules(now)
    parts, sentences = assembly.parts(rules), wording(rules, events.EVENTS)
    parts["profile"] = partial(gauges.profile, rules)
    parts["panel"] = replace(parts["panel"], warnings=partial(gauges.warnings, rules))
    sentences.of(GaugeShifted, players=True)(partial(gauges.moved, rules))
    sentences.of(events.DefinitionChanged, players=True)(changing.told)
    sentences.of(events.SheetFitted, players=True)(lambda event, sight: [])
    stakes = offers.on_first_gauge(now.gauges[0].causes if now.gauges else ())
    shared = shared_verbs(assembly.figures(rules), now.gauges, has_fights=bool(now.fights))
    return DefinedGame(
        **parts,
        key=key,
        credit=credit,
        state_type=DefinedState,
        start=DefinedState(world=World(definition=first), stage=Stage(gauges=tuple(g.gauge for g in first.gauges))),
        verbs=(
            *verbs(rules),
            changing.VERB,
            *offers.verbs(stakes),
            *(changing.returning(verb) if verb.key == "return" else verb for verb in shared),
        ),
        other_verbs=_every_verb(),
        events=events.EVENTS,
        character_restated=events.CharacterRestated,
        world_restated=events.WorldRestated,
        wording=sentences,
        stakes=stakes,
        highlights={JokerSpent: "joker"},
    )


@cache
def _every_verb() -> tuple[Verb, ...]:
    return (*verbs(WIDEST), *shared_verbs({}, (), has_fights=True))
