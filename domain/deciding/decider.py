"""From a request to the action that answers it. Deciding changes nothing: the aggregate appends the result."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from domain import limits
from domain.corrections import amendments, walk
from domain.corrections.plan import CorrectionPlan, undoing, undoing_import
from domain.corrections.walk import Impact, OutOfStep
from domain.deciding import name_binding, players_entry
from domain.deciding.decide import Decision, decide, names, typed_dice
from domain.deciding.requests import ActionRequest, Amend, Correction, Request, RevealAction, Undo
from domain.game import AnyGame
from domain.model.action import (
    END,
    REVEAL_ACTION,
    UNDO,
    Action,
    ActionRetracted,
    ActionTaken,
    Command,
    History,
    StoryPosition,
    place_after,
    standing,
)
from domain.model.state import AnyState, CharacterId
from domain.notation.parser import Line
from domain.notation.verb import ANYWAY
from domain.refusal import Refusal
from domain.story import players
from domain.story.events import ActionRevealed, SessionStarted
from domain.story.lore import LoreWritten
from domain.text import Text

_NOTHING_TO_UNDO = Text(
    "There is nothing to undo. Record an action first.", "Il n’y a rien à annuler. Enregistrez d’abord une action."
)
_UNDO_AMENDED = Text(
    "Action {n} is an undo, which can’t be amended.", "L’action {n} est une annulation, qui ne se corrige pas."
).with_remedy(
    typed=Text("To take it back, write: undo {n}", "Pour la reprendre, écrivez : annuler {n}"),
    on_screen=Text("To take it back, undo it in the log.", "Pour la reprendre, annulez-la dans le journal."),
)
_AFTER_AN_UNDO = Text(
    "Action {n} is an undo, which has no place in the story. Insert after an action that stands.",
    "L’action {n} est une annulation, sans place dans l’histoire. Insérez après une action qui n’est pas rayée.",
)
_TOO_DEEP = Text(
    "Forgotten actions nest {n} deep at most. Insert this one after an action that was recorded in its turn.",
    "Les actions oubliées s’emboîtent sur {n} niveaux au plus. Insérez celle-ci après une action notée à son tour.",
)
_NO_SECRET = Text(
    "Action {n} holds no secret to reveal. Give the number of one that the log marks as secret.",
    "L’action {n} n’a pas de secret à révéler. Donnez le numéro d’une action marquée secrète au journal.",
)


class Decided(NamedTuple):
    action: Action
    warnings: Sequence[Text] = ()
    impact: Impact | None = None
    """What a correction changes."""
    opens: bool = False
    """It is a correction with the word `open`."""
    releases: bool = False
    """It is the `reveal` of held words."""


@dataclass(frozen=True)
class Decider:
    """One request, against a campaign that has this state and so many actions."""

    game: AnyGame
    state: AnyState
    actions: int
    history: History
    request: ActionRequest

    def decide(self, asked: Request) -> Decided:
        if self.request.by:
            spelt = self.request._replace(by=players.called(self.state, self.request.by))
            return replace(self, request=spelt)._for_a_player(asked)
        if isinstance(asked, Line):
            return self.with_restatements(self.line_at(asked))
        if isinstance(asked, RevealAction):
            return self.revealing(asked)
        decided, impact = self.consider(asked)
        self.require_in_step(impact)
        impact.check(keep=asked.keep, open=asked.open)
        name_binding.check_names(impact.before, impact.after, self.history)
        return decided

    def line_at(
        self, line: Line, place: StoryPosition | None = None, as_secret_as: ActionTaken | None = None
    ) -> Decided:
        """Decides a line now, or at an earlier place from the state of that moment."""
        state, dice = self.history.state_before(place) if place else self.state, self.request.roller
        # In the past, a character renamed since answers to either name.
        since = [(who, name) for who, name in names(self.state) if who in state.cast] if place else []
        known, origin = [*names(state), *since], place[-1] if place else self.actions + 1
        command, state, borrowed = name_binding.bind(self.game, line, known, state, self.history, place or END)
        if as_secret_as:
            command = amendments.as_secret_as(as_secret_as, self.game.verb[command.verb], command, state)
        decision = decide(self.game, state, command, origin, typed_dice(self.game, command, dice), self.history)
        if as_secret_as and not decision.secret:
            raise amendments.would_open(as_secret_as)
        return self.action(command, decision, place, borrowed)

    def revealing(self, asked: RevealAction, only: Container[CharacterId] | None = None) -> Decided:
        """Revealing a secret action brings its characters into view, or `only` these of them."""
        secret = standing(self.history, asked.number, self.actions)
        if not (secret.head.secret or secret.head.held) or secret.is_undo or self.history.reveal_of(asked.number):
            raise Refusal(_NO_SECRET(n=asked.number))
        then = secret.played(self.history.state_before(secret.head.place))
        if amendments.can_release(then):
            command = amendments.released(secret.head.command, asked.note)
            return self._in_its_place(secret, command, Decision(secret.facts, False, secret.head.involves))
        if any(isinstance(event, SessionStarted) for event in secret.facts):
            command = amendments.released(secret.head.command, asked.note)
            dice = typed_dice(self.game, command, None)
            return self._in_its_place(secret, command, decide(self.game, then.before, command, secret.number, dice))
        named = then.characters
        present = self.with_shelf().borrowing(named).cast
        shown = tuple(
            who for who in named if who in present and not present[who].fate and (only is None or who in only)
        )
        decision = Decision((ActionRevealed(action=asked.number),), involves=shown)
        lore = tuple(who for who in shown if who not in self.state.cast)
        return self.with_restatements(self.action(Command(REVEAL_ACTION, note=asked.note), decision, borrowed=lore))

    def consider(self, asked: Correction) -> tuple[Decided, Impact]:
        """A correction as it would be recorded, and what it would change."""
        if isinstance(asked, Undo):
            plan = self._undoing(asked)
            command = Command(UNDO, {ANYWAY.key: True} if asked.anyway else {}, asked.note)
            return self.correcting(self.action(command, Decision((), plan.secret)), plan)
        other, amends = standing(self.history, asked.number, self.actions), isinstance(asked, Amend)
        if other.is_undo:
            raise Refusal((_UNDO_AMENDED if amends else _AFTER_AN_UNDO)(n=other.number))
        place = other.head.place if amends else self.place_after(other.head.place)
        stays_secret = amends and not asked.open and other.head.secret and not other.head.held
        decided = self.line_at(asked.line, place, other.head if stays_secret else None)._replace(opens=asked.open)
        if amends and other.head.held and not asked.open:
            decided = decided._replace(action=amendments.still_held(decided.action))
        if amends:
            decided = decided._replace(action=amendments.letting_out_as(other.head, decided.action))
        struck, secret = (asked.number,) if amends else (), decided.action.head.secret
        return self.correcting(decided, CorrectionPlan(start=place, struck=struck, new=decided.action, secret=secret))

    def correcting(self, decided: Decided, plan: CorrectionPlan) -> tuple[Decided, Impact]:
        """Wraps an action between what it retracts and what it restates."""
        impact = walk.compute_impact(self.game, self.history, plan)
        retraction = ActionRetracted(
            struck=plan.struck,
            restored=tuple(restored.number for restored in plan.restored),
            kept=tuple(difference.number for difference in impact.differences),
            agreed=impact.agreed,
            withdrawn=plan.withdrawn,
        )
        events = (retraction, *decided.action.events, *walk.restatements(self.game, self.state, impact.after))
        return decided._replace(action=replace(decided.action, events=events), impact=impact), impact

    def require_in_step(self, impact: Impact) -> None:
        if impact.before != self.state:
            raise OutOfStep

    def place_after(self, anchor: StoryPosition) -> StoryPosition:
        place = place_after(anchor, self.actions + 1)
        if len(place) > 2 * limits.NESTED_INSERTS + 1:
            raise Refusal(_TOO_DEEP(n=limits.NESTED_INSERTS))
        return place

    def with_shelf(self) -> AnyState:
        return replace(self.state, shelf=self.history.shelf(END))

    def with_restatements(self, decided: Decided) -> Decided:
        """The aggregate has no shelf, so an action that uses one ends with what it changes in the state."""
        action = decided.action
        if not action.head.offstage:
            return decided
        restated = walk.restatements(self.game, self.state, action.played(self.with_shelf()).after)
        return decided._replace(action=replace(action, events=(*action.events, *restated)))

    def action(
        self,
        command: Command,
        decision: Decision,
        place: StoryPosition | None = None,
        borrowed: tuple[CharacterId, ...] = (),
    ) -> Decided:
        """Puts a decision's events under the one that opens an action."""
        request, made = self.request, (e.character for e in decision.events if isinstance(e, LoreWritten))
        head = ActionTaken(
            number=self.actions + 1,
            place=place or (self.actions + 1,),
            id=request.id,
            line=request.line.strip(),
            command=command,
            secret=decision.secret,
            involves=decision.involves,
            offstage=tuple(dict.fromkeys([*borrowed, *made])),
            batch=request.batch,
            source=request.source,
            by=request.by,
            prepared=request.prepared,
        )
        return Decided(Action(head, decision.events), decision.warnings)

    def _in_its_place(self, withheld: Action, command: Command, decision: Decision) -> Decided:
        """Held words and secret game sessions come out in their own place: the action is amended into an open one."""
        head = withheld.head
        decided = self.action(command, decision, head.place, head.offstage)
        plan = CorrectionPlan(start=head.place, struck=(head.number,), new=decided.action)
        decided, impact = self.correcting(decided._replace(releases=True), plan)
        self.require_in_step(impact)
        impact.check(keep=True, open=True)
        return decided

    def _for_a_player(self, asked: Request) -> Decided:
        if not isinstance(asked, Undo):
            command = players_entry.command_for(self.game, self.state, asked, self.request.by)
            dice = typed_dice(self.game, command, self.request.roller)
            return self.action(command, decide(self.game, self.state, command, self.actions + 1, dice))
        decided, impact = self.consider(
            players_entry.taking_back(self.game, self.state, self.history, asked, self.request.by)
        )
        self.require_in_step(impact)
        return decided

    def _undoing(self, undo: Undo) -> CorrectionPlan:
        history = self.history
        if undo.whole_import:
            plan = undoing_import(history, history.imported(undo.number))
        elif (number := undo.number or history.latest()) is None:
            raise Refusal(_NOTHING_TO_UNDO)
        elif undo.number is None and history.action(number).head.prepared:
            plan = undoing_import(history, history.batch_of(number))
        elif undo.withdraws and number <= self.actions and history.struck_by(number):
            return CorrectionPlan(start=(self.actions + 1,), withdrawn=(number,), secret=True)
        else:
            plan = undoing(history, standing(history, number, self.actions))
        return replace(plan, withdrawn=plan.struck) if undo.withdraws else plan
