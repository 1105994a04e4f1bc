"""What an audience may know of an action or a state. The GM knows everything.

Players know an action unless it is secret, a character once in view, and the numbers of PCs and of revealed sheets.
An event type or a table that declares nothing shows them nothing.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from domain.game import AnyGame
from domain.model import clauses, mentions
from domain.model.action import Command, Moment
from domain.model.clock import Clock
from domain.model.event import Event, Rolled, Shifted
from domain.model.sheet_view import BENCHED, DEAD, HIDDEN, OUT, RESOLVED, RETIRED, SheetView
from domain.model.state import AnyCharacter, AnyState, CharacterId
from domain.model.telling import Roll, Telling
from domain.model.wording import AUDIENCES, AnySight, Audience, Sight
from domain.notation.verb import HIDDEN as HIDDEN_FLAG
from domain.notation.verb import SECRET, Verb
from domain.refusal import Refusal
from domain.story.events import RollLogged
from domain.story.gauges import gauge_figures
from domain.text import NOTHING, Text, same


@dataclass(frozen=True)
class GaugeMove:
    character: CharacterId
    gauge: str
    cause: str
    requested: int
    before: int
    after: int


class Visibility(Enum):
    """Which of a table's rows players may read."""

    NONE = auto()
    OWN_ROWS = auto()
    """Each audience has rows of its own."""
    DISCLOSED_ROWS = auto()
    DISCLOSED_OR_SHOWN_ROWS = auto()
    """Also those of a secret action that a standing one `shows`."""
    READERS_ROWS = auto()
    """Each row is for one player, who reads it from their own seat."""
    ALL = auto()


def sees_all(audience: Audience) -> bool:
    return audience == "gm"


def sees(audience: Audience, moment: Moment) -> bool:
    return sees_all(audience) or not moment.action.head.secret


def has_met(audience: Audience, character: AnyCharacter) -> bool:
    return sees_all(audience) or not character.hidden


def knows(audience: Audience, character: AnyCharacter) -> bool:
    """Whether this audience may see a character's numbers."""
    return sees_all(audience) or character.kind == "pc" or character.sheet_revealed


_KNOWS = {audience: partial(knows, audience) for audience in AUDIENCES}
_HAS_MET = {audience: partial(has_met, audience) for audience in AUDIENCES}


def is_secret(verb: Verb, command: Command, involved: Sequence[AnyCharacter]) -> bool:
    """An action is secret if the GM says so, or if it involves only hidden characters."""
    asked = SECRET.key in command.arguments
    unseen = HIDDEN_FLAG.key in command.arguments or only_hidden(verb, involved)
    if asked and not unseen and SECRET not in verb.params:
        raise Refusal(
            Text(
                "This can’t be secret, since it changes what players see. Only "
                "notes, tests, game sessions and what involves only hidden NPCs can be.",
                "Ceci ne peut être secret, car les joueurs en verraient l’effet. Seuls les "
                "notes, les tests, les séances et ce qui ne touche que des PNJ cachés le peuvent.",
            ).with_remedy(
                typed=Text(
                    "Remove the word secret, or make the NPC with the word: hidden",
                    "Retirez le mot secret, ou créez le PNJ avec le mot : caché",
                ),
                on_screen=Text(
                    "Untick “Secret”, or tick “Hidden” when you add the NPC.",
                    "Décochez «\u00a0Secret\u00a0», ou cochez «\u00a0Caché\u00a0» en ajoutant le PNJ.",
                ),
            )
        )
    return asked or unseen


def only_hidden(verb: Verb, involved: Sequence[AnyCharacter]) -> bool:
    return bool(involved) and not verb.reveals and all(character.hidden for character in involved)


def known_to(audience: Audience, state: AnyState) -> AnyState:
    """The state without those who don't exist for this audience, in the order in which it met the others."""
    if sees_all(audience):
        return state
    met = sorted((c for c in state.cast.values() if not c.hidden), key=lambda c: c.colour_rank or 0)
    return replace(state, cast={c.id: c for c in met}, stage=state.stage.for_players)


def require_known(audience: Audience, state: AnyState, characters: Iterable[CharacterId]) -> None:
    """Odds and what-ifs would let a player work out a sheet, one question at a time."""
    for who in characters:
        if who in state.cast and not knows(audience, state.cast[who]):
            raise Refusal(
                Text(
                    "The numbers of {name} are the GM’s secret. Ask the GM to reveal that sheet.",
                    "Les valeurs de {name} sont réservées au MJ. Demandez-lui de révéler cette fiche.",
                )(name=state.cast[who].name)
            )


def sheet(game: AnyGame, state: AnyState, character: AnyCharacter, audience: Audience) -> SheetView:
    gone = () if character.fate is None else (RETIRED, DEAD) if character.fate == "dead" else (RETIRED,)
    if character.is_lore:
        marks = [tag for tag, holds in ((RESOLVED, character.sheet.resolved), (HIDDEN, character.hidden)) if holds]
        return SheetView(character.name, character.kind, None, conditions=(*marks, *gone), clock=character.sheet.clock)
    figures, tags, details = game.at(state).profile(state, character)
    tags = (*tags, *gone)
    tags = (*tags, BENCHED) if character.benched else tags
    if not knows(audience, character):
        return SheetView(
            character.name,
            character.kind,
            character.colour_rank,
            conditions=tuple(t for t in (OUT, BENCHED, *gone) if t in tags),
        )
    tags = (*tags, HIDDEN) if character.hidden else tags
    return SheetView(
        character.name, character.kind, character.colour_rank, figures + gauge_figures(state, character), tags, details
    )


def sheets(game: AnyGame, state: AnyState, audience: Audience) -> dict[CharacterId, SheetView]:
    seen = [(who, sheet(game, state, c, audience)) for who, c in known_to(audience, state).cast.items()]
    return dict(sorted(seen, key=lambda item: item[1].order))


