"""Tests and attacks."""

from collections.abc import Iterator
from typing import Any

from domain.games.robur.events import AttackRolled, HubrisShifted, TestRolled
from domain.games.robur.pool import Circumstances, Pool, pool_for
from domain.games.robur.sheet import HUBRIS, RoburState, RoburTurn, Someone, Trait
from domain.games.robur.wounds import require_standing, severity_for_margin, wound_on
from domain.model.event import Event
from domain.refusal import Refusal
from domain.text import Text

BEST_DICE = 12


def judge_test(total: int, difficulty: int | None) -> str:
    if difficulty is not None:
        # Ruling: against a difficulty there is no partial success.
        if total < difficulty:
            return "critical_failure" if total <= 5 else "failure"
        return "critical_success" if total >= 15 else "success"
    if total <= 5:
        return "critical_failure"
    if total <= 8:
        return "failure"
    if total <= 10:
        return "partial"
    if total <= 14:
        return "success"
    return "critical_success"


def roll_test(
    turn: RoburTurn, who: Someone, trait: Trait, dd: int | None = None, total: int | None = None, **options: Any
) -> Iterator[Event]:
    said = Circumstances(**options)
    roll = _roll(turn, who, trait, said, pool_for(who.sheet, trait, said), total)
    outcome = judge_test(roll["total"], dd)
    yield TestRolled(**roll, outcome=outcome, difficulty=dd)
    shines = said.technical or said.aerial or said.public
    if outcome == "critical_success" and shines and who.kind == "pc" and not turn.secret:
        yield HubrisShifted(character=who.id, requested=1, cause="brilliance")


def attack(
    turn: RoburTurn,
    who: Someone,
    target: Someone,
    trait: Trait,
    aim: Trait | None = None,
    total: int | None = None,
    **options: Any,
) -> Iterator[Event]:
    require_foe(who, target)
    said = Circumstances(**options)
    roll = _roll(turn, who, trait, said, pool_for(who.sheet, trait, said, target.sheet), total)
    defence = target.sheet.defence
    severity = severity_for_margin(roll["total"] - defence)
    yield AttackRolled(**roll, outcome=severity or "miss", target=target.id, defence=defence)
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
    turn: RoburTurn, who: Someone, trait: Trait, said: Circumstances, pool: Pool, total: int | None
) -> dict[str, Any]:
    """The fields that tests and attacks share. A `total` stands for a roll whose faces no one wrote down."""
    turn.require_session()
    require_standing(who)
    throw = turn.dice.throw(pool.count, pool.why) if total is None else None
    kept = throw.kept(pool.keep) if throw else ()
    return {
        "character": who.id,
        "faces": throw.faces if throw else (),
        "kept": kept,
        "keep": pool.keep,
        "typed": throw.typed if throw else True,
        "total": sum(kept) + who.sheet.trait(trait) + said.bonus if total is None else total,
        "trait": trait,
        "trait_value": who.sheet.trait(trait),
        "bonus": said.bonus,
        "edges": pool.edges,
        "open": not turn.secret,
        "spends_disadvantage": not turn.asked_secret,
    }


def out_of_reach(turn: RoburTurn, who: Someone, target: Someone, trait: Trait, bonus: int = 0, **_: Any) -> Text | None:
    best = BEST_DICE + who.sheet.trait(trait) + bonus
    if best >= target.sheet.defence:
        return None
    return Text(
        "{name} can’t hit {target}: {best} at best, against Défense {defence}, and no Avantage changes that. "
        "It takes Défense down to {best}, or a further bonus of +{gap}.",
        "{name} ne peut pas toucher {target} : {best} au mieux, contre Défense {defence}, et aucun Avantage n’y "
        "change rien. Il faut une Défense abaissée à {best}, ou un bonus supplémentaire de +{gap}.",
    )(name=who.name, target=target.name, best=best, defence=target.sheet.defence, gap=target.sheet.defence - best)


def toward_nemesis(turn: RoburTurn, who: Someone, **options: Any) -> Text | None:
    if who.sheet.hubris == 7 and not turn.secret and options.keys() & {"technical", "aerial", "public"}:
        warning = Text("A critical success takes {name} to Hubris 8.", "Un succès critique porte {name} à 8 de Hubris.")
        return warning(name=who.name)
    return None


def someone_is_nemesis(state: RoburState) -> bool:
    return any(one.sheet.nemesis and not one.benched for one in state.cast.values())


def someone_is_near_nemesis(state: RoburState) -> bool:
    """At Hubris 8, or one brilliant success from it."""
    return any((pc.sheet.hubris or 0) >= HUBRIS.high - 1 and not pc.benched for pc in state.party)
