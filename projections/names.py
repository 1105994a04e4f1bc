"""Every name by which an audience has known someone or something. Mentions are found from these when words are read,
so they reach back to what was written before their subject was made."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple
from uuid import UUID

import msgspec
from sqlalchemy import (
    Boolean,
    ColumnElement,
    Connection,
    Executable,
    FromClause,
    Index,
    Select,
    Text,
    any_,
    bindparam,
    func,
    null,
    select,
    true,
    union_all,
)
from sqlalchemy import text as sql
from sqlalchemy.dialects.postgresql import ARRAY

from domain.model import mentions
from domain.model.action import END, Moment, Offstage, Spelling, StoryPosition
from domain.model.mentions import Mention
from domain.model.names import compact
from domain.model.state import CharacterId
from domain.model.wording import AUDIENCES
from domain.secrets import disclosure
from domain.secrets.disclosure import Visibility
from domain.secrets.hidden_names import spellings
from domain.secrets.knowledge import renamed_or_revealed
from domain.text import words_of
from projections.characters import NTH, characters
from projections.prep import prep
from projections.registry import Context, projection
from projections.row_buffer import Rows, any_text
from projections.scope import Scope
from projections.tables import PLACE, campaign_table, required

names = campaign_table(
    "names",
    ("audience", "place", "id", "key"),
    *required(audience=Text, place=PLACE, id=Text, key=Text, first_word=Text, name=Text, whole=Boolean),
    *required(known=Boolean, alias=Boolean),
    Index("names_by_word", "campaign_id", "audience", "first_word"),
    Index("names_by_subject", "campaign_id", "audience", "id"),
    Index("names_of_aliases", "campaign_id", "audience", "key", postgresql_where=sql("alias AND whole")),
    Index("names_by_place", "campaign_id", "place"),
    players=Visibility.OWN_ROWS,
)


class Bearer(NamedTuple):
    """Someone or something that has borne a name."""

    id: CharacterId
    name: str
    """Their present name."""
    nth: int | None
    """Their rank among those of that present name, if there are several."""
    since: StoryPosition
    whole: bool
    known: bool
    """Whether players knew it as of then."""


class Glossary(NamedTuple):
    """The names that some texts may hold, each with its subject's present name."""

    whole: dict[str, str]
    short: dict[str, str]
    meant: Mapping[str, Bearer] = {}
    """Who is meant by each present name."""
    shared: Mapping[str, Sequence[Bearer]] = {}
    """The keys that several have borne, each with its bearers in the story's order."""

    def find(self, text: str) -> list[Mention]:
        return mentions.find(text, self.whole, self.short)

    def mentioned_in(self, text: str) -> set[CharacterId]:
        return {self.meant[mention.name].id for mention in self.find(text) if mention.name}

    def shared_in(self, text: str) -> list[str]:
        """The keys that the text may hold, and that several have borne."""
        words = set(words_of(text)) if self.shared else set()
        return [key for key in self.shared if words.issuperset(key.split())]

    def at(self, place: StoryPosition, text: str) -> "Glossary":
        """For a text that was written at this place, so that no later namesake takes it away."""
        if not (then := {key: _meant(self.shared[key], place) for key in self.shared_in(text)}):
            return self
        whole, short, meant = dict(self.whole), dict(self.short), dict(self.meant)
        for key, one in then.items():
            if one and one.whole and place >= self.shared[key][-1].since:
                continue  # It means whoever bears it now.
            whole.pop(key, None)
            short.pop(key, None)
            if one:
                (whole if one.whole else short)[key], meant[one.name] = one.name, one
        return Glossary(whole, short, meant, self.shared)


def _meant(bearers: Sequence[Bearer], place: StoryPosition) -> Bearer | None:
    """Of those who had a key at a place, or else the first to take it: the last whose whole name it is, or the only one.

    Someone hidden takes no first name or surname from those whom players know.
    """
    then = bearers[: bisect_right(bearers, max(place, bearers[0].since), key=attrgetter("since"))]
    if (known := [one for one in then if one.known]) and not any(one.whole for one in known):
        then = known
    only = then[-1] if len({one.name for one in then}) == 1 else None
    return next((one for one in reversed(then) if one.whole), only)


_SHORT, _OUT = "short", "out"
"""Stand in for an audience, on rows that only `spellings_in` reads: a hidden name's shorter forms, and all else that is out."""


