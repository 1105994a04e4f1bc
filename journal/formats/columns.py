"""A spreadsheet's columns, and finding them by their headers in either language."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache

from domain.game import AnyGame
from domain.notation.params import Param
from domain.refusal import Refusal
from domain.text import Text, normalise, quoted, same, words_of


class Column(Enum):
    """The names of the members are part of each imported row's stored key."""

    NUMBER = Text("Number", "Numéro")
    SESSION = Text("Session", "Séance")
    DATE = same("Date")
    SCENARIO = Text("Scenario", "Scénario")
    SCENE = Text("Scene", "Scène")
    FIGHT = Text("Fight", "Combat")
    ROUND = Text("Round", "Tour")
    CHARACTER = Text("Character", "Personnage")
    ACTION = same("Action")
    TARGET = Text("Target", "Cible")
    TRAIT = same("Trait")
    DICE = Text("Dice", "Dés")
    TOTAL = same("Total")
    AGAINST = Text("Défense or difficulty faced", "Défense ou difficulté affrontée")
    OUTCOME = Text("Outcome", "Issue")
    OPTIONS = same("Options")
    SENTENCE = Text("Sentence", "Récit")
    NOTE = same("Note")
    SECRET = same("Secret")
    GM_NOTE = Text("GM note", "Note MJ")
    NOTATION = same("Notation")
    KEY = Text("Row key", "Clé de ligne")

    @property
    def header(self) -> Text:
        return self.value


_ALSO = {
    Column.NUMBER: "n, no, num, id",
    Column.SESSION: "game session, partie, n seance, no seance, numero seance, session number, session no, session n",
    Column.DATE: "date seance, date partie, session date, date heure, date time, horodatage, timestamp",
    Column.CHARACTER: "perso, pj, pc, who, qui, name, nom, actor, acteur, character name, nom personnage",
    Column.ACTION: "verb, verbe, type, event, evenement, type action, action type",
    Column.TRAIT: "characteristic, caracteristique, carac, stat, attribute, attribut",
    Column.DICE: "de, die, faces, 2d6, jet des, lancer, lancer des, dice roll, dice rolled",
    Column.TOTAL: "score",
    Column.OPTIONS: "modifiers, modificateurs",
    Column.NOTE: "comment, commentaire, description, text, texte, remark, remarque, detail",
    Column.SECRET: "secrete, private, prive, privee, hidden, cache, cachee, gm only, mj seul, mj seulement, "
    "mj uniquement, confidential, confidentiel, whisper, blind",
    Column.GM_NOTE: "secret note, note secrete, private note, note privee, dm note",
}
_LINKS = frozenset({"de", "du", "d", "la", "of", "the", "s"})
_SECRETIVE = re.compile(
    r"secre|priv|hid|cach|masq|confid|whisp|chuchot|murmur|blind$|aveugl|spoil|visib|publi|audience|revel|reveal"
    r"|(?:gm|mj|dm|master|maitre|meneur)$"
)
_CONTENT = frozenset({Column.ACTION, Column.DICE, Column.TOTAL, Column.NOTE, Column.GM_NOTE, Column.NOTATION})
_ONE_DIE = re.compile(r"(?:des? ?|die ?|dice ?|d)[1-4]")
_LONGEST = 200


@lru_cache(maxsize=4096)
def heading(header: str) -> str:
    """The form in which headers are compared: “Notes du MJ” is “Note MJ”."""
    words = words_of(header[:_LONGEST])
    if words == ["des"]:
        return "de"
    return " ".join(word.removesuffix("s") for word in words if word not in _LINKS or len(words) == 1)


def spelling(header: str) -> str:
    """The form in which the GM names a header. Unlike `heading`, it tells “Roll” from “Rolls”, and “+” from “%”."""
    return " ".join(normalise(header[:_LONGEST]).split())


_KNOWN = {heading(name): column for column in Column for name in (*column.header, *_ALSO.get(column, "").split(","))}
_KNOWN.pop("")


def column_called(header: str) -> Column | None:
    """A remark in brackets doesn't count, unless it may be about secrets: “Note (GM)” is no open note."""
    if header == "#":
        return Column.NUMBER
    plain = None if is_secretive(header) else _KNOWN.get(heading(header.partition("(")[0]))
    return _KNOWN.get(heading(header)) or plain


