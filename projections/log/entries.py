"""Which entries a reader gets: a page of the log, a search, a stretch of the story."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Row, Select, cast, func, select, true
from sqlalchemy.dialects.postgresql import ARRAY, TSQUERY

from domain.model.action import END, START, StoryPosition, just_after, require_number
from domain.model.state import CharacterId
from domain.notation.verb import Category
from domain.secrets.disclosure import words_for
from domain.story.annotations import Explained
from domain.text import Language, words_of
from projections import annotations, characters, names
from projections import chapters as sessions
from projections.fight_tables import fight_of_entry, fights
from projections.log import word_index
from projections.log.entry import Entry, is_replaced, is_revealed, read, takes_a_reason, whispered
from projections.log_table import entries
from projections.row_buffer import among, any_of, any_text, bounded
from projections.scope import Scope

_SPARE = 2
_FEW = 6
_NEIGHBOURS = 40
_STRETCH = 15
"""How many entries are walked for each one wanted, before the index of words is asked."""


@dataclass(frozen=True, kw_only=True)
class Filter:
    search: str | None = None
    character: str | None = None
    session: int | None = None
    category: Category | None = None
    after: int | None = None
    before: int | None = None
    unrevealed: bool = False
    annotations: bool = True
    standing: bool = False
    """Leaves out undos, and what was struck out."""
    language: Language | None = None
    """In which the search reads the sentences; by default both."""


def page(scope: Scope, wanted: Filter, limit: int | None) -> list[Entry]:
    """Oldest first. A limit keeps the latest, or with `after` the earliest, so pages join whatever is recorded."""
    found: Any = select(entries.c.number).where(scope.visible(entries), *_conditions(scope, wanted))
    if wanted.search:
        # Left to itself the planner walks the whole log in order, hoping to meet a rare word early.
        hits = select(entries.c.number).where(scope.visible(entries), _matches(scope, wanted.search, wanted.language))
        explained = _explained_hits(scope, wanted.search, wanted.language)
        matched = (hits if explained is None else select(hits.union(explained).subquery())).cte()
        matched = matched.prefix_with("MATERIALIZED")
        found = found.join(matched, matched.c.number == entries.c.number)
    order = entries.c.number.desc() if wanted.after is None else entries.c.number
    chosen = read(scope, found.order_by(order).limit(limit and bounded(limit)), in_log=True)
    return sorted((entry for _, entry in chosen), key=lambda entry: entry.number)


def unrevealed(scope: Scope, categories: Sequence[Category], limit: int) -> list[Entry]:
    """The latest held words, and secrets of these categories, that players have not been shown, newest first."""
    chosen = read(scope, scope.statement(_unrevealed, tuple(categories), limit))
    return sorted((entry for _, entry in chosen), key=lambda entry: -entry.number)


def _unrevealed(scope: Scope, categories: Sequence[Category], limit: int) -> Select[Any]:
    found = select(entries.c.number).where(
        scope.visible(entries),
        entries.c.category.in_(categories) | entries.c.held,
        *_conditions(scope, Filter(unrevealed=True)),
    )
    return found.order_by(entries.c.number.desc()).limit(limit)


def story(scope: Scope, session: int | None) -> list[Entry]:
    """The entries that stand, by place, with no word of how they were corrected."""
    found = select(entries.c.number).where(scope.visible(entries), entries.c.in_story, ~entries.c.retracted)
    return [entry for _, entry in read(scope, found.where(*_conditions(scope, Filter(session=session))))]


def ending(scope: Scope, session: int, categories: Sequence[Category], limit: int) -> list[Entry]:
    """The last entries of these categories in a game session's story, by place."""
    found = select(entries.c.number).where(
        _happens(scope), entries.c.category.in_(categories), sessions.within(scope, entries.c.place, session)
    )
    return [entry for _, entry in read(scope, found.order_by(entries.c.place.desc()).limit(limit))]


def latest_since(scope: Scope, start: StoryPosition, verbs: Iterable[str]) -> tuple[StoryPosition, Entry] | None:
    """The last entry of one of these verbs, in the story from a place on."""
    found = select(entries.c.number).where(_happens(scope), entries.c.place >= start, entries.c.verb.in_(list(verbs)))
    return next(iter(read(scope, found.order_by(entries.c.place.desc()).limit(1))), None)


