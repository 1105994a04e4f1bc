"""An encounter's odds before it is played: each PC's exact chance to hit each foe, judged by the game's own attack."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from domain.analysis.odds import odds
from domain.deciding.decide import decide
from domain.game import AnyGame
from domain.model.action import Command, Value
from domain.model.dice import Dice
from domain.model.event import Rolled
from domain.model.sheet_view import Figure
from domain.model.state import AnyCharacter, AnyState, CharacterId
from domain.notation import groups
from domain.notation.params import Choice, Number
from domain.notation.verb import TARGET, WHO
from domain.refusal import Refusal
from domain.secrets import disclosure
from domain.text import Text

_ATTACK, _ADVANTAGE = "attack", "adv"


@dataclass(frozen=True, kw_only=True)
class Chance:
    """A PC's best attack on a foe."""

    trait: Text
    plain: Fraction
    with_advantage: Fraction | None
    """None in a game that has no Avantage."""
    in_reach_at: int | None
    """For a foe whom no roll can hit: the guard at which the best roll would."""


@dataclass(frozen=True, kw_only=True)
class Foe:
    name: str
    count: int
    """Those of a lot who are alike count once."""
    guard: Figure | None
    """What an attack is rolled against, in a game where that is the foe's."""
    chances: tuple[Chance | None, ...]
    """In the order of the party. None where the rules allow no attack."""


@dataclass(frozen=True)
class Encounter:
    party: tuple[AnyCharacter, ...]
    foes: tuple[Foe, ...]


def encounter(game: AnyGame, state: AnyState, foes: Collection[CharacterId]) -> Encounter | None:
    """For the GM alone. Of `foes`, only NPCs count, and on either side only those who stand at the table."""
    state = state.with_stage(in_session=True)
    standing = [one for one in state.cast.values() if not (one.offstage or one.benched or game.is_out(one))]
    party = tuple(pc for pc in state.party if pc in standing)
    facing = [one for one in standing if one.kind == "npc" and one.id in foes]
    if not (party and facing and _ATTACK in game.verb):
        return None
    return Encounter(party, tuple(_foe(game, state, party, *alike) for alike in _alike(facing)))


def _alike(foes: list[AnyCharacter]) -> list[tuple[str, list[AnyCharacter]]]:
    """Each foe under their name, and those of a lot who have the same sheet under the lot's."""
    lots = {member.id: lot for lot, members in groups.of(foes).items() for member in members}
    found: list[tuple[str, list[AnyCharacter]]] = []
    for foe in foes:
        lot = lots.get(foe.id, foe.name)
        if same := next((some for name, some in found if name == lot and some[0].sheet == foe.sheet), None):
            same.append(foe)
        else:
            found.append((lot, [foe]))
    return [(lot if len(some) > 1 else some[0].name, some) for lot, some in found]


def _foe(game: AnyGame, state: AnyState, party: tuple[AnyCharacter, ...], name: str, alike: list[AnyCharacter]) -> Foe:
    foe = alike[0]
    best = [_best_attack(game, state, pc, foe) for pc in party]
    against_foe = any(attack and foe.id in attack[1].aim().against_owners for attack in best)
    return Foe(
        name=name,
        count=len(alike),
        guard=disclosure.sheet(game, state, foe, "gm").guard if against_foe else None,
        chances=tuple(attack and _chance(game, state, *attack, against_foe=against_foe) for attack in best),
    )


def _attacks(game: AnyGame, pc: AnyCharacter, foe: AnyCharacter) -> Iterator[Command]:
    """One for each choice that the verb demands, such as a trait. A number that it demands, such as damage, is 1."""
    required = [param for param in game.verb[_ATTACK].params if param.required]
    choices = {param.key: param.options for param in required if isinstance(param, Choice)}
    given: dict[str, Value] = {param.key: 1 for param in required if isinstance(param, Number)}
    for chosen in product(*choices.values()):
        yield Command(_ATTACK, {WHO.key: pc.id, TARGET.key: foe.id, **given, **dict(zip(choices, chosen, strict=True))})


def _best_attack(game: AnyGame, state: AnyState, pc: AnyCharacter, foe: AnyCharacter) -> tuple[Command, Rolled] | None:
    """The attack that can go highest, with its roll on the luckiest dice."""
    luckiest = Dice(roller=lambda sides: 1 if game.rolls_under else sides)
    tried = []
    for command in _attacks(game, pc, foe):
        with suppress(Refusal):
            events = decide(game, state, command, 0, luckiest).events
            tried.append((command, next(event for event in events if isinstance(event, Rolled))))
    return max(tried, key=lambda attack: attack[1].total, default=None)


def _chance(game: AnyGame, state: AnyState, command: Command, luckiest: Rolled, *, against_foe: bool) -> Chance:
    verb = game.verb[_ATTACK]

    def to_hit(**more: Value) -> Fraction:
        """Any outcome but the worst is a hit."""
        return (
            1 - odds(game, state, replace(command, arguments={**command.arguments, **more})).chances[verb.outcomes[0]]
        )

    plain = to_hit()
    return Chance(
        trait=luckiest.aim().trait,
        plain=plain,
        with_advantage=to_hit(**{_ADVANTAGE: True}) if _ADVANTAGE in verb.accepted else None,
        in_reach_at=luckiest.total if against_foe and not plain else None,
    )