def is_header(cells: Sequence[str]) -> bool:
    found = {column_called(cell) for cell in cells if cell} - {None}
    return len(found) > 1 and not found.isdisjoint(_CONTENT)


def names(param: Param, header: str) -> bool:
    return heading(header) in {heading(word) for word in (*param.spellings, *param.title)}


def is_secretive(header: str) -> bool:
    return any(_SECRETIVE.match(word) for word in words_of(header[:_LONGEST]))


def is_for_the_gm(name: str) -> bool:
    """Whether a sheet's whole name says so: “Secrets” or “MJ”, but not “The secret passage”."""
    return column_called(name) in (Column.SECRET, Column.GM_NOTE) or heading(name) in ("gm", "mj", "dm")


@dataclass
class Layout:
    """What each position holds: one of our columns, an argument of some verb, or something unknown."""

    headers: Sequence[str]
    columns: dict[Column, int] = field(default_factory=dict)
    arguments: dict[str, int] = field(default_factory=dict)
    dice: list[int] = field(default_factory=list)
    """Columns of one die each: Dé 1, Dé 2."""
    notes: list[int] = field(default_factory=list)
    """Columns that feed Note, if there are several."""
    unknown: list[str] = field(default_factory=list)


def layout(headers: Sequence[str], game: AnyGame, named: Mapping[str, Column | None]) -> Layout:
    """Beside a column's own header, another word for it heads something else: Type beside Action.

    `named` is what the GM has said of some headers, by their `spelling`. It prevails over what we would guess.
    """
    found = Layout(headers)
    said = {at: named[spelling(header)] for at, header in enumerate(headers) if header and spelling(header) in named}
    proper = {column_called(header) for at, header in enumerate(headers) if at not in said and _is_proper(header)}
    taken = set(said.values()) - {None, Column.NOTE, Column.SECRET, Column.GM_NOTE}
    for at, header in enumerate(headers):
        if not header:
            continue
        column = said[at] if at in said else column_called(header)
        if column is Column.NOTE and Column.NOTE in said.values():
            found.notes.append(at)
        elif at in said and column:
            if column in found.columns:
                raise _twice(headers[found.columns[column]], header)
            found.columns[column] = at
        elif at in said or column in taken:
            found.unknown.append(header)
        elif column:
            if column in proper - {Column.SECRET, Column.GM_NOTE} and not _is_proper(header):
                found.unknown.append(header)
                continue
            if column in found.columns:
                raise _twice(headers[found.columns[column]], header)
            found.columns[column] = at
        elif _ONE_DIE.fullmatch(normalise(header)) and Column.DICE not in (*map(column_called, headers), *taken):
            found.dice.append(at)
        elif is_secretive(header):
            raise _may_mark_secrets(header)
        elif any(names(param, header) for verb in game.verbs for param in verb.params):
            if header in found.arguments:
                raise _twice(header, header)
            found.arguments[header] = at
        else:
            found.unknown.append(header)
    if len(found.notes) == 1:
        found.columns[Column.NOTE] = found.notes.pop()
    return found


def _is_proper(header: str) -> bool:
    column = column_called(header)
    return column is not None and heading(header) in map(heading, column.header)


def _twice(first: str, second: str) -> Refusal:
    return Refusal(
        Text(
            "The columns {first} and {second} mean the same. Rename or remove one.",
            "Les colonnes {first} et {second} ont le même sens. Renommez-en ou supprimez-en une.",
        ).or_on_screen(
            Text(
                "The columns {first} and {second} mean the same. Choose something else for one, or leave it out.",
                "Les colonnes {first} et {second} ont le même sens. Changez le sens de l’une, ou ignorez-la.",
            )
        )(first=quoted(first[:40]), second=quoted(second[:40]))
    )


def _may_mark_secrets(header: str) -> Refusal:
    return Refusal(
        Text(
            "The column {header} may be about secrets, so it is neither guessed nor left out. Call it Secret if yes "
            "there means for the GM alone, GM note if it holds secret text, Options if it holds words of the "
            "notation; or remove it.",
            "La colonne {header} touche peut-être à des secrets : elle n’est ni devinée ni ignorée. Nommez-la Secret "
            "si oui y signifie pour le MJ seul, Note MJ si elle contient du texte secret, Options si elle contient "
            "des mots de la notation ; ou supprimez-la.",
        )(header=quoted(header[:40]))
    )