def latest_involving(scope: Scope, who: CharacterId, verb: str) -> Entry | None:
    """The story's last entry of this verb that involves someone."""
    found = select(entries.c.number).where(_happens(scope), entries.c.verb == verb, entries.c.characters.overlap([who]))
    return next((entry for _, entry in read(scope, found.order_by(entries.c.place.desc()).limit(1))), None)


def of_verbs(scope: Scope, verbs: Iterable[str]) -> dict[StoryPosition, tuple[int, Entry]]:
    """The story's entries of these verbs, each with the number under which its action is stored."""
    wanted = entries.c.verb.in_(list(verbs))
    if not (rows := scope.rows(select(entries.c.place, entries.c.action).where(_happens(scope), wanted))):
        return {}
    stored = {row.place: row.action for row in rows}
    return {place: (stored[place], entry) for place, entry in _happenings(scope, wanted).items()}


def places_of(scope: Scope, numbers: Iterable[int]) -> dict[int, StoryPosition]:
    found = select(entries.c.number, entries.c.place).where(scope.visible(entries), entries.c.number == any_of(numbers))
    return {row.number: row.place for row in scope.rows(found)}


def between(scope: Scope, start: StoryPosition, stop: StoryPosition) -> dict[StoryPosition, Entry]:
    """What happens in a stretch of the story. Annotations are left out."""
    return _happenings(scope, (entries.c.place >= start) & (entries.c.place < stop))


def count_between(scope: Scope, start: StoryPosition, stop: StoryPosition) -> int:
    found = select(func.count()).where(_happens(scope), entries.c.place >= start, entries.c.place < stop)
    return int(scope.rows(found)[0][0])


def place_in_story(scope: Scope, number: int) -> StoryPosition | None:
    """An entry's place, or for an annotation that of what it is about. None unless it stands."""
    said = annotations.annotations
    about = select(said.c.about).where(scope.visible(said), said.c.place == entries.c.place).scalar_subquery()
    found = select(func.coalesce(about, entries.c.place)).where(
        scope.visible(entries), entries.c.number == bounded(number), entries.c.in_story, ~entries.c.retracted
    )
    return next((row[0] for row in scope.rows(found)), None)


def place_after(scope: Scope, start: StoryPosition, count: int) -> StoryPosition:
    """Where the story goes on, once so many things have happened from `start`."""
    found = select(entries.c.place).where(_happens(scope), entries.c.place >= start).order_by(entries.c.place)
    return next((row.place for row in scope.rows(found.offset(count).limit(1))), END)


def involved(scope: Scope, numbers: Iterable[int]) -> dict[int, list[CharacterId]]:
    """Whom each of these entries involves."""
    found = select(entries.c.number, entries.c.characters).where(
        scope.visible(entries), entries.c.number == any_of(numbers)
    )
    return {row.number: row.characters for row in scope.rows(found)}


def at_places(scope: Scope, places: Iterable[StoryPosition]) -> dict[StoryPosition, Entry]:
    return _happenings(scope, _at(places))


def numbered(scope: Scope, numbers: Iterable[int]) -> list[tuple[StoryPosition, Entry]]:
    """Unlike `at_places`, it also gives annotations."""
    return read(scope, select(entries.c.number).where(scope.visible(entries), entries.c.number == any_of(numbers)))


def start_of_round(scope: Scope, fight: int, round_: int) -> StoryPosition | None:
    """The place of the first action of a round."""
    opened = select(fights.c.place).where(scope.visible(fights), fights.c.number == fight).scalar_subquery()
    found = select(entries.c.place).where(
        _happens(scope), entries.c.place >= opened, entries.c.fight == fight, entries.c.round == round_
    )
    return next((row.place for row in scope.rows(found.order_by(entries.c.place).limit(1))), None)


def after(scope: Scope, number: int) -> StoryPosition:
    """Just after an action, in the corrected story. One that was struck out, like an undo, still has its place."""
    if number == 0:
        return START
    require_number(number, scope.actions)
    found = select(entries.c.place).where(scope.visible(entries), entries.c.number == number)
    return just_after(scope.rows(found)[0].place)


def places_around(scope: Scope, number: int) -> dict[int, StoryPosition]:
    """By number, the places of an entry and of its neighbours."""
    near = entries.c.number.between(number - _NEIGHBOURS, number + _NEIGHBOURS)
    found = select(entries.c.number, entries.c.place).where(scope.visible(entries), near)
    return {row.number: row.place for row in scope.rows(found)}


