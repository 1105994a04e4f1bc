"""The whole campaign at a glance. It folds nothing, so a long campaign opens about as quickly as a short one."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

import msgspec

from domain.game import Reason
from domain.model.action import START
from domain.model.sheet_view import Figure
from domain.text import Text
from projections import chapters, fights, highlights, party_history
from projections.chapters import Heading
from projections.log import entries
from projections.log.entry import Entry
from projections.scope import Scope


@dataclass(frozen=True, kw_only=True)
class Highlight:
    action: int
    player_number: int | None
    session: int | None
    reason: Reason
    label: Text
    text: Text
    secret: bool

    @classmethod
    def of(cls, entry: Entry, reason: Reason, label: Text) -> "Highlight":
        return cls(
            action=entry.number,
            player_number=entry.player_number,
            session=entry.session,
            reason=reason,
            label=label,
            text=entry.text,
            secret=entry.secret,
        )


@dataclass(frozen=True, kw_only=True)
class Point:
    """A PC right after an action that brings them in, renames them, moves a gauge of theirs or takes them away."""

    action: int
    who: int
    """The same key as in beats."""
    name: str
    colour_rank: int
    gauges: tuple[Figure, ...]
    arrives: bool
    leaves: bool
    """Then `gauges` is empty."""


@dataclass(frozen=True)
class FightMark:
    number: int
    title: str


@dataclass(frozen=True, kw_only=True)
class Chapter:
    """A game session. Number 0 is what was recorded before the first."""

    number: int
    title: str
    date: str
    scenario: str
    fights: tuple[FightMark, ...]
    """Those that start in it."""
    landmarks: tuple[Highlight, ...]
    points: tuple[Point, ...]


def headings(scope: Scope) -> list[Heading]:
    """The heading of each game session, after one numbered 0 if anything happens before the first."""
    heads = chapters.outline(scope)
    early = entries.any_before(scope, heads[0].place if heads else None)
    return [Heading(START, 0, "", "", ""), *heads] if early else heads


def timeline(scope: Scope) -> list[Chapter]:
    heads, reasons = headings(scope), highlights.reasons(scope)
    labels = highlights.labels(scope, reasons)
    marked, starts = defaultdict(list), [head.place for head in heads]
    for place, entry in entries.at_places(scope, reasons).items():
        marked[heads[bisect_right(starts, place) - 1].session].append(
            Highlight.of(entry, reasons[place], labels[place])
        )
    fought = defaultdict(list)
    for number, title, session in fights.starts(scope):
        fought[session].append(FightMark(number, title))
    points = _points(scope)
    return [
        Chapter(
            number=head.session,
            title=head.title,
            date=head.date,
            scenario=head.scenario,
            fights=tuple(fought[head.session]),
            landmarks=tuple(marked[head.session]),
            points=tuple(points[head.session]),
        )
        for head in heads
    ]


def _points(scope: Scope) -> dict[int, list[Point]]:
    decode = cache(msgspec.json.Decoder(tuple[Figure, ...]).decode)
    ranks, present, points = party_history.ranks(scope), set(), defaultdict(list)
    for number, who, session, name, colour_rank, gauges in party_history.steps(scope):
        points[session].append(
            Point(
                action=number,
                who=ranks[who],
                name=name,
                colour_rank=colour_rank,
                gauges=decode(gauges) if gauges else (),
                arrives=who not in present,
                leaves=gauges is None,
            )
        )
        if gauges is None:
            present.discard(who)
        else:
            present.add(who)
    return points
