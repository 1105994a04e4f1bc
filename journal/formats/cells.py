"""Text in a spreadsheet's cells: keeping it from running as a formula, and reading it back."""

import re

from domain.refusal import Refusal
from domain.text import Text, normalise, quoted

# A program that expects another separator starts a cell after any of them, so those places are guarded too.
_OPENING = r"(^|[,;\t\r\n])"
_FORMULA = r"""(?=['"]*+[=+\-@＝＋－＠])"""
_UNGUARDED = re.compile(_OPENING + _FORMULA)
_GUARDED = re.compile(f"{_OPENING}'{_FORMULA}")

_YES = frozenset({"x", "1", "o", "y", "oui", "yes", "vrai", "true", "✓", "✔", "☑", "✅", "secret", "secrete"})
_NO = frozenset({"", "0", "n", "non", "no", "faux", "false", "-", "☐"})
_NOTHING = frozenset({"-", "—", "/", "n/a", "#n/a", "na", "null", "none", "nan"})
_WHOLE = re.compile(r"([+-]?[0-9]+)[.,]0+")
SUM_OF_DICE = re.compile(r"=\+?[1-9][0-9]{0,2}(?:\s*\+\s*[1-9][0-9]{0,2})+")
_FACES = re.compile(r"=?[\[(]?\s*+([0-9](?:(?:[\s,;.+/&|-]|et|and)*+[0-9])*+)\s*+[\])]?")
_MONTH = r"(?:jan|fe[bv]|mar|a[pv]r|ma[iy]|ju[inl]|aug|aou|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DATE = re.compile(
    r"(?:(?:19|20)[0-9]{2}[/.-][01][0-9][/.-][0-3][0-9]|[0-9]{1,2}[/.-][0-9]{1,2}[/.-](?:19|20)[0-9]{2}"
    rf"|0[1-9][/.-]0[1-9][/.-][0-9]{{2}}|[0-9]{{1,2}}[ /-]{_MONTH}(?:[ /-][0-9]{{2,4}})?|{_MONTH}[ /-][0-9]{{1,4}})"
    r"(?: [0-9:]{4,8})?"
)


def guard(text: str) -> str:
    return _UNGUARDED.sub(r"\1'", text.strip())


def unguard(text: str) -> str:
    return _GUARDED.sub(r"\1", text) if "'" in text else text


def is_blank(cell: str) -> bool:
    """Whether a cell is empty, or holds a placeholder such as “-” or “n/a”."""
    return not cell or normalise(cell) in _NOTHING


def whole(cell: str) -> str:
    """13 for 13.0, as a column of numbers with gaps is often written, and for =7+6, which may have been dice."""
    if SUM_OF_DICE.fullmatch(cell):
        return str(sum(map(int, re.findall("[0-9]+", cell))))
    found = _WHOLE.fullmatch(normalise(cell))
    return found[1] if found else cell


def faces(cell: str, between: str = "") -> str:
    """As the notation takes them. Excel reads 4,5 as a decimal number, and may write it as 4.5."""
    found = _FACES.fullmatch(normalise(cell if SUM_OF_DICE.fullmatch(cell) else whole(cell)))
    return re.sub("[^0-9]+", between, found[1]) if found else cell


def is_date(cell: str) -> bool:
    """Whether a cell reads as a spreadsheet program writes a date: it makes 04-May of the dice 4-5."""
    return bool(_DATE.fullmatch(normalise(cell)))


def is_yes_or_no(cell: str) -> bool:
    return normalise(whole(cell)) in _YES | _NO


def ticked(cell: str, column: str) -> bool:
    word = normalise(whole(cell))
    if word in _YES or word == normalise(column):
        return True
    if word in _NO or is_blank(word):
        return False
    raise Refusal(
        Text(
            "The column {column} holds {cell}. Write yes or no there, or leave it empty.",
            "La colonne {column} contient {cell}. Écrivez-y oui ou non, ou laissez-la vide.",
        )(column=quoted(column), cell=quoted(cell[:40]))
    )