def any_before(scope: Scope, place: StoryPosition | None) -> bool:
    return bool(scope.rows(select(entries.c.number).where(_happens(scope), entries.c.place < (place or END)).limit(1)))


def _at(places: Iterable[StoryPosition]) -> ColumnElement[bool]:
    return among(entries.c.place, places)


def _happens(scope: Scope) -> ColumnElement[bool]:
    return scope.visible(entries) & entries.c.in_story & ~entries.c.retracted & (entries.c.category != "annotation")


def _happenings(scope: Scope, where: ColumnElement[bool]) -> dict[StoryPosition, Entry]:
    return dict(read(scope, select(entries.c.number).where(_happens(scope), where)))


def _conditions(scope: Scope, wanted: Filter) -> list[ColumnElement[bool]]:
    conditions = []
    if wanted.character is not None:
        conditions.append(entries.c.characters.overlap(characters.called(scope, wanted.character)))
    if wanted.session is not None:
        conditions.append(sessions.within(scope, entries.c.place, wanted.session))
    if wanted.category is not None:
        conditions.append(entries.c.category == wanted.category)
    if wanted.after is not None:
        conditions.append(entries.c.number > bounded(wanted.after))
    if wanted.before is not None:
        conditions.append(entries.c.number < bounded(wanted.before))
    if not wanted.annotations:
        conditions.append(entries.c.category != "annotation")
    if wanted.standing:
        conditions += [entries.c.in_story, ~entries.c.retracted]
    if wanted.unrevealed:
        conditions += [
            entries.c.secret | entries.c.held,
            entries.c.in_story,
            ~entries.c.retracted,
            ~is_revealed(scope),
            ~whispered(scope),
        ]
    return conditions


def _matches(scope: Scope, search: str, language: Language | None) -> ColumnElement[bool]:
    """A text that has been replaced is still in the index, and must not be found."""
    in_its_sentence = word_index.matches(search, language, free_text=False)
    return word_index.matches(search, language) & (~is_replaced(scope) | in_its_sentence)


def _explained_hits(scope: Scope, search: str, language: Language | None) -> Select[Any] | None:
    """The entries that match with the help of their `why`, whose words are not in their index."""
    said_why = annotations.latest(scope, Explained, holding=words_of(search)).items()
    reasons = {place: words_of(words_for(scope.audience, why)) for place, why in said_why}
    holding = {
        word: [place for place, said in reasons.items() if any(one.startswith(word) for one in said)]
        for word in words_of(search)
    }
    if not (helped := {place for places in holding.values() for place in places}):
        return None
    each_word = (_matches(scope, word, language) | _at(places) for word, places in holding.items())
    return select(entries.c.number).where(scope.visible(entries), takes_a_reason(scope), _at(helped), *each_word)


def may_be_about(scope: Scope, who: CharacterId) -> ColumnElement[bool]:
    """The entry involves a subject, or its words or its `why` may mention it."""
    keys = names.of(scope, who)
    indexed = word_index.may_be_about(who, keys)
    if not (places := annotations.explained_with(scope, keys)):
        return indexed
    explained = scope.rows(select(entries.c.number).where(scope.visible(entries), _at(places)))
    return indexed | (entries.c.number == any_of(row.number for row in explained))


def maybe_about_each(scope: Scope, subjects: Collection[CharacterId]) -> dict[CharacterId, list[Row[Any]]]:
    """For each subject, the story's entries that `may_be_about` it, without their words and in no order."""
    if not subjects:
        return {}
    row, keys = entries.c, names.keys_of(scope, subjects)
    columns = row.number, row.place, row.characters, row.verb
    stands = scope.visible(entries) & row.in_story & ~row.retracted
    queries = any_text(word_index.query_about(who, own) for who, own in keys.items())
    asked = func.unnest(any_text(keys), cast(queries, ARRAY(TSQUERY))).table_valued("who", "query").render_derived()
    # With no other condition and an offset, Postgres asks the index of words, and never walks the log for each subject.
    hits = select(*columns, stands.label("stands")).where(row.search.bool_op("@@")(asked.c.query)).offset(0).lateral()
    found: dict[CharacterId, list[Row[Any]]] = {who: [] for who in subjects}
    for hit in scope.rows(select(asked.c.who, hits).join_from(asked, hits, true()).where(hits.c.stands)):
        found[hit.who].append(hit)

    said = annotations.explained_by_word(scope)
    explained = [
        (who, place)
        for who, own in keys.items()
        for key in filter(None, own)
        for place in set.intersection(*(said.get(word, set()) for word in key.split()))
    ]
    there = scope.rows(select(*columns).where(stands, _at(place for _, place in explained))) if explained else []
    at = {one.place: one for one in there}
    for who, place in explained:
        if place in at:
            found[who].append(at[place])
    return found


