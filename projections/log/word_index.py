"""The log's index of words: what it holds for a line, and the conditions that search it."""

from collections.abc import Iterable

from sqlalchemy import ColumnElement, cast, false
from sqlalchemy.dialects.postgresql import TSQUERY

from domain import limits
from domain.model import mentions
from domain.model.state import CharacterId
from domain.notation.tokens import check_text
from domain.secrets.narrator import LogLine
from domain.text import Language, words_of
from projections.log_table import entries

_LONGEST = 60


def indexed(line: LogLine) -> str:
    """A tsvector of folded words, weighted by where they are. Searches match prefixes, so nothing is stemmed.

    Subjects and the targets of links are there too, in forms that no search can spell, so that the same index finds a
    dossier's entries.
    """
    told = line.told
    texts = {"A": f"{told.preface.en} {told.sentence.en}", "B": f"{told.preface.fr} {told.sentence.fr}"}
    texts |= {"C": told.note, "D": told.quoted}
    words = [
        f"{word[:_LONGEST]}:{at}{weight}"
        for at, (weight, text) in enumerate(texts.items(), 1)
        for word in set(words_of(text))
    ]
    targets = map(_target, mentions.labelled_targets(told.linked))
    return " ".join([*words, *(f"@{who}" for who in line.characters), *targets])


def matches(search: str, language: Language | None, *, free_text: bool = True) -> ColumnElement[bool]:
    """Each word starts one of the entry's: in its free text, or its sentence in that language, or else in either."""
    check_text(search, limits.TITLE)
    weights = {None: "AB", "en": "A", "fr": "B"}[language] + "C" * free_text
    return _query(" & ".join(f"'{word[:_LONGEST]}':*{weights}" for word in words_of(search)))


def may_be_about(who: CharacterId, keys: Iterable[str]) -> ColumnElement[bool]:
    """The entry involves a subject, links to one of its names, or holds all the words of one."""
    return _query(query_about(who, keys))


def query_about(who: CharacterId, keys: Iterable[str]) -> str:
    """`may_be_about`, as the text of a tsquery."""
    names = [key for key in keys if key]
    spelt = (" & ".join(f"'{word[:_LONGEST]}':CD" for word in key.split()) for key in names)
    return " | ".join([f"'@{who}'", *(f"({words})" for words in spelt), *(f"'{_target(k)}'" for k in names)])


def _target(key: str) -> str:
    return f"={key.partition(' ')[0][:_LONGEST]}"


def _query(query: str) -> ColumnElement[bool]:
    return entries.c.search.bool_op("@@")(cast(query, TSQUERY)) if query else false()
