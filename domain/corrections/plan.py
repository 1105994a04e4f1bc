"""What a correction asks for: which actions leave the story, which come back, and which is new."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from domain.model.action import START, Action, ActionRetracted, History, StoryPosition
from domain.refusal import Refusal
from domain.story.events import SessionStarted
from domain.text import Text


@dataclass(frozen=True, kw_only=True)
class CorrectionPlan:
    start: StoryPosition
    """The first place that it touches."""
    struck: tuple[int, ...] = ()
    restored: Sequence[Action] = ()
    new: Action | None = None
    """An amendment, or a forgotten action."""
    withdrawn: tuple[int, ...] = ()
    """Set by `undo N secret`, whose own words are for the GM."""
    secret: bool = False

    @classmethod
    def of(cls, history: History, correction: Action) -> "CorrectionPlan":
        """That of a correction which is already recorded. `history` must not yet take it into account."""
        retraction = correction.retraction
        assert retraction is not None
        restored = list(history.actions(retraction.restored))
        new = None if correction.is_undo else correction
        places = [*history.places(retraction.struck), *(a.head.place for a in (*restored, *filter(None, [new])))]
        return cls(
            start=min(places, default=correction.head.place if retraction.withdrawn else START),
            struck=retraction.struck,
            restored=restored,
            new=new,
            withdrawn=retraction.withdrawn,
            secret=correction.head.secret,
        )

    @property
    def added(self) -> list[Action]:
        """What enters the story, by place. An undo that comes back is no part of the story."""
        entering = [self.new] if self.new else [action for action in self.restored if not action.is_undo]
        return sorted(entering, key=lambda action: action.head.place)


def undoing(history: History, action: Action) -> CorrectionPlan:
    """Undoing a correction reverses it: what it struck out comes back, and what it brought back goes."""
    earlier = action.retraction or ActionRetracted(struck=())
    if action.is_undo and not earlier.struck:
        raise Refusal(
            Text(
                "Action {n} struck nothing out, so it has nothing to put back. To tell players something, write a note.",
                "L’action {n} n’a rien rayé : il n’y a rien à rétablir. Pour dire quelque chose aux joueurs, écrivez une note.",
            )(n=action.number)
        )
    leaving, returning = [action, *history.actions(earlier.restored)], list(history.actions(earlier.struck))
    moved = [n for n in earlier.restored if history.struck_by(n)]
    moved += [n for n in earlier.struck if not history.struck_by(n)]
    if moved:
        raise Refusal(
            Text(
                "Action {n} has been corrected again since. Undo that later correction first.",
                "L’action {n} a de nouveau été corrigée depuis. Annulez d’abord cette correction plus récente.",
            )(n=moved[0])
        )
    touched = [other.head for other in (*leaving, *returning)]
    return CorrectionPlan(
        struck=tuple(other.number for other in leaving),
        restored=returning,
        start=min(head.place for head in touched),
        secret=all(head.secret for head in touched),
    )


def undoing_import(history: History, places: Mapping[int, StoryPosition]) -> CorrectionPlan:
    """`places` holds the number and the place of each action of the file that stands."""
    if not places:
        raise Refusal(
            Text("No imported file stands there.", "Aucun fichier importé ne figure là.").with_remedy(
                typed=Text(
                    "Give the number of one of its actions, or undo one action: undo N",
                    "Donnez le numéro de l’une de ses actions, ou annulez une seule action : annuler N",
                ),
                on_screen=Text(
                    "Choose one of its actions in the log.", "Choisissez l’une de ses actions dans le journal."
                ),
            )
        )
    origin = min(place[-1] for place in places.values())
    first, struck, restored = history.action(origin).head.batch or origin, dict(places), []
    for correction in history.corrected_from(first):
        if secret := _game_session_opened(history, correction, first):
            struck[correction.number] = correction.head.place
            restored.append(secret)
            continue
        raise Refusal(
            Text(
                "This file also corrected an earlier action.", "Ce fichier a aussi corrigé une action antérieure."
            ).with_remedy(
                typed=Text("Take that back first, with: undo {n}", "Revenez d’abord là-dessus, avec : annuler {n}"),
                on_screen=Text("First undo action {n}, in the log.", "Annulez d’abord l’action {n}, dans le journal."),
            )(n=correction.number)
        )
    return CorrectionPlan(struck=tuple(sorted(struck)), restored=restored, start=min(struck.values()))


def _game_session_opened(history: History, action: Action, first: int) -> Action | None:
    """The secret game session that an amendment replaces, in the file that starts at action `first`."""
    while action.number >= first and not action.is_undo and action.retraction and action.retraction.struck:
        action = history.action(action.retraction.struck[0])
    is_secret = any(isinstance(event, SessionStarted) and event.secret for event in action.facts)
    return action if is_secret and action.number < first else None
