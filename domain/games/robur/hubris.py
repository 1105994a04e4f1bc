"""Hubris and its two ends."""

from collections.abc import Iterator, Mapping
from typing import cast

from domain.games.robur import terms
from domain.games.robur.events import Cause, HubrisShifted, Rescued, Succeeded
from domain.games.robur.sheet import HUBRIS, RoburTurn, Someone
from domain.model.event import Event
from domain.notation.params import Choice
from domain.refusal import Refusal
from domain.story.offers import OFFER, Stakes
from domain.text import NOTHING, Text, same

SHIFTS: Mapping[Cause, int] = {
    "brilliance": +1,
    "joker": +2,
    "applause": +1,
    "humility": -1,
    "humanity": -2,
    "rescue": -2,
}
CAUSE = Choice(
    "cause",
    same("cause"),
    terms.DECLARED_CAUSES,
    synonyms=dict.fromkeys(("brillance", "eclat", "brillant"), "brilliance")
    | dict.fromkeys(("applaudissement", "applaudissements"), "applause"),
    or_number=True,
    positional=True,
    required=True,
)
STAKES = Stakes(
    gauge=lambda state: HUBRIS,
    cause=CAUSE,
    amounts={str(cause): by for cause, by in SHIFTS.items()},
    shift=lambda who, gauge, stake: HubrisShifted(
        character=who, requested=stake.by, cause=cast(Cause, stake.cause or OFFER)
    ),
)


def shift(who: Someone, cause: Cause) -> HubrisShifted:
    return HubrisShifted(character=who.id, requested=SHIFTS[cause], cause=cause)


def hubris(turn: RoburTurn, who: Someone, cause: Cause | int) -> Iterator[Event]:
    _require_pc(who)
    if cause == 0:
        raise Refusal(
            Text("A shift of 0 moves nothing. Give +N or -N.", "Une variation de 0 ne change rien. Donnez +N ou -N.")
        )
    yield (
        HubrisShifted(character=who.id, requested=cause, cause="declared")
        if isinstance(cause, int)
        else shift(who, cause)
    )


def rescue(turn: RoburTurn, who: Someone, target: Someone) -> Iterator[Event]:
    _require_pc(who)
    _require_pc(target)
    if not who.sheet.humble:
        raise Refusal(
            Text(
                "Only a Humble PC (Hubris 0) can rescue, and {name} is at {n}. Name a Humble PC first.",
                "Seul un PJ Humble (Hubris 0) peut en sauver un autre, et {name} est à {n}. Nommez d’abord un PJ Humble.",
            )(name=who.name, n=who.sheet.hubris)
        )
    _require_nemesis(target)
    yield Rescued(character=target.id, helper=who.id)
    yield shift(target, "rescue")


def succession(turn: RoburTurn, who: Someone) -> Iterator[Event]:
    _require_pc(who)
    _require_nemesis(who)
    yield Succeeded(character=who.id)


def caution(who: Someone, by: int) -> Text:
    reaches = who.sheet.hubris is not None and who.sheet.hubris < HUBRIS.high <= who.sheet.hubris + by
    return same("→ Hubris 8") if reaches else NOTHING


def check_start(turn: RoburTurn, hubris: int) -> None:
    if not 1 <= hubris <= 4 and not turn.anyway:
        raise Refusal(
            Text(
                "A PC starts with Hubris 1 to 4, not {n}.", "Un PJ commence avec 1 à 4 de Hubris, pas {n}."
            ).with_remedy(
                typed=Text(
                    "For a campaign under way, add the word: anyway",
                    "Pour une campagne en cours, ajoutez le mot : quand-même",
                ),
                on_screen=Text(
                    "For a campaign under way, the GM can tick “Ignore the limits”.",
                    "Pour une campagne en cours, le MJ peut cocher «\u00a0Ignorer les limites\u00a0».",
                ),
            )(n=hubris)
        )


def _require_pc(who: Someone) -> None:
    if who.kind != "pc":
        raise Refusal(
            Text(
                "{name} is an NPC, and has neither Hubris nor Joker. Name a PC.",
                "{name} est un PNJ, sans Hubris ni Joker. Nommez un PJ.",
            )(name=who.name)
        )


def _require_nemesis(who: Someone) -> None:
    if not who.sheet.nemesis:
        raise Refusal(
            Text(
                "This is only for a PC at Hubris 8, and {name} is at {n}. Name a PC at 8.",
                "Ceci ne vaut que pour un PJ à 8 de Hubris, et {name} est à {n}. Nommez un PJ à 8.",
            )(name=who.name, n=who.sheet.hubris)
        )
