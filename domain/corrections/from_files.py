"""The corrections that only a file brings: earlier history, and the changes of a chat."""

from domain.corrections import correcting
from domain.corrections.correcting import Corrected
from domain.corrections.plan import CorrectionPlan
from domain.deciding.decide import Decision
from domain.deciding.decider import Decider
from domain.deciding.requests import FromAFile, Logged, Request, Unlogged
from domain.model.action import LOGGED, UNDO, Command, StoryPosition, place_after, standing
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


def earlier(decider: Decider, asked: Request | FromAFile, anchor: StoryPosition) -> Corrected:
    """Puts a line in the past, right after a place. Later actions that would have gone otherwise are kept as played."""
    place = correcting.new_place_after(decider, anchor)
    if not isinstance(asked, Line | Logged):
        raise Refusal(_ONLY_AT_THE_END)
    decided = decider.line_at(asked, place) if isinstance(asked, Line) else decider.logged(asked, place)
    corrected = correcting.placing(decider, decided)
    if blocked := corrected.impact.impossible:
        raise Refusal(_IN_THE_WAY(n=blocked[0].number, reason=blocked[0].reason))
    return correcting.accepted(decider, corrected, keep=True, open=False)


def logged_beside(decider: Decider, asked: Logged, number: int) -> Corrected:
    """The caller leaves revealed actions alone."""
    other = standing(decider.history, number, decider.actions).head
    assert other.command.verb == LOGGED or not asked.replacing
    place = other.place if asked.replacing else place_after(other.place, decider.actions + 1)
    corrected = correcting.placing(decider, decider.logged(asked, place), (number,) if asked.replacing else ())
    return correcting.accepted(decider, corrected, keep=True, open=False)


def unlogged(decider: Decider, asked: Unlogged) -> Corrected:
    heads = [action.head for action in decider.history.actions(asked.numbers)]
    assert all(head.command.verb == LOGGED for head in heads)
    secret, struck = all(head.secret for head in heads), tuple(head.number for head in heads)
    plan = CorrectionPlan(start=min(head.place for head in heads), struck=struck, secret=secret)
    corrected = correcting.carrying_out(decider, decider.action(Command(UNDO), Decision((), secret)), plan)
    return correcting.accepted(decider, corrected, keep=True, open=False)