def sight(
    audience: Audience, before: AnyState, after: AnyState, names: Mapping[CharacterId, str] | None = None
) -> AnySight:
    return Sight(before, after, _KNOWS[audience], _HAS_MET[audience], names or {})


def discloses(game: AnyGame, event: Event, audience: Audience) -> bool:
    return sees_all(audience) or game.wording.is_for_players(event)


def knows_all(audience: Audience, moment: Moment) -> bool:
    """Whether no one in this action has numbers that this audience may not see."""
    return all(map(sight(audience, moment.states[0], moment.states[-1]).knows, moment.characters))


def hides_nothing(game: AnyGame, moment: Moment) -> bool:
    """Whether players may read the GM's own words for an open action, which saves wording it twice."""
    if moment.action.head.held or mentions.labelled_targets(moment.action.head.command.note):
        return False
    return knows_all("player", moment) and all(discloses(game, event, "player") for event in moment.action.facts)


def words_for(audience: Audience, note: str) -> str:
    """`[[Count Orlave|the porter]]` must not tell players who the porter is."""
    return note if sees_all(audience) else mentions.without_targets(note)


def tell(game: AnyGame, moment: Moment, audience: Audience, names: Mapping[CharacterId, str] | None = None) -> Telling:
    """An action in words, for an audience that `sees` it. One that is revealed is told under the `names` of that moment."""
    game, parts, rolls = game.at(moment.before), [], []
    steps = [step for step in moment.steps if discloses(game, step[0], audience)]
    disclosed = [event for event, _, _ in steps]
    for event, before, after in steps:
        seen = sight(audience, before, after, names)._replace(action=disclosed)
        parts += game.wording.parts(event, seen)
        if isinstance(event, Rolled):
            rolls.append(_roll(game, event, seen))
        elif isinstance(event, RollLogged):
            rolls.append(_logged(event))
    command = moment.action.head.command
    verb = game.verb.get(command.verb)
    withheld = verb is not None and (verb.note_elsewhere or (verb.sheet_note and not knows_all(audience, moment)))
    held = moment.action.head.held and names is None and not sees_all(audience)
    note = "" if withheld or held else command.note
    shown = words_for(audience, note)
    quoted = "\n".join(dict.fromkeys(event.quoted for event in disclosed if event.quoted))
    return Telling(clauses.sentences(parts), shown, tuple(rolls), linked="" if shown == note else note, quoted=quoted)


def gauge_moves(game: AnyGame, moment: Moment) -> Iterator[GaugeMove]:
    """Only PCs have gauges, so whoever sees the action sees these."""
    for event, before, after in moment.steps:
        if isinstance(event, Shifted):
            for who, gauge, requested, cause in event.moves(before):
                was, now = (sheet(game, state, state.cast[who], "player").values[gauge] for state in (before, after))
                yield GaugeMove(who, gauge, cause, requested, was, now)


def clock_after(moment: Moment, audience: Audience) -> Clock | None:
    """The clock of the thread that an action is about, as it leaves it."""
    about = (moment.states[-1].cast.get(who) for who in moment.action.head.involves)
    return next((one.sheet.clock for one in about if one and one.is_lore and has_met(audience, one)), None)


def _roll(game: AnyGame, event: Rolled, sight: AnySight) -> Roll:
    aim = event.aim()
    faces = event.faces if sight.knows(event.character) else ()
    against = aim.against if sight.knows_aim(event) else None
    counted, dropped = list(event.kept), []
    for position, face in enumerate(faces):
        if face in counted:
            counted.remove(face)
        else:
            dropped.append(position)
    return Roll(
        character=sight.name(event.character),
        total=event.total,
        outcome=event.outcome or None,
        outcome_label=game.outcomes[event.outcome] if event.outcome else NOTHING,
        failed=event.outcome in game.failures,
        faces=faces,
        dropped=tuple(dropped),
        sides=event.dice_sides if set(event.dice_sides) != {6} and faces else (),
        typed=event.typed or not faces,
        trait=NOTHING if aim.trait_tells_numbers and not faces else aim.trait,
        target=sight.name(aim.target) if aim.target else "",
        against=against,
        against_label=NOTHING if against is None else aim.against_label,
    )


def _logged(event: RollLogged) -> Roll:
    return Roll(
        character=event.speaker,
        total=event.total,
        faces=tuple(die.face for die in event.dice),
        dropped=tuple(position for position, die in enumerate(event.dice) if not die.kept),
        sides=tuple(die.sides for die in event.dice),
        summed=False,
        typed=False,
        trait=same(event.formula),
    )


def exposing(moment: Moment, exposed: Set[CharacterId]) -> Moment:
    """A moment of a revealed fight, to be worded as if these fighters' sheets had been shown."""

    def shown(state: AnyState) -> AnyState:
        return replace(
            state, cast={who: replace(c, sheet_revealed=True) if who in exposed else c for who, c in state.cast.items()}
        )

    return replace(moment, states=[shown(state) for state in moment.states]) if exposed else moment


def fighter(
    game: AnyGame, state: AnyState, who: CharacterId, audience: Audience, exposed: Set[CharacterId]
) -> SheetView:
    """A revealed fight shows its fighters' numbers, and none of their details."""
    character = state.cast[who]
    if who not in exposed or knows(audience, character):
        return sheet(game, state, character, audience)
    return replace(sheet(game, state, replace(character, sheet_revealed=True), audience), details=())


def armour_of_item(audience: Audience, armour: int, holder: SheetView | None) -> int | None:
    """As secret as its holder's sheet. One that nobody holds can't be told from one whose holder is hidden."""
    return armour if sees_all(audience) or (holder and holder.figures) else None
