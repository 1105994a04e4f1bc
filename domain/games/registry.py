"""The registry: the only place that names the games."""

from collections.abc import Mapping

from domain.game import AnyGame
from domain.games.defined import changing, defined_game
from domain.games.defined.rules import check_names
from domain.games.engine.the_line import game_of_the_line
from domain.games.presets import plain, translated
from domain.games.reves import REVES
from domain.games.robur import ROBUR
from domain.games.robur.terms import CAUSES
from domain.model.definition import DefinedGauge, Definition, Joker
from domain.model.names import resolve
from domain.refusal import Refusal
from domain.story.gauges import PRESETS
from domain.text import NOTHING, Language, Text

DEFAULT = ROBUR.key
OWN = "custom"
"""The key of any game that a GM has defined."""
DEFINE = changing.VERB.key
"""The verb that changes a definition."""
GAMES: Mapping[str, AnyGame] = {game.key: game for game in (ROBUR, REVES)}
"""Those that are written in code."""
# Ruling: the book gives only the shape of a sister's gauge. The rest is Robur's, with a Joker that feeds nothing.
SISTERS: Mapping[str, Definition] = {
    name.lower(): game_of_the_line(name, DefinedGauge(gauge=PRESETS[gauge]), Joker())
    for name, gauge in (("Jekyll", "hyde"), ("Frankenstein", "frankenstein"), ("Alice", "alice"))
}
_SISTERS_CREDIT = Text(
    "{game} is a game by JDR Express. It is played here by Robur’s rules, with its own gauge.",
    "{game} est un jeu de JDR Express. Il se joue ici avec les règles de Robur, et sa propre jauge.",
)
_FIXED = Text(
    "The rules of {game} are the book’s, and can’t be changed. Use a house rule or add a gauge, or start a campaign "
    "from your own definition.",
    "Les règles de {game} sont celles du livre, et ne se modifient pas. Fixez une règle maison ou ajoutez une jauge, ou "
    "créez une campagne avec votre propre définition.",
)


def game_defined(key: str, first: Definition, now: Definition | None = None) -> AnyGame:
    credit = _SISTERS_CREDIT(game=SISTERS[key].name) if key in SISTERS else NOTHING
    return defined_game(key, credit, first, now or first)


READY_MADE: Mapping[str, AnyGame] = {**GAMES, **{key: game_defined(key, one) for key, one in SISTERS.items()}}


def game_for(system: str | Definition) -> AnyGame:
    """The game of a new campaign: a ready-made one by its key, or the GM's own."""
    if isinstance(system, Definition):
        check_names(system)
        return game_defined(OWN, system)
    unknown = Text("No game is called {name}.", "Aucun jeu ne s’appelle {name}.")
    return READY_MADE.get(system) or READY_MADE[resolve(system, [(key, key) for key in READY_MADE], unknown)]


def first_definition(game: AnyGame) -> Definition | None:
    """What a campaign must store of its game, besides the key. None for one that is written in code."""
    return None if game.key in GAMES else game.start.world.definition


def presets(language: Language) -> list[Definition]:
    """What a GM can start their own game from."""
    of_the_line = (game.definition for game in READY_MADE.values() if game.definition)
    return [*plain(language), *(translated(game, CAUSES.values(), language) for game in of_the_line)]


def why_fixed(game: AnyGame) -> Text | None:
    """Why a campaign of this game can't have another definition, if it can't."""
    return _FIXED(game=game.title) if game.key in GAMES else None


def redefining(game: AnyGame, definition: Definition) -> str:
    """The line that gives a campaign of this game another definition."""
    if fixed := why_fixed(game):
        raise Refusal(fixed)
    return changing.line_for(definition)
