"""The sentences for Robur's own events."""

from domain.games.engine import wording
from domain.games.robur import events, terms
from domain.games.robur.rules import RULES
from domain.games.robur.sheet import HUBRIS, RoburHouseRules, RoburSheet
from domain.model.clauses import Clause, Part
from domain.model.wording import Sight
from domain.story.ties import Tied
from domain.story.wording import shifted, tied
from domain.text import Text

WORDING = wording.wording(RULES, events.EVENTS)
_RoburSight = Sight[RoburSheet, RoburHouseRules]

_CAUSES = {
    "brilliance": Text("shine[s|]", "brille[|nt]"),
    "applause": Text("bask[s|] in applause", "[reçoit|reçoivent] une ovation"),
    "humility": Text("show[s|] humility", "[fait|font] preuve d’humilité"),
    "humanity": Text("show[s|] humanity", "[fait|font] preuve d’humanité"),
}


@WORDING.of(events.CharacterIntroduced, players=True)
def _(event: events.CharacterIntroduced, sight: _RoburSight) -> Clause:
    hubris = {} if event.sheet.hubris is None else {HUBRIS.name: event.sheet.hubris}
    return wording.entrance(event, wording.values(RULES, event.sheet) | hubris, sight)


@WORDING.of(Tied, players=True)
def _(event: Tied, sight: _RoburSight) -> Text:
    return tied(event, sight, terms.PRIDE)


@WORDING.of(events.HubrisShifted, players=True)
def _(event: events.HubrisShifted, sight: _RoburSight) -> list[Part]:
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


@WORDING.of(events.Rescued, players=True)
def _(event: events.Rescued, sight: _RoburSight) -> Clause:
    return sight.clause(
        event.helper, Text("rescues {target}", "fait entendre raison à {target}"), target=event.character
    )


@WORDING.of(events.Succeeded, players=True)
def _(event: events.Succeeded, sight: _RoburSight) -> Clause:
    deed = Text("takes Robur’s place, and leaves the party", "prend la place de Robur et quitte le groupe")
    return sight.clause(event.character, deed)