def _truly_about(scope: Scope, who: CharacterId, rows: Sequence[Row[Any]]) -> list[tuple[StoryPosition, Entry]]:
    """Those of the rows that `may_be_about` gave which do involve or mention it."""
    involved = {row.number for row in rows if who in row.characters}
    candidates = numbered(scope, (row.number for row in rows))
    known = names.glossary(scope, (entry.words for _, entry in candidates if entry.number not in involved))
    return [
        (place, entry)
        for place, entry in candidates
        if entry.number in involved or who in known.at(place, entry.words).mentioned_in(entry.words)
    ]


def from_the_first_session(scope: Scope, who: CharacterId) -> Iterator[Entry]:
    """The entries about a subject in the story's order, read a few at a time. What precedes game sessions is left out."""
    row, may_be = entries.c, may_be_about(scope, who)
    opening = select(sessions.chapters.c.place).where(scope.visible(sessions.chapters), sessions.chapters.c.session > 0)
    story = select(row.number, row.place, row.characters).where(scope.visible(entries), row.in_story, ~row.retracted)
    for (start,) in scope.rows(opening.order_by(sessions.chapters.c.place).limit(1)):
        # As in `latest_matching`, someone who is in thousands of entries is nearly always in the first few.
        near = story.add_columns(may_be.label("matches")).where(row.place >= start).order_by(row.place)
        walked = scope.rows(near.limit(_STRETCH * _FEW))
        yield from _in_turn(scope, who, [one for one in walked if one.matches])
        if len(walked) == _STRETCH * _FEW:
            matched = story.where(may_be).cte().prefix_with("MATERIALIZED")
            later = select(matched).where(matched.c.place > walked[-1].place).order_by(matched.c.place)
            yield from _in_turn(scope, who, scope.rows(later))


def _in_turn(scope: Scope, who: CharacterId, rows: Sequence[Row[Any]]) -> Iterator[Entry]:
    for at in range(0, len(rows), _FEW):
        yield from (entry for _, entry in _truly_about(scope, who, rows[at : at + _FEW]))


def about(scope: Scope, who: CharacterId, *, before: int | None = None, limit: int | None = None) -> list[Entry]:
    """The entries of the story that involve or mention a subject, in its order. A limit keeps the latest recorded."""
    may_be = may_be_about(scope, who)
    # Some candidates hold the words of a name without mentioning it, so more are read than are wanted.
    wanted, found = limit and _SPARE * bounded(limit), list[tuple[StoryPosition, Entry]]()
    while rows := latest_matching(scope, may_be, before, wanted):
        found += _truly_about(scope, who, rows)
        if not limit or len(found) >= limit or len(rows) != wanted:
            break
        before = rows[-1].number
    kept = sorted(found, key=lambda one: -one[1].number)[: limit or None]
    return [entry for _, entry in sorted(kept, key=lambda one: one[0])]


def latest_matching(
    scope: Scope, words_match: ColumnElement[bool], before: int | None, limit: int | None
) -> Sequence[Row[Any]]:
    """The latest recorded entries of the story that match, newest first, without their words.

    The index of words gives every match, which is slow for someone who is in thousands. They are nearly always in the
    last stretch of the log, so that is tried first.
    """
    top = min(bounded(before or 2**31), scope.actions + 1)
    columns = [entries.c[name] for name in ("number", "place", "characters", "fallen", "verb", "category")]
    story = select(*columns, fight_of_entry(scope).label("fight")).where(
        scope.visible(entries), entries.c.in_story, ~entries.c.retracted
    )
    if limit:
        floor = max(0, top - _STRETCH * limit)
        last = story.add_columns(words_match.label("matches")).where(entries.c.number.between(floor, top - 1))
        walked = last.order_by(entries.c.number.desc()).offset(0).subquery()
        rows = scope.rows(select(walked).where(walked.c.matches).order_by(walked.c.number.desc()).limit(limit))
        if len(rows) == limit or floor <= 1:
            return rows
    matched = story.where(words_match, entries.c.number < top).cte().prefix_with("MATERIALIZED")
    return scope.rows(select(matched).order_by(matched.c.number.desc()).limit(limit))
