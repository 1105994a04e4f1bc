"""One walk through the story, from a correction's first place until the new story rejoins the old."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from domain.corrections.plan import CorrectionPlan
from domain.model.action import END, START, Action, History, Moment, StoryPosition
from domain.model.state import AnyCharacter, AnyState
from domain.secrets.knowledge import Knowledge, name_of

T = TypeVar("T")
_PASSES = 3
"""A correction's steps are played, then worded, then projected."""
_REPORT_EVERY = 200


class SideBySide(NamedTuple):
    """One action in both stories, and the state that each has reached. They are the same object where nothing changes."""

    old: Moment | None
    new: Moment | None
    old_state: AnyState
    new_state: AnyState


class Walk:
    """`old` and `new` are the states that the story reaches as it stands, and as it would be."""

    def __init__(
        self,
        history: History,
        plan: CorrectionPlan,
        is_possible: Callable[["Walk", Action], bool] | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> None:
        """`is_possible` is asked about each action of the new story before it is played."""
        self.plan, self._history, self._progress = plan, history, progress
        self._passes = 0
        self.first = self.old = self.new = history.state_before(plan.start)
        self.struck, self.added = set(plan.struck), {action.number for action in plan.added}
        self.steps: list[SideBySide] = []
        self.stop = END
        """The place of the first action that it had no need to play: what follows is the same in both stories."""
        self._knew, self._knows = Knowledge(self.first), Knowledge(self.first)
        self._through = END if plan.start == START else plan.start
        """The last place that it must play, even if the stories have rejoined by then."""
        self._changed_secrets: list[int] = []
        self._reach([*history.places(plan.struck), *(action.head.place for action in plan.added)])
        for action in self._pass(heapq.merge(plan.added, history.story(plan.start), key=lambda one: one.head.place)):
            if self.new is self.old and self._is_past_all_changes(action):
                self.stop = action.head.place
                self.old = self.new = history.state_before(END)
                break
            self._play(
                action, stays=action.number not in self.struck and (not is_possible or is_possible(self, action))
            )

    @property
    def met(self) -> list[AnyCharacter]:
        """Those whom players come to know, or to know under another name."""
        return self._knows.beyond(self._knew)

    @property
    def hidden_again(self) -> list[AnyCharacter]:
        """Those whom players knew under a name that the new story keeps for the GM."""
        return [subject for subject in self._knew.beyond(self._knows) if name_of(subject) in self._knows.of["gm"]]

    @property
    def own(self) -> Moment | None:
        """The amendment or the forgotten action, in its place."""
        return next((step.new for step in self.steps if step.new and step.new.action is self.plan.new), None)

    def again(self) -> Iterator[SideBySide]:
        """The steps once more, to word them or to project them."""
        return self._pass(self.steps)

    def _pass(self, steps: Iterable[T]) -> Iterator[T]:
        """Reports the progress of a long walk, which may go on to the end of the story."""
        earlier, length = self._passes, 0
        self._passes += 1
        for done, step in enumerate(steps, 1):
            if self._progress and done % _REPORT_EVERY == 0:
                length = max(
                    done, length or len(self.steps) * bool(earlier) or self._history.count() - self.plan.start[0]
                )
                self._progress(earlier * length + done, _PASSES * length)
            yield step

    def settle_on(self, correction: Action) -> None:
        """Takes the correction as it is recorded. Only its secrecy and its restatements were open, which change no state."""
        if own := self.own:
            at = next(at for at, step in enumerate(self.steps) if step.new is own)
            self.steps[at] = self.steps[at]._replace(new=replace(own, action=correction))
            self.plan = replace(self.plan, new=correction, secret=correction.head.secret)

    def _reach(self, places: Iterable[StoryPosition]) -> None:
        self._through = max([self._through, *places])

    def _is_past_all_changes(self, action: Action) -> bool:
        """A later reveal quotes a secret action, and so changes with it. They are looked up only when the walk could stop."""
        while self._changed_secrets and action.head.place > self._through:
            if reveal := self._history.reveal_of(self._changed_secrets.pop()):
                self._reach(self._history.places([reveal]))
        return action.head.place > self._through

    def _play(self, action: Action, *, stays: bool) -> None:
        old = None if action.number in self.added else action.played(self.old)
        new = None if not stays else old if old and self.new is self.old else action.played(self.new)
        self.old, self.new = old.after if old else self.old, new.after if new else self.new
        if self.new is not self.old and self.new == self.old and self.new.shelf.rows == self.old.shelf.rows:
            self.new = self.old  # The story has rejoined its old course, as when a wound has healed in both.
        if old and old is not new and action.head.secret:
            self._changed_secrets.append(action.number)
        self._learn(action, old, new)
        self.steps.append(SideBySide(old, new, self.old, self.new))

    def _learn(self, action: Action, old: Moment | None, new: Moment | None) -> None:
        borrowed = list(filter(None, map(self.first.shelf.get, action.head.offstage)))
        for knowledge, moment in (self._knew, old), (self._knows, new):
            knowledge.meet(borrowed)
            if moment:
                knowledge.follow(moment)
        # If the stories differ in who is known, or in who leaves and how, it takes all the rest to tell what that does.
        if old is not new and self._through < END:
            was, now = ((m.shelved, m.after.stage, m.after.world) if m and m.shelved else None for m in (old, new))
            if was != now or self._knew.differs_from(self._knows):
                self._through = END
