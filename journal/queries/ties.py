"""Each PC's ties, as an audience knows them."""

from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import ARRAY, Select, Text, any_, bindparam, select

from domain.model.state import CharacterId
from domain.story.ties import Pull
from projections import names, party_history
from projections.characters import NTH, characters
from projections.scope import Scope
from projections.ties import standing


@dataclass(frozen=True, kw_only=True)
class Tie:
    pc: CharacterId = field(compare=False, repr=False)
    """Ids count secret actions, so they are no part of what a reader is shown."""
    pc_name: str
    pc_nth: int | None
    subject: CharacterId = field(compare=False, repr=False)
    name: str
    nth: int | None
    pull: Pull
    words: str
    known: bool
    """Players know it."""


def ties(scope: Scope) -> list[Tie]:
    """Those that stand, the oldest first."""
    if not (rows := standing(scope)):
        return []
    ends = list({who for row in rows for who in (row.pc, row.id)})
    met = {one.id: one for one in scope.connection.execute(scope.statement(_named), {"ids": ends})}
    return [
        Tie(
            pc=row.pc,
            pc_name=met[row.pc].name,
            pc_nth=met[row.pc].nth,
            subject=row.id,
            name=met[row.id].name,
            nth=met[row.id].nth,
            pull=row.kind,
            words=names.words_for(scope, row.text, row.place),
            known=row.read,
        )
        for row in rows
        if row.pc in met and row.id in met
    ]


def _named(scope: Scope) -> Select[Any]:
    asked = characters.c.id == any_(bindparam("ids", type_=ARRAY(Text)))
    return select(characters.c.id, characters.c.name, NTH).where(scope.visible(characters), asked)


def of_arc(scope: Scope, rank: int) -> list[Tie]:
    """Those of one PC, whom an arc knows only by their rank of arrival."""
    found = ties(scope)
    ranks = party_history.ranks(scope) if found else {}
    return [tie for tie in found if ranks.get(tie.pc) == rank]
