"""What has been said afterwards about moments of the story, by the place that it is about."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from sqlalchemy import Boolean, ColumnElement, Index, ScalarSelect, Text, and_, false, or_, select

from domain.model.action import END, START, Moment, StoryPosition
from domain.secrets import disclosure
from domain.secrets.disclosure import Visibility
from domain.story.annotations import Annotated, Explained
from domain.text import words_of
from projections import names
from projections.registry import Context, projection
from projections.row_buffer import Rows, among, packed
from projections.scope import Scope
from projections.tables import PLACE, campaign_table, required

annotations = campaign_table(
    "annotations",
    ("place",),
    *required(place=PLACE, kind=Text, about=PLACE, value=Text, words=Text, disclosed=Boolean),
    Index("annotations_by_subject", "campaign_id", "kind", "about"),
    players=Visibility.DISCLOSED_ROWS,
)


@projection(annotations, follows_corrections=True)
def project(rows: Rows, moment: Moment, _: Context) -> None:
    for event in moment.action.facts:
        if isinstance(event, Annotated):
            note = moment.action.head.command.note
            searched = (note, disclosure.words_for("player", note)) if isinstance(event, Explained) else ()
            rows.add(
                annotations,
                place=moment.action.head.place,
                kind=event.KIND,
                about=event.place,
                value=packed(note if event.value is None else event.value),
                words="".join(f" {word}" for word in sorted({*words_of(" ".join(searched))})),
                disclosed=disclosure.sees("player", moment),
            )


def said_about(scope: Scope, kind: type[Annotated], place: ColumnElement[Any]) -> ScalarSelect[Any]:
    """For use in a query: the packed value of the last annotation at a place that this audience may read."""
    found = select(annotations.c.value).where(
        scope.visible(annotations), annotations.c.kind == kind.KIND, annotations.c.about == place
    )
    return found.order_by(annotations.c.place.desc()).limit(1).scalar_subquery()


def with_reason(note: str, why: str | None) -> str:
    """An action's own words, then those that `why` added, as `said_about` gives them."""
    return " — ".join(filter(None, [note, why and msgspec.json.decode(why, type=str)]))


def explained_with(scope: Scope, keys: Iterable[str]) -> list[StoryPosition]:
    """The places where some `why` has had all the words of one of these names."""
    words = annotations.c.words
    spelt = (and_(*(words.contains(f" {word}", autoescape=True) for word in key.split())) for key in keys if key)
    found = select(annotations.c.about).where(scope.visible(annotations), annotations.c.kind == Explained.KIND)
    return [row.about for row in scope.rows(found.where(or_(false(), *spelt)))]


def explained_by_word(scope: Scope) -> dict[str, set[StoryPosition]]:
    """Each word that some `why` has had, with the places that it explained."""
    row = annotations.c
    found = select(row.about, row.words).where(scope.visible(annotations), row.kind == Explained.KIND)
    places: dict[str, set[StoryPosition]] = {}
    for about, words in scope.rows(found):
        for word in words.split():
            places.setdefault(word, set()).add(about)
    return places


def latest(
    scope: Scope,
    kind: type[Annotated],
    start: StoryPosition = START,
    stop: StoryPosition = END,
    *,
    holding: Sequence[str] | None = None,
) -> dict[StoryPosition, Any]:
    """For each place between two, the value of the last annotation of a kind that this audience may read.

    `holding` keeps only the places where some `why` has had a word that starts with one of these.
    """
    about = annotations.c.about
    found = select(about, annotations.c.value, annotations.c.place).where(
        scope.visible(annotations), annotations.c.kind == kind.KIND, about >= start, about < stop
    )
    if holding is not None:
        held = or_(false(), *(annotations.c.words.contains(f" {word}", autoescape=True) for word in holding))
        # Asked apart: in one prepared statement, Postgres looks for them again at every row.
        if not (places := [row.about for row in scope.rows(found.with_only_columns(about).where(held))]):
            return {}
        found = found.where(among(about, places))
    rows = {row.about: row for row in scope.rows(found.order_by(annotations.c.place))}
    values = ((row, msgspec.json.decode(row.value)) for row in rows.values())
    return {
        row.about: names.words_for(scope, said, row.place) if isinstance(said, str) else said for row, said in values
    }
