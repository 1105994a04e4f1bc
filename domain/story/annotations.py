"""What is said afterwards about a moment of the story: a star, a reason, the reveal of a fight.

An annotation changes no state. It is attached to a place, so it outlasts amendments, and waits while that place is empty.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from domain.model.action import Action, StoryPosition, just_after, standing
from domain.model.event import Event
from domain.notation.params import Number
from domain.notation.verb import SECRET, Turn, Verb
from domain.refusal import Refusal
from domain.text import Text


@dataclass(frozen=True, kw_only=True)
class Annotated(Event):
    KIND: ClassVar[str]
    """Of two annotations of one kind at one place, the later stands."""
    place: StoryPosition

    @property
    def value(self) -> object:
        """What readers are given. None stands for the action's note."""
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Starred(Annotated):
    TOPIC, KIND = "story.starred", "star"
    starred: bool

    @property
    def value(self) -> object:
        return self.starred


@dataclass(frozen=True, kw_only=True)
class FightRevealed(Annotated):
    """The fight whose open actions run from `place` to `last`. If a correction moves either end, it is secret again."""

    TOPIC, KIND = "story.fight-revealed", "fight"
    last: StoryPosition

    @property
    def value(self) -> object:
        return self.last


@dataclass(frozen=True, kw_only=True)
class Explained(Annotated):
    """Words for an action that was recorded in a click. They are read with that action, and go when it does."""

    TOPIC, KIND, ONLY_WORDS = "story.explained", "why", True
    words: str

    @property
    def value(self) -> object:
        return self.words


@dataclass(frozen=True, kw_only=True)
class Summarised(Annotated):
    """The GM's account of the game session that starts at `place`. The words are the action's own note."""

    TOPIC, KIND, ONLY_WORDS = "story.summarised", "summary", True

    @property
    def value(self) -> object:
        return None


@dataclass(frozen=True, kw_only=True)
class SummarisedForGm(Summarised):
    TOPIC, KIND = "story.summarised-for-gm", "gm summary"


EVENTS: tuple[type[Event], ...] = (Summarised, SummarisedForGm, Starred, Explained, FightRevealed)
_STILL_THERE = Text(
    "That fight’s replay now shows players the numbers of some who are still in the story: {names}.",
    "Ce combat, rejoué, montre désormais aux joueurs les valeurs de personnages encore dans l’histoire : {names}.",
)


def _annotated(turn: Turn[Any, Any], number: int) -> Action:
    """The action that an annotation is about. The annotation is as secret as it is."""
    action = standing(turn.history, number, turn.history.count())
    if action.is_undo or any(isinstance(event, Annotated) for event in action.facts):
        raise Refusal(
            Text(
                "Action {n} is not a moment of the story. Choose one that tells what happened.",
                "L’action {n} n’est pas un moment de l’histoire. Choisissez-en une qui raconte ce qui s’est passé.",
            )(n=number)
        )
    turn.secret = action.head.secret
    return action


def _star(turn: Turn[Any, Any], action: int) -> Iterator[Event]:
    yield Starred(place=_annotated(turn, action).head.place, starred=True)


def _unstar(turn: Turn[Any, Any], action: int) -> Iterator[Event]:
    yield Starred(place=_annotated(turn, action).head.place, starred=False)


def _why(turn: Turn[Any, Any], action: int) -> Iterator[Event]:
    if not turn.note:
        raise Refusal(Text("The words are missing. Say why.", "Il manque le texte. Dites pourquoi."))
    yield Explained(place=_annotated(turn, action).head.place, words=turn.note)


def _summary(turn: Turn[Any, Any], session: int | None = None) -> Iterator[Event]:
    count = turn.state.stage.session
    start = turn.history.session_start(session or count) if (session or count) <= count else None
    if start is None:
        raise Refusal(
            Text(
                "There is no such game session: the campaign has {count}. Choose one of those, or start one.",
                "Cette séance n’existe pas : la campagne en compte {count}. Choisissez-en une, ou commencez-en une.",
            )(count=count)
        )
    if not turn.note:
        raise Refusal(Text("The summary is empty. Write a few words.", "Le récit est vide. Écrivez quelques mots."))
    yield (SummarisedForGm if turn.secret else Summarised)(place=start)


def _reveal_fight(turn: Turn[Any, Any], fight: int) -> Iterator[Event]:
    stage = turn.state.stage
    ends = turn.history.fight_ends(fight) if fight <= stage.fights else None
    if ends is None or (stage.fight and stage.fight.number == fight):
        raise Refusal(
            Text(
                "Fight {n} is not over, or there is no such fight. End it first, or choose one from the list of fights.",
                "Le combat {n} n’est pas fini, ou n’existe pas. Terminez-le, ou choisissez-en un dans la liste des combats.",
            )(n=fight)
        )
    fought = {
        who
        for action in turn.history.story(ends[0], just_after(ends[1]))
        if not action.head.secret
        for who in action.head.involves
    }
    if foes := [
        c.name for who, c in turn.state.cast.items() if who in fought and c.kind != "pc" and not c.sheet_revealed
    ]:
        turn.warnings.append(_STILL_THERE(names=", ".join(foes)))
    yield FightRevealed(place=ends[0], last=ends[1])


ACTION = Number(
    "action",
    Text("action", "action"),
    label=Text("Action number", "Numéro de l’action"),
    positional=True,
    required=True,
    low=1,
    high=999_999_999,
)
VERBS = (
    Verb(
        word=Text("star", "étoile"),
        aliases=("étoiler",),
        label=Text("Star", "Ajouter aux temps forts"),
        help=Text("Make an action a highlight.", "Faire d’une action un temps fort."),
        category="annotation",
        rule=_star,
        params=(ACTION,),
        looks_back=True,
    ),
    Verb(
        word=Text("unstar", "désétoiler"),
        aliases=("sans étoile",),
        label=Text("Unstar", "Retirer des temps forts"),
        help=Text("Take an action’s star away.", "Retirer une action des temps forts."),
        category="annotation",
        rule=_unstar,
        params=(ACTION,),
        looks_back=True,
    ),
    Verb(
        word=Text("why", "pourquoi"),
        help=Text("Add words to an action, without correcting it.", "Commenter une action, sans la corriger."),
        category="annotation",
        rule=_why,
        params=(ACTION,),
        looks_back=True,
        note_elsewhere=True,
    ),
    Verb(
        word=Text("summary", "récit"),
        aliases=("résumé",),
        help=Text(
            "Your account of a game session, by default the latest. A secret one stands beside it.",
            "Votre récit d’une séance, par défaut la dernière. Un récit secret s’y ajoute pour vous.",
        ),
        category="annotation",
        rule=_summary,
        params=(Number("session", Text("session", "séance"), low=1, high=999_999_999), SECRET),
        looks_back=True,
        long_note=True,
    ),
    Verb(
        word=Text("reveal", "révéler"),
        aliases=("révèle", "révélation"),
        variant="fight",
        label=Text("Reveal a fight", "Révéler un combat"),
        help=Text("Show players the numbers of a finished fight.", "Montrer aux joueurs les valeurs d’un combat fini."),
        category="annotation",
        rule=_reveal_fight,
        params=(Number("fight", Text("fight", "combat"), required=True, low=1, high=999_999_999),),
        looks_back=True,
    ),
)
