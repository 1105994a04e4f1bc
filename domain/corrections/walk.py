"""How `undo`, `amend` and `insert` work.

Nothing is deleted, and no fold ever skips an event. A correction is appended like any action, in four steps:

1. `revisions` turns the request into a `CorrectionPlan`: the actions that leave the story, and those that enter it.
2. `Refold` takes the state before the first place that is touched, and plays the story from there twice, side by side:
   as it stands (old), and as it would be (new). Both use the recorded facts, so nothing is rolled again. It stops
   where the new story rejoins the old, as when a wound has healed in both: what follows is the same in each.
3. Wherever the two states differ, `compute_impact` has the rules judge the next action again, with its recorded dice.
   An action that would come out otherwise may be kept as played, if the GM says so. One that could not have happened
   refuses the correction. So does a name that players have never read, unless the GM says `open`.
4. The aggregate appends what was struck out and brought back, then `restatements`: each part of the present state that
   the new story leaves different. Folding the stream in plain order thus gives the fold of the corrected story.

The old story must end on the aggregate's present state. If it doesn't, the index or a cache from which it was read is
wrong, and the aggregate refuses to restate anything from it.
"""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from domain.corrections.plan import CorrectionPlan
from domain.deciding.rejudge import Difference, difference
from domain.game import AnyGame
from domain.model import mentions
from domain.model.action import END, START, Action, CharacterWithdrawn, History, Moment, StageRestated, StoryPosition
from domain.model.event import Event
from domain.model.names import listing
from domain.model.state import AnyCharacter, AnyState, CharacterId
from domain.refusal import NeedsWord, Refusal
from domain.secrets import disclosure
from domain.secrets.knowledge import Knowledge, name_of, renamed_or_revealed
from domain.story.events import revealed_by
from domain.text import Text, joined

_LISTED = 20
_ORPHANED = Text("It reveals an action that would be struck out.", "Elle révèle une action qui serait rayée.")
_TWICE = Text("Action {n} already reveals that secret.", "L’action {n} révèle déjà ce secret.")
_EXPOSES = Text(
    "Players have read it, and it would show them {name}, who is to stay hidden.",
    "Les joueurs l’ont lue, et elle leur montrerait {name}, qui doit rester dans l’ombre.",
)
_NEVER_READ = Text(
    "This correction would show players a name that they have never read: {names}.",
    "Cette correction montrerait aux joueurs un nom qu’ils n’ont jamais lu : {names}.",
).with_remedy(
    typed=Text("If they may, add the word: open", "S’ils peuvent le lire, ajoutez le mot : ouvert"),
)


class OutOfStep(Refusal):
    """The stored story doesn't lead to the aggregate's state."""

    def __init__(self) -> None:
        super().__init__(
            Text(
                "The sheets don’t match the story, so nothing is corrected.",
                "Les fiches ne concordent pas avec l’histoire : rien n’est corrigé.",
            ).with_remedy(
                typed=Text("Run: hubris rebuild", "Lancez : hubris rebuild"),
                on_screen=Text(
                    "Ask whoever installed Hubris to rebuild the campaign, as the manual explains.",
                    "Demandez à qui a installé Hubris de reconstruire la campagne, comme l’explique le manuel.",
                ),
            )
        )


class StepOfBoth(NamedTuple):
    """One action in both stories. They are the same object wherever the correction changes nothing."""

    old: Moment | None
    new: Moment | None


