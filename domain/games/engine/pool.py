"""Avantage and Désavantage: how many dice a roll takes, and which of them count."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from domain.model.dice import Handful
from domain.text import Text, joined, same


class Edge(NamedTuple):
    """A source of Avantage, or if its worth is negative, of Désavantage."""

    key: str
    worth: int
    reason: Text


ADVANTAGE = Edge("adv", 1, same("Avantage"))
TWO_ADVANTAGES = Edge("adv2", 2, Text("two Avantages", "deux Avantages"))
DISADVANTAGE = Edge("dis", -1, same("Désavantage"))
GRAVE_WOUND = Edge("wound", -1, Text("Désavantage from a grave wound", "Désavantage d’une blessure grave"))

_BEST = {1: Text("the best", "le meilleur"), 2: Text("best two", "les deux meilleurs")}
_WORST = {1: Text("the worst", "le moins bon"), 2: Text("worst two", "les deux moins bons")}


@dataclass(frozen=True)
class Pool:
    usual: Handful
    under: bool
    edges: tuple[Edge, ...]

    @cached_property
    def net(self) -> int:
        """Ruling: count every source, subtract, then clamp to -1…+2."""
        return max(-1, min(2, sum(edge.worth for edge in self.edges)))

    @cached_property
    def handful(self) -> Handful:
        """Each Avantage adds a die and drops the worst, which is the highest for those who roll under."""
        more, keeps_low = abs(self.net), (self.net > 0 if self.under else self.net < 0)
        return Handful(self.usual.size + more, self.usual.sides, more, "worst" if keeps_low else "best")

    @cached_property
    def why(self) -> Text:
        if not self.edges:
            return Text("with no Avantage or Désavantage", "sans Avantage ni Désavantage")
        n = self.usual.size
        if self.net > 0:
            kept = _BEST.get(n) or Text("best {n}", "les {n} meilleurs")(n=n)
        elif self.net < 0:
            kept = _WORST.get(n) or Text("worst {n}", "les {n} moins bons")(n=n)
        else:
            kept = Text("as they cancel out", "car tout s’annule")
        return joined([kept, " (", joined(edge.reason for edge in self.edges), ")"], "")
