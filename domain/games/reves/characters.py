"""Making and revising people and vehicles."""

from collections import Counter
from collections.abc import Iterator, Mapping

from domain.games.reves.events import CharacterIntroduced, SheetRevised
from domain.games.reves.ladders import CHARACTERISTICS, HEAVY_ARMOUR, Characteristic, Level, Size
from domain.games.reves.preconditions import require_person, require_vehicle
from domain.games.reves.sheet import RevesSheet, RevesTurn, Someone
from domain.model.event import Event, Introduced
from domain.refusal import Refusal
from domain.story import characters
from domain.story.events import CharacterRevealed
from domain.text import Text

_NEW_PC: Mapping[Level, int] = {"excellent": 1, "bon": 3, "moyen": 2, "faible": 1}


def _levels(given: Mapping[str, Level]) -> dict[Characteristic, Level]:
    """Ruling: what an NPC isn't given is Moyen."""
    return {key: given.get(key, "moyen") for key in CHARACTERISTICS}


def pc(turn: RevesTurn, name: str, armour: int = 0, player: str = "", **levels: Level) -> Iterator[Event]:
    if Counter(levels.values()) != _NEW_PC and not turn.anyway:
        turn.warnings.append(
            Text(
                "A new PC has one Excellent, three Bon, two Moyen and one Faible; {name} doesn’t.",
                "Un nouveau PJ a un Excellent, trois Bon, deux Moyen et un Faible ; ce n’est pas le cas de {name}.",
            )(name=name)
        )
    sheet = RevesSheet(levels=_levels(levels), armour=armour, player=player)
    return characters.introduce(turn, CharacterIntroduced, "pc", name, sheet)


def npc(
    turn: RevesTurn, name: str, armour: int = 0, hidden: bool = False, count: int | None = None, **levels: Level
) -> Iterator[Event]:
    sheet = RevesSheet(levels=_levels(levels), armour=armour)
    return characters.introduce(turn, CharacterIntroduced, "npc", name, sheet, hidden=hidden, count=count)


def vehicle(
    turn: RevesTurn,
    name: str,
    size: Size,
    armour: int = 0,
    party: bool = False,
    hidden: bool = False,
    count: int | None = None,
) -> Iterator[Event]:
    if party and hidden:
        raise Refusal(
            Text(
                "Players see the party’s vehicles whole. Choose one: party or hidden.",
                "Les joueurs voient tout des véhicules du groupe. Choisissez : groupe ou caché.",
            )
        )
    sheet = RevesSheet(size=size, armour=armour)
    for event in characters.introduce(turn, CharacterIntroduced, "vehicle", name, sheet, hidden=hidden, count=count):
        yield event
        if party and isinstance(event, Introduced):
            yield CharacterRevealed(character=event.character, sheet=True)


def revise(
    turn: RevesTurn,
    who: Someone,
    name: str | None = None,
    alias: tuple[str, ...] = (),
    size: Size | None = None,
    armour: int | None = None,
    player: str | None = None,
    **levels: Level,
) -> Iterator[Event]:
    if levels:
        require_person(who)
    if size:
        require_vehicle(who)
    if who.sheet.size and (armour or 0) > HEAVY_ARMOUR:
        raise Refusal(
            Text(
                "A vehicle’s armour is 0, 1 (light) or 2 (heavy). Give one of those.",
                "Le blindage d’un véhicule vaut 0, 1 (léger) ou 2 (lourd). Donnez l’une de ces valeurs.",
            )
        )
    events = characters.rename(turn.state, who, name, alias)
    changed = {key: levels[key] for key in CHARACTERISTICS if key in levels}
    revised = SheetRevised(character=who.id, levels=changed, size=size, armour=armour, player=player)
    if revised != SheetRevised(character=who.id):
        events.append(revised)
    if not events:
        raise Refusal(characters.NOTHING_TO_CHANGE)
    yield from events
