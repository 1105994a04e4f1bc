"""The table as it stands, for one audience: who is there, whose turn it has been, and what is one click away."""

from domain.analysis import what_if
from domain.analysis.odds import Odds, odds
from projections.scope import Scope


def odds_of(scope: Scope, line: str) -> Odds:
    """The chances of a roll that is yet to be made."""
    return odds(scope.game, *what_if.question(scope.game, scope.present(), scope.audience, line))
