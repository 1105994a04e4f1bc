"""The sentences for the events of R.Ê.V.E.S. Levels, thresholds and armour are told only to those who may know."""

from collections.abc import Mapping

from domain.games.reves import events, terms
from domain.games.reves.house_rules import OPPOSITION_RULES, stand_in_notice
from domain.games.reves.ladders import CHARACTERISTICS, WAIT_MINUTES
from domain.games.reves.sheet import RevesSheet, World
from domain.model.clauses import Clause, Part
from domain.model.state import CharacterId
from domain.model.wording import Sight, Wording
from domain.story.wording import SHARED, introduced
from domain.text import NOTHING, Text, joined, same

WORDING = Wording(SHARED)
_RevesSight = Sight[RevesSheet, World]

_IN_A_TRAIT = (
    Text("succeed[s|] in {trait}", "[réussit|réussissent] en {trait}"),
    Text("fail[s|] in {trait}", "échoue[|nt] en {trait}"),
)
_AT_THE_HELM = (
    Text("[flies|fly] well", "pilote[|nt] avec adresse"),
    Text("fumble[s|] at the controls", "peine[|nt] aux commandes"),
)
_AT_EACH_OTHER = (Text("strike[s|] home", "[fait|font] mouche"), Text("miss[es|]", "frappe[|nt] dans le vide"))
_DEEDS: Mapping[events.Purpose, tuple[Text, Text]] = {
    "test": _IN_A_TRAIT,
    "opposition": _IN_A_TRAIT,
    "initiative": (Text("react[s|] fast", "[réagit|réagissent] vite"), Text("hesitate[s|]", "hésite[|nt]")),
    "blow": (Text("hits {target}", "touche {target}"), Text("misses {target}", "manque {target}")),
    "shot": (
        Text("lands a shot on {target}", "atteint d’un tir {target}"),
        Text("misses a shot at {target}", "rate un tir sur {target}"),
    ),
    "dodge": (Text("ducks", "esquive"), Text("ducks too late", "esquive trop tard")),
    "duel": _AT_THE_HELM,
    "evasion": (Text("swerves", "vire de bord"), Text("swerves too late", "vire trop tard")),
    "manoeuvre": _AT_THE_HELM,
    "repair": (
        Text("works on {target}", "travaille sur {target}"),
        Text("fails to repair {target}", "ne parvient pas à réparer {target}"),
    ),
    "power": (Text("uses a power", "utilise un pouvoir"), Text("tries a power in vain", "tente en vain un pouvoir")),
    "resistance": (
        Text("resists with {trait}", "résiste en {trait}"),
        Text("fails to resist with {trait}", "ne résiste pas en {trait}"),
    ),
}
"""For a success, then for a failure."""
_AGAINST_AN_ESCAPE = (
    Text("aims true at {target}", "ajuste {target}"),
    Text("aims wide of {target}", "vise mal {target}"),
)
_PRIZES: Mapping[events.Contest, Text] = {
    "opposition": Text("prevails", "l’emporte"),
    "initiative": Text("acts first", "a l’initiative"),
    "duel": Text("has the first shot", "obtient le premier tir"),
    "manoeuvre": Text("wins the round", "remporte le tour"),
    "power": Text("prevails", "l’emporte"),
}
_ESCAPES: Mapping[events.Escape, Text] = {
    "escaped": Text("breaks off unharmed", "rompt le combat sans dommage"),
    "held": Text("is unharmed but can’t break off", "ne subit rien mais ne peut rompre le combat"),
    "cushioned": Text("cushions the blow", "amortit le coup"),
    "hit": Text("can’t get clear", "ne peut se dérober"),
}


def _values(sheet: RevesSheet) -> dict[Text, Text]:
    levels = {
        terms.FIGURES[key]: terms.LEVEL_NAMES[sheet.levels[key]] for key in CHARACTERISTICS if key in sheet.levels
    }
    armour = terms.PLATING if sheet.size else terms.ARMOUR
    return {**levels, terms.FIGURES[terms.guard_key(sheet)]: terms.guard_word(sheet), armour: same(str(sheet.armour))}


