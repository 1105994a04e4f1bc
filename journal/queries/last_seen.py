"""When subjects were last in the story. However many they are, it takes the same few statements."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import Row, func, select

from domain.model.action import StoryPosition
from domain.model.state import CharacterId
from projections import names
from projections.chapters import chapters
from projections.fights import FIGHTING
from projections.log import entries
from projections.log.entry import Entry
from projections.log_table import entries as log
from projections.scope import Scope

_FOR_A_MOMENT = 96
"""How many of a PC's latest entries are searched for one."""
_ONLY_SETS_UP = ("pc", "sheet", "tie", "untie")

_Counts = Callable[[CharacterId, Entry, set[CharacterId]], bool]
"""Is given a subject, an entry about them, and everyone whom it involves or mentions."""


def sessions_since(scope: Scope) -> Callable[[StoryPosition], int]:
    """Tells how many game sessions have begun after a place."""
    row = chapters.c
    found = select(func.min(row.place)).where(scope.visible(chapters), row.session > 0).group_by(row.session)
    starts = sorted(start for (start,) in scope.rows(found))
    return lambda place: len(starts) - bisect_right(starts, place)


def last_mentions(scope: Scope, subjects: Collection[CharacterId]) -> dict[CharacterId, StoryPosition]:
    """The last entry of each one's dossier."""
    return _last(scope, entries.maybe_about_each(scope, subjects), lambda who, entry, about: True)


def last_appearances(scope: Scope, subjects: Collection[CharacterId]) -> dict[CharacterId, StoryPosition]:
    """Like `last_mentions`, without what only describes them."""
    candidates = {
        who: [row for row in rows if row.verb not in _ONLY_SETS_UP]
        for who, rows in entries.maybe_about_each(scope, subjects).items()
    }
    return _last(scope, candidates, lambda who, entry, about: entry.happens)


def last_moments(scope: Scope, party: Collection[CharacterId]) -> dict[CharacterId, StoryPosition]:
    """Each PC's last Joker, or the last words about them and no other PC, fighting aside, if there is one lately."""

    def is_their_own(who: CharacterId, entry: Entry, about: set[CharacterId]) -> bool:
        was_played = entry.happens and (entry.whispered or entry.revealed or not entry.secret)
        return was_played and bool(entry.note or entry.verb == "joker") and about.intersection(party) == {who}

    no_blow = log.c.fight.is_(None) | log.c.category.not_in(FIGHTING) | (log.c.verb == "joker")
    among = log.c.verb.not_in(_ONLY_SETS_UP) & no_blow
    candidates = {
        who: entries.latest_matching(scope, entries.may_be_about(scope, who) & among, None, _FOR_A_MOMENT)
        for who in party
    }
    return _last(scope, candidates, is_their_own)


def _last(
    scope: Scope, candidates: Mapping[CharacterId, Sequence[Row[Any]]], counts: _Counts
) -> dict[CharacterId, StoryPosition]:
    """Of each subject's candidates, the last in the story that is truly about them and `counts`.

    That is nearly always the very last, so one of each is read first, then more and more.
    """
    waiting = {who: sorted(rows, key=lambda row: row.place, reverse=True) for who, rows in candidates.items() if rows}
    found: dict[CharacterId, StoryPosition] = {}
    count = 1
    while turn := [(who, row) for who, rows in waiting.items() for row in rows[:count]]:
        told = {entry.number: entry for _, entry in entries.numbered(scope, {row.number for _, row in turn})}
        known = names.glossary(scope, (entry.words for entry in told.values()))
        for who, row in turn:
            entry = told[row.number]
            about = {*row.characters, *known.at(row.place, entry.words).mentioned_in(entry.words)}
            if who in about and counts(who, entry, about):
                found.setdefault(who, row.place)
        waiting = {who: rows[count:] for who, rows in waiting.items() if who not in found}
        count *= 4
    return found
