"""Avantage and Désavantage: how many dice a roll takes, and which two count."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property

from domain.games.robur.events import Edge
from domain.games.robur.sheet import RoburSheet, Trait
from domain.model.event import Keep
from domain.text import Text, joined, same

WORTH: Mapping[Edge, int] = {"adv": 1, "adv2": 2, "nemesis": 1, "dis": -1, "wound": -1, "nemesis_target": -1}
REASONS: Mapping[Edge, Text] = {
    "adv": same("Avantage"),
    "adv2": Text("two Avantages", "deux Avantages"),
    "nemesis": Text("Avantage at Hubris 8", "Avantage à 8 de Hubris"),
    "dis": same("Désavantage"),
    "wound": Text("Désavantage from a grave wound", "Désavantage d’une blessure grave"),
    "nemesis_target": Text("Désavantage against Hubris 8 without a plan", "Désavantage face à 8 de Hubris sans plan"),
    "ordinary": Text("Hubris 8 before an ordinary human", "8 de Hubris face à un humain ordinaire"),
}


@dataclass(frozen=True, kw_only=True)
class Circumstances:
    """The circumstances that the GM declares for a roll, which may give Avantage or Désavantage."""

    bonus: int = 0
    adv: bool = False
    adv2: bool = False
    dis: bool = False
    technical: bool = False
    aerial: bool = False
    public: bool = False
    ordinary: bool = False
    plan: bool = False


@dataclass(frozen=True)
class Pool:
    edges: tuple[Edge, ...]

    @cached_property
    def net(self) -> int:
        """Ruling: count every source, subtract, then clamp to -1…+2."""
        return -1 if "ordinary" in self.edges else max(-1, min(2, sum(WORTH[edge] for edge in self.edges)))

    @property
    def count(self) -> int:
        return 2 + abs(self.net)

    @property
    def keep(self) -> Keep:
        return "worst" if self.net < 0 else "best"

    @cached_property
    def why(self) -> Text:
        if not self.edges:
            return Text("with no Avantage or Désavantage", "sans Avantage ni Désavantage")
        kept = Text("worst two", "les deux moins bons") if self.net < 0 else Text("best two", "les deux meilleurs")
        reasons = joined(REASONS[edge] for edge in self.edges)
        return joined(
            [kept if self.net else Text("as they cancel out", "car tout s’annule"), joined(["(", reasons, ")"], "")],
            " ",
        )


def pool_for(roller: RoburSheet, trait: Trait, said: Circumstances, target: RoburSheet | None = None) -> Pool:
    if roller.nemesis and trait == "social" and said.ordinary:
        return _pool(("ordinary",))
    sources: Mapping[Edge, bool] = {
        "adv": said.adv,
        "adv2": said.adv2,
        "nemesis": roller.nemesis and (said.technical or said.aerial),
        "dis": said.dis,
        "wound": roller.disadvantaged,
        "nemesis_target": target is not None and target.nemesis and not said.plan,
    }
    return _pool(tuple(edge for edge, applies in sources.items() if applies))


_pool = cache(Pool)