class Refold:
    """The story from a plan's start on, as it stands and as it would be. `old` and `new` are the states reached."""

    def __init__(self, history: History, plan: CorrectionPlan) -> None:
        self._history = history
        self.old = self.new = history.state_before(plan.start)
        self._shelf = self.old.shelf
        self.knew, self.knows = Knowledge(self.old), Knowledge(self.old)
        self.struck, self.added = set(plan.struck), {action.number for action in plan.added}
        self.actions = self._until_they_rejoin(plan)
        self.stop = END
        """The place of the first action that it had no need to play."""
        self.through = END if plan.start == START else plan.start
        """The last place that it must play, even if the stories have rejoined by then."""
        self._reach([*history.places(plan.struck), *(action.head.place for action in plan.added)])

    def _reach(self, places: Iterable[StoryPosition]) -> None:
        self.through = max([self.through, *places])

    def _until_they_rejoin(self, plan: CorrectionPlan) -> Iterator[Action]:
        for action in heapq.merge(plan.added, self._history.story(plan.start), key=lambda a: a.head.place):
            if self.new is self.old and action.head.place > self.through:
                self.stop = action.head.place
                self.old = self.new = self._history.state_before(END)
                return
            yield action

    def __iter__(self) -> Iterator[StepOfBoth]:
        return map(self.play, self.actions)

    def play(self, action: Action, *, possible: bool = True) -> StepOfBoth:
        old = None if action.number in self.added else action.played(self.old)
        if action.number in self.struck or not possible:
            new = None
        else:
            new = old if old and self.new is self.old else action.played(self.new)
        self.old, self.new = old.after if old else self.old, new.after if new else self.new
        if self.new is not self.old and _same(self.new, self.old):  # The story has rejoined its old course.
            self.new = self.old
        # A later reveal quotes a secret action, and so changes with it.
        if old and old is not new and action.head.secret and (reveal := self._history.reveal_of(action.number)):
            self._reach(self._history.places([reveal]))
        self._learn(action, old, new)
        return StepOfBoth(old, new)

    def _learn(self, action: Action, old: Moment | None, new: Moment | None) -> None:
        borrowed = list(filter(None, map(self._shelf.get, action.head.offstage)))
        for knowledge, moment in (self.knew, old), (self.knows, new):
            knowledge.meet(borrowed)
            if moment:
                knowledge.follow(moment)
        # If the stories differ in who is known, or in who leaves and how, it takes all the rest to tell what that does.
        if old is not new and self.through < END:
            was, now = ((m.shelved, m.after.stage, m.after.world) if m and m.shelved else None for m in (old, new))
            if was != now or self.knew.differs_from(self.knows):
                self.through = END

    @property
    def hidden_again(self) -> list[AnyCharacter]:
        """Those whom players knew under a name that the new story keeps for the GM."""
        return [subject for subject in self.knew.beyond(self.knows) if name_of(subject) in self.knows.of["gm"]]


def _same(one: AnyState, other: AnyState) -> bool:
    return one == other and one.shelf.rows == other.shelf.rows


@dataclass(frozen=True)
class Impact:
    before: AnyState
    after: AnyState
    differences: tuple[Difference, ...]
    """What the GM must be asked about."""
    agreed: tuple[int, ...]
    """Actions that an earlier correction kept as played, and that the rules now give again."""
    met: Sequence[AnyCharacter]
    """Those whom players come to know, or to know under another name."""
    hidden_again: Sequence[AnyCharacter]
    never_read: Sequence[str]
    """The names among `met` that are new to players, and that the correction's own line doesn't give them."""

    def check(self, *, keep: bool, open: bool) -> None:
        if impossible := [d for d in self.differences if d.impossible]:
            cause = Text(
                "This correction would make later actions impossible. Undo or amend them first:",
                "Cette correction rendrait impossibles des actions ultérieures. Annulez-les ou corrigez-les d’abord :",
            )
            raise Refusal(_listed(cause, impossible))
        if self.differences and not keep:
            cause = Text(
                "Later actions would have gone otherwise. Add the word keep to let them stand as played, "
                "or correct them first:",
                "Des actions ultérieures auraient tourné autrement. Ajoutez le mot garder pour les laisser telles "
                "que jouées, ou corrigez-les d’abord :",
            ).or_on_screen(
                Text(
                    "Later actions would have gone otherwise. Correct this from the log, where you can keep them as "
                    "played, or correct them first:",
                    "Des actions ultérieures auraient tourné autrement. Corrigez ceci depuis le journal, où vous "
                    "pourrez les garder telles quelles, ou corrigez-les d’abord :",
                )
            )
            raise Refusal(_listed(cause, self.differences))
        if self.never_read and not open:
            raise NeedsWord(_NEVER_READ(names=listing(self.never_read)), "open")


def _listed(cause: Text, differences: Sequence[Difference]) -> Text:
    more = len(differences) - _LISTED
    rest = [Text("…and {n} more.", "… et {n} de plus.")(n=more)] if more > 0 else []
    return joined([cause, *(d.told() for d in differences[:_LISTED]), *rest], "\n")


