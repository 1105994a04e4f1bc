"""The registry: the only place that names the games."""

from collections.abc import Mapping

from domain.game import AnyGame
from domain.games.reves import REVES
from domain.games.robur import ROBUR
from domain.model.names import resolve
from domain.text import Text

GAMES: Mapping[str, AnyGame] = {game.key: game for game in (ROBUR, REVES)}
DEFAULT = ROBUR.key


def game_called(key: str) -> AnyGame:
    unknown = Text("No game is called {name}.", "Aucun jeu ne s’appelle {name}.")
    return GAMES.get(key) or GAMES[resolve(key, [(known, known) for known in GAMES], unknown)]
