"""Trying prepared lines on the campaign as it stands, in a transaction that keeps nothing."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from uuid import UUID

from domain.deciding import name_binding, prepared_names, requests
from domain.deciding.decide import names
from domain.deciding.requests import ActionRequest
from domain.game import AnyGame
from domain.model.action import END, Action, Value
from domain.model.sheet_view import SheetView
from domain.model.state import AnyCharacter, AnyState, CharacterId
from domain.notation.parser import Line
from domain.notation.verb import Verb
from domain.refusal import NeedsWord, Refusal
from domain.secrets import disclosure
from domain.secrets.knowledge import renamed_or_revealed
from domain.text import Text
from journal.commands.receipt import Receipt
from journal.commands.record import Recording, recording
from journal.commands.script import Script, places
from journal.queries.corrections import by_name
from journal.queries.prep import items
from journal.storage.store import Store
from journal.storage.unit_of_work import UnitOfWork
from journal.system.clock_and_dice import request_for
from projections.prep import Item

_NO_CORRECTION = Text(
    "A correction can’t be prepared. Record it when the time comes.",
    "Une correction ne se prépare pas. Enregistrez-la le moment venu.",
)


@dataclass(frozen=True)
class TriedLine:
    """A line, as a form would hold it, with what it would record or why it can't."""

    verb: Verb | None = None
    """None for what no form can write: the reveal of a secret action."""
    values: Mapping[str, Value] | None = None
    note: str = ""
    receipt: Receipt | None = None
    fault: Text | None = None


@dataclass(frozen=True)
class Rehearsal:
    steps: list[TriedLine]
    cast: list[SheetView]
    """As the last line leaves it."""
    state: AnyState
    """Likewise."""
    brought_in: frozenset[CharacterId]
    """Those whom its lines make, reveal or take off the bench."""
    needs_another: bool = False
    """Some line counts on what another item brings in."""

    @property
    def faults(self) -> int:
        return sum(step.fault is not None for step in self.steps)

    @property
    def lore(self) -> dict[str, str]:
        """The kind of each piece of lore that its lines make, by name."""
        made = (step.values for step in self.steps if step.verb and step.verb.key == "lore" and step.values)
        return {str(values["name"]): str(values["kind"]) for values in made}


def rehearse(
    store: Store,
    campaign: str | UUID,
    lines: Sequence[str],
    others: Sequence[Item],
    item: UUID | None = None,
    fresh: int | None = None,
) -> Rehearsal:
    """Tries the lines on their own and, if one is refused, after the other items that are still to play.

    By default they are those of the item that holds them and is not among the `others`. For `fresh`, see `Script`.
    """
    holders = (one.id for one in items(store, campaign) if one not in others and places(one.lines, lines))
    item = item or next(holders, None)
    alone = _run(store, campaign, lines, (), item, fresh)
    if not alone.faults or not (earlier := [other for other in others if not other.played]):
        return alone
    helped = _run(store, campaign, lines, earlier, item, fresh)
    return replace(helped, needs_another=True) if helped.faults < alone.faults else alone


def set_the_stage(into: Recording, earlier: Sequence[Item]) -> None:
    """Opens a game session if none is open, and plays what it can of these items."""
    if not into.work.campaign.state.stage.in_session:
        with suppress(Refusal):
            _record_anyway(into, "session")
    for item in earlier:
        script = Script(into, item.lines, item.id)
        for at in range(len(item.lines)):
            with suppress(Refusal):
                _record_anyway(into, script.line(at))


def coming_into_view(
    store: Store, campaign: str | UUID, lines: Sequence[str], earlier: Sequence[Item], item: UUID | None = None
) -> list[AnyCharacter]:
    """Those whom some lines would show players. An item is played in one go, so its title may name the foe that it reveals."""
    with recording(store, campaign, dry_run=True) as into:
        script = Script(into, lines, item)
        set_the_stage(into, earlier)
        met: list[AnyCharacter] = []
        for at in range(len(lines)):
            with suppress(Refusal):
                before, action = into.work.campaign.state, _record_anyway(into, script.line(at))
                shelf = into.work.history.shelf(action.head.place)
                met += renamed_or_revealed(action.played(replace(before, shelf=shelf)))
        return [subject for subject in met if not subject.hidden]


def _record_anyway(into: Recording, line: str) -> Action:
    game = into.work.campaign.game
    check_preparable(game, line)
    try:
        return into.take(request_for(line)).action
    except NeedsWord as needs:
        return into.take(request_for(requests.with_word(game, line, needs.word))).action


def check_preparable(game: AnyGame, line: str) -> None:
    if isinstance(requests.read(game, line), requests.Correction):
        raise Refusal(_NO_CORRECTION)


def _run(
    store: Store,
    campaign: str | UUID,
    lines: Sequence[str],
    earlier: Sequence[Item],
    item: UUID | None,
    fresh: int | None,
) -> Rehearsal:
    coming = coming_into_view(store, campaign, lines, earlier, item)
    with recording(store, campaign, dry_run=True) as into:
        script = Script(into, lines, item, fresh)
        set_the_stage(into, earlier)
        before = into.work.campaign.state
        steps = [_step(into, script, at, line, coming) for at, line in enumerate(lines)]
        game, state = into.work.campaign.game, into.work.campaign.state
        return Rehearsal(steps, list(disclosure.sheets(game, state, "gm").values()), state, _brought_in(before, state))


def _brought_in(before: AnyState, after: AnyState) -> frozenset[CharacterId]:
    return frozenset(
        who
        for who, now in after.cast.items()
        if (was := before.cast.get(who)) is None or (was.hidden, was.benched) != (now.hidden, now.benched)
    )


def _step(into: Recording, script: Script, at: int, typed: str, coming: Sequence[AnyCharacter]) -> TriedLine:
    try:
        return _tried(into, request_for(script.line(at))._replace(coming=coming))
    except Refusal as refusal:
        if (line := prepared_names.read(into.work.campaign.game, typed)) is None:
            raise
        return TriedLine(line.verb, _values(line, into.work.campaign.state), line.note, fault=refusal.message)


def _tried(into: Recording, request: ActionRequest) -> TriedLine:
    work = into.work
    game, line, step = work.campaign.game, request.line, TriedLine()
    try:
        check_preparable(game, line)
        if isinstance(asked := requests.read(game, line), Line):
            step = _borrowing(work, asked) or TriedLine(asked.verb, _values(asked, work.campaign.state), asked.note)
        return replace(step, receipt=into.take(request).receipt)
    except Refusal as refusal:
        return replace(step, fault=refusal.message)


def _borrowing(work: UnitOfWork, line: Line) -> TriedLine | None:
    """For a line that names lore, or someone who has left."""
    game, state = work.campaign.game, work.campaign.state
    if name_binding.may_reach(line.verb):
        with suppress(Refusal):
            bound = name_binding.bind(game, line, names(state), state, work.history, END)
            if bound.borrowed:
                verb = game.verb[bound.command.verb]
                return TriedLine(verb, by_name(verb, bound.command, dict(names(bound.state))), line.note)
    return None


def _values(line: Line, state: AnyState) -> Mapping[str, Value] | None:
    """With characters by name. If one has left, the line's own words stand in for the names."""
    cast = [replace(character, id=character.name) for character in state.cast.values()]
    for called in ([character.name for character in cast], [token.text for token in line.tokens]):
        with suppress(Refusal):
            return line.bind([(name, name) for name in called], cast).arguments
    return None
