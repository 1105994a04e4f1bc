"""Lenient parsing, for a line typed the way it is spoken. It is tried only after strict parsing has refused the line."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from domain.model.dice import spell
from domain.model.names import compact, matching
from domain.notation.params import Choice, DiceFormula, Flag, Names, Number
from domain.notation.tokens import Token
from domain.notation.verb import Verb
from domain.text import normalise

_LONGEST_NAME = 5
_GLUED = re.compile(r"([^\W\d]{2,}):?([+−-]?[0-9]+)")
_DICE = re.compile(r"[0-9]*[dD][0-9%]")
_SIGNS = ("+", "-", "−")
LINKS = frozenset({"and", "against", "vs", "with", "avec", "contre", "de", "en", "et", "sur"})
_BETWEEN_FACES = frozenset({"and", "et"})


def written(tokens: Sequence[Token], verb: Verb, names: Names) -> list[Token]:
    """Rewrites loosely typed words in the strict notation."""
    plain = [token if token.quoted else token._replace(text=token.text.rstrip(",;") or token.text) for token in tokens]
    paired = _join_pairs(_join_choices(_join_formula(whole_names(plain, names), verb), verb), verb)
    return list(_drop_linking_words(list(_join_faces(paired, verb)), names))


def whole_names(tokens: Sequence[Token], names: Names) -> list[Token]:
    """Joins the words of whole names that were typed without their quotes."""
    whole = {compact(name) for _, name in names}
    grouped, at = [], 0
    while at < len(tokens):
        runs = (tokens[at:end] for end in range(min(at + _LONGEST_NAME, len(tokens)), at + 1, -1))
        run = next((r for r in runs if all(t.bare for t in r) and compact("".join(t.text for t in r)) in whole), None)
        grouped.append(Token(" ".join(t.text for t in run), quoted=True) if run else tokens[at])
        at += len(run) if run else 1
    return grouped


def _join_formula(tokens: Sequence[Token], verb: Verb) -> list[Token]:
    """`2d6 + 1` is `2d6+1`."""
    takes_one = any(isinstance(param, DiceFormula) for param in verb.params)
    grouped: list[Token] = []
    for token in tokens:
        last = grouped[-1].text if takes_one and grouped and token.bare else ""
        if _DICE.match(last) and (last.endswith(_SIGNS) or token.text.startswith(_SIGNS)):
            grouped[-1] = grouped[-1]._replace(text=last + token.text)
        else:
            grouped.append(token)
    return grouped


def _join_choices(tokens: Sequence[Token], verb: Verb) -> list[Token]:
    """`très difficile` is `très-difficile`."""
    choices = [param for param in verb.params if isinstance(param, Choice)]
    grouped: list[Token] = []
    for token in tokens:
        both = f"{grouped[-1].text}-{token.text}" if grouped and token.bare and not grouped[-1].quoted else ""
        if any(choice.fits(both) for choice in choices):
            grouped[-1] = grouped[-1]._replace(text=both)
        else:
            grouped.append(token)
    return grouped


def _join_pairs(tokens: Sequence[Token], verb: Verb) -> list[Token]:
    """`DD 13` and `DD13` are `dd=13`, `quand même` is `quand-même`, and `+ 1` is `+1`."""
    named = [param for param in verb.accepted.values() if not param.positional]
    words = {word: param for param in named for word in param.spellings}
    words |= {normalise(param.prefix): param for param in named if isinstance(param, Number) and param.prefix}
    signed = any(isinstance(param, Choice) and param.or_number for param in verb.params)
    paired: list[Token] = []
    for token in tokens:
        last = paired[-1].text if paired and paired[-1].bare and token.bare else ""
        param, both = words.get(normalise(last)), f"{last}-{token.text}"
        glued = _GLUED.fullmatch(token.text) if token.bare and normalise(token.text) not in words else None
        if isinstance(param, Number | Choice) and param.fits(token.text):
            paired[-1] = Token(token.text, key=param.word.en)
        elif isinstance(words.get(normalise(both)), Flag):
            paired[-1] = Token(both)
        elif signed and last == "+" and token.text.isdigit():
            paired[-1] = Token(f"+{token.text}")
        elif glued and isinstance(number := words.get(normalise(glued[1])), Number):
            paired.append(Token(glued[2], key=number.word.en))
        else:
            paired.append(token)
    return paired


def _join_faces(tokens: Sequence[Token], verb: Verb) -> Iterator[Token]:
    """`4 5` and `4 et 5` are `45`, and `17 4` is `17,4`. With two throws, the first half is the first one's."""
    throws = verb.faces
    words = {word for param in throws[:1] for word in param.spellings}
    sides = throws[0].sides if throws else 0

    def among_faces(token: Token) -> bool:
        if len(token.text) <= len(str(sides)) and token.text.isascii() and token.text.isdigit():
            return token.bare or normalise(token.key) in words
        return token.bare and normalise(token.text) in _BETWEEN_FACES

    for is_run, group in groupby(tokens, among_faces):
        run = list(group)
        faces = [int(token.text) for token in run if token.text.isdigit()]
        if not (is_run and throws) or len(faces) < 2 * len(throws) or len(faces) % len(throws):
            yield from run
        else:
            size = len(faces) // len(throws)
            yield from (Token(spell(faces[at : at + size], sides)) for at in range(0, len(faces), size))


def _drop_linking_words(tokens: Sequence[Token], names: Names) -> Iterator[Token]:
    """Drops the `contre` of `contre Robur`. Before a number it stays: `contre 13` is not a 1 and a 3."""
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        link = token.bare and normalise(token.text) in LINKS and not matching(token.text, names)
        if not (link and following and following.text[:1].isalpha()):
            yield token
