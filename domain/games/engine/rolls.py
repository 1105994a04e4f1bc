"""Tests and attacks."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from domain.games.engine import terms
from domain.games.engine.pool import Pool
from domain.games.engine.rules import Rules, Said
from domain.games.engine.sheet import EngineTurn, Someone, Trait
from domain.games.engine.wounds import require_standing, severity_for_margin, wound_on
from domain.model.definition import Band, Definition
from domain.model.dice import Handful
from domain.model.event import Event
from domain.refusal import Refusal
from domain.text import Text

_pool = lru_cache(maxsize=256)(Pool)


def _band_for(game: Definition, result: int, difficulty: int | None = None) -> Band:
    """Ruling: a difficulty decides between failure and success, and against one there is no partial success."""
    band = next(band for band in game.bands if band.up_to is None or result <= band.up_to)
    if difficulty is None:
        return band
    failing, passing = sides_of_a_difficulty(game)
    if result < difficulty:
        return band if band in failing else failing[-1]
    return band if band in passing else passing[0]


def sides_of_a_difficulty(game: Definition) -> tuple[list[Band], list[Band]]:
    passing = [band for band in game.bands if not band.fails and terms.book_band(band.name) != "partial"]
    return [band for band in game.bands if band.fails], passing


def roll_test(
    rules: Rules, turn: EngineTurn, who: Someone, trait: Trait, dd: int | None = None, **said: Any
) -> Iterator[Event]:
    roll = _roll(rules, turn, who, trait, said)
    result = roll["trait_value"] + roll["bonus"] - roll["total"] if rules.definition.under else roll["total"]
    outcome = _band_for(rules.definition, result, dd).key
    yield rules.test_rolled(**roll, outcome=outcome, difficulty=dd)
    yield from rules.after_test(turn, who, outcome, said)


def attack(
    rules: Rules, turn: EngineTurn, who: Someone, target: Someone, trait: Trait, aim: Trait | None = None, **said: Any
) -> Iterator[Event]:
    require_foe(who, target)
    roll = _roll(rules, turn, who, trait, said, target)
    defence = target.sheet.defence
    severity = severity_for_margin(roll["total"] - defence)
    yield rules.attack_rolled(**roll, outcome=severity or "miss", target=target.id, defence=defence)
    if severity:
        yield wound_on(turn, target, aim or trait, severity)


def require_foe(who: Someone, target: Someone) -> None:
    if target.id == who.id:
        raise Refusal(
            Text(
                "{name} is both attacker and target. Name another target.",
                "{name} est à la fois l’attaquant et la cible. Nommez une autre cible.",
            )(name=who.name)
        )
    require_standing(target)


def _roll(
    rules: Rules, turn: EngineTurn, who: Someone, trait: Trait, said: Said, target: Someone | None = None
) -> dict[str, Any]:
    """The fields that tests and attacks share. A `total` that is said stands for a roll whose faces no one wrote down."""
    turn.require_session()
    require_standing(who)
    game, value, bonus = rules.definition, who.sheet.trait(trait), said.get("bonus", 0)
    pool = _pool(Handful(game.dice, game.sides), game.under, tuple(rules.edges(who, trait, said, target)))
    throw = None if "total" in said else turn.dice.throw(pool.handful, pool.why)
    kept = pool.handful.kept(throw.faces) if throw else ()
    return {
        "character": who.id,
        "faces": throw.faces if throw else (),
        "kept": kept,
        "keep": pool.handful.keep,
        "typed": throw.typed if throw else True,
        "total": said.get("total", sum(kept) if game.under else sum(kept) + value + bonus),
        "trait": trait,
        "trait_value": value,
        "bonus": bonus,
        "edges": tuple(edge.key for edge in pool.edges),
        "open": not turn.secret,
        "spends_disadvantage": not turn.asked_secret,
    }


def out_of_reach(
    rules: Rules, turn: EngineTurn, who: Someone, target: Someone, trait: Trait, bonus: int = 0, **_: Any
) -> Text | None:
    best = rules.definition.dice * rules.definition.sides + who.sheet.trait(trait) + bonus
    if best >= target.sheet.defence:
        return None
    return Text(
        "{name} can’t hit {target}: {best} at best, against Défense {defence}, and no Avantage changes that. "
        "It takes Défense down to {best}, or a further bonus of +{gap}.",
        "{name} ne peut pas toucher {target} : {best} au mieux, contre Défense {defence}, et aucun Avantage n’y "
        "change rien. Il faut une Défense abaissée à {best}, ou un bonus supplémentaire de +{gap}.",
    )(name=who.name, target=target.name, best=best, defence=target.sheet.defence, gap=target.sheet.defence - best)
