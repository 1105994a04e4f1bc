"""What the GM may want to prepare next. It counts what was recorded, and invents nothing."""

from collections.abc import Callable, Container
from dataclasses import dataclass

from sqlalchemy import select

from domain.model.action import StoryPosition
from domain.model.mentions import as_read
from domain.model.sheet_view import HIDDEN, RESOLVED
from domain.model.state import AnyCharacter, CharacterId, Gauge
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
_Since = Callable[[StoryPosition], int]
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
    arrivals, since = _met(scope, "pc"), last_seen.sessions_since(scope)
    offers = {offer.who: [as_read(offer.words)] for offer in open_offers(scope)}
    moments, bonds = last_seen.last_moments(scope, arrivals), _bonds(scope, arrivals, since)

    def brief(pc: AnyCharacter) -> PcBriefing:
        value = disclosure.sheet(scope.game, state, pc, "gm").values.get(gauge.key) if gauge else None
        shifts = gauges.latest(scope, pc.id, gauge.key, arrivals[pc.id], _LATEST_SHIFTS) if gauge else []
        return PcBriefing(
            character=pc.name,
            colour_rank=pc.colour_rank,
            value=value,
            end=named_ends(scope.game, gauge).get(value) if gauge and value is not None else None,
            shifts=tuple(shift for _, shift in shifts),
            sessions_unmoved=None if value is None else since(shifts[0][0] if shifts else arrivals[pc.id]),
            sessions_without_moment=since(moments[pc.id]) if pc.id in moments else None,
            warnings=tuple(scope.game.panel.warnings(state, pc)),
            bonds=tuple(bond for who, bond in bonds if who == pc.id),
            offers=offers.get(pc.id, []),
        )

    return Briefing(
        gauge=gauge,
        pcs=[brief(pc) for pc in state.party],
        threads=sorted(_threads(scope, since), key=lambda thread: -thread.sessions_asleep),
    )


def _bonds(scope: Scope, party: Container[CharacterId], since: _Since) -> list[tuple[CharacterId, TieBriefing]]:
    tied = [tie for tie in ties(scope) if tie.pc in party]
    seen = last_seen.last_appearances(scope, {tie.subject for tie in tied})

    def brief(tie: Tie) -> TieBriefing:
        return TieBriefing(
            name=tie.name,
            lure=None if tie.pull == "anchor" else scope.game.lure,
            secret=not tie.known,
            sessions_unseen=since(seen[tie.subject]) if tie.subject in seen else None,
        )

    return [(tie.pc, brief(tie)) for tie in tied]


def _threads(scope: Scope, since: _Since) -> list[ThreadBriefing]:
    met = _met(scope, "thread")
    sheets = characters.last_sheets(scope, met)
    still_open = [who for who in met if RESOLVED not in sheets[who].conditions]
    last = met | last_seen.last_mentions(scope, still_open)
    return [
        ThreadBriefing(name=sheets[who].name, hidden=HIDDEN in sheets[who].conditions, sessions_asleep=since(last[who]))
        for who in still_open
    ]


def _met(scope: Scope, kind: str) -> dict[CharacterId, StoryPosition]:
    """Where each subject of this kind came into the story, of those who are still in it."""
    table = characters.characters
    found = select(table.c.id, table.c.place).where(scope.visible(table), table.c.kind == kind, ~table.c.retired)
    return {row.id: row.place for row in scope.rows(found.order_by(table.c.place))}