def _effects(who: CharacterId, sight: _RevesSight, *causes: Text) -> Text:
    """Why and how a sheet changed."""
    if not sight.knows(who):
        return NOTHING
    before, after = _values(sight.before.sheet(who)), _values(sight.after.sheet(who))
    changes = (joined([label, before[label], "→", now], " ") for label, now in after.items() if now != before[label])
    return joined([*causes, *changes])


@WORDING.of(events.CharacterIntroduced, players=True)
def _(event: events.CharacterIntroduced, sight: _RevesSight) -> Clause:
    values = [joined(pair, " ") for pair in _values(event.sheet).items() if pair[1] != same("0")]
    return introduced(event, joined(values), sight)


@WORDING.of(events.SheetRevised, players=True)
def _(event: events.SheetRevised, sight: _RevesSight) -> Clause:
    revised = Text("[has|have] a revised sheet", "[voit sa fiche revue|voient leurs fiches revues]")
    return sight.clause(event.character, revised, _effects(event.character, sight))


@WORDING.of(events.CharacteristicRolled, players=True)
def _(event: events.CharacteristicRolled, sight: _RevesSight) -> Clause:
    known, kinds = sight.knows_aim(event), set(map(type, sight.action))
    deeds, target = _DEEDS[event.purpose], event.target
    if events.BlowsExchanged in kinds:
        deeds, target = _AT_EACH_OTHER, None
    elif events.EscapeSettled in kinds and event.purpose in ("blow", "shot"):
        deeds = _AGAINST_AN_ESCAPE
    deed = deeds[event.outcome != "success"]
    threshold = joined([terms.THRESHOLDS[event.source], str(event.threshold)], " ")
    difficulty = terms.DIFFICULTIES[event.difficulty] if event.difficulty != "moyen" else NOTHING
    # Whether a mishap is possible says something of the threshold.
    mishap = Text("the GM may call a mishap", "incident possible") if event.mishap else NOTHING
    return sight.clause(
        event.character,
        deed,
        sight.total(event),
        *((difficulty, threshold, mishap) if known else ()),
        target=target if "{target}" in deed.en else None,
        trait=terms.CHARACTERISTICS[event.characteristic],
    )


@WORDING.of(events.OppositionSettled, players=True)
def _(event: events.OppositionSettled, sight: _RevesSight) -> Part:
    if event.outcome == "tie":
        return Text("It is a tie.", "Égalité.")
    if event.outcome == "no_winner":
        return Text("No one prevails.", "Personne ne l’emporte.")
    return sight.clause(event.character if event.outcome == "win" else event.other, _PRIZES[event.contest])


@WORDING.of(events.EscapeSettled, players=True)
def _(event: events.EscapeSettled, sight: _RevesSight) -> Clause:
    return sight.clause(event.character, _ESCAPES[event.outcome])


@WORDING.of(events.BlowsExchanged, players=True)
def _(event: events.BlowsExchanged, sight: _RevesSight) -> Text:
    """The two rolls have told it."""
    return NOTHING


@WORDING.of(events.HarmDealt, players=True)
def _(event: events.HarmDealt, sight: _RevesSight) -> list[Part]:
    """The requested loss is told: the loss after clamping would betray Santé, and the weapon would betray armour."""
    who = event.character
    before, after = sight.before.sheet(who), sight.after.sheet(who)
    weapon = Text(*map(str.lower, terms.WEAPONS[event.weapon])) if event.weapon else NOTHING
    damage = Text("damage {n}", "dégâts {n}")(n=event.damage) if event.damage != event.levels else NOTHING
    armour = joined([terms.PLATING if after.size else terms.ARMOUR, str(event.armour)], " ")
    if not event.levels:
        deed = Text("take[s|] no harm", "ne [subit|subissent] aucun dommage")
    elif event.accident:
        deed = Text("lose[s|] {n} in an accident", "perd[|ent] {n} dans un accident")
    else:
        deed = Text("lose[s|] {n}", "perd[|ent] {n}")
    effects = _effects(who, sight, weapon, damage, armour if event.armour else NOTHING)
    told: list[Part] = [sight.clause(who, deed, effects, n=terms.levels(event.levels))]
    if after.out and not before.out:
        told.append(sight.clause(who, Text("[is|are] out of the fight", "se retrouve[|nt] hors combat")))
    return told


