"""What an export writes in its Notation column for an action that the rules would not give again.

It is the line, its secrecy and its events. Ids differ between campaigns, so a character goes by name, and the first
one that the action brings in is `#1`.
"""

import re
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

import msgspec
from eventsourcing.persistence import StoredEvent

from domain import limits
from domain.deciding.as_played import UNPLAYABLE
from domain.deciding.decide import Decision
from domain.game import AnyGame
from domain.model.action import Moment
from domain.model.event import Event, Restated
from domain.model.names import compact
from domain.model.state import AnyState, CharacterId
from domain.notation.tokens import check_text
from domain.refusal import Refusal
from domain.story import events as story
from domain.story import free_rolls, gauges, lore, offers
from domain.text import Text, quoted
from journal.storage.mapper import EventMapper

PREFIX = "played "
_CHARACTER_FIELDS = frozenset(
    {"character", "target", "other", "helper", "vehicle", "quarry", "item", "holder", "thread"}
)
_NEWCOMER = re.compile("#[1-9][0-9]{0,2}")
_LONGEST = {"name": limits.NAME + len(" 999999"), "description": limits.NOTE}
_LARGEST = 10**9
_DAMAGED = Text(
    "What this row says was played is damaged, or comes from another game or a newer release. Export the campaign "
    "again, or replace its Notation with an ordinary line.",
    "Ce que cette ligne donne pour joué est abîmé, ou vient d’un autre jeu ou d’une version plus récente. Refaites "
    "l’export, ou remplacez sa Notation par une ligne ordinaire.",
)
_NO_ONE = Text(
    "No character is called {name}. Put back the row that brings them in, or remove this one.",
    "Aucun personnage ne s’appelle {name}. Remettez la ligne qui le crée, ou supprimez celle-ci.",
)


class Fact(msgspec.Struct, forbid_unknown_fields=True):
    topic: str
    version: int
    data: dict[str, Any]


class Played(msgspec.Struct, forbid_unknown_fields=True):
    line: str
    secret: bool
    involves: tuple[str, ...]
    events: tuple[Fact, ...]

    @classmethod
    def of(cls, line: str, moment: Moment) -> "Played":
        cast = moment.states[0].cast

        def name(who: CharacterId, field: str = "") -> str:
            return cast[who].name if who in cast else "#" + who.rpartition(".")[2]

        head = moment.action.head
        facts = (
            Fact(event.TOPIC, event.class_version, _translated(msgspec.to_builtins(event, str_keys=True), name))
            for event in moment.action.facts
            if not isinstance(event, story.ActionRevealed)  # Its line says it all.
        )
        return cls(line, head.secret, tuple(map(name, head.involves)), tuple(facts))

    @classmethod
    def read(cls, notation: str) -> "Played":
        try:
            return msgspec.json.decode(notation.removeprefix(PREFIX), type=cls)
        except (ValueError, RecursionError):
            raise Refusal(_DAMAGED) from None

    @property
    def notation(self) -> str:
        return PREFIX + msgspec.json.encode(self).decode()

    def decision(self, game: AnyGame, state: AnyState, number: int) -> Decision:
        """With the ids of the campaign in which it will be action `number`. `state` holds whoever it borrows."""
        present_last = sorted(state.cast.values(), key=lambda character: character.fate is None)
        ids = {compact(character.name): character.id for character in present_last}

        def id_of(name: str) -> CharacterId:
            if _NEWCOMER.fullmatch(name):
                return f"{number}.{name[1:]}"
            if compact(name) not in ids:
                raise Refusal(_NO_ONE(name=quoted(name[: limits.NAME])))
            return ids[compact(name)]

        involves = tuple(map(id_of, self.involves))

        def named(name: str, field: str) -> CharacterId:
            """An open action must not name a hidden character whom it doesn't bring into view, but as a holder."""
            who = id_of(name)
            unseen = who not in involves and who in state.cast and state.cast[who].hidden
            if unseen and not self.secret and field != "holder":
                raise Refusal(UNPLAYABLE)
            return who

        try:
            facts = [Fact(f.topic, f.version, _translated(_bounded(f.data), named)) for f in self.events]
        except RecursionError:
            raise Refusal(_DAMAGED) from None
        mapper = EventMapper(_kinds(game))
        return Decision(tuple(_event(mapper, fact) for fact in facts), self.secret, involves)


def _event(mapper: EventMapper, fact: Fact) -> Event:
    """Read as a stored event is: an older version is upcast, and an unknown topic or field is refused."""
    body = msgspec.json.encode({"version": fact.version, "at": datetime.min.replace(tzinfo=UTC), "data": fact.data})
    try:
        return mapper.to_domain_event(StoredEvent(UUID(int=0), 1, fact.topic, body)).event
    except Refusal:
        raise Refusal(_DAMAGED) from None


def _kinds(game: AnyGame) -> dict[str, type[Event]]:
    """Those that a rule of this game can give."""
    kinds = (*story.EVENTS, *free_rolls.EVENTS, *gauges.EVENTS, *lore.EVENTS, *offers.EVENTS, *game.events)
    never = (Restated, story.ActionRevealed, story.RollLogged, lore.Pictured)
    return {kind.TOPIC: kind for kind in kinds if not issubclass(kind, never)}


def _translated(data: Any, translate: Callable[[str, str], str], field: str = "") -> Any:
    if isinstance(data, dict):
        return {key: _translated(value, translate, key) for key, value in data.items()}
    return translate(data, field) if field in _CHARACTER_FIELDS and isinstance(data, str) else data


def _bounded(data: Any, field: str = "") -> Any:
    """The parser holds a line's texts and numbers within limits. These don't pass through it."""
    if isinstance(data, dict):
        return {_bounded(key): _bounded(value, key) for key, value in data.items()}
    if isinstance(data, list):
        return [_bounded(value, field) for value in data]
    if isinstance(data, str):
        check_text(data, _LONGEST.get(field, limits.TITLE))
    elif isinstance(data, int) and abs(data) > _LARGEST:
        raise Refusal(_DAMAGED)
    return data
