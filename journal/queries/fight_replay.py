"""A fight step by step: as it happened, and as it might have."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from typing import NamedTuple

from domain.analysis import what_if
from domain.analysis.odds import Odds, odds
from domain.deciding.decide import line_of
from domain.deciding.rejudge import outcomes
from domain.model.action import Command, Moment, just_after, moments
from domain.model.clock import Clock
from domain.model.sheet_view import SheetView
from domain.model.state import AnyState, CharacterId
from domain.model.telling import Roll, Telling
from domain.notation.verb import ANYWAY, HELD, Verb
from domain.refusal import Refusal
from domain.secrets import disclosure
from domain.text import LANGUAGES, Text, joined
from journal.queries.fights import is_revealed
from journal.queries.story import end_of
from projections import fights
from projections.log import entries
from projections.log.entry import Entry
from projections.scope import Scope

_SKIPPED = Text("Skipped, since it no longer applies: {why}", "Action sautée, car elle n’a plus lieu d’être : {why}")


@dataclass(frozen=True, kw_only=True)
class FightStep:
    action: int
    player_number: int | None
    """The number that players know it by, for a link that opens the same step for everyone."""
    round: int
    verb: str
    sentence: Text
    note: str
    rolls: tuple[Roll, ...]
    secret: bool
    involves: tuple[int, ...]
    """Positions in `before` and `after` of those whom it names, the one who acts first."""
    struck: tuple[int, ...]
    """Positions of those who take a blow."""
    before: tuple[SheetView | None, ...]
    after: tuple[SheetView | None, ...]
    """Each fighter keeps one position over the whole fight. None while not in the story."""
    outcome: str | None
    odds: Odds | None
    line: Text | None
    """The action in the notation, with its faces. Like the odds, only for those who know everyone in it."""
    kept: bool = False
    """It stands as played, against numbers that a correction has changed since. It then has no odds."""
    skipped: bool = False
    """In a what-if, it no longer applies. Its sentence says why."""
    clock: Clock | None = None
    """That of the thread that it is about."""

    @property
    def text(self) -> Text:
        return joined([self.sentence, self.note], " — ")

    @property
    def characters(self) -> list[SheetView]:
        return [sheet for sheet in self.after if sheet]


@dataclass(frozen=True)
class WhatIf:
    steps: list[FightStep]
    """An added action has the number 0."""
    stopped: Text | None
    """Why the next recorded action could not be played, if the fight stops short."""


class _Seen(NamedTuple):
    number: int
    player_number: int | None
    round: int
    moment: Moment
    told: Telling
    skipped: bool = False


def replay(scope: Scope, number: int, limit: int | None = None, *, until: int | None = None) -> list[FightStep]:
    """A fight's steps, as far as game session `until` took it. A limit keeps the first."""
    seen, fighters = _fight(scope, number, limit, until)
    exposed = _exposed(scope, number, fighters)
    retold = [
        step._replace(told=_told(scope, step.moment, exposed, step.told.note))
        if exposed and _is_play(scope, step.moment)
        else step
        for step in seen
    ]
    return list(_steps(scope, retold, fighters, exposed, kept=scope.history.kept()))


def outline(scope: Scope, told: Sequence[tuple[Entry, Moment]]) -> list[FightStep]:
    """The steps for some actions of a fight, without their odds and lines, which are slow to work out."""
    return list(_steps(scope, *_cast(told), frozenset(), detailed=False))


def imagine(scope: Scope, number: int, action: int, line: str, *, insert: bool) -> WhatIf:
    """The fight from one action on, with `line` in its place, or with `insert` just after it."""
    seen, fighters = _fight(scope, number)
    at = next((index for index, step in enumerate(seen) if step.number == action), None)
    if at is None:
        raise Refusal(
            Text(
                "Action {n} is not part of this fight. Choose one of its steps.",
                "L’action {n} ne fait pas partie de ce combat. Choisissez l’une de ses étapes.",
            )(n=action)
        )
    state, later = seen[at].moment.after if insert else seen[at].moment.before, seen[at + 1 :]
    exposed = _exposed(scope, number, fighters)
    judged = what_if.diverge(scope.game, state, scope.audience, line, [step.moment.action for step in later], exposed)
    numbers = [(0, None, seen[at].round) if insert else seen[at][:3], *(step[:3] for step in later)]
    notes = [None, *(step.told.note for step in later)]
    imagined = [
        _Seen(*known, moment, Telling(_SKIPPED(why=why)) if why else _told(scope, moment, exposed, note), bool(why))
        for known, note, (moment, why) in zip(numbers, notes, judged.moments, strict=False)
    ]
    return WhatIf(list(_steps(scope, imagined, fighters, exposed)), judged.stopped)


def _exposed(scope: Scope, number: int, fighters: list[CharacterId]) -> frozenset[CharacterId]:
    """Those whose numbers this audience owes to the fight's reveal."""
    revealed = not disclosure.sees_all(scope.audience) and is_revealed(scope, number)
    return frozenset(fighters if revealed else ())


def _is_play(scope: Scope, moment: Moment) -> bool:
    """Whether a fight's reveal retells this action. Others, such as the edit of a sheet, tell more than numbers."""
    verb = scope.game.past_verb.get(moment.action.head.command.verb)
    return verb is not None and verb.category in fights.FIGHTING


