"""Summarises a fight: who damaged whom, its least likely blow, and its turning point."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import takewhile

from domain.game import AnyGame
from domain.model.sheet_view import SheetView
from domain.text import NOTHING, Text
from journal.queries.fight_replay import FightStep


@dataclass(frozen=True, kw_only=True)
class Blow:
    """Fighters are given by their position in a step."""

    step: int
    by: int | None
    on: int
    loss: int | None
    """None when the audience doesn't know the victim's numbers."""
    fells: bool


@dataclass(frozen=True, kw_only=True)
class Erosion:
    """All the blows of one fighter on another. `by` is None for wounds that the GM declared."""

    by: SheetView | None
    on: SheetView
    blows: int
    loss: int | None
    fells: bool


@dataclass(frozen=True)
class LongShot:
    step: FightStep
    chance: Fraction
    """Of a result at least as good for whoever dealt the blow."""


@dataclass(frozen=True, kw_only=True)
class Summary:
    steps: Sequence[FightStep]
    fighters: tuple[SheetView, ...]
    """By position, each as last seen."""
    guard: Text
    """The game's words for what the fight erodes."""
    blows: tuple[Blow, ...]
    erosions: tuple[Erosion, ...]
    long_shot: LongShot | None
    turning_point: FightStep | None

    @property
    def partial(self) -> bool:
        """Whether some fighter's numbers are kept from this audience, at any step."""
        return any(sheet.guard is None for step in self.steps for sheet in step.characters)


def summarise(game: AnyGame, steps: Sequence[FightStep]) -> Summary:
    fighters = tuple(_last_seen(steps, position) for position in range(len(steps[0].after)))
    failures = {verb.outcomes[0] for verb in game.past_verb.values() if verb.outcomes}
    rescues = {verb.key for verb in game.past_verb.values() if verb.category == "joker"}
    blows = tuple(blow for index, step in enumerate(steps) for blow in _blows(index, step, failures))
    lasting = _less_rescues(blows, steps, rescues)
    labels = dict.fromkeys(sheet.guard.label for sheet in fighters if sheet.guard)
    return Summary(
        steps=steps,
        fighters=fighters,
        guard=Text(*(" / ".join(words) for words in zip(*labels, strict=True))) if labels else NOTHING,
        blows=blows,
        erosions=_erosions(fighters, lasting),
        long_shot=min(_long_shots(steps, blows), key=lambda shot: shot.chance, default=None),
        turning_point=_turning_point(steps, party_side(fighters, steps)),
    )


def share_left(sheet: SheetView) -> Fraction:
    """The fraction of a fighter's guard that is left. It is 0 once they are out; until then, a secret guard counts as 1."""
    if sheet.guard is None or sheet.guard.full <= 0 or sheet.out:
        return Fraction(not sheet.out)
    return Fraction(max(sheet.guard.value, 0), sheet.guard.full)


def _last_seen(steps: Sequence[FightStep], position: int) -> SheetView:
    return next(sheet for step in reversed(steps) for sheet in (step.after[position], step.before[position]) if sheet)


def _blows(index: int, step: FightStep, failures: set[str]) -> Iterator[Blow]:
    named = {sheet.name: at for at in step.involves if (sheet := step.after[at])}
    for on in step.involves:
        before, after = step.before[on], step.after[on]
        if before is None or after is None:
            continue
        aimed = [roll for roll in step.rolls if roll.target == after.name]
        loss = before.guard.value - after.guard.value if before.guard and after.guard else None
        fells = after.out and not before.out
        # Without the victim's numbers, a blow shows as a wound, or as a roll at them that didn't fail.
        landed = on in step.struck or any(roll.outcome not in failures for roll in aimed) if loss is None else loss > 0
        if (landed or fells) and (loss is None or _same_sheet(before, after)):
            others = (at for at in step.involves if at != on)
            by = named.get(aimed[0].character) if aimed else next(others, None)
            yield Blow(step=index, by=by, on=on, loss=loss, fells=fells)


