"""When a subject was last in the story. Each query reads back from the end, and stops at its answer."""

from collections.abc import Callable, Collection
from itertools import count

from sqlalchemy import ColumnElement, func, select, true

from domain.model.action import StoryPosition
from domain.model.state import CharacterId
from projections import names
from projections.chapters import chapters
from projections.fights import FIGHTING
from projections.log import entries
from projections.log.entry import Entry
from projections.log_table import entries as log
from projections.scope import Scope

_PAGE = 12
_PAGES_FOR_A_MOMENT = 8
_ONLY_SETS_UP = ("pc", "sheet", "tie", "untie")


def sessions_since(scope: Scope, place: StoryPosition) -> int:
    """How many game sessions have begun after a place."""
    row, ours = chapters.c, scope.visible(chapters)
    then = select(row.session).where(ours, row.place <= place).order_by(row.place.desc()).limit(1).correlate(None)
    later = select(func.count(row.session.distinct())).where(
        ours, row.session > func.coalesce(then.scalar_subquery(), 0)
    )
    return int(scope.rows(later)[0][0])


def last_mention(scope: Scope, who: CharacterId) -> StoryPosition | None:
    """The last entry of their dossier."""
    return _last(scope, who, true(), lambda entry, about: True)


def last_appearance(scope: Scope, who: CharacterId) -> StoryPosition | None:
    """Like `last_mention`, without what only describes them."""
    return _last(scope, who, log.c.verb.not_in(_ONLY_SETS_UP), lambda entry, about: entry.happens)


def last_moment(scope: Scope, who: CharacterId, party: Collection[CharacterId]) -> StoryPosition | None:
    """A PC's last Joker, or the last words about them and no other PC, fighting aside. None if there is none lately."""
    others = set(party) - {who}

    def is_their_own(entry: Entry, about: set[CharacterId]) -> bool:
        was_played = entry.happens and (entry.whispered or entry.revealed or not entry.secret)
        return was_played and bool(entry.note or entry.verb == "joker") and not about & others

    no_blow = log.c.fight.is_(None) | log.c.category.not_in(FIGHTING) | (log.c.verb == "joker")
    return _last(scope, who, log.c.verb.not_in(_ONLY_SETS_UP) & no_blow, is_their_own, _PAGES_FOR_A_MOMENT)


def _last(
    scope: Scope,
    who: CharacterId,
    among: ColumnElement[bool],
    counts: Callable[[Entry, set[CharacterId]], bool],
    most_pages: int | None = None,
) -> StoryPosition | None:
    """The last entry about `who` that `counts`, which is also told everyone whom the entry involves or mentions."""
    may_be = entries.may_be_about(scope, who) & among
    found: list[StoryPosition] = []
    before = None
    for page in count(1):
        rows = entries.latest_matching(scope, may_be, before, _PAGE)
        candidates = entries.numbered(scope, (row.number for row in rows)) if rows else []
        told = {entry.number: entry for _, entry in candidates}
        known = names.glossary(scope, (entry.words for entry in told.values()))
        for row in rows:
            words = told[row.number].words
            about = {*row.characters, *known.at(row.place, words).mentioned_in(words)}
            if who in about and counts(told[row.number], about):
                found.append(row.place)
        if len(rows) < _PAGE or page == most_pages:
            break
        before = rows[-1].number
        # A correction is recorded late and placed early, so an entry with a lower number may still come after it.
        if found and max(found)[0] >= before:
            break
    return max(found, default=None)
