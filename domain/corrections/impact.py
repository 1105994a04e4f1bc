"""What a correction does to later actions and to secrets, and whether it may go through."""

from collections.abc import Callable, Sequence

from domain.corrections.plan import CorrectionPlan
from domain.corrections.walk import Walk
from domain.deciding.rejudge import Difference, difference
from domain.game import AnyGame
from domain.model import mentions
from domain.model.action import Action, History
from domain.model.names import listing
from domain.model.state import AnyState, CharacterId
from domain.refusal import NeedsWord, Refusal
from domain.secrets import disclosure
from domain.secrets.knowledge import name_of, renamed_or_revealed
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
_IMPOSSIBLE = Text(
    "This correction would make later actions impossible. Undo or amend them first:",
    "Cette correction rendrait impossibles des actions ultérieures. Annulez-les ou corrigez-les d’abord :",
)
_OTHERWISE = Text(
    "Later actions would have gone otherwise. Add the word keep to let them stand as played, or correct them first:",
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


class Impact:
    """Judges each action again as the walk comes to it."""

    def __init__(
        self, game: AnyGame, history: History, plan: CorrectionPlan, progress: Callable[[int, int], None] | None = None
    ) -> None:
        self._game, self._history, self._kept = game, history, history.kept()
        self._concealed: set[CharacterId] = set()
        self.differences: list[Difference] = []
        """What the GM must be asked about."""
        self.agreed: list[int] = []
        """Actions that an earlier correction kept as played, and that the rules now give again."""
        self.walk = Walk(history, plan, self._is_possible, progress)

    @property
    def impossible(self) -> list[Difference]:
        return [found for found in self.differences if found.impossible]

    @property
    def never_read(self) -> list[str]:
        """The names that it shows players for the first time. Its own line may give one, or show someone's present one."""
        if not (met := self.walk.met):
            return []
        fair = {(who, mentions.lot_of(name)) for who, name in self._history.names_read(one.id for one in met)}
        if own := self.walk.own:
            for subject in renamed_or_revealed(own):
                then, now = (
                    state.cast.get(subject.id) for state in (own.states[0], self.walk.old.borrowing([subject.id]))
                )
                if then is None or subject.name not in then.names or (now and subject.name in now.names):
                    fair.add(name_of(subject))
        return [subject.name for subject in met if name_of(subject) not in fair]

    def check(self, *, keep: bool, open: bool) -> None:
        if self.impossible:
            raise Refusal(_listed(_IMPOSSIBLE, self.impossible))
        if self.differences and not keep:
            raise Refusal(_listed(_OTHERWISE, self.differences))
        if not open and (names := self.never_read):
            raise NeedsWord(_NEVER_READ(names=listing(names)), "open")

    def _is_possible(self, walk: Walk, action: Action) -> bool:
        is_added = action.number in walk.added
        found = self._against_secrecy(walk, action)
        if found is None and (is_added or walk.new is not walk.old):
            found = difference(self._game, walk.new, action)
            if found is None and action.number in self._kept:
                self.agreed.append(action.number)
            # What differed already is not this correction's doing: it was kept before, or the rules have changed since.
            if found and not is_added and found == difference(self._game, walk.old, action):
                found = None
        if found:
            self.differences.append(found)
        possible = not (found and found.impossible)
        if is_added and possible:
            self._concealed |= self._hidden_in_place_of_open(walk, action)
        return possible

    def _hidden_in_place_of_open(self, walk: Walk, added: Action) -> set[CharacterId]:
        """Those whom an added action brings in hidden, in place of an open action that brought them in."""
        if not added.head.secret:
            return set()
        moment = added.played(walk.new)
        hidden = {
            who for who in moment.characters if who not in moment.states[0].cast and moment.states[-1].cast[who].hidden
        }
        struck = self._history.actions(walk.struck) if hidden else ()
        return hidden if any(one.head.place == added.head.place and not one.head.secret for one in struck) else set()

    def _against_secrecy(self, walk: Walk, action: Action) -> Difference | None:
        """Why an action can't stay in the new story, whatever the rules say."""
        reason, history = None, self._history
        if secret := revealed_by(action):
            other = history.reveal_of(secret) if action.number in walk.added else None
            if secret in walk.struck or (secret not in walk.added and history.struck_by(secret)):
                reason = _ORPHANED
            elif other and other not in walk.struck:
                reason = _TWICE(n=other)
        elif self._concealed:
            old, new = (state.borrowing(action.head.offstage) for state in (walk.old, walk.new))
            name = _exposed_by(self._game, action, self._concealed, old, new)
            reason = _EXPOSES(name=name) if name else None
        return Difference(action.number, action.head.line, reason, impossible=True) if reason else None


def _exposed_by(game: AnyGame, action: Action, hidden: set[CharacterId], old: AnyState, new: AnyState) -> str | None:
    """The name of someone whom a correction hides, and whom this open action would show against the GM's intent.

    It may show them where it is they who meet someone visible, under the name that players have read.
    """
    head = action.head
    if head.secret or any(who not in new.cast for who in head.involves):
        return None
    involved, verb = [new.cast[who] for who in head.involves], game.at(new).verb.get(head.command.verb)
    for character in involved:
        if character.id in hidden and character.hidden and character.id in old.cast:
            renamed = old.cast[character.id].name != character.name
            if renamed or (verb and disclosure.only_hidden(verb, involved)):
                return character.name
    return None


def _listed(cause: Text, differences: Sequence[Difference]) -> Text:
    more = len(differences) - _LISTED
    rest = [Text("…and {n} more.", "… et {n} de plus.")(n=more)] if more > 0 else []
    return joined([cause, *(d.told() for d in differences[:_LISTED]), *rest], "\n")