def _less_rescues(blows: Sequence[Blow], steps: Sequence[FightStep], rescues: set[str]) -> list[Blow]:
    """What is left of the blows once Jokers and talents have cancelled or softened some."""
    left = list(blows)
    for index, step in enumerate(steps):
        for on in step.involves if step.verb in rescues else ():
            before, after = step.before[on], step.after[on]
            last = next((blow for blow in reversed(left) if blow.on == on and blow.step < index), None)
            if not (before and after and last):
                continue
            regained = max(after.guard.value - before.guard.value, 0) if before.guard and after.guard else 0
            if regained or (before.out and not after.out):
                rest = replace(last, loss=last.loss and max(last.loss - regained, 0), fells=last.fells and after.out)
                at = left.index(last)
                left[at : at + 1] = [rest] if rest.fells or rest.loss != 0 else []
    return left


def _same_sheet(before: SheetView, after: SheetView) -> bool:
    """Whether the sheet was left unedited. A guard that falls because the GM revised it is not damage."""
    return [figure.full for figure in before.figures] == [figure.full for figure in after.figures]


def _erosions(fighters: Sequence[SheetView], blows: Sequence[Blow]) -> tuple[Erosion, ...]:
    pairs = defaultdict(list)
    for blow in blows:
        pairs[blow.by, blow.on].append(blow)
    found = [
        Erosion(
            by=None if by is None else fighters[by],
            on=fighters[on],
            blows=len(dealt),
            loss=None if any(b.loss is None for b in dealt) else sum(b.loss or 0 for b in dealt),
            fells=fighters[on].out and any(b.fells for b in dealt),
        )
        for (by, on), dealt in pairs.items()
    ]
    return tuple(sorted(found, key=lambda erosion: (not erosion.fells, -(erosion.loss or 0), -erosion.blows)))


def _long_shots(steps: Sequence[FightStep], blows: Sequence[Blow]) -> Iterator[LongShot]:
    for blow in blows:
        step = steps[blow.step]
        if step.odds and step.outcome and step.outcome in step.odds.chances:
            at, chances = list(step.odds.chances).index(step.outcome), list(step.odds.chances.values())
            # Outcomes run from the worst for whoever acts, who may be the one to take the blow.
            tail = chances[at:] if blow.by == step.involves[0] else chances[: at + 1]
            yield LongShot(step, sum(tail, Fraction()))


def party_side(fighters: Sequence[SheetView], steps: Sequence[FightStep]) -> list[bool]:
    """Infers who is on the party's side, which the log doesn't record.

    The PCs are on one side, and whoever fights a member of one side is on the other.
    """
    side = [sheet.kind == "pc" for sheet in fighters]
    duels = [duel for step in steps for duel in _duels(step)]
    together = any(side[one] != side[other] for one, other in duels)
    placed = {at for at, is_pc in enumerate(side) if is_pc and together}
    while waiting := [duel for duel in duels if not placed.issuperset(duel)]:
        one, other = next((duel for duel in waiting if placed.intersection(duel)), waiting[0])
        if other in placed:
            one, other = other, one
        side[other] = not side[one]
        placed |= {one, other}
    return side


def _duels(step: FightStep) -> Iterator[tuple[int, int]]:
    named = {sheet.name: at for at in step.involves if (sheet := step.after[at])}
    for roll in step.rolls:
        if roll.character in named and roll.target in named and roll.target != roll.character:
            yield named[roll.character], named[roll.target]


def _turning_point(steps: Sequence[FightStep], side: Sequence[bool]) -> FightStep | None:
    """The step from which the side that ends ahead keeps at least half of its final lead."""
    if len(set(side)) < 2:
        return None
    leads = list(_leads(steps, side))
    kept = len(list(takewhile(lambda lead: 2 * lead / leads[-1] >= 1, reversed(leads)))) if leads[-1] else 0
    return steps[-kept] if kept else None


def _leads(steps: Sequence[FightStep], side: Sequence[bool]) -> Iterator[Fraction]:
    """After each step, how many more points one side has lost than the other. A secret guard counts as an average one."""
    known = [sheet.guard.full for sheet in steps[-1].characters if sheet.guard] or [1]
    lead, average = Fraction(), Fraction(sum(known), len(known))
    for step in steps:
        for ours, before, after in zip(side, step.before, step.after, strict=True):
            if before and after and before is not after and (before.guard is None) == (after.guard is None):
                points = (share_left(after) - share_left(before)) * (after.guard.full if after.guard else average)
                lead += points if ours else -points
        yield lead
