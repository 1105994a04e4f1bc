"""A game's definition as a TOML file."""

import re
import tomllib
import unicodedata

import tomlkit

from domain import limits
from domain.game import AnyGame
from domain.games import definition_table
from domain.model.definition import Definition
from domain.refusal import Refusal
from domain.text import Text, quoted
from journal.formats.decoding import decode

_PLAIN_SPACES = str.maketrans("\u00a0\u202f", "  ")
_QUOTES = re.compile(r"""(?P<string>(?<![^\s=,\[{])(?:"(?:[^"\\]|\\.)*"|'[^']*')(?=\s*(?:[=,\]}#]|$)))|[“”„«»]""")
_EMPTY = Text("This file is empty. Save the game again.", "Ce fichier est vide. Enregistrez le jeu de nouveau.")
_TOO_LONG = Text(
    "A game’s definition holds at most {n} characters. Is this the right file?",
    "La définition d’un jeu compte au plus {n} caractères. Est-ce le bon fichier ?",
)
_NOT_TOML = Text(
    'Line {n} of the game’s definition can’t be read: {line}. Write each key once, as key = value, with words in "straight '
    'quotes". A name with a space or an accent needs them too.',
    "La ligne {n} de la définition du jeu est illisible : {line}. Écrivez chaque clé une fois, sous la forme clé = valeur, "
    'les mots entre "guillemets droits". Un nom avec une espace ou un accent en demande aussi.',
)
_IN_CODE = Text(
    "{game} is written in code, and has no definition.", "{game} est écrit en code, et n’a pas de définition."
)


def read(file: str | bytes) -> Definition:
    if len(file) > limits.LONG_NOTE:
        raise Refusal(_TOO_LONG(n=limits.LONG_NOTE))
    text = unicodedata.normalize("NFC", decode(file).text).translate(_PLAIN_SPACES)
    # A game that was copied from a chat comes with its code fence.
    lines = ["" if line.startswith("```") else line for line in text.splitlines()]
    if not any(map(str.strip, lines)):
        raise Refusal(_EMPTY)
    try:
        table = tomllib.loads("\n".join(map(_with_straight_quotes, lines)))
    except (ValueError, RecursionError) as error:
        at = re.search(r"at line ([0-9]+)", str(error))
        number = int(at[1]) if at else len(lines)
        raise Refusal(_NOT_TOML(n=number, line=quoted(lines[number - 1].strip()[:80]))) from None
    return definition_table.from_table(table)


def _with_straight_quotes(line: str) -> str:
    """TextEdit curls quotes as they are typed. Those inside a string that is well quoted are part of a name."""
    return _QUOTES.sub(lambda found: found["string"] or '"', line)


def write(game: AnyGame) -> str:
    if game.definition is None:
        raise Refusal(_IN_CODE(game=game.title))
    return text_of(game.definition)


def text_of(definition: Definition) -> str:
    return tomlkit.dumps(definition_table.to_table(definition))
