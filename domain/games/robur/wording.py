"""The sentences for Robur's events. A roll's target number is told only to an audience that may know it."""

from domain.games.robur import events, terms
from domain.games.robur.panel import house_rule_told
from domain.games.robur.sheet import HUBRIS, TRAITS, HouseRules, RoburSheet
from domain.games.robur.wounds import cancellable
from domain.model.clauses import Clause, Part
from domain.model.state import CharacterId
from domain.model.wording import Sight, Wording
from domain.story.wording import SHARED, introduced, shifted
from domain.text import NOTHING, Text, same

WORDING = Wording(SHARED)
RoburSight = Sight[RoburSheet, HouseRules]

_TESTS = {
    "critical_failure": Text("suffer[s|] a critical failure in {trait}", "essuie[|nt] un échec critique en {trait}"),
    "failure": Text("fail[s|] a {trait} test", "rate[|nt] un test de {trait}"),
    "partial": Text("score[s|] a partial success in {trait}", "[obtient|obtiennent] un succès partiel en {trait}"),
    "success": Text("pass[es|] a {trait} test", "[réussit|réussissent] un test de {trait}"),
    "critical_success": Text(
        "score[s|] a critical success in {trait}", "[obtient|obtiennent] un succès critique en {trait}"
    ),
}
_ATTACKS = {
    "mental": Text("Mental", "mentale"),
    "physique": Text("Physique", "physique"),
    "social": Text("Social", "sociale"),
}
_CAUSES = {
    "brilliance": Text("shine[s|]", "brille[|nt]"),
    "applause": Text("bask[s|] in applause", "[reçoit|reçoivent] une ovation"),
    "humility": Text("show[s|] humility", "[fait|font] preuve d’humilité"),
    "humanity": Text("show[s|] humanity", "[fait|font] preuve d’humanité"),
}
_REVISED = Text("[has|have] a revised sheet", "[voit sa fiche revue|voient leurs fiches revues]")


def _values(sheet: RoburSheet) -> dict[str, int]:
    return {**{trait.title(): sheet.trait(trait) for trait in TRAITS}, terms.DEFENCE.en: sheet.defence}


def _effects(who: CharacterId, sight: RoburSight) -> Text:
    """What changed on a sheet. The nouns are the same in both languages."""
    if not sight.knows(who):
        return NOTHING
    before, after = _values(sight.before.sheet(who)), _values(sight.after.sheet(who))
    return same(", ".join(f"{name} {before[name]} → {value}" for name, value in after.items() if value != before[name]))


@WORDING.of(events.CharacterIntroduced, players=True)
def _(event: events.CharacterIntroduced, sight: RoburSight) -> Clause:
    values = _values(event.sheet) | ({} if event.sheet.hubris is None else {HUBRIS.name: event.sheet.hubris})
    return introduced(event, same(", ".join(f"{name} {value}" for name, value in values.items())), sight)


@WORDING.of(events.SheetRevised, players=True)
def _(event: events.SheetRevised, sight: RoburSight) -> Clause:
    return sight.clause(event.character, _REVISED, _effects(event.character, sight))


@WORDING.of(events.TestRolled, players=True)
def _(event: events.TestRolled, sight: RoburSight) -> Clause:
    shown = event.difficulty is not None and sight.knows(event.character)
    against = Text("difficulty {n}", "difficulté {n}")(n=event.difficulty) if shown else NOTHING
    return sight.clause(
        event.character, _TESTS[event.outcome], sight.total(event), against, trait=terms.TRAITS[event.trait]
    )


@WORDING.of(events.AttackRolled, players=True)
def _(event: events.AttackRolled, sight: RoburSight) -> Clause:
    against = NOTHING
    if event.outcome != "miss":  # The wound tells the Défense.
        deed = Text("land[s|] a {trait} attack on {target}", "porte[|nt] une attaque {trait} à {target}")
    else:
        deed = Text(
            "miss[es|] a {trait} attack on {target}",
            "rate[|nt] une attaque {trait} contre {target}",
        )
        # After a correction, the Défense that the roll met may not be the target's.
        if sight.knows(event.target) and event.defence == sight.before.sheet(event.target).defence:
            against = same(f"{terms.DEFENCE.en} {event.defence}")
    return sight.clause(
        event.character, deed, sight.total(event), against, target=event.target, trait=_ATTACKS[event.trait]
    )