@projection(names, follows_corrections=True)
def project(rows: Rows, moment: Moment, _: Context) -> None:
    head = moment.action.head
    added: dict[tuple[str, CharacterId, str], tuple[Spelling, bool]] = {
        (_OUT, "", key): (Spelling(key, key, False, True), False) for key in head.let_out
    }
    for subject in renamed_or_revealed(moment):
        own, alias = mentions.keys(subject.name, subject.kind), subject.name in subject.aliases
        for one in spellings([subject], known=not subject.hidden):
            if own.get(one.key) != one.whole:
                added[_OUT if one.known else _SHORT, "", one.key] = one, False
                continue
            for audience in AUDIENCES:
                # A part of one name may be the whole of another.
                if disclosure.has_met(audience, subject) and (
                    one.whole or (audience, subject.id, one.key) not in added
                ):
                    added[audience, subject.id, one.key] = one, alias
    for (read_by, who, key), (one, alias) in added.items():
        word = key.partition(" ")[0]
        rows.add(names, audience=read_by, place=head.place, id=who, first_word=word, alias=alias, **one._asdict())


def spellings_in(connection: Connection, campaign_id: UUID, text: str) -> list[Spelling]:
    if not (words := set(words_of(text))):
        return []
    found = connection.execute(_SPELLINGS, {"campaign": campaign_id, "words": list(words)}).all()
    prepared = (one for row in found if row.whole is None for one in _PREPARED.decode(row.key))
    return [*(Spelling._make(row) for row in found if row.whole is not None), *prepared]


def _spelt_with(words: ColumnElement[Any]) -> ColumnElement[bool]:
    """The names whose words are all among these. A note about a sailor thus reads no row of Sailor 1 to Sailor 900."""
    return (names.c.first_word == any_(words)) & func.string_to_array(names.c.key, " ").bool_op("<@")(words)


_PREPARED = msgspec.json.Decoder(list[Spelling])
_SPELLINGS: Executable = union_all(
    select(names.c.key, names.c.name, names.c.whole, names.c.audience.in_(("player", _OUT))).where(
        names.c.campaign_id == bindparam("campaign"),
        names.c.audience == any_(any_text((*AUDIENCES, _SHORT, _OUT))),
        _spelt_with(bindparam("words", type_=ARRAY(Text))),
    ),
    # Each prepared item's hidden names come along as one cell, which saves a round trip.
    select(prep.c.hidden_names, null(), null(), null()).where(prep.c.campaign_id == bindparam("campaign")),
)


def _bearer(scope: Scope, *columns: ColumnElement[Any]) -> FromClause:
    """To join to a name. The limit makes Postgres look each bearer up, where it would read every character."""
    return select(*columns).where(scope.visible(characters), characters.c.id == names.c.id).limit(1).lateral()


def _borne(scope: Scope) -> Select[Any]:
    """The names that some `words` spell, each with its bearer."""
    row, subject = names.c, _bearer(scope, characters.c.name, characters.c.retired, characters.c.kind, NTH)
    found = select(row.key, row.whole, row.known, row.id, row.place, row.name.label("borne"), subject)
    spelt = _spelt_with(bindparam("words", type_=ARRAY(Text)))
    return found.join_from(names, subject, true()).where(scope.visible(names), spelt).order_by(row.place, row.id)


def glossary(scope: Scope, texts: Iterable[str]) -> Glossary:
    """For words written now. A whole name means whoever bears it, or else its latest holder."""
    words = {word for text in texts for word in words_of(text)}
    found = scope.connection.execute(scope.statement(_borne), {"words": list(words)}).all() if words else []
    rows = [
        one
        for one in found
        # What was taken for a person has no first name once it is a place.
        if one.whole or one.kind in mentions.PEOPLE or one.key in mentions.keys(one.borne, one.kind)
    ]
    bearers = [Bearer(one.id, one.name, one.nth, one.place, one.whole, one.known) for one in rows]
    taken: dict[str, list[Bearer]] = defaultdict(list)
    for one, bearer in zip(rows, bearers, strict=True):
        taken[one.key].append(bearer)
    latest_last = sorted(
        zip(rows, bearers, strict=True),
        key=lambda pair: (mentions.key(pair[0].name) == pair[0].key, not pair[0].retired),
    )
    whole = {one.key: one.name for one, _ in latest_last if one.whole}
    short = {key: now.name for key, by in taken.items() if (now := _meant(by, END)) and not now.whole}
    shared = {key: by for key, by in taken.items() if len({one.id for one in by}) > 1}
    return Glossary(whole, short, {bearer.name: bearer for _, bearer in latest_last}, shared)


