"""Dealing, cancelling and healing wounds."""

from collections.abc import Iterator

from domain.games.engine.events import Healed, WoundCancelled, WoundDealt, WoundSoftened
from domain.games.engine.sheet import EROSION, EngineState, EngineTurn, FreshWound, Severity, Sheet, Someone, Trait
from domain.model.event import Event
from domain.model.state import AnyCharacter, AnyState
from domain.refusal import Refusal
from domain.text import Text


def severity_for_margin(margin: int) -> Severity | None:
    """The wound table. The margin is the attack's total, less the target's Défense."""
    if margin < 0:
        return None
    if margin <= 2:
        return "light"
    if margin <= 5:
        return "grave"
    return "mortal"


def _puts_out(state: EngineState, sheet: Sheet, trait: Trait, severity: Severity) -> bool:
    emptied = state.world.zero_trait_out and sheet.trait(trait) <= EROSION[severity]
    return severity == "mortal" or sheet.rank == "sbire" or emptied


def wound_on(turn: EngineTurn, who: Someone, trait: Trait, severity: Severity) -> WoundDealt:
    return WoundDealt(
        character=who.id, trait=trait, severity=severity, out=_puts_out(turn.state, who.sheet, trait, severity)
    )


def wound(turn: EngineTurn, who: Someone, trait: Trait, severity: Severity) -> Iterator[Event]:
    yield wound_on(turn, who, trait, severity)


def heal(turn: EngineTurn, who: Someone, trait: Trait | None = None, points: int | None = None) -> Iterator[Event]:
    if (trait is None) != (points is None):
        raise Refusal(
            Text(
                "Give both a trait and a number of points, or neither to heal everything: heal NAME [TRAIT N]",
                "Donnez un trait et un nombre de points, ou aucun des deux pour tout soigner : soin NOM [TRAIT N]",
            ).or_on_screen(
                Text(
                    "Give both a trait and a number of points, or neither to heal everything.",
                    "Donnez un trait et un nombre de points, ou aucun des deux pour tout soigner.",
                )
            )
        )
    yield Healed(character=who.id, trait=trait, points=points or 0)


def cancellable(state: AnyState, who: AnyCharacter) -> FreshWound | None:
    fresh: FreshWound | None = who.sheet.fresh_wound
    return fresh if fresh and fresh.session == state.stage.session else None


def lessen(turn: EngineTurn, who: Someone, *, wholly: bool) -> Event:
    """Ruling: the latest wound can be cancelled or softened until an open roll, a heal or a new game session."""
    fresh = cancellable(turn.state, who)
    if fresh is None:
        raise Refusal(
            Text(
                "{name} has no wound that can still be cancelled: that ends with the next open roll, heal or game "
                "session. Use heal instead, or undo what came after the wound.",
                "{name} n’a aucune blessure encore annulable : cela cesse au prochain jet non secret, soin ou changement "
                "de séance. Utilisez soin, ou annulez ce qui a suivi la blessure.",
            )(name=who.name)
        )
    if wholly or fresh.severity == "light":
        return WoundCancelled(character=who.id)
    softer: Severity = "grave" if fresh.severity == "mortal" else "light"
    out = _puts_out(turn.state, who.sheet.spared(), fresh.trait, softer)
    return WoundSoftened(character=who.id, trait=fresh.trait, severity=softer, out=out)


def require_standing(who: Someone) -> None:
    if who.sheet.out:
        raise Refusal(
            Text("{name} is out of the fight.", "{name} est hors combat.").with_remedy(
                typed=Text(
                    "Heal them first, or name someone else.", "Soignez ce personnage d’abord, ou nommez-en un autre."
                ),
                on_screen=Text("The GM must heal them first.", "Le MJ doit d’abord soigner ce personnage."),
            )(name=who.name)
        )
