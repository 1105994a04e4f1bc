"""The end of a campaign, and what became of everyone."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from domain.model.event import Event
from domain.model.state import AnyCharacter, AnyState, CharacterId
from domain.notation.verb import WHO, Turn, Verb
from domain.refusal import Refusal
from domain.text import Text


@dataclass(frozen=True, kw_only=True)
class EpilogueWritten(Event):
    """The words are the action's own note. They take the place of this character's earlier epilogue."""

    TOPIC, ONLY_WORDS = "story.epilogue-written", True
    character: CharacterId


@dataclass(frozen=True, kw_only=True)
class CampaignEnded(Event):
    """Any fight and game session end with it. The next game session takes the campaign up again."""

    TOPIC = "story.campaign-ended"

    def apply(self, state: AnyState) -> AnyState:
        return state.ending_fight().with_stage(in_session=False, ended=True)


EVENTS: tuple[type[Event], ...] = (EpilogueWritten, CampaignEnded)
_ALREADY_ENDED = Text(
    "The campaign has already ended. Start a game session to take it up again.",
    "La campagne est déjà terminée. Commencez une séance pour la reprendre.",
)


def _epilogue(turn: Turn[Any, Any], who: AnyCharacter) -> Iterator[Event]:
    if not turn.note:
        empty = Text(
            "The epilogue is empty. Write what became of {name}.", "L’épilogue est vide. Écrivez ce que devient {name}."
        )
        raise Refusal(empty(name=who.name))
    yield EpilogueWritten(character=who.id)


def _end_campaign(turn: Turn[Any, Any]) -> Iterator[Event]:
    if turn.state.stage.ended:
        raise Refusal(_ALREADY_ENDED)
    yield CampaignEnded()


EPILOGUE = Verb(
    word=Text("epilogue", "épilogue"),
    help=Text("Tell what became of someone.", "Raconter ce que devient quelqu’un."),
    category="story",
    rule=_epilogue,
    params=(WHO,),
    reaches=("lore", "departed"),
    long_note=True,
)
END_CAMPAIGN = Verb(
    word=Text("end campaign", "fin campagne"),
    aliases=("fin de campagne", "fin de la campagne"),
    label=Text("End the campaign", "Terminer la campagne"),
    help=Text("Close the story, with its last words.", "Clore l’histoire, avec le mot de la fin."),
    category="story",
    rule=_end_campaign,
    long_note=True,
)
VERBS = (EPILOGUE, END_CAMPAIGN)
