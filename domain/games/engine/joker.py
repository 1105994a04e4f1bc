"""The Joker: one for each PC in each game session, spent for glory or for defence."""

from collections.abc import Iterator
from typing import Literal

from domain.games.engine.events import JokerSpent
from domain.games.engine.rolls import require_foe
from domain.games.engine.rules import Rules
from domain.games.engine.sheet import EngineTurn, Someone, Trait
from domain.games.engine.wounds import cancellable, lessen, require_standing, wound_on
from domain.model.event import Event
from domain.model.state import AnyCharacter, AnyState
from domain.refusal import Refusal
from domain.text import Text


def holds_joker(state: AnyState, who: AnyCharacter) -> bool:
    return bool(state.world.joker) and who.kind == "pc" and who.sheet.joker_session != state.stage.session


def joker(
    rules: Rules,
    turn: EngineTurn,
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
    yield from rules.glory(who)


def _require_joker(turn: EngineTurn, who: Someone) -> None:
    if who.kind != "pc":
        raise Refusal(
            Text("{name} is an NPC, and has no Joker. Name a PC.", "{name} est un PNJ, sans Joker. Nommez un PJ.")(
                name=who.name
            )
        )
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
