"""Where in the story an audience first saw each picture."""

from typing import NamedTuple

from sqlalchemy import exists, func, literal_column, select

from domain.model.action import StoryPosition
from domain.model.state import Kind
from domain.secrets.disclosure import sees_all
from projections.actions import actions
from projections.characters import NTH, characters
from projections.descriptions import descriptions
from projections.names import names
from projections.scope import Scope
from projections.shown_writings import showings
from projections.tables import PLACE


class Picture(NamedTuple):
    name: str
    kind: Kind
    digest: str
    present_name: str
    nth: int | None
    """With the present name, it says whose dossier has the picture."""


def between(scope: Scope, start: StoryPosition, stop: StoryPosition) -> list[tuple[StoryPosition, Picture]]:
    """The pictures of a stretch of the story, under their subjects' names of the time. A replaced one is gone."""
    row, subject = descriptions.c, characters.c
    # With the kind as a parameter, a prepared statement could not use the partial index.
    known = select(row.id, row.place, row.action, row.text).where(
        scope.visible(descriptions), row.kind == literal_column("'picture'")
    )
    given, later = known.subquery().c, known.subquery().c
    revealed = select(func.min(actions.c.place)).where(
        showings.c.campaign_id == scope.campaign.campaign_id,
        showings.c.action == given.action,
        actions.c.campaign_id == showings.c.campaign_id,
        actions.c.number == showings.c.by,
        actions.c.struck_by.is_(None),
    )
    waited = [] if sees_all(scope.audience) else [revealed.scalar_subquery()]
    seen = func.greatest(subject.place, given.place, *waited, type_=PLACE)
    then = select(names.c.name).where(
        scope.visible(names), names.c.id == subject.id, names.c.place < stop, ~names.c.alias
    )
    name = func.coalesce(then.order_by(names.c.place.desc()).limit(1).scalar_subquery(), subject.name)
    found = select(seen, name, subject.kind, given.text, subject.name, NTH).where(
        scope.visible(characters),
        subject.id == given.id,
        ~exists().where(later.id == given.id, later.place > given.place),
        seen >= start,
        seen < stop,
    )
    return [(place, Picture(*picture)) for place, *picture in scope.rows(found.order_by(seen, given.place))]