def compute_impact(game: AnyGame, history: History, plan: CorrectionPlan) -> Impact:
    refold, kept = Refold(history, plan), history.kept()
    differences: list[Difference] = []
    agreed: list[int] = []
    concealed: set[CharacterId] = set()
    own: Moment | None = None
    for action in refold.actions:
        number = action.number
        if number in refold.struck:
            refold.play(action)
            continue
        found = _against_secrecy(game, history, refold, action, concealed)
        if found is None and (number in refold.added or refold.new is not refold.old):
            found = difference(game, refold.new, action)
            if found is None and number in kept:
                agreed.append(number)
            # What differed already is not this correction's doing: it was kept before, or the rules have changed since.
            if found and number not in refold.added and found == difference(game, refold.old, action):
                found = None
        if found:
            differences.append(found)
        step = refold.play(action, possible=not (found and found.impossible))
        if step.new and not step.old:
            concealed |= _concealed(history, plan, step.new)
            own = step.new if action is plan.new else own
    met = refold.knows.beyond(refold.knew)
    never_read = _never_read(history, met, own, refold.old) if met else []
    return Impact(refold.old, refold.new, tuple(differences), tuple(agreed), met, refold.hidden_again, never_read)


def _never_read(history: History, met: Sequence[AnyCharacter], own: Moment | None, present: AnyState) -> list[str]:
    """The correction's own line may give a new name, or show someone under the name that they bear now."""
    fair = {(who, mentions.lot_of(name)) for who, name in history.names_read(subject.id for subject in met)}
    for subject in renamed_or_revealed(own) if own else ():
        assert own is not None
        then, now = (state.cast.get(subject.id) for state in (own.states[0], present.borrowing([subject.id])))
        if then is None or then.name != subject.name or (now and now.name == subject.name):
            fair.add(name_of(subject))
    return [subject.name for subject in met if name_of(subject) not in fair]


def _concealed(history: History, plan: CorrectionPlan, added: Moment) -> set[CharacterId]:
    """Those whom an added action brings in hidden, in place of an open action that brought them in."""
    hidden = {who for who in added.characters if who not in added.states[0].cast and added.states[-1].cast[who].hidden}
    replaced = (a for a in history.actions(plan.struck) if a.head.place == added.action.head.place)
    return hidden if hidden and any(not action.head.secret for action in replaced) else set()


def _against_secrecy(
    game: AnyGame, history: History, refold: Refold, action: Action, concealed: set[CharacterId]
) -> Difference | None:
    """Why an action can't stay in the new story, whatever the rules say."""
    reason = None
    if secret := revealed_by(action):
        other = history.reveal_of(secret) if action.number in refold.added else None
        if secret in refold.struck or (secret not in refold.added and history.struck_by(secret)):
            reason = _ORPHANED
        elif other and other not in refold.struck:
            reason = _TWICE(n=other)
    elif concealed and (
        name := _exposed_by(
            game, action, concealed, *(state.borrowing(action.head.offstage) for state in (refold.old, refold.new))
        )
    ):
        reason = _EXPOSES(name=name)
    return Difference(action.number, action.head.line, reason, impossible=True) if reason else None


def _exposed_by(game: AnyGame, action: Action, hidden: set[CharacterId], old: AnyState, new: AnyState) -> str | None:
    """The name of someone whom a correction hides, and whom this open action would show against the GM's intent.

    It may show them where it is they who meet someone visible, under the name that players have read.
    """
    head = action.head
    if head.secret or any(who not in new.cast for who in head.involves):
        return None
    involved, verb = [new.cast[who] for who in head.involves], game.verb.get(head.command.verb)
    for character in involved:
        if character.id in hidden and character.hidden and character.id in old.cast:
            renamed = old.cast[character.id].name != character.name
            if renamed or (verb and disclosure.only_hidden(verb, involved)):
                return character.name
    return None


def restatements(game: AnyGame, before: AnyState, after: AnyState) -> Iterator[Event]:
    if after.stage != before.stage:
        yield StageRestated(stage=after.stage)
    if after.world != before.world:
        yield game.world_restated(world=after.world)
    for who in before.cast:
        if who not in after.cast:
            yield CharacterWithdrawn(character=who)
    for who, character in after.cast.items():
        if character != before.cast.get(who):
            yield game.character_restated(character=character)
