"""Robur's definition, and what the book adds to it: brilliance, and the living Némésis."""

from collections.abc import Iterator, Mapping
from typing import Any

from domain import limits
from domain.games.engine import events as engine
from domain.games.engine.pool import Edge
from domain.games.engine.rules import Rules, Said
from domain.games.engine.sheet import Trait
from domain.games.engine.the_line import game_of_the_line
from domain.games.robur import hubris, terms
from domain.games.robur.events import CharacterIntroduced
from domain.games.robur.hubris import SHIFTS
from domain.games.robur.sheet import HUBRIS, RoburSheet, RoburState, RoburTurn, Someone
from domain.model.definition import DefinedGauge, Joker, Move
from domain.model.event import Event
from domain.notation.params import Flag, Number, Param, on_request
from domain.text import Text, same

_DEFINITION = game_of_the_line(
    "Robur",
    DefinedGauge(
        gauge=HUBRIS,
        causes=tuple(Move(name=c.title(), by=by) for c, by in SHIFTS.items() if c in terms.DECLARED_CAUSES),
        at_min=terms.HUMBLE.en,
        at_max=terms.NEMESIS.en,
    ),
    Joker(glory=(Move(name=HUBRIS.name, by=SHIFTS["joker"]),)),
)

_FEATS = frozenset({"technical", "aerial"})
_BRILLIANT = _FEATS | {"public"}
_NEMESIS_FEAT = Edge("nemesis", 1, Text("Avantage at Hubris 8", "Avantage à 8 de Hubris"))
_NO_PLAN = Edge(
    "nemesis_target",
    -1,
    Text("Désavantage against Hubris 8 without a plan", "Désavantage face à 8 de Hubris sans plan"),
)
_ORDINARY = Edge("ordinary", -1, Text("Hubris 8 before an ordinary human", "8 de Hubris face à un humain ordinaire"))


class _Robur(Rules):
    introduced = CharacterIntroduced
    of_a_pc = (Number("hubris", same("hubris"), required=True, high=HUBRIS.high),)
    scores = range(limits.NUMBER + 1)

    @property
    def house_rules(self) -> Mapping[str, Text]:
        return {**super().house_rules, "nemesis_lock": terms.NEMESIS_LOCK}

    def sheet(self, **values: Any) -> RoburSheet:
        return RoburSheet(**values)

    def test_rolled(self, **facts: Any) -> engine.TestRolled:
        return engine.TestRolled(**facts)

    def attack_rolled(self, **facts: Any) -> engine.AttackRolled:
        return engine.AttackRolled(**facts)

    def check_pc(self, turn: RoburTurn, given: Mapping[str, Any]) -> None:
        hubris.check_start(turn, given["hubris"])

    def circumstances(self, *, attacking: bool) -> tuple[Param, ...]:
        """A form shows each only while it could matter."""
        feat = _someone_is_nemesis if attacking else _someone_is_near_nemesis
        return (
            Flag("technical", Text("technical", "technique"), matters=feat),
            Flag("aerial", Text("aerial", "aérien"), aliases=("aérienne",), matters=feat),
            Flag(
                "public",
                same("public"),
                label=Text("Before witnesses", "Devant témoins"),
                aliases=("publique",),
                matters=on_request if attacking else feat,
            ),
            Flag(
                "ordinary",
                Text("ordinary", "ordinaire"),
                label=Text("Ordinary human", "Humain ordinaire"),
                matters=_someone_is_nemesis,
            ),
            *[Flag("plan", same("plan"), matters=_someone_is_nemesis)] * attacking,
        )

    def edges(self, who: Someone, trait: Trait, said: Said, target: Someone | None) -> list[Edge]:
        """A living Némésis excels at feats, is lost before an ordinary human, and is hard to strike without a plan."""
        if who.sheet.nemesis and trait == "social" and "ordinary" in said:
            return [_ORDINARY]
        edges = super().edges(who, trait, said, target)
        if who.sheet.nemesis and _FEATS & said.keys():
            edges.append(_NEMESIS_FEAT)
        if target and target.sheet.nemesis and "plan" not in said:
            edges.append(_NO_PLAN)
        return sorted(edges, key=lambda edge: edge.worth < 0)

    def after_test(self, turn: RoburTurn, who: Someone, outcome: str, said: Said) -> Iterator[Event]:
        """A PC's critical success in a feat, or before witnesses, is brilliance."""
        if outcome == "critical_success" and _BRILLIANT & said.keys() and who.kind == "pc" and not turn.secret:
            yield hubris.shift(who, "brilliance")

    def before_test(self, turn: RoburTurn, /, who: Someone, **said: Any) -> Text | None:
        if who.sheet.hubris == HUBRIS.high - 1 and not turn.secret and _BRILLIANT & said.keys():
            told = Text(
                "A critical success takes {name} to Hubris 8.", "Un succès critique porte {name} à 8 de Hubris."
            )
            return told(name=who.name)
        return None

    def glory(self, who: Someone) -> Iterator[Event]:
        yield hubris.shift(who, "joker")

    def glory_caution(self, who: Someone) -> Text:
        return hubris.caution(who, SHIFTS["joker"])


def _someone_is_nemesis(state: RoburState) -> bool:
    return any(one.sheet.nemesis and not one.benched for one in state.cast.values())


def _someone_is_near_nemesis(state: RoburState) -> bool:
    """At Hubris 8, or one brilliant success from it."""
    return any((pc.sheet.hubris or 0) >= HUBRIS.high - 1 and not pc.benched for pc in state.party)


RULES = _Robur(_DEFINITION)
