"""From an `undo`, an `amend` or an `insert` to the action that records it."""

from dataclasses import replace
from typing import NamedTuple

from domain import limits
from domain.corrections import amendments
from domain.corrections.impact import Impact
from domain.corrections.plan import CorrectionPlan, undoing, undoing_import
from domain.deciding import name_binding
from domain.deciding.decide import Decision, decide, typed_dice
from domain.deciding.decider import Decided, Decider, StoryChange
from domain.deciding.requests import Amend, Correction, RevealAction, Undo
from domain.deciding.restatements import restatements
from domain.model.action import UNDO, ActionRetracted, Command, StoryPosition, place_after, standing
from domain.notation.verb import ANYWAY
from domain.refusal import Refusal
from domain.story.events import SessionStarted
from domain.text import Text

_NOTHING_TO_UNDO = Text(
    "There is nothing to undo. Record an action first.", "Il n’y a rien à annuler. Enregistrez d’abord une action."
)
_UNDO_AMENDED = Text(
    "Action {n} is an undo, which can’t be amended.", "L’action {n} est une annulation, qui ne se corrige pas."
).with_remedy(
    typed=Text("To take it back, write: undo {n}", "Pour revenir dessus, écrivez : annuler {n}"),
    on_screen=Text("To take it back, undo it in the log.", "Pour revenir dessus, annulez-la dans le journal."),
)
_AFTER_AN_UNDO = Text(
    "Action {n} is an undo, which has no place in the story. Insert after an action that stands.",
    "L’action {n} est une annulation, sans place dans l’histoire. Insérez après une action qui n’est pas rayée.",
)
_TOO_DEEP = Text(
    "Forgotten actions nest {n} deep at most. Insert this one after an action that was recorded in its turn.",
    "Les actions oubliées s’emboîtent sur {n} niveaux au plus. Insérez celle-ci après une action notée à son tour.",
)


class OutOfStep(Refusal):
    """The stored story doesn't lead to the aggregate's state."""

    def __init__(self) -> None:
        super().__init__(
            Text(
                "The sheets don’t match the story, so nothing is corrected.",
                "Les fiches ne concordent pas avec l’histoire : rien n’est corrigé.",
            ).with_remedy(
                typed=Text("Run: hubris rebuild", "Lancez : hubris rebuild"),
                on_screen=Text(
                    "Ask whoever installed Hubris to rebuild the campaign, as the manual explains.",
                    "Demandez à qui a installé Hubris de reconstruire la campagne, comme l’explique le manuel.",
                ),
            )
        )


class Corrected(NamedTuple):
    decided: Decided
    impact: Impact


def correct(decider: Decider, asked: Correction) -> Corrected:
    return accepted(decider, consider(decider, asked), keep=asked.keep, open=asked.open)


def consider(decider: Decider, asked: Correction) -> Corrected:
    """A correction as it would be recorded, and what it would change, whether or not that is allowed."""
    if isinstance(asked, Undo):
        plan = _undoing(decider, asked)
        command = Command(UNDO, {ANYWAY.key: True} if asked.anyway else {}, asked.note)
        return carrying_out(decider, decider.action(command, Decision((), plan.secret)), plan)
    other, amends = standing(decider.history, asked.number, decider.actions), isinstance(asked, Amend)
    if other.is_undo:
        raise Refusal((_UNDO_AMENDED if amends else _AFTER_AN_UNDO)(n=other.number))
    if isinstance(asked, Amend):
        decided = amendments.amendment(decider, other.head, asked)
    else:
        decided = decider.line_at(asked.line, new_place_after(decider, other.head.place))
    return placing(decider, decided._replace(opens=asked.open), struck=(other.number,) if amends else ())


def reveal_in_place(decider: Decider, asked: RevealAction) -> Corrected | None:
    """Held words and secret game sessions come out where they stand: the action is amended into an open one."""
    then = decider.secret_numbered(asked.number)
    head, facts = then.action.head, then.action.facts
    command = amendments.released(head.command, asked.note)
    if amendments.can_release(then):
        decision = Decision(facts, False, head.involves)
    elif any(isinstance(event, SessionStarted) for event in facts):
        decision = decide(decider.game, then.before, command, head.number, typed_dice(decider.game, command, None))
    else:
        return None
    decided = decider.action(command, decision, head.place, head.offstage)._replace(releases=True)
    return accepted(decider, placing(decider, decided, struck=(head.number,)), keep=True, open=True)


def placing(decider: Decider, decided: Decided, struck: tuple[int, ...] = ()) -> Corrected:
    """Puts an action at its place in the past."""
    head = decided.action.head
    plan = CorrectionPlan(start=head.place, struck=struck, new=decided.action, secret=head.secret)
    return carrying_out(decider, decided, plan)


def carrying_out(decider: Decider, decided: Decided, plan: CorrectionPlan) -> Corrected:
    """Wraps an action between what it retracts and what it restates."""
    impact = Impact(decider.game, decider.history, plan, decider.request.progress)
    walk = impact.walk
    retraction = ActionRetracted(
        struck=plan.struck,
        restored=tuple(restored.number for restored in plan.restored),
        kept=tuple(difference.number for difference in impact.differences),
        agreed=tuple(impact.agreed),
        withdrawn=plan.withdrawn,
    )
    events = (retraction, *decided.action.events, *restatements(decider.game, decider.state, walk.new))
    own = walk.own
    change = StoryChange(own.before if own else walk.new, walk.old, walk.new, walk.met, walk.hidden_again)
    return Corrected(decided._replace(action=replace(decided.action, events=events), change=change), impact)


def accepted(decider: Decider, corrected: Corrected, *, keep: bool, open: bool) -> Corrected:
    """Refuses a correction that can't go through with these words."""
    walk = corrected.impact.walk
    if walk.old != decider.state:
        raise OutOfStep
    corrected.impact.check(keep=keep, open=open)
    name_binding.check_names(walk.old, walk.new, decider.history)
    return corrected


def new_place_after(decider: Decider, anchor: StoryPosition) -> StoryPosition:
    place = place_after(anchor, decider.actions + 1)
    if len(place) > 2 * limits.NESTED_INSERTS + 1:
        raise Refusal(_TOO_DEEP(n=limits.NESTED_INSERTS))
    return place


def _undoing(decider: Decider, undo: Undo) -> CorrectionPlan:
    history = decider.history
    if undo.whole_import:
        plan = undoing_import(history, history.imported(undo.number))
    elif (number := undo.number or history.latest()) is None:
        raise Refusal(_NOTHING_TO_UNDO)
    elif undo.number is None and history.action(number).head.prepared:
        plan = undoing_import(history, history.batch_of(number))
    elif undo.withdraws and number <= decider.actions and history.struck_by(number):
        return CorrectionPlan(start=(decider.actions + 1,), withdrawn=(number,), secret=True)
    else:
        plan = undoing(history, standing(history, number, decider.actions))
    return replace(plan, withdrawn=plan.struck) if undo.withdraws else plan
