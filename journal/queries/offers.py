"""The offers that wait for an answer, what each answer would do, and those that the story holds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from domain.analysis import what_if
from domain.game import AnyGame
from domain.model.action import StoryPosition
from domain.model.state import AnyCharacter, AnyState, CharacterId, Gauge, Offer, Stake
from domain.secrets import disclosure
from domain.story.offers import ANSWER, NOTHING_MOVES, OFFER, OfferAnswered
from domain.text import NOTHING, Text, joined, same, signed
from projections.log import entries
from projections.log.entry import Entry
from projections.scope import Scope


@dataclass(frozen=True, kw_only=True)
class Prospect:
    """What one answer would do, as things stand."""

    gauge: Gauge
    stake: Stake
    before: int
    after: int
    end: Text
    """What the game calls the end of the gauge that it would reach, if it has a name for it."""

    @property
    def reaches_an_end(self) -> bool:
        return self.before != self.after and self.after in (self.gauge.low, self.gauge.high)

    @property
    def text(self) -> Text:
        """Such as “Hubris +2”."""
        return joined([self.gauge.name, signed(self.stake.by)], " ") if self.stake.by else NOTHING_MOVES

    @property
    def caution(self) -> Text:
        """Such as “→ Hubris 8, Némésis”. Nothing unless it reaches an end."""
        return joined([same(f"→ {self.gauge.name} {self.after}"), self.end]) if self.reaches_an_end else NOTHING


@dataclass(frozen=True, kw_only=True)
class OpenOffer:
    who: CharacterId
    name: str
    colour_rank: int | None
    player: str
    entry: Entry
    """The `offer` itself. Its number tells it from any later one."""
    accept: Prospect
    refuse: Prospect

    @property
    def words(self) -> str:
        """Empty for players while they are held."""
        return self.entry.note


@dataclass(frozen=True, kw_only=True)
class OfferStep:
    """An offer or an answer, at its place in the story."""

    who: CharacterId
    place: StoryPosition
    entry: Entry
    accepted: bool | None
    """None for the offer itself."""


def open_offers(scope: Scope) -> list[OpenOffer]:
    """At most one for each PC, in the party's order."""
    state = scope.present()
    return [
        OpenOffer(
            who=pc.id,
            name=pc.name,
            colour_rank=pc.colour_rank,
            player=pc.sheet.player,
            entry=entry,
            accept=both[0],
            refuse=both[1],
        )
        for pc in state.party
        if pc.offer
        and (both := _prospects(scope.game, state, pc, pc.offer))
        and (entry := entries.latest_involving(scope, pc.id, OFFER))
    ]


def offer_steps(scope: Scope) -> list[OfferStep]:
    """In the story's order."""
    if not (told := entries.of_verbs(scope, (OFFER, ANSWER))):
        return []
    actions = {action.head.place: action for action in scope.history.actions(number for number, _ in told.values())}
    return [
        OfferStep(
            who=actions[place].head.involves[0],
            place=place,
            entry=entry,
            accepted=next((one.accepted for one in actions[place].facts if isinstance(one, OfferAnswered)), None),
        )
        for place, (_, entry) in told.items()
    ]


def foreseen(scope: Scope, line: str) -> list[Prospect]:
    """Of an offer that is yet to be made."""
    state, command = what_if.question(scope.game, scope.present(), scope.audience, line)
    given: Mapping[str, Any] = command.arguments
    pc = state.cast[given["who"]]
    return _prospects(scope.game, state, pc, _terms(scope.game, given)) if pc.kind == "pc" else []


def of_prepared(scope: Scope, given: Mapping[str, Any]) -> list[Prospect]:
    """Of an offer as its form holds it. Nothing if its PC is not in the party."""
    state = scope.present()
    pc = next((one for one in state.party if one.name == given["who"]), None)
    return _prospects(scope.game, state, pc, _terms(scope.game, given)) if pc else []


def _terms(game: AnyGame, given: Mapping[str, Any]) -> Offer:
    return Offer(accept=game.stakes.of(given["accept"]), refuse=game.stakes.of(given.get("refuse", 0)))


def _prospects(game: AnyGame, state: AnyState, pc: AnyCharacter, offer: Offer) -> list[Prospect]:
    """Of a yes, then of a no. The game's own event is folded, so its house rules count."""
    if (gauge := game.stakes.gauge(state)) is None:
        return []
    found = []
    for stake in (offer.accept, offer.refuse):
        then = game.stakes.shift(pc.id, gauge, stake).apply(state)
        was, now = (disclosure.sheet(game, one, one.cast[pc.id], "player").values[gauge.key] for one in (state, then))
        end = NOTHING if was == now else game.gauge_ends.get((gauge.key, now), NOTHING)
        found.append(Prospect(gauge=gauge, stake=stake, before=was, after=now, end=end))
    return found