def _told(scope: Scope, moment: Moment, exposed: Set[CharacterId], note: str | None) -> Telling:
    """An action in words. A recorded one keeps the `note` that this audience reads in the log."""
    told = disclosure.tell(scope.game, _shown(scope, moment, exposed), scope.audience)
    return told if note is None else replace(told, note=note)


def _shown(scope: Scope, moment: Moment, exposed: Set[CharacterId]) -> Moment:
    return disclosure.exposing(moment, exposed) if _is_play(scope, moment) else moment


def _fight(
    scope: Scope, number: int, limit: int | None = None, until: int | None = None
) -> tuple[list[_Seen], list[CharacterId]]:
    rows = {row.place: row for row in fights.steps_of(scope, number, limit, end_of(scope, until))}
    if not rows:
        return [], []
    start, stop, history = min(rows), just_after(max(rows)), scope.history
    told = entries.between(scope, start, stop)
    played = moments(history.state_before(start), history.story(start, stop))
    return _cast([(told[place], moment) for moment in played if (place := moment.action.head.place) in rows])


def _cast(told: Sequence[tuple[Entry, Moment]]) -> tuple[list[_Seen], list[CharacterId]]:
    """The steps, and the fighters in the order of their positions."""
    seen = [
        _Seen(
            entry.number,
            entry.player_number,
            entry.round or 1,
            moment,
            Telling(entry.sentence, entry.note, entry.rolls),
        )
        for entry, moment in told
    ]
    cast = {who: character for step in seen for who, character in step.moment.states[1].cast.items()}
    fighters = dict.fromkeys(
        who for entry, moment in told if entry.category in fights.FIGHTING for who in moment.characters
    )
    return seen, sorted(
        fighters, key=lambda who: (cast[who].kind != "pc", cast[who].hidden, cast[who].colour_rank or 0)
    )


def _steps(
    scope: Scope,
    seen: Iterable[_Seen],
    fighters: list[CharacterId],
    exposed: Set[CharacterId],
    *,
    detailed: bool = True,
    kept: Set[int] = frozenset(),
) -> Iterator[FightStep]:
    positions: Mapping[CharacterId, int] = {who: position for position, who in enumerate(fighters)}
    drawn: dict[CharacterId, tuple[AnyState, SheetView]] = {}

    def sheet(state: AnyState, who: CharacterId) -> SheetView:
        """Made anew only if something that it shows has changed, since a step leaves most fighters alone."""
        if who not in drawn or not _looks_the_same(who, drawn[who][0], state):
            drawn[who] = state, disclosure.fighter(scope.game, state, who, scope.audience, exposed)
        return drawn[who][1]

    def sheets(state: AnyState) -> tuple[SheetView | None, ...]:
        cast = disclosure.known_to(scope.audience, state).cast
        return tuple(sheet(state, who) if who in cast else None for who in fighters)

    for number, player_number, round_, moment, told, skipped in seen:
        head = moment.action.head
        verb = scope.game.past_verb.get(head.command.verb)
        known = (
            detailed
            and not skipped
            and verb is not None
            and disclosure.knows_all(scope.audience, _shown(scope, moment, exposed))
        )
        struck = (
            scope.game.struck(e) for e in moment.action.facts if disclosure.discloses(scope.game, e, scope.audience)
        )
        yield FightStep(
            action=number,
            player_number=player_number,
            round=round_,
            verb=head.command.verb,
            sentence=told.sentence,
            note=told.note,
            rolls=told.rolls,
            secret=head.secret,
            involves=tuple(positions[who] for who in head.involves if who in positions),
            struck=tuple(positions[who] for who in struck if who and who in positions),
            kept=known and head.number in kept,
            skipped=skipped,
            clock=disclosure.clock_after(moment, scope.audience),
            before=sheets(moment.states[1]),
            after=sheets(moment.after),
            outcome=next(reversed(outcomes(moment.action.facts)), None),
            odds=_odds(scope, moment) if known and verb and verb.outcomes and head.number not in kept else None,
            line=_line(scope, moment, told.note) if known and not _has_titles(scope, verb) else None,
        )


def _looks_the_same(who: CharacterId, one: AnyState, other: AnyState) -> bool:
    return one.cast[who] is other.cast[who] and one.stage is other.stage and one.world is other.world


def _has_titles(scope: Scope, verb: Verb | None) -> bool:
    """As typed, a title or a job may link to something that players don't know."""
    return not disclosure.sees_all(scope.audience) and verb is not None and verb.category in ("story", "cast", "lore")


def _line(scope: Scope, moment: Moment, note: str) -> Text:
    action = moment.action
    if not disclosure.sees_all(scope.audience):
        given = {
            key: value for key, value in action.head.command.arguments.items() if key not in (ANYWAY.key, HELD.key)
        }
        action = replace(action, head=replace(action.head, command=Command(action.head.command.verb, given, note)))
    return Text(*(line_of(scope.game, action, moment.states[0], language) for language in LANGUAGES))


def _odds(scope: Scope, moment: Moment) -> Odds | None:
    try:
        found = odds(scope.game, moment.before, moment.action.head.command)
    except Refusal:
        return None  # It stands as played, though a later release's rules would not allow it.
    return found if found.dice.en else None
