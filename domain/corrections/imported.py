"""The actions that only a file brings: earlier history, what was played in another campaign, and what a chat logged."""

from collections.abc import Sequence
from dataclasses import replace

from domain.corrections.plan import CorrectionPlan
from domain.deciding import as_played, name_binding
from domain.deciding.decide import Decision, names
from domain.deciding.decider import Decided, Decider
from domain.deciding.requests import Request, RevealAction
from domain.model.action import (
    END,
    LOGGED,
    UNDO,
    ActionRetracted,
    Command,
    StoryPosition,
    place_after,
    standing,
)
from domain.notation.parser import Line
from domain.refusal import Refusal
from domain.text import Text

_ONLY_AT_THE_END = Text(
    "A correction, a reveal or an action kept as played can’t be put in the past.",
    "Une correction, une révélation ou une action gardée telle que jouée ne peut se placer dans le passé.",
)
_IN_THE_WAY = Text(
    "Action {n}, which comes later, would be impossible: {reason}",
    "L’action {n}, qui vient après, serait impossible : {reason}",
)


def earlier(decider: Decider, asked: Request, anchor: StoryPosition) -> Decided:
    """A line that is put in the past, right after a place."""
    if not isinstance(asked, Line):
        raise Refusal(_ONLY_AT_THE_END)
    return _inserted(decider, decider.line_at(asked, decider.place_after(anchor)))


def played(decider: Decider, asked: Line | RevealAction, decision: Decision) -> Decided:
    """A line with what it brought about in another campaign, where the rules would now give otherwise."""
    if decider.request.after:
        raise Refusal(_ONLY_AT_THE_END)
    if isinstance(asked, RevealAction):
        return decider.revealing(asked, only=decision.involves)
    game, state = decider.game, decider.state
    command, _, borrowed = name_binding.bind(game, asked, names(state), state, decider.history, END)
    decided = decider.action(command, decision, borrowed=borrowed)
    as_played.check(game, decider.with_shelf(), decided.action)
    return decider.with_restatements(decided)


def logged(decider: Decider, decision: Decision, note: str) -> Decided:
    """What happened in another tool, and that no rule judges."""
    command, anchor = Command(LOGGED, note=note), decider.request.after
    if anchor:
        return _inserted(decider, decider.action(command, decision, decider.place_after(anchor)))
    return decider.action(command, decision)


def logged_at(decider: Decider, decision: Decision, note: str, number: int, *, replacing: bool) -> Decided:
    """Logs in place of an action, or right after it."""
    place = standing(decider.history, number, decider.actions).head.place
    place, struck = (place, (number,)) if replacing else (place_after(place, decider.actions + 1), ())
    assert all(old.head.command.verb == LOGGED for old in decider.history.actions(struck))
    return _striking(decider.action(Command(LOGGED, note=note), decision, place), struck)


def withdrawal(decider: Decider, numbers: Sequence[int]) -> Decided:
    """Strikes logged actions out."""
    heads = [action.head for action in decider.history.actions(numbers)]
    assert all(head.command.verb == LOGGED for head in heads)
    undo = decider.action(Command(UNDO), Decision((), secret=all(head.secret for head in heads)))
    return _striking(undo, tuple(head.number for head in heads))


def _striking(decided: Decided, struck: tuple[int, ...]) -> Decided:
    """Logged actions change no state, so nothing later is judged again. The caller leaves revealed ones alone."""
    events = (ActionRetracted(struck=struck), *decided.action.events)
    return Decided(replace(decided.action, events=events))


def _inserted(decider: Decider, decided: Decided) -> Decided:
    """Later actions that would have gone otherwise are kept as played."""
    head = decided.action.head
    decided, impact = decider.correcting(
        decided, CorrectionPlan(start=head.place, new=decided.action, secret=head.secret)
    )
    decider.require_in_step(impact)
    if blocked := next((found for found in impact.differences if found.impossible), None):
        raise Refusal(_IN_THE_WAY(n=blocked.number, reason=blocked.reason))
    impact.check(keep=True, open=False)
    name_binding.check_names(impact.before, impact.after, decider.history)
    return decided
