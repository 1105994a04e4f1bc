"""A click means what the person saw. One that arrives too late for that, from a stale tab or an outbox, does nothing.

This holds for game sessions, scenes, fights, rounds and Jokers. A roll or a note is as good late as on time.
"""

from typing import NamedTuple

from domain.model.action import Command
from domain.model.state import Stage
from domain.notation.verb import Verb
from domain.refusal import Refusal
from domain.text import Text

_SESSION = Text(
    "A game session has begun or ended since you asked for this, so nothing is done.",
    "Une séance a commencé ou s’est terminée depuis votre demande : rien n’est fait.",
)
_FIGHT = Text(
    "A fight has begun or ended since you asked for this, so nothing is done.",
    "Un combat a commencé ou s’est terminé depuis votre demande : rien n’est fait.",
)
_ROUND = Text("That round is already over, so nothing is done.", "Ce tour est déjà terminé : rien n’est fait.")
_SCENE = Text("That has already begun, so nothing is done.", "C’est déjà commencé : rien n’est fait.")


class _Seen(NamedTuple):
    session: int
    in_session: int
    scenario: int
    scene: int
    fights: int
    round: int
    """0 outside a fight."""


def stamp(stage: Stage) -> str:
    """Where the story stands, for a page to send back with each click."""
    return ".".join(map(str, _seen(stage)))


def _seen(stage: Stage) -> _Seen:
    round_ = stage.fight.round if stage.fight else 0
    return _Seen(stage.session, int(stage.in_session), stage.scenario, stage.scene, stage.fights, round_)


def check(saw: str, stage: Stage, verb: Verb, command: Command) -> None:
    """Only what moves the story on, or spends what a game session gives, depends on when it arrives."""
    parts = saw.split(".")
    if len(parts) != len(_Seen._fields) or not all(
        part.isascii() and part.isdigit() and len(part) < 10 for part in parts
    ):
        return
    then, now, title = _Seen(*map(int, parts)), _seen(stage), command.arguments.get("title")
    in_that_session = then.in_session and (verb.key == "end session" or verb.category == "joker")
    if then.session != now.session and (verb.key == "session" or in_that_session):
        raise Refusal(_SESSION)
    if then.fights != now.fights and (verb.key == "fight" or (then.round and verb.key in ("round", "end fight"))):
        raise Refusal(_FIGHT)
    if verb.key == "round" and then.round not in (0, now.round):
        raise Refusal(_ROUND)
    # Two scenes may well be typed before the first arrives, so only the same title counts as the same click.
    if (verb.key == "scene" and then.scene != now.scene and title == stage.scene_title) or (
        verb.key == "scenario" and then.scenario != now.scenario and title == stage.scenario_title
    ):
        raise Refusal(_SCENE)
