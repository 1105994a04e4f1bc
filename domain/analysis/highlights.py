"""Why an action is worth seeing again, and which ones a game session keeps. docs/measures.md states the measure."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from domain.game import AnyGame, Reason
from domain.model.action import Moment
from domain.model.dice import Handful, chances
from domain.model.event import Rolled
from domain.model.wording import Audience
from domain.secrets import disclosure
from domain.text import Text, same

_DOZEN = 12
_RARE = Fraction(1, 12)
"""A throw is unlikely if one at least as high, or at least as low, has no more than this chance."""
_ALWAYS = 100
"""What weighs this much is a landmark: it is kept however many others there are."""
WEIGHTS: Mapping[Reason, int] = {
    "starred": _ALWAYS + 3,
    "fate": _ALWAYS + 2,
    "rescue": _ALWAYS + 1,
    "threshold": _ALWAYS,
    "joker": 80,
    "turning_point": 70,
    "fall": 50,
    "power": 45,
    "unlikely": 40,
}
_PC_FALLS = 90
_RAREST = 30
"""The most that rarity adds to an unlikely roll."""
LABELS: Mapping[Reason, Text] = {
    "starred": Text("Starred", "Choix du MJ"),
    "fate": Text("A fate", "Un destin"),
    "rescue": Text("A rescue", "Un sauvetage"),
    "threshold": Text("A gauge at its end", "Au bout de la jauge"),
    "joker": same("Joker"),
    "turning_point": Text("The turning point", "Le tournant"),
    "fall": Text("A fall", "Une chute"),
    "power": Text("A power", "Un pouvoir"),
    "unlikely": Text("An unlikely roll", "Un jet improbable"),
}


class Merit(NamedTuple):
    weight: int
    reason: Reason


def merit(reason: Reason) -> Merit:
    return Merit(WEIGHTS[reason], reason)


def merits(game: AnyGame, moment: Moment, audience: Audience) -> Iterator[Merit]:
    """What an action shows by itself, to an audience that sees it. Stars and turning points are found elsewhere."""
    if found := landmark(game, moment):
        yield merit(found)
    for event, before, _ in moment.steps:
        if disclosure.discloses(game, event, audience):
            if reason := game.highlights.get(type(event)):
                yield merit(reason)
            one_kind = isinstance(event, Rolled) and len(event.throws) == 1
            if isinstance(event, Rolled) and one_kind and disclosure.knows(audience, before.cast[event.character]):
                chance = rarity(event.throws[0][0], sum(event.kept))
                if chance <= _RARE:
                    yield Merit(WEIGHTS["unlikely"] + round(_RAREST * (1 - chance / _RARE)), "unlikely")
    for who in moment.action.head.involves:
        was, now = moment.before.cast.get(who), moment.after.cast.get(who)
        if was and now and game.is_out(now) and not game.is_out(was):
            yield Merit(_PC_FALLS, "fall") if now.kind == "pc" else merit("fall")


def landmark(game: AnyGame, moment: Moment) -> Reason | None:
    """A fate, a rescue or a gauge that reaches an end. It is the same for all who see the action."""
    before, after = moment.before, moment.after
    shown = (event for event in moment.action.facts if disclosure.discloses(game, event, "player"))
    found = [reason for event in shown if (reason := game.highlights.get(type(event))) and WEIGHTS[reason] >= _ALWAYS]
    if any(one.fate == "dead" or (one.fate and one.id in before.cast and one.kind == "pc") for one in moment.shelved):
        found.append("fate")
    for move in disclosure.gauge_moves(game, moment):
        gauge = next(gauge for gauge in (*game.gauges, *after.stage.gauges) if gauge.key == move.gauge)
        if move.cause != "reset" and move.before != move.after and move.after in (gauge.low, gauge.high):
            found.append("threshold")
    return max(found, key=WEIGHTS.__getitem__, default=None)


@cache
def rarity(handful: Handful, total: int) -> Fraction:
    """The chance that the dice that count make at least this total, or at most: whichever is the smaller."""
    totals = chances(handful).items()
    return min(
        sum((chance for other, chance in totals if other >= total), Fraction()),
        sum((chance for other, chance in totals if other <= total), Fraction()),
    )


def chosen(merited: Iterable[tuple[int, Merit]]) -> dict[int, Reason]:
    """Takes the merits of a game session's actions, each with its position. Of two that weigh alike, the later wins."""
    best = dict(sorted(merited, key=lambda item: item[1]))
    ranked = sorted(best, key=lambda at: (best[at].weight, at), reverse=True)
    return {at: best[at].reason for rank, at in enumerate(ranked) if rank < _DOZEN or best[at].weight >= _ALWAYS}