def _wound(deed: Text, event: events.WoundDealt, sight: RoburSight) -> list[Part]:
    who, trait = event.character, terms.TRAITS[event.trait]
    effects = _effects(who, sight)
    obvious = any(isinstance(one, events.AttackRolled) and one.trait == event.trait for one in sight.action)
    where = NOTHING if effects.en or obvious else Text(" to {trait}", " au {trait}")(trait=trait)
    told: list[Part] = [sight.clause(who, deed, effects, wound=terms.OUTCOMES[event.severity], where=where)]
    if event.out:
        told.append(sight.clause(who, Text("[is|are] out of the fight", "tombe[|nt] hors combat")))
    return told


@WORDING.of(events.WoundDealt, players=True)
def _(event: events.WoundDealt, sight: RoburSight) -> list[Part]:
    return _wound(Text("take[s|] a {wound}{where}", "[subit|subissent] une {wound}{where}"), event, sight)


@WORDING.of(events.WoundSoftened, players=True)
def _(event: events.WoundSoftened, sight: RoburSight) -> list[Part]:
    return _wound(Text("get[s|] off with a {wound}", "s’en tire[|nt] avec une {wound}"), event, sight)


@WORDING.of(events.WoundCancelled, players=True)
def _(event: events.WoundCancelled, sight: RoburSight) -> Clause:
    deed = Text("escape[s|] the wound", "échappe[|nt] à la blessure")
    return sight.clause(event.character, deed, _effects(event.character, sight))


@WORDING.of(events.Healed, players=True)
def _(event: events.Healed, sight: RoburSight) -> Clause:
    deed = Text("[is|are] healed", "[reçoit|reçoivent] des soins")
    return sight.clause(event.character, deed, _effects(event.character, sight))


@WORDING.of(events.HubrisShifted, players=True)
def _(event: events.HubrisShifted, sight: RoburSight) -> list[Part]:
    who = event.character
    before, after = sight.before.sheet(who), sight.after.sheet(who)
    assert before.hubris is not None
    assert after.hubris is not None
    cause = _CAUSES.get(event.cause)
    told: list[Part] = [shifted(who, HUBRIS.name, event.requested, before.hubris, after.hubris, sight, cause)]
    if after.nemesis and not before.nemesis:
        becomes = Text(
            "[becomes a|become] living Némésis", "[devient une Némésis vivante|deviennent des Némésis vivantes]"
        )
        told.append(sight.clause(who, becomes))
    if after.humble and not before.humble:
        told.append(sight.clause(who, Text("become[s|] Humble", "[devient Humble|deviennent Humbles]")))
    return told


@WORDING.of(events.JokerSpent, players=True)
def _(event: events.JokerSpent, sight: RoburSight) -> Clause:
    if event.target:
        deed = Text("spends the Joker for glory against {target}", "joue son Joker pour la gloire contre {target}")
    elif event.use == "glory":
        deed = Text("spends the Joker for glory", "joue son Joker pour la gloire")
    elif cancellable(sight.before, sight.before.cast[event.character]):
        deed = Text("spends the Joker", "joue son Joker")
    else:
        deed = Text("spends the Joker on help that nobody expected", "joue son Joker et reçoit une aide inattendue")
    return sight.clause(event.character, deed, target=event.target)


@WORDING.of(events.Rescued, players=True)
def _(event: events.Rescued, sight: RoburSight) -> Clause:
    return sight.clause(
        event.helper, Text("rescues {target}", "fait entendre raison à {target}"), target=event.character
    )


@WORDING.of(events.Succeeded, players=True)
def _(event: events.Succeeded, sight: RoburSight) -> Clause:
    deed = Text("takes Robur’s place, and leaves the party", "prend la place de Robur et quitte le groupe")
    return sight.clause(event.character, deed)


@WORDING.of(events.TalentLearned, players=True)
def _(event: events.TalentLearned, sight: RoburSight) -> Clause:
    has = Text("[has|have] the talent {talent}", "possède[|nt] le talent {talent}")
    return sight.clause(event.character, has if sight.knows(event.character) else _REVISED, talent=event.name)


@WORDING.of(events.TalentUsed, players=True)
def _(event: events.TalentUsed, sight: RoburSight) -> Clause:
    target = event.target if event.target != event.character else None
    deed = (
        Text("uses {talent} on {target}", "utilise {talent} sur {target}")
        if target
        else Text("uses {talent}", "utilise {talent}")
    )
    return sight.clause(event.character, deed, target=target, talent=event.name)


@WORDING.of(events.HouseRuleSet, players=True)
def _(event: events.HouseRuleSet, sight: RoburSight) -> Text:
    return house_rule_told(event.rule, event.on)
