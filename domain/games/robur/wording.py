"""The sentences for Robur's events. A roll's target number is told only to an audience that may know it."""

from domain.games.robur import events, terms
from domain.games.robur.panel import house_rule_told
from domain.games.robur.sheet import HUBRIS, TRAITS, HouseRules, RoburSheet
from domain.games.robur.wounds import cancellable
from domain.model.state import CharacterId
from domain.model.wording import Sight, Wording
from domain.story.wording import SHARED, introduced, shifted
from domain.text import NOTHING, Text, joined, same

WORDING = Wording(SHARED)
RoburSight = Sight[RoburSheet, HouseRules]


def _values(sheet: RoburSheet) -> dict[str, int]:
    return {**{trait.title(): sheet.trait(trait) for trait in TRAITS}, terms.DEFENCE.en: sheet.defence}


def _effects(who: CharacterId, sight: RoburSight) -> str:
    """What changed on a sheet, in brackets. The nouns are the same in both languages."""
    if not sight.knows(who):
        return ""
    before, after = _values(sight.before.sheet(who)), _values(sight.after.sheet(who))
    changed = [f"{name} {before[name]} → {value}" for name, value in after.items() if value != before[name]]
    return f" ({', '.join(changed)})" if changed else ""


@WORDING.of(events.CharacterIntroduced, players=True)
def _(event: events.CharacterIntroduced, sight: RoburSight) -> Text:
    values = _values(event.sheet) | ({} if event.sheet.hubris is None else {HUBRIS.name: event.sheet.hubris})
    return introduced(event, same(f" ({', '.join(f'{name} {value}' for name, value in values.items())})"), sight)


@WORDING.of(events.SheetRevised, players=True)
def _(event: events.SheetRevised, sight: RoburSight) -> Text:
    revised = Text("The sheet of {name} is revised{effects}.", "La fiche de {name} est revue{effects}.")
    return revised(name=sight.name(event.character), effects=_effects(event.character, sight))


@WORDING.of(events.TestRolled, players=True)
def _(event: events.TestRolled, sight: RoburSight) -> Text:
    if event.difficulty is not None and sight.knows(event.character):
        told = Text(
            "{name} tests {trait}: {total} against difficulty {dd}, {outcome}.",
            "{name} teste son {trait} : {total} contre difficulté {dd}, {outcome}.",
        )
    else:
        told = Text("{name} tests {trait}: {total}, {outcome}.", "{name} teste son {trait} : {total}, {outcome}.")
    return told(
        name=sight.name(event.character),
        trait=terms.TRAITS[event.trait],
        total=event.total,
        dd=event.difficulty,
        outcome=terms.OUTCOMES[event.outcome],
    )


@WORDING.of(events.AttackRolled, players=True)
def _(event: events.AttackRolled, sight: RoburSight) -> Text:
    # After a correction, the Défense that the roll met may not be the one from which its wound is counted.
    shown = sight.knows(event.target) and event.defence == sight.before.sheet(event.target).defence
    against = Text(" against Défense {n}", " contre Défense {n}")(n=event.defence) if shown else NOTHING
    return Text(
        "{name} attacks {target} with {trait}: {total}{against}{miss}.",
        "{name} attaque {target} en {trait} : {total}{against}{miss}.",
    )(
        name=sight.name(event.character),
        target=sight.name(event.target),
        trait=terms.TRAITS[event.trait],
        total=event.total,
        against=against,
        miss=Text(", a miss", ", raté") if event.outcome == "miss" else NOTHING,
    )


def _wound(told: Text, event: events.WoundDealt, sight: RoburSight) -> Text:
    return told(
        name=sight.name(event.character),
        wound=terms.OUTCOMES[event.severity],
        trait=terms.TRAITS[event.trait],
        effects=_effects(event.character, sight),
        out=Text(" and is out of the fight", " et tombe hors combat") if event.out else NOTHING,
    )


