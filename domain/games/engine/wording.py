"""The sentences for the engine's events. A roll's target number is told only to an audience that may know it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from domain.games.engine import events, terms
from domain.games.engine.panel import house_rule_told
from domain.games.engine.rules import Rules
from domain.games.engine.sheet import Sheet
from domain.games.engine.wounds import cancellable
from domain.model.clauses import Clause, Part
from domain.model.event import Event, Introduced
from domain.model.state import CharacterId
from domain.model.wording import AnySight, Told, Wording
from domain.story.wording import SHARED, introduced
from domain.text import NOTHING, Text, joined, normalise, same

_TESTS = {
    "critical_failure": Text("suffer[s|] a critical failure in {trait}", "essuie[|nt] un échec critique en {trait}"),
    "failure": Text("fail[s|] {test}", "rate[|nt] {test}"),
    "partial": Text("score[s|] a partial success in {trait}", "[obtient|obtiennent] un succès partiel en {trait}"),
    "success": Text("pass[es|] {test}", "[réussit|réussissent] {test}"),
    "critical_success": Text(
        "score[s|] a critical success in {trait}", "[obtient|obtiennent] un succès critique en {trait}"
    ),
}
_OTHER_TEST = Text("test[s|] {trait} ({band})", "[fait|font] un test de {trait} ({band})")
_MANNERS = {
    "mental": Text("a Mental attack", "une attaque mentale"),
    "physique": Text("a Physique attack", "une attaque physique"),
    "social": Text("a Social attack", "une attaque sociale"),
}
_REVISED = Text("[has|have] a revised sheet", "[voit sa fiche revue|voient leurs fiches revues]")


def wording(rules: Rules, kinds: tuple[type[Event], ...]) -> Wording:
    """For those of a game's events that are, or derive from, the engine's. Players read them all."""
    told = Wording(SHARED)
    for kind in kinds:
        if sentence := next((_SENTENCES[base] for base in kind.__mro__ if base in _SENTENCES), None):
            told.of(kind, players=True)(partial(sentence, rules))
    return told


def values(rules: Rules, sheet: Sheet) -> dict[str, int]:
    """By name. These nouns are the same in both languages."""
    traits = {rules.label(trait).en: sheet.trait(trait) for trait in sheet.base}
    return traits | {terms.DEFENCE.en: sheet.defence} if rules.definition.fights else traits


def entrance(event: Introduced[Any], numbers: dict[str, int], sight: AnySight) -> Clause:
    return introduced(event, same(", ".join(f"{name} {value}" for name, value in numbers.items())), sight)


def _effects(rules: Rules, who: CharacterId, sight: AnySight) -> Text:
    """What changed on a sheet."""
    if not sight.knows(who):
        return NOTHING
    before, after = values(rules, sight.before.sheet(who)), values(rules, sight.after.sheet(who))
    changed = ((name, before.get(name, 0), value) for name, value in after.items())
    return same(", ".join(f"{name} {was} → {value}" for name, was, value in changed if value != was))


def _introduced(rules: Rules, event: Introduced[Sheet], sight: AnySight) -> Clause:
    return entrance(event, values(rules, event.sheet), sight)


def _revised(rules: Rules, event: events.SheetRevised, sight: AnySight) -> Clause:
    return sight.clause(event.character, _REVISED, _effects(rules, event.character, sight))


def _tested(rules: Rules, event: events.TestRolled, sight: AnySight) -> Clause:
    aim = event.aim()
    shown = aim.against is not None and sight.knows_aim(event)
    against = joined([aim.against_label, str(aim.against)], " ") if shown else NOTHING
    deed = _TESTS.get(terms.book_band(event.outcome) or "", _OTHER_TEST)
    band = rules.bands.get(event.outcome) or terms.unlisted(event.outcome)
    trait = event.trait_label
    return sight.clause(event.character, deed, sight.total(event), against, trait=trait, test=_test(trait), band=band)


def _test(trait: Text) -> Text:
    """English can't guess between “a” and “an” from a name's spelling: an Honour test, but a Unity test."""
    unsure = normalise(trait.en).startswith(tuple("aeiouh"))
    return Text("a test of {trait}" if unsure else "a {trait} test", "un test de {trait}")(trait=trait)


def _attacked(rules: Rules, event: events.AttackRolled, sight: AnySight) -> Clause:
    against = NOTHING
    if event.outcome != "miss":  # The wound tells the Défense.
        deed = Text("land[s|] {attack} on {target}", "porte[|nt] {attack} à {target}")
    else:
        deed = Text("miss[es|] {attack} on {target}", "rate[|nt] {attack} contre {target}")
        # After a correction, the Défense that the roll met may not be the target's.
        if sight.knows(event.target) and event.defence == sight.before.sheet(event.target).defence:
            against = same(f"{terms.DEFENCE.en} {event.defence}")
    other = Text("an attack with {trait}", "une attaque de {trait}")
    attack = _MANNERS.get(event.trait) or other(trait=event.trait_label)
    return sight.clause(event.character, deed, sight.total(event), against, target=event.target, attack=attack)


def _wounded(rules: Rules, event: events.WoundDealt, sight: AnySight) -> list[Part]:
    if isinstance(event, events.WoundSoftened):
        deed = Text("get[s|] off with a {wound}", "s’en tire[|nt] avec une {wound}")
    else:
        deed = Text("take[s|] a {wound}{where}", "[subit|subissent] une {wound}{where}")
    who, effects = event.character, _effects(rules, event.character, sight)
    obvious = any(isinstance(one, events.AttackRolled) and one.trait == event.trait for one in sight.action)
    # French can't guess the gender of a trait that a GM has named.
    at = Text(" to {trait}", " au {trait}") if event.trait in _MANNERS else Text(" to {trait}", " en {trait}")
    where = NOTHING if effects.en or obvious else at(trait=rules.label(event.trait))
    told: list[Part] = [sight.clause(who, deed, effects, wound=terms.ATTACK_OUTCOMES[event.severity], where=where)]
    if event.out:
        told.append(sight.clause(who, Text("[is|are] out of the fight", "tombe[|nt] hors combat")))
    return told


def _spared(rules: Rules, event: events.WoundCancelled, sight: AnySight) -> Clause:
    deed = Text("escape[s|] the wound", "échappe[|nt] à la blessure")
    return sight.clause(event.character, deed, _effects(rules, event.character, sight))


def _healed(rules: Rules, event: events.Healed, sight: AnySight) -> Clause:
    deed = Text("[is|are] healed", "[reçoit|reçoivent] des soins")
    return sight.clause(event.character, deed, _effects(rules, event.character, sight))


def _joker_spent(rules: Rules, event: events.JokerSpent, sight: AnySight) -> Clause:
    if event.target:
        deed = Text("spends the Joker for glory against {target}", "joue son Joker pour la gloire contre {target}")
    elif event.use == "glory":
        deed = Text("spends the Joker for glory", "joue son Joker pour la gloire")
    elif cancellable(sight.before, sight.before.cast[event.character]):
        deed = Text("spends the Joker", "joue son Joker")
    else:
        deed = Text("spends the Joker on help that nobody expected", "joue son Joker et reçoit une aide inattendue")
    return sight.clause(event.character, deed, target=event.target)


def _learned(rules: Rules, event: events.TalentLearned, sight: AnySight) -> Clause:
    has = Text("[has|have] the talent {talent}", "possède[|nt] le talent {talent}")
    return sight.clause(event.character, has if sight.knows(event.character) else _REVISED, talent=event.name)


def _used(rules: Rules, event: events.TalentUsed, sight: AnySight) -> Clause:
    target = event.target if event.target != event.character else None
    deed = (
        Text("uses {talent} on {target}", "utilise {talent} sur {target}")
        if target
        else Text("uses {talent}", "utilise {talent}")
    )
    return sight.clause(event.character, deed, target=target, talent=event.name)


def _house_rule_set(rules: Rules, event: events.HouseRuleSet, sight: AnySight) -> Text:
    return house_rule_told(rules, event.rule, event.on)


_SENTENCES: dict[type, Callable[[Rules, Any, AnySight], Told]] = {
    Introduced: _introduced,
    events.SheetRevised: _revised,
    events.TestRolled: _tested,
    events.AttackRolled: _attacked,
    events.WoundDealt: _wounded,
    events.WoundCancelled: _spared,
    events.Healed: _healed,
    events.JokerSpent: _joker_spent,
    events.TalentLearned: _learned,
    events.TalentUsed: _used,
    events.HouseRuleSet: _house_rule_set,
}
