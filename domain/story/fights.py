"""Starting a fight, counting its rounds, and saying how it ends. The blows are each game's own."""

from collections.abc import Iterator, Mapping
from typing import Any

from domain import limits
from domain.model.event import Event
from domain.notation.params import Choice, Words
from domain.notation.verb import Turn, Verb
from domain.refusal import Refusal
from domain.story.events import FightEnded, FightOutcome, FightStarted, RoundStarted
from domain.text import Text

OUTCOMES: Mapping[str, Text] = {
    "won": Text("Victory", "Victoire"),
    "lost": Text("Defeat", "Défaite"),
    "fled": Text("Escape", "Fuite"),
    "parley": Text("Parley", "Pourparlers"),
}
"""How a fight ended for the party."""
_NO_FIGHT = Text("No fight is under way.", "Aucun combat n’est en cours.").with_remedy(
    typed=Text("Start one with: fight", "Commencez-en un avec : combat"),
    on_screen=Text("Start one on the Table page.", "Commencez-en un page Table."),
)


def _fight(turn: Turn[Any, Any], title: str = "") -> Iterator[Event]:
    yield FightStarted(title=title)


def _next_round(turn: Turn[Any, Any]) -> Iterator[Event]:
    _require_fight(turn)
    yield RoundStarted()


def _end_fight(turn: Turn[Any, Any], outcome: FightOutcome | None = None) -> Iterator[Event]:
    _require_fight(turn)
    yield FightEnded(result=outcome)


def _require_fight(turn: Turn[Any, Any]) -> None:
    if turn.state.stage.fight is None:
        raise Refusal(_NO_FIGHT)


VERBS = (
    Verb(
        word=Text("fight", "combat"),
        aliases=("nouveau combat", "début du combat", "début de combat"),
        help=Text("Start a fight; it ends the last.", "Commencer un combat ; il clôt le précédent."),
        category="story",
        rule=_fight,
        params=(Words("title", Text("title", "titre"), positional=True, longest=limits.TITLE),),
    ),
    Verb(
        word=Text("round", "tour"),
        aliases=("manche", "tour suivant", "nouveau tour", "next round"),
        help=Text("Go on to the next round.", "Passer au tour suivant."),
        category="story",
        rule=_next_round,
    ),
    Verb(
        word=Text("end fight", "fin combat"),
        aliases=("fin du combat", "fin de combat"),
        label=Text("End the fight", "Fin du combat"),
        help=Text(
            "End the fight, and say how it went for the party.", "Clore le combat, et dire comment le groupe s’en sort."
        ),
        category="story",
        rule=_end_fight,
        params=(
            Choice(
                "outcome",
                Text("outcome", "issue"),
                OUTCOMES,
                positional=True,
                synonyms={"gagne": "won", "perdu": "lost", "fui": "fled", "negocie": "parley", "treve": "parley"},
            ),
        ),
    ),
)
