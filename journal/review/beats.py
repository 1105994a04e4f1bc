"""A game session of the corrected story, action by action, with its highlights. It holds nothing from later."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from domain.analysis import highlights
from domain.analysis.highlights import Merit
from domain.game import Reason
from domain.model.action import END, Moment, StoryPosition, moments
from domain.model.clock import Clock
from domain.model.sheet_view import SheetView
from domain.model.state import AnyState, CharacterId
from domain.model.telling import Roll
from domain.notation.verb import Category
from domain.secrets import disclosure
from domain.text import NOTHING, Text, joined
from journal.queries import fight_replay
from journal.queries.timeline import Highlight
from journal.review.fight import summarise
from projections import chapters, party_history
from projections.highlights import labels
from projections.log import entries
from projections.log.entry import Entry
from projections.scope import Scope

_Told = Sequence[tuple[Entry, Moment]]


@dataclass(frozen=True, kw_only=True)
class BeatShift:
    """What one action does to one gauge."""

    who: int
    gauge: str
    cause: Text
    before: int
    after: int
    end: Text
    """What the game calls the end of the gauge that this move reaches, if it has a name for it."""


@dataclass(frozen=True, kw_only=True)
class Beat:
    """Characters are given by key: PCs from 0 over the whole campaign, the others below 0 within one game session."""

    number: int
    player_number: int | None
    verb: str
    category: Category
    sentence: Text
    note: str
    rolls: tuple[Roll, ...]
    secret: bool
    involves: tuple[int, ...]
    """The one who acts comes first."""
    sheets: Mapping[int, SheetView | None]
    """Those that change, as they are after it. None for someone who leaves."""
    moves: tuple[BeatShift, ...]
    clock: Clock | None
    """That of the thread that it is about."""
    scenario: str
    scene: str
    fight: int | None
    round: int | None
    starred: bool
    reason: Reason | None
    """Why it is a highlight, if it is one."""

    @property
    def text(self) -> Text:
        return joined([self.sentence, self.note], " — ")

    @property
    def ends(self) -> list[BeatShift]:
        """The moves that reach an end for which the game has a name."""
        return [move for move in self.moves if move.end.en]

    @property
    def label(self) -> Text:
        return highlights.LABELS[self.reason] if self.reason else NOTHING


@dataclass(frozen=True)
class Beats:
    session: int
    sheets: Mapping[int, SheetView]
    """Before the first beat."""
    beats: Sequence[Beat]


def beats(scope: Scope, session: int, until: StoryPosition = END) -> Beats:
    state, told = _session(scope, session, until)
    keys, others = party_history.ranks(scope, chapters.stretch(scope, session)[1]), count(-1, -1)

    def key(who: CharacterId) -> int:
        if who not in keys:
            keys[who] = next(others)
        return keys[who]

    def shown(state: AnyState) -> dict[int, SheetView]:
        return {key(who): sheet for who, sheet in disclosure.sheets(scope.game, state, scope.audience).items()}

    opening = before = shown(state)
    reasons, found = _reasons(scope, told), []
    for at, (entry, moment) in enumerate(told):
        after = before if moment.after is state else shown(moment.after)
        found.append(
            Beat(
                number=entry.number,
                player_number=entry.player_number,
                verb=entry.verb,
                category=entry.category,
                sentence=entry.sentence,
                note=entry.note,
                rolls=entry.rolls,
                secret=entry.secret,
                involves=tuple(keys[who] for who in moment.characters if who in keys),
                sheets={who: after.get(who) for who in before | after if before.get(who) != after.get(who)},
                moves=tuple(_moves(scope, moment, keys)),
                clock=disclosure.clock_after(moment, scope.audience),
                scenario=entry.scenario,
                scene=entry.scene,
                fight=entry.fight,
                round=entry.round,
                starred=entry.starred,
                reason=reasons.get(at),
            )
        )
        state, before = moment.after, after
    return Beats(session, opening, found)


def best_moments(scope: Scope, session: int | None = None) -> list[Highlight]:
    """The highlights of a game session, or of each one, in the story's order."""
    found: list[Highlight] = []
    for number in [0, *(one.number for one in chapters.sessions(scope))] if session is None else [session]:
        _, told = _session(scope, number)
        chosen = {told[at][1].action.head.place: (at, reason) for at, reason in sorted(_reasons(scope, told).items())}
        named = labels(scope, {place: reason for place, (_, reason) in chosen.items()})
        found += [Highlight.of(told[at][0], reason, named[place]) for place, (at, reason) in chosen.items()]
    return found


def _session(scope: Scope, session: int, until: StoryPosition = END) -> tuple[AnyState, _Told]:
    """The state as it starts, and the actions that this audience sees."""
    start, stop = chapters.stretch(scope, session)
    stop = min(stop, until)
    seen, state = entries.between(scope, start, stop), scope.history.state_before(start)
    seen = {place: entry for place, entry in seen.items() if entry.happens}
    played = moments(state, scope.history.story(start, stop))
    return state, [(seen[place], moment) for moment in played if (place := moment.action.head.place) in seen]


def _moves(scope: Scope, moment: Moment, keys: Mapping[CharacterId, int]) -> Iterator[BeatShift]:
    for move in disclosure.gauge_moves(scope.game, moment):
        end = scope.game.gauge_ends.get((move.gauge, move.after), NOTHING)
        yield BeatShift(
            who=keys[move.character],
            gauge=move.gauge,
            cause=scope.game.causes[move.cause],
            before=move.before,
            after=move.after,
            end=NOTHING if move.before == move.after else end,
        )


def _reasons(scope: Scope, told: _Told) -> dict[int, Reason]:
    merited: list[tuple[int, Merit]] = []
    turning = set(_turning_points(scope, told))
    for at, (entry, moment) in enumerate(told):
        merited += [(at, merit) for merit in highlights.merits(scope.game, moment, scope.audience)]
        if entry.starred:
            merited.append((at, highlights.merit("starred")))
        if entry.number in turning:
            merited.append((at, highlights.merit("turning_point")))
    return highlights.chosen(merited)


def _turning_points(scope: Scope, told: _Told) -> Iterator[int]:
    """The number of the action that turns each fight, judged on what this game session shows of it."""
    for fight in dict.fromkeys(entry.fight for entry, _ in told if entry.fight):
        steps = fight_replay.outline(scope, [(entry, moment) for entry, moment in told if entry.fight == fight])
        if step := summarise(scope.game, steps).turning_point:
            yield step.action
