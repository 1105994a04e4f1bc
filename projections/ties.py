"""The ties that stand. They are rows of `descriptions`, since players come to know them as they do a description."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Row, Select, select

from projections import shown_writings
from projections.descriptions import descriptions
from projections.scope import Scope


def standing(scope: Scope) -> Sequence[Row[Any]]:
    """The latest that this audience knows between each PC and subject, in the story's order. `read`: players know it."""
    latest = {(one.pc, one.id): one for one in scope.rows(scope.statement(_written))}
    return [one for one in latest.values() if one.kind != "untie"]


def _written(scope: Scope) -> Select[Any]:
    row = descriptions.c
    read = row.disclosed | shown_writings.is_shown(scope.campaign.campaign_id, row.action)
    return select(descriptions, read.label("read")).where(scope.visible(descriptions), row.pc != "").order_by(row.place)
