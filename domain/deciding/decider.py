"""From a line to the action that answers it. Deciding changes nothing: the aggregate appends the result."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from domain.deciding import as_played, name_binding, own_likeness, players_entry, stale_clicks
from domain.deciding.decide import Decision, decide, names, typed_dice
from domain.deciding.requests import ActionRequest, AsPlayed, Logged, Request, RevealAction
from domain.deciding.restatements import restatements
from domain.game import AnyGame
from domain.model.action import (
    END,
    LOGGED,
    REVEAL_ACTION,
    Action,
    ActionTaken,
    Command,
    History,
    Moment,
    StoryPosition,
    standing,
)
from domain.model.state import AnyCharacter, AnyState, CharacterId
from domain.notation.parser import Line
from domain.refusal import Refusal
from domain.story.events import ActionRevealed
from domain.story.lore import LoreWritten
from domain.text import Text

_NO_SECRET = Text(
    "Action {n} holds no secret to reveal. Give the number of one that the log marks as secret.",
    "L’action {n} n’a pas de secret à révéler. Donnez le numéro d’une action marquée secrète au journal.",
)


class StoryChange(NamedTuple):
    """What a correction changes, as far as secrets go."""

    then: AnyState
    """The state that its own action meets."""
    before: AnyState
    after: AnyState
    met: Sequence[AnyCharacter]
    hidden_again: Sequence[AnyCharacter]


class Decided(NamedTuple):
    action: Action
    warnings: Sequence[Text] = ()
    change: StoryChange | None = None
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

    def line(self, line: Line) -> Decided:
        """The GM's line, now."""
        decided = self.with_restatements(self.line_at(line))
        stale_clicks.check(self.request.saw, self.state.stage, line.verb, decided.action.head.command)
        return decided

    def players_line(self, asked: Request) -> Decided:
        if own_likeness.is_asked(asked, self.request):
            command = own_likeness.command_for(self.state, asked, self.request.by)
        else:
            command = players_entry.command_for(self.game, self.state, asked, self.request.by)
        stale_clicks.check(self.request.saw, self.state.stage.for_players, self.game.verb[command.verb], command)
        dice = typed_dice(self.game, command, self.request.roller)
        return self.action(command, decide(self.game, self.state, command, self.actions + 1, dice))

    def line_at(
        self,
        line: Line,
        place: StoryPosition | None = None,
        completed: Callable[[Command, AnyState], Command] = lambda command, state: command,
    ) -> Decided:
        """Decides a line now, or at an earlier place from the state of that moment. `completed` may add to its words."""
        state, dice = self.history.state_before(place) if place else self.state, self.request.roller
        # In the past, a character renamed since answers to either name.
        since = [(who, name) for who, name in names(self.state) if who in state.cast] if place else []
        known, origin = [*names(state), *since], place[-1] if place else self.actions + 1
        game = self.game.at(state)
        line = replace(line, verb=game.verb_for(Command(line.verb.key)))  # The definition may have been another then.
        command, state, borrowed = name_binding.bind(game, line, known, state, self.history, place or END)
        command = completed(command, state)
        decision = decide(game, state, command, origin, typed_dice(game, command, dice), self.history, place or END)
        return self.action(command, decision, place, borrowed)

    def logged(self, asked: Logged, place: StoryPosition | None = None) -> Decided:
        return self.action(Command(LOGGED, note=asked.note), asked.decision, place)

    def as_played(self, played: AsPlayed) -> Decided:
        if isinstance(played.asked, RevealAction):
            return self.revealing(played.asked, only=played.decision.involves)
        command, _, borrowed = name_binding.bind(
            self.game, played.asked, names(self.state), self.state, self.history, END
        )
        decided = self.action(command, played.decision, borrowed=borrowed)
        as_played.check(self.game, self.with_shelf(), decided.action)
        return self.with_restatements(decided)

    def secret_numbered(self, number: int) -> Moment:
        """An action that players have yet to be shown, in its place."""
        secret = standing(self.history, number, self.actions)
        if not (secret.head.secret or secret.head.held) or secret.is_undo or self.history.reveal_of(number):
            raise Refusal(_NO_SECRET(n=number))
        return secret.played(self.history.state_before(secret.head.place))

    def revealing(self, asked: RevealAction, only: Container[CharacterId] | None = None) -> Decided:
        """Tells a secret action at the end of the log, and brings its characters into view, or `only` these of them."""
        named = self.secret_numbered(asked.number).characters
        present = self.with_shelf().borrowing(named).cast
        shown = tuple(
            who for who in named if who in present and not present[who].fate and (only is None or who in only)
        )
        decision = Decision((ActionRevealed(action=asked.number),), involves=shown)
        lore = tuple(who for who in shown if who not in self.state.cast)
        return self.with_restatements(self.action(Command(REVEAL_ACTION, note=asked.note), decision, borrowed=lore))

    def with_shelf(self) -> AnyState:
        return replace(self.state, shelf=self.history.shelf(END))

    def with_restatements(self, decided: Decided) -> Decided:
        """The aggregate has no shelf, so an action that uses one ends with what it changes in the state."""
        action = decided.action
        if not action.head.offstage:
            return decided
        restated = restatements(self.game, self.state, action.played(self.with_shelf()).after)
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
