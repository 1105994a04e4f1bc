"""A choice that the GM puts to a PC. Nothing moves until the answer, which shifts the game's first gauge."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from domain.model.definition import Move
from domain.model.event import Event, Shifted
from domain.model.state import AnyCharacter, AnyState, CharacterId, Gauge, Offer, Stake
from domain.notation.params import Choice
from domain.notation.verb import WHO, Turn, Verb
from domain.refusal import Refusal
from domain.story import gauges
from domain.text import Text, same

OFFER, ANSWER = "offer", "answer"
"""The keys of the two verbs."""
YES, NO = Text("Yes", "Oui"), Text("No", "Non")
NOTHING_MOVES = Text("Nothing", "Rien")

_ONLY_PCS = Text(
    "Offers are for PCs, and {name} isn’t one. Name a PC.", "Une offre se fait à un PJ, pas à {name}. Nommez un PJ."
)
_NO_GAUGE = gauges.lacking(
    Text(
        "An offer moves a gauge, and this campaign has none.",
        "Une offre fait varier une jauge, et cette campagne n’en a pas.",
    )
)
_NO_WORDS = Text(
    "The offer has no words. Write what is put to {name}.", "L’offre est vide. Écrivez ce que l’on propose à {name}."
)
_REPLACES = Text(
    "{name} had not answered the last offer. This one takes its place.",
    "{name} n’avait pas répondu à l’offre précédente. Celle-ci la remplace.",
)
_NONE_OPEN = Text("{name} has no offer to answer.", "Aucune offre n’attend la réponse de {name}.")


@dataclass(frozen=True, kw_only=True)
class Stakes:
    """How a game's offers move its first gauge."""

    gauge: Callable[[AnyState], Gauge | None]
    cause: Choice
    """How a shift is typed."""
    amounts: Mapping[str, int]
    """By how much each cause moves the gauge."""
    shift: Callable[[CharacterId, Gauge, Stake], Shifted]
    """The game's ordinary event for that move."""

    def of(self, typed: str | int) -> Stake:
        return Stake(by=typed) if isinstance(typed, int) else Stake(by=self.amounts[typed], cause=typed)


def on_first_gauge(causes: Sequence[Move] = ()) -> Stakes:
    """For a game whose gauges are all in the stage. `causes` are those of the first."""
    return Stakes(
        gauge=lambda state: next(iter(state.stage.gauges), None),
        cause=Choice("cause", same("cause"), {cause.key: same(cause.name) for cause in causes}, or_number=True),
        amounts={cause.key: cause.by for cause in causes},
        shift=lambda who, gauge, stake: gauges.GaugeShifted(
            character=who, gauge=gauge.key, by=stake.by, cause=stake.cause or OFFER
        ),
    )


@dataclass(frozen=True, kw_only=True)
class OfferMade(Event):
    """The words are the action's own note. It takes the place of any offer that this PC has left unanswered."""

    TOPIC = "story.offer-made"
    character: CharacterId
    gauge_name: str
    offer: Offer

    def apply(self, state: AnyState) -> AnyState:
        return state.with_character(replace(state.cast[self.character], offer=self.offer))


@dataclass(frozen=True, kw_only=True)
class OfferAnswered(Event):
    """The shift, if there is one, is the next event."""

    TOPIC = "story.offer-answered"
    character: CharacterId
    accepted: bool

    def apply(self, state: AnyState) -> AnyState:
        return state.with_character(replace(state.cast[self.character], offer=None))


EVENTS: tuple[type[Event], ...] = (OfferMade, OfferAnswered)


def _offer(
    stakes: Stakes, turn: Turn[Any, Any], who: AnyCharacter, accept: str | int, refuse: str | int = 0
) -> Iterator[Event]:
    gauge, terms = _gauge_of(stakes, turn.state, who), Offer(accept=stakes.of(accept), refuse=stakes.of(refuse))
    for stake in (terms.accept, terms.refuse):
        gauges.check_direction(gauge, stake.by)
    if not turn.note:
        raise Refusal(_NO_WORDS(name=who.name))
    if who.offer:
        turn.warnings.append(_REPLACES(name=who.name))
    yield OfferMade(character=who.id, gauge_name=gauge.name, offer=terms)


def _answer(stakes: Stakes, turn: Turn[Any, Any], who: AnyCharacter, reply: Literal["yes", "no"]) -> Iterator[Event]:
    if who.offer is None:
        raise Refusal(_NONE_OPEN(name=who.name))
    gauge, stake = _gauge_of(stakes, turn.state, who), who.offer.accept if reply == "yes" else who.offer.refuse
    yield OfferAnswered(character=who.id, accepted=reply == "yes")
    if stake.by:
        yield stakes.shift(who.id, gauge, stake)


def _gauge_of(stakes: Stakes, state: AnyState, who: AnyCharacter) -> Gauge:
    if who.kind != "pc":
        raise Refusal(_ONLY_PCS(name=who.name))
    if (gauge := stakes.gauge(state)) is None:
        raise Refusal(_NO_GAUGE)
    return gauge


def verbs(stakes: Stakes) -> tuple[Verb, ...]:
    pc, shift = replace(WHO, kinds=("pc",)), replace(stakes.cause, positional=False, required=False)
    return (
        Verb(
            word=Text(OFFER, "offre"),
            aliases=("offrir",),
            help=Text(
                "Put a choice to a PC. Nothing moves until the answer.",
                "Placer un PJ devant un choix. Rien ne bouge avant sa réponse.",
            ),
            category="gauge",
            rule=partial(_offer, stakes),
            params=(
                pc,
                replace(
                    shift,
                    key="accept",
                    word=Text("accept", "accepte"),
                    aliases=("accepter", "acceptation"),
                    label=Text("If yes", "Si oui"),
                    required=True,
                ),
                replace(
                    shift,
                    key="refuse",
                    word=same("refuse"),
                    aliases=("refuser", "refus"),
                    label=Text("If no", "Si non"),
                    unsaid=NOTHING_MOVES,
                ),
            ),
        ),
        Verb(
            word=Text(ANSWER, "réponse"),
            aliases=("répondre", "répond"),
            help=Text("Accept or refuse a PC’s open offer.", "Accepter ou refuser l’offre faite à un PJ."),
            category="gauge",
            rule=partial(_answer, stakes),
            params=(
                pc,
                Choice("reply", Text("reply", "choix"), {"yes": YES, "no": NO}, positional=True, required=True),
            ),
            for_players=True,
            has_button=True,
        ),
    )
