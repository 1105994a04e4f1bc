"""Hubris, its two ends, and the Joker that feeds it."""

from collections.abc import Iterator, Mapping
from typing import Literal, cast

from domain.games.robur import terms
from domain.games.robur.events import Cause, HubrisShifted, JokerSpent, Rescued, Succeeded
from domain.games.robur.rolls import require_foe
from domain.games.robur.sheet import HUBRIS, RoburState, RoburTurn, Someone, Trait
from domain.games.robur.wounds import cancellable, lessen, require_standing, wound_on
from domain.model.event import Event
from domain.notation.params import Choice
from domain.refusal import Refusal
from domain.story.offers import Stakes
from domain.text import Text, same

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
        character=who, requested=stake.by, cause=cast(Cause, stake.cause or "declared")
    ),
)


def _shift(who: Someone, cause: Cause) -> HubrisShifted:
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
        else _shift(who, cause)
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
    yield _shift(target, "rescue")


def succession(turn: RoburTurn, who: Someone) -> Iterator[Event]:
    _require_pc(who)
    _require_nemesis(who)
    yield Succeeded(character=who.id)


def holds_joker(state: RoburState, who: Someone) -> bool:
    return state.world.joker and who.kind == "pc" and who.sheet.joker_session != state.stage.session


def joker(
    turn: RoburTurn,
    who: Someone,
    use: Literal["glory", "defence"],
    target: Someone | None = None,
    trait: Trait | None = None,
) -> Iterator[Event]:
    _require_joker(turn, who)
    if (target is None) != (trait is None) or (target and use == "defence"):
        raise Refusal(
            Text(
                "A Joker for glory takes both a target and a trait, or neither; one for defence takes neither.",
                "Un Joker glorieux prend une cible et un trait, ou aucun des deux ; un Joker de défense n’en prend pas.",
            )
        )
    if use == "defence":
        yield JokerSpent(character=who.id, use=use)
        if cancellable(turn.state, who):  # Otherwise it is help that nobody expected, which the GM tells.
            yield lessen(turn, who, wholly=True)
        return
    require_standing(who)
    yield JokerSpent(character=who.id, use=use, target=target.id if target else None)
    if target and trait:
        require_foe(who, target)
        yield wound_on(turn, target, trait, "light")  # Ruling: the sure success is a light wound.
    yield _shift(who, "joker")


def _require_joker(turn: RoburTurn, who: Someone) -> None:
    _require_pc(who)
    turn.require_session()
    if not turn.state.world.joker:
        raise Refusal(
            Text("This table plays without the Joker.", "Cette table joue sans Joker.").with_remedy(
                typed=Text("Turn it on with: rule joker=on", "Activez-le avec : règle joker=oui"),
                on_screen=Text("Turn it on in the “Rule” form.", "Activez-le dans le formulaire «\u00a0Règle\u00a0»."),
            )
        )
    if not holds_joker(turn.state, who):
        raise Refusal(
            Text(
                "{name} has already spent the Joker in this game session. It comes back with the next one; "
                "if it was a mistake, undo it.",
                "{name} a déjà dépensé son Joker dans cette séance. Il revient à la suivante ; "
                "si c’était une erreur, annulez-la.",
            )(name=who.name)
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
