"""What the GM may want to prepare next. It counts what was recorded, and invents nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import select

from domain.model.action import StoryPosition
from domain.model.mentions import as_read
from domain.model.sheet_view import HIDDEN, RESOLVED
from domain.model.state import AnyCharacter, AnyState, CharacterId, Gauge
from domain.refusal import Refusal
from domain.secrets import disclosure
from domain.story.ties import Lure
from domain.text import Text
from journal.queries import last_seen
from journal.queries.offers import open_offers
from journal.queries.ties import Tie, ties
from journal.review.drift import named_ends
from projections import characters, gauges
from projections.gauges import Shift
from projections.scope import Scope

ASLEEP = 2
"""A thread or a tie is asleep once so many game sessions have begun without it."""
_LATEST_SHIFTS = 2
_FOR_THE_GM = Text(
    "The briefing is for the GM alone. Ask for it as the GM.",
    "Le briefing est réservé au MJ. Demandez-le en tant que MJ.",
)


@dataclass(frozen=True, kw_only=True)
class TieBriefing:
    name: str
    lure: Lure | None
    """None for an anchor."""
    secret: bool
    """Players don't know of the tie, or of its subject."""
    sessions_unseen: int | None
    """None if it has never appeared."""


@dataclass(frozen=True, kw_only=True)
class PcBriefing:
    character: str
    colour_rank: int | None
    value: int | None
    """Of the briefing's gauge. None without one, as is `sessions_unmoved`."""
    end: Text | None
    """What the game calls those who stand there, such as Némésis."""
    shifts: tuple[Shift, ...]
    """The latest few, newest first."""
    sessions_unmoved: int | None
    """Since their last shift, or else their arrival."""
    sessions_without_moment: int | None
    """None if they have had none lately."""
    warnings: tuple[Text, ...]
    bonds: tuple[TieBriefing, ...]
    offers: list[str]
    """The words of those that await an answer."""

    @property
    def ties(self) -> list[str]:
        return [tie.name for tie in self.bonds]


@dataclass(frozen=True, kw_only=True)
class ThreadBriefing:
    name: str
    hidden: bool
    sessions_asleep: int


@dataclass(frozen=True, kw_only=True)
class Briefing:
    gauge: Gauge | None
    """The campaign's first."""
    pcs: list[PcBriefing]
    threads: list[ThreadBriefing]
    """All that are open, the longest asleep first."""

    @property
    def asleep(self) -> list[ThreadBriefing]:
        return [thread for thread in self.threads if thread.sessions_asleep >= ASLEEP]


def briefing(scope: Scope) -> Briefing:
    if not disclosure.sees_all(scope.audience):
        raise Refusal(_FOR_THE_GM)
    state = scope.present()
    gauge = next(iter((*scope.game.gauges, *state.stage.gauges)), None)
    arrivals = _met(scope, "pc")
    offers = {offer.who: [as_read(offer.words)] for offer in open_offers(scope)}
    tied = ties(scope)
    return Briefing(
        gauge=gauge,
        pcs=[_pc(scope, state, pc, gauge, arrivals, tied, offers.get(pc.id, [])) for pc in state.party],
        threads=sorted(_threads(scope), key=lambda thread: -thread.sessions_asleep),
    )


def _pc(
    scope: Scope,
    state: AnyState,
    pc: AnyCharacter,
    gauge: Gauge | None,
    arrivals: Mapping[CharacterId, StoryPosition],
    tied: Sequence[Tie],
    offers: list[str],
) -> PcBriefing:
    arrival = arrivals[pc.id]
    value = disclosure.sheet(scope.game, state, pc, "gm").values.get(gauge.key) if gauge else None
    shifts = gauges.latest(scope, pc.id, gauge.key, arrival, _LATEST_SHIFTS) if gauge else []
    moved = shifts[0][0] if shifts else arrival
    moment = last_seen.last_moment(scope, pc.id, arrivals)
    return PcBriefing(
        character=pc.name,
        colour_rank=pc.colour_rank,
        value=value,
        end=named_ends(scope.game, gauge).get(value) if gauge and value is not None else None,
        shifts=tuple(shift for _, shift in shifts),
        sessions_unmoved=None if value is None else last_seen.sessions_since(scope, moved),
        sessions_without_moment=last_seen.sessions_since(scope, moment) if moment else None,
        warnings=tuple(scope.game.panel.warnings(state, pc)),
        bonds=tuple(_tie(scope, tie) for tie in tied if tie.pc == pc.id),
        offers=offers,
    )


def _tie(scope: Scope, tie: Tie) -> TieBriefing:
    seen = last_seen.last_appearance(scope, tie.subject)
    return TieBriefing(
        name=tie.name,
        lure=None if tie.pull == "anchor" else scope.game.lure,
        secret=not tie.known,
        sessions_unseen=last_seen.sessions_since(scope, seen) if seen else None,
    )


def _threads(scope: Scope) -> list[ThreadBriefing]:
    met = _met(scope, "thread")
    sheets = characters.last_sheets(scope, met)
    return [
        ThreadBriefing(
            name=sheets[who].name,
            hidden=HIDDEN in sheets[who].conditions,
            sessions_asleep=last_seen.sessions_since(scope, last_seen.last_mention(scope, who) or place),
        )
        for who, place in met.items()
        if RESOLVED not in sheets[who].conditions
    ]


def _met(scope: Scope, kind: str) -> dict[CharacterId, StoryPosition]:
    """Where each subject of this kind came into the story, of those who are still in it."""
    table = characters.characters
    found = select(table.c.id, table.c.place).where(scope.visible(table), table.c.kind == kind, ~table.c.retired)
    return {row.id: row.place for row in scope.rows(found.order_by(table.c.place))}