@WORDING.of(events.WoundDealt, players=True)
def _(event: events.WoundDealt, sight: RoburSight) -> Text:
    told = Text(
        "{name} takes a {wound} to {trait}{effects}{out}.", "{name} subit une {wound} au {trait}{effects}{out}."
    )
    return _wound(told, event, sight)


@WORDING.of(events.WoundSoftened, players=True)
def _(event: events.WoundSoftened, sight: RoburSight) -> Text:
    told = Text("{name} takes only a {wound}{effects}{out}.", "{name} ne subit qu’une {wound}{effects}{out}.")
    return _wound(told, event, sight)


@WORDING.of(events.WoundCancelled, players=True)
def _(event: events.WoundCancelled, sight: RoburSight) -> Text:
    return Text("The wound is cancelled{effects}.", "La blessure est annulée{effects}.")(
        effects=_effects(event.character, sight)
    )


@WORDING.of(events.Healed, players=True)
def _(event: events.Healed, sight: RoburSight) -> Text:
    healed = Text("{name} is healed{effects}.", "{name} reçoit des soins{effects}.")
    return healed(name=sight.name(event.character), effects=_effects(event.character, sight))


@WORDING.of(events.HubrisShifted, players=True)
def _(event: events.HubrisShifted, sight: RoburSight) -> Text:
    name, before, after = (
        sight.name(event.character),
        sight.before.sheet(event.character),
        sight.after.sheet(event.character),
    )
    assert before.hubris is not None
    assert after.hubris is not None
    told = [shifted(name, HUBRIS.name, terms.CAUSES[event.cause], event.requested, before.hubris, after.hubris)]
    if after.nemesis and not before.nemesis:
        told.append(Text("{name} becomes a living Némésis.", "{name} devient une Némésis vivante.")(name=name))
    if after.humble and not before.humble:
        told.append(Text("{name} is now Humble.", "{name} est désormais Humble.")(name=name))
    return joined(told, " ")


@WORDING.of(events.JokerSpent, players=True)
def _(event: events.JokerSpent, sight: RoburSight) -> Text:
    if event.use == "glory":
        told = Text("{name} spends the Joker for glory.", "{name} dépense son Joker pour la gloire.")
    elif cancellable(sight.before, sight.before.cast[event.character]):
        told = Text("{name} spends the Joker in defence.", "{name} dépense son Joker pour se défendre.")
    else:
        told = Text(
            "{name} spends the Joker, and gets help that nobody expected.",
            "{name} dépense son Joker et reçoit une aide inattendue.",
        )
    return told(name=sight.name(event.character))


@WORDING.of(events.Rescued, players=True)
def _(event: events.Rescued, sight: RoburSight) -> Text:
    rescues = Text("{helper} brings {name} back from the brink.", "{helper} ramène {name} parmi les siens.")
    return rescues(helper=sight.name(event.helper), name=sight.name(event.character))


@WORDING.of(events.Succeeded, players=True)
def _(event: events.Succeeded, sight: RoburSight) -> Text:
    told = Text(
        "{name} takes Robur’s place, and leaves the party.", "{name} prend la place de Robur et quitte le groupe."
    )
    return told(name=sight.name(event.character))


@WORDING.of(events.TalentLearned, players=True)
def _(event: events.TalentLearned, sight: RoburSight) -> Text:
    if sight.knows(event.character):
        told = Text("{name} has the talent {talent}.", "{name} possède le talent {talent}.")
    else:
        told = Text("The sheet of {name} is revised.", "La fiche de {name} est revue.")
    return told(name=sight.name(event.character), talent=event.name)


@WORDING.of(events.TalentUsed, players=True)
def _(event: events.TalentUsed, sight: RoburSight) -> Text:
    on = Text(" on {target}", " sur {target}")(target=sight.name(event.target)) if event.target else NOTHING
    return Text("{name} uses {talent}{on}.", "{name} utilise {talent}{on}.")(
        name=sight.name(event.character), talent=event.name, on=on
    )


@WORDING.of(events.HouseRuleSet, players=True)
def _(event: events.HouseRuleSet, sight: RoburSight) -> Text:
    return house_rule_told(event.rule, event.on)
