"""Helps the GM with names: those to offer in a form or after `@`."""

from collections.abc import Mapping

from sqlalchemy import ColumnElement

from domain.model import mentions
from domain.model.sheet_view import SheetView
from domain.notation.params import Who
from domain.notation.verb import Verb
from journal.queries import subject_search
from projections.scope import Scope

_OFFERED = 8
_NARROWED: Mapping[str, list[ColumnElement[bool]]] = {
    "reveal": [subject_search.UNSEEN],
    "drop": [subject_search.HELD],
    "resolve": [subject_search.UNRESOLVED],
    "clock": [subject_search.UNRESOLVED],
    "tick": [subject_search.UNRESOLVED, subject_search.CLOCKED],
}


def completions(scope: Scope, typed: str) -> list[SheetView]:
    """Anyone and anything, present or gone."""
    return list(subject_search.subjects(scope, typed=typed, limit=_OFFERED).values())


def choices(scope: Scope, verb: Verb, param: Who, typed: str) -> list[SheetView]:
    """Whom this argument can name. For a verb that takes groups, only lore: its form lists the cast itself."""
    if verb.reaches == ("departed",):
        which = [subject_search.GONE]
    else:
        which = [subject_search.LORE if verb.groups else subject_search.of_kind(param.kinds)]
        which += [] if "departed" in verb.reaches else [subject_search.PRESENT]
    which += _NARROWED.get(verb.key, [])
    return list(subject_search.subjects(scope, *which, typed=typed, limit=_OFFERED).values())


def as_mention(name: str) -> str:
    """A name as words should hold it: as a link, if its punctuation would keep it from being found."""
    return name if mentions.find(name, {mentions.key(name): name}, {}) else f"[[{name}]]"