@WORDING.of(events.Restored, players=True)
def _(event: events.Restored, sight: _RevesSight) -> Clause:
    if sight.after.sheet(event.character).size:
        deed = Text("[is|are] patched up", "retrouve[|nt] de la solidité")
    else:
        deed = Text("[is|are] tended", "[reçoit|reçoivent] des soins")
    return sight.clause(event.character, deed, _effects(event.character, sight))


@WORDING.of(events.ChaseStarted, players=True)
def _(event: events.ChaseStarted, sight: _RevesSight) -> Clause:
    distance = joined(["distance", terms.DISTANCES[event.distance]], " ")
    deed = Text("gives chase to {target}", "prend en chasse {target}")
    return sight.clause(event.character, deed, distance, target=event.quarry)


@WORDING.of(events.ChaseRoundPlayed, players=True)
def _(event: events.ChaseRoundPlayed, sight: _RevesSight) -> Text:
    before, after = (state.sheet(event.character).chase for state in (sight.before, sight.after))
    if before is None or after is None:
        return Text("The chase is already over.", "La poursuite est déjà finie.")
    if after.distance == before.distance:
        told = Text("The distance stays {distance}.", "La distance reste {distance}.")
    elif event.steps < 0:
        told = Text("The gap closes to {distance}.", "L’écart se réduit : distance {distance}.")
    else:
        told = Text("The gap widens to {distance}.", "L’écart se creuse : distance {distance}.")
    return told(distance=terms.DISTANCES[after.distance])


@WORDING.of(events.ChaseEnded, players=True)
def _(event: events.ChaseEnded, sight: _RevesSight) -> Text:
    over = Text("The chase is over for {name}.", "La poursuite s’achève pour {name}.")
    return over(name=sight.name(event.character))


@WORDING.of(events.PowerUsed, players=True)
def _(event: events.PowerUsed, sight: _RevesSight) -> Text:
    if not sight.knows(event.character):
        return Text("The power must now rest.", "Le pouvoir doit maintenant reposer.")
    wait = terms.duration(0, 1) if event.difficulty == "facile" else terms.duration(WAIT_MINUTES[event.difficulty])
    strain = Text(", tried one step harder during a wait,", ", tenté un cran plus difficile en pleine latence,")
    return Text("The power{strain} must rest for {wait}.", "Le pouvoir{strain} doit reposer {wait}.")(
        wait=wait, strain=strain if event.strained else ""
    )


@WORDING.of(events.TimePassed, players=True)
def _(event: events.TimePassed, sight: _RevesSight) -> Text:
    return Text("Time passes: {span}.", "Le temps passe : {span}.")(span=terms.duration(event.minutes, event.rounds))


@WORDING.of(events.ThresholdsEntered, players=True)
def _(event: events.ThresholdsEntered, sight: _RevesSight) -> Text:
    cells = joined(
        joined([terms.LEVEL_NAMES[cell.level], "/", terms.DIFFICULTIES[cell.difficulty], f" {cell.threshold}"], "")
        for cell in event.cells
    )
    if not event.cells:
        told = Text("The campaign’s thresholds are cleared.", "Les seuils de la campagne sont effacés.")
    elif event.reset:
        told = Text("The campaign’s thresholds are now: {cells}.", "Les seuils de la campagne deviennent : {cells}.")
    else:
        told = Text("Thresholds from here on: {cells}.", "Seuils à partir d’ici : {cells}.")
    return joined([told(cells=cells), stand_in_notice(sight.after.world)], " ")


@WORDING.of(events.OppositionRuleSet, players=True)
def _(event: events.OppositionRuleSet, sight: _RevesSight) -> Text:
    return OPPOSITION_RULES[event.opposition]