def words_for(scope: Scope, text: str, place: StoryPosition) -> str:
    """The words written at a place, with the target of each labelled link only if this audience knew it by then.

    Revealing Count Orlave thus doesn't tell players that he was `[[Count Orlave|the porter]]`.
    """
    if disclosure.sees_all(scope.audience) or not (targets := mentions.labelled_targets(text)):
        return text
    found = select(names.c.key, names.c.place).where(
        scope.visible(names), _spelt_with(any_text(word for target in targets for word in target.split()))
    )
    # The last number of a place is the action that first held it, so this is the order of recording.
    known = {row.key for row in scope.rows(found) if row.place[-1] <= place[-1]}
    return mentions.without_targets(text, but=known.__contains__)


def bearers(connection: Connection, campaign_id: UUID, typed: str) -> list[tuple[CharacterId, str]]:
    """Whoever has borne this whole name, as the GM knows them. The latest come last."""
    row, key = names.c, mentions.key(typed)
    found = select(row.id, row.name).where(row.campaign_id == campaign_id, row.audience == "gm", row.whole)
    found = found.where(row.first_word == key.partition(" ")[0], row.key == key).order_by(row.place)
    return [(one.id, one.name) for one in connection.execute(found)]


def offstage_aliased(connection: Connection, campaign_id: UUID, typed: str, *, whole: bool) -> list[Offstage]:
    """Those who are offstage and have this alias, or unless `whole` one that may start so. Each comes under it."""
    row, subject, key = names.c, characters.c, mentions.key(typed)
    theirs = (subject.campaign_id == campaign_id) & (subject.audience == "gm") & (subject.id == row.id)
    bearer = select(subject.retired).where(theirs, subject.retired | subject.lore).limit(1).lateral()
    found = select(row.id, row.name, bearer).join_from(names, bearer, true())
    found = found.where(row.campaign_id == campaign_id, row.audience == "gm", row.alias, row.whole)
    found = found.where(row.key == key if whole else _holds(typed)).order_by(row.place)
    return [Offstage._make(one) for one in connection.execute(found)] if key else []


def _holds(typed: str) -> ColumnElement[bool]:
    return func.replace(names.c.key, " ", "").contains("".join(words_of(typed)), autoescape=True)


def partly_called(scope: Scope, typed: str) -> ColumnElement[bool]:
    """The rows of `characters` whose name, former name or alias holds these letters."""
    now = characters.c.name_key.contains(compact(typed), autoescape=True)
    ever = select(names.c.id).where(scope.visible(names), names.c.whole, _holds(typed))
    return scope.visible(characters) & (now | characters.c.id.in_(ever) if words_of(typed) else now)


def of(scope: Scope, who: CharacterId) -> dict[str, str]:
    """Each key under which a subject may be mentioned, with the name that it comes from; the earliest first."""
    found = (
        select(names.c.key, names.c.name)
        .where(scope.visible(names), names.c.id == who)
        .order_by(names.c.place, names.c.key)
    )
    return {row.key: row.name for row in scope.rows(found)}


def keys_of(scope: Scope, subjects: Collection[CharacterId]) -> dict[CharacterId, set[str]]:
    """The keys of `of`, for several subjects at once."""
    found = select(names.c.id, names.c.key).where(scope.visible(names), names.c.id == any_(any_text(subjects)))
    keys: dict[CharacterId, set[str]] = {who: set() for who in subjects}
    for who, key in scope.rows(found):
        keys[who].add(key)
    return keys


def borne_by(scope: Scope, subjects: Collection[CharacterId]) -> dict[CharacterId, dict[str, bool]]:
    """The names that each has borne, the earliest first, with whether it is an alias."""
    row = names.c
    found = select(row.id, row.name, row.alias).where(scope.visible(names), row.id == any_(any_text(subjects)))
    borne: dict[CharacterId, dict[str, bool]] = {who: {} for who in subjects}
    for who, name, alias in scope.rows(found.order_by(row.place, row.name)):
        borne[who][name] = alias
    return borne
