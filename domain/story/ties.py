"""Ties: who or what lures a PC on, and what brings them back. `writings.py` says which of them players know."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from domain.model.action import History, StoryPosition, Writing
from domain.model.event import Event
from domain.model.state import LORE_KINDS, AnyCharacter, CharacterId
from domain.notation.params import Choice, Who
from domain.notation.verb import SECRET, WHO, Turn, Verb
from domain.refusal import Refusal
from domain.text import Text

Pull = Literal["pride", "anchor"]
"""`pride` is how any game's lure is stored."""
TIE = "tie"


class Lure(NamedTuple):
    """A game's words for the tie that is no anchor."""

    name: Text
    help: Text
    question: Text
    """Asked while the party is made."""
    sentence: Text
    """The entry, of a PC's `name` and a `subject`."""
    reminder: Text
    """In the briefing, of the subject's `name`."""

    @property
    def pulls(self) -> Mapping[str, Text]:
        return {"pride": self.name, "anchor": Text("Anchor", "Ancrage")}


TEMPTATION = Lure(
    name=Text("Temptation", "Tentation"),
    help=Text(
        "Say who or what tempts a PC, or brings them back.", "Dire ce qui tente un PJ, ou ce qui le ramène sur terre."
    ),
    question=Text(
        "Who or what tempts each PC, and what brings them back?",
        "Qu’est-ce qui tente chaque PJ, et qu’est-ce qui le ramène sur terre ?",
    ),
    sentence=Text("What tempts {name}: {subject}.", "Ce qui tente {name} : {subject}."),
    reminder=Text("{name} tempts them", "{name} est sa tentation"),
)


@dataclass(frozen=True, kw_only=True)
class Tied(Event):
    """It replaces any tie between the two. Its words are the action's own note."""

    TOPIC, ONLY_WORDS = "story.tied", True
    character: CharacterId
    subject: CharacterId
    pull: Pull
    for_gm: bool = False
    """Revealing its subject doesn't show it."""


@dataclass(frozen=True, kw_only=True)
class Untied(Event):
    TOPIC = "story.untied"
    character: CharacterId
    subject: CharacterId
    for_gm: bool = False
    """Players who know the tie go on seeing it."""


EVENTS: tuple[type[Event], ...] = (Tied, Untied)


def _tie(turn: Turn[Any, Any], who: AnyCharacter, subject: AnyCharacter, pull: Pull) -> Iterator[Event]:
    if who.kind != "pc":
        only_pcs = Text(
            "{name} is not a PC. Name the PC first, then the other end of the tie.",
            "{name} n’est pas un PJ. Nommez d’abord le PJ, puis l’objet de son attache.",
        )
        raise Refusal(only_pcs(name=who.name))
    if who.id == subject.id:
        raise Refusal(
            Text(
                "A tie has two ends. Name someone or something else.",
                "Une attache a deux bouts. Nommez quelqu’un ou quelque chose d’autre.",
            )
        )
    turn.secret |= who.hidden or subject.hidden
    yield Tied(character=who.id, subject=subject.id, pull=pull, for_gm=turn.asked_secret or who.hidden)


def _untie(turn: Turn[Any, Any], who: AnyCharacter, subject: AnyCharacter) -> Iterator[Event]:
    turn.secret |= who.hidden or subject.hidden
    if past := turn.past:
        so_far = _between(past, who.id, subject.id, turn.place)
        is_known = _stands([one for one in so_far if one.is_read(past)])
        if not (is_known or _stands(so_far)):
            no_tie = Text("{name} has no tie to {subject}.", "Aucune attache ne lie {name} à {subject}.")
            raise Refusal(no_tie(name=who.name, subject=subject.name))
        turn.secret |= not is_known
    yield Untied(character=who.id, subject=subject.id, for_gm=turn.asked_secret)


def _between(history: History, pc: CharacterId, subject: CharacterId, before: StoryPosition) -> list[Writing]:
    return [one for one in history.writings(subject) if one.pc == pc and one.place < before]


def _stands(writings: list[Writing]) -> bool:
    return bool(writings) and writings[-1].kind != "untie"


_PC = replace(WHO, kinds=("pc",))
_SUBJECT = Who(
    "subject",
    Text("name", "nom"),
    label=Text("To whom, or what", "À qui, ou à quoi"),
    positional=True,
    required=True,
    kinds=("pc", "npc", "vehicle", *LORE_KINDS),
)
UNTIE = Verb(
    word=Text("untie", "détacher"),
    aliases=("délier",),
    label=Text("Untie", "Rompre une attache"),
    help=Text("End one of a PC’s ties.", "Rompre l’une des attaches d’un PJ."),
    category="lore",
    rule=_untie,
    params=(_PC, _SUBJECT),
    reaches=("lore", "departed"),
)


def verbs(lure: Lure) -> tuple[Verb, ...]:
    word = Text("pull", "effet")
    pull = Choice(
        "pull",
        word,
        lure.pulls,
        synonyms={"ancre": "anchor", "orgueil": "pride"},
        by_label=True,
        positional=True,
        required=True,
    )
    tying = Verb(
        word=Text(TIE, "attache"),
        aliases=("attacher", "lier", "lien"),
        help=lure.help,
        category="lore",
        rule=_tie,
        params=(_PC, _SUBJECT, pull, SECRET),
        reaches=("lore", "departed"),
    )
    return tying, UNTIE
