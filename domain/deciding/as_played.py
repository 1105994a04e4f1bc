"""An action that stands as it was played in another campaign. No rule decides it, so its facts are checked here."""

from collections import Counter

from domain import limits
from domain.deciding.decide import involved
from domain.game import AnyGame
from domain.model.action import Action, Moment
from domain.model.event import Introduced, Rolled
from domain.model.names import compact
from domain.model.state import AnyState
from domain.model.wording import AUDIENCES
from domain.refusal import Refusal
from domain.secrets import disclosure
from domain.story.lore import ItemMoved, LoreWritten
from domain.text import Text

UNPLAYABLE = Text(
    "What this row says was played doesn’t fit the campaign. Export it again and import it into a new campaign, or "
    "replace its Notation with an ordinary line.",
    "Ce que cette ligne donne pour joué ne s’accorde pas avec la campagne. Refaites l’export et importez-le dans une "
    "nouvelle campagne, ou remplacez sa Notation par une ligne ordinaire.",
)


def check(game: AnyGame, state: AnyState, action: Action) -> None:
    """Refuses facts that can't be folded and told. Once in the log, they would stop every read."""
    try:
        moment = action.played(state)
        for audience in AUDIENCES:
            disclosure.tell(game, moment, audience)
        list(disclosure.gauge_moves(game, moment))
        for who, character in moment.after.cast.items():
            if character is not state.cast.get(who):
                disclosure.sheet(game, moment.after, character, "gm")
    except Exception as error:  # A fold trusts its facts, so a wrong one may fail in any way.
        raise Refusal(UNPLAYABLE) from error
    if not (
        action.facts and _involves_its_own(game, action) and _cast_is_sound(moment) and _events_are_sound(game, moment)
    ):
        raise Refusal(UNPLAYABLE)


def _involves_its_own(game: AnyGame, action: Action) -> bool:
    """Those whom its line names. An item may go to someone hidden, who is then left out so as to stay so."""
    command = action.head.command
    named, involves = set(involved(game.verb[command.verb], command)), set(action.head.involves)
    holders = {event.holder for event in action.facts if isinstance(event, ItemMoved)}
    return named - holders <= involves <= named


def _cast_is_sound(moment: Moment) -> bool:
    called = [compact(c.name) for c in moment.states[-1].cast.values() if c.fate is None]
    return (
        len(set(called)) == len(called)
        and len(moment.after.cast) <= limits.CAST
        and all(name and not name.removeprefix("#").isdigit() for name in called)
        and len(moment.after.stage.gauges) <= limits.GAUGES
    )


def _events_are_sound(game: AnyGame, moment: Moment) -> bool:
    for event, before, _ in moment.steps:
        if isinstance(event, Introduced | LoreWritten):
            there = before.cast.get(event.character)
            given_traits = there and (there.kind, event.kind) == ("person", "npc")
            if (there and not given_traits) or event.hidden != moment.action.head.secret:
                return False
        if isinstance(event, Rolled) and not _could_be_thrown(event):
            return False
        # Where the definition can change, a roll may have been kept with a band that is gone.
        if isinstance(event, Rolled) and event.outcome not in game.outcomes and not game.can_change:
            return False
    return True


def _could_be_thrown(event: Rolled) -> bool:
    sides = event.dice_sides
    return (
        not Counter(event.kept) - Counter(event.faces)
        and bool(event.kept) == bool(event.faces)
        and len(event.kept) <= limits.DICE
        and len(sides) == len(event.faces) <= 2 * limits.DICE
        and all(1 <= face <= most and 2 <= most <= limits.SIDES for face, most in zip(event.faces, sides, strict=True))
    )
