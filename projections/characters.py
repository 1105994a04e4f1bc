"""Every character's latest sheet, as each audience may see it. The retired stay, so that history keeps their names."""

from collections.abc import Iterable
from uuid import UUID

import msgspec
from sqlalchemy import Boolean, Column, Connection, Index, Integer, Text, case, func, select, text

from domain import limits
from domain.game import AnyGame
from domain.model.action import Moment, Offstage, StoryPosition
from domain.model.names import compact, resolve
from domain.model.sheet_view import SheetView
from domain.model.state import AnyCharacter, AnyState, CharacterId
from domain.model.wording import AUDIENCES, Audience
from domain.notation.params import NO_CHARACTER
from domain.notation.tokens import check_text
from domain.secrets import disclosure
from domain.secrets.disclosure import Visibility
from projections.row_buffer import Rows, bounded, packed
from projections.scope import Scope
from projections.tables import PLACE, campaign_table, required

characters = campaign_table(
    "characters",
    ("audience", "id"),
    *required(audience=Text, id=Text, place=PLACE, name=Text, kind=Text),
    *required(retired=Boolean, sheet=Text, name_key=Text, lore=Boolean),
    Column("holder", Text),
    *required(armour=Integer),
    Index("characters_by_holder", "campaign_id", "holder", postgresql_where=text("holder IS NOT NULL")),
    Index("characters_by_name", "campaign_id", "audience", "name_key"),
    Index("characters_by_kind", "campaign_id", "audience", "kind", "retired", "place"),
    Index("characters_by_place", "campaign_id", "place"),
    Index("characters_in_play", "campaign_id", "audience", postgresql_where=text("NOT retired AND NOT lore")),
    updated=("name", "name_key", "kind", "lore", "holder", "armour", "retired", "sheet"),
    players=Visibility.OWN_ROWS,
)


_namesake = characters.alias("namesake").c
NTH = (
    select(case((func.count() > 1, func.count().filter(_namesake.place <= characters.c.place))))
    .where(
        _namesake.campaign_id == characters.c.campaign_id,
        _namesake.audience == characters.c.audience,
        _namesake.name_key == characters.c.name_key,
    )
    .correlate(characters)
    .scalar_subquery()
    .label("nth")
)
"""A row's rank among those of the same name, in the order in which its audience met them. Null if it has no namesake."""

decode_sheet = msgspec.json.Decoder(SheetView).decode
"""Reads the column `sheet`."""


class Cast:
    """Notes who changes, and writes each of them once. A row's `place` is where that audience first met them."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._changed: dict[CharacterId, tuple[AnyCharacter, AnyState]] = {}
        self._met: dict[tuple[Audience, CharacterId], StoryPosition] = {}

    def project(self, moment: Moment) -> None:
        before, after, place = moment.before, moment.after, moment.action.head.place
        if after is before:
            return
        # A sheet also shows what the stage or the world holds, such as whether the Joker is spent.
        everyone = after.stage is not before.stage or after.world is not before.world
        for who, character in after.cast.items():
            if everyone or character is not before.cast.get(who):
                self._note(character, after, place)
        for subject in moment.shelved:
            self._note(subject, moment.states[1], place)

    @property
    def waiting(self) -> int:
        return len(self._changed)

    def rewind(self, state: AnyState, place: StoryPosition, subjects: Iterable[AnyCharacter] = ()) -> None:
        """Back to the state before a place, with these as they were on its shelf."""
        for character in (*state.cast.values(), *subjects):
            if character.id not in self._changed:
                self._note(character, state, place)

    def _note(self, character: AnyCharacter, state: AnyState, place: StoryPosition) -> None:
        self._changed[character.id] = character, state
        for audience in AUDIENCES:
            if disclosure.has_met(audience, character):
                self._met.setdefault((audience, character.id), place)

    def flush(self, rows: Rows) -> None:
        for who, (character, state) in self._changed.items():
            for audience in AUDIENCES:
                if (audience, who) in self._met:
                    rows.add(
                        characters,
                        audience=audience,
                        id=who,
                        place=self._met[audience, who],
                        name=character.name,
                        name_key=compact(character.name),
                        lore=character.is_lore,
                        holder=character.sheet.holder if character.is_lore else None,
                        armour=character.sheet.armour if character.is_lore else 0,
                        kind=character.kind,
                        retired=character.fate is not None,
                        sheet=packed(disclosure.sheet(self._game, state, character, audience)),
                    )
        self._changed, self._met = {}, {}


def in_play(scope: Scope) -> list[SheetView]:
    found = scope.rows(
        select(characters.c.sheet).where(scope.visible(characters), ~characters.c.retired, ~characters.c.lore)
    )
    return sorted((decode_sheet(row.sheet) for row in found), key=lambda sheet: sheet.order)


def last_sheets(
    scope: Scope, ids: Iterable[CharacterId], stop: StoryPosition | None = None
) -> dict[CharacterId, SheetView]:
    """Each one's latest sheet; with `stop`, their latest before that place."""
    found = select(characters.c.id, characters.c.sheet).where(scope.visible(characters), characters.c.id.in_(list(ids)))
    sheets = [(row.id, decode_sheet(row.sheet)) for row in scope.rows(found)]
    if stop and sheets:
        then = disclosure.sheets(scope.game, scope.history.state_before(stop), scope.audience)
        sheets = [(who, then.get(who, last)) for who, last in sheets]
    return dict(sorted(sheets, key=lambda item: item[1].order))


def names(scope: Scope, limit: int | None = None) -> list[str]:
    """Everyone who has been in the story: PCs first, then those still in it, then the latest."""
    order = (characters.c.kind != "pc", characters.c.retired, characters.c.place.desc(), characters.c.name)
    found = (
        select(characters.c.name)
        .where(scope.visible(characters), ~characters.c.lore)
        .order_by(*order)
        .limit(limit and bounded(limit))
    )
    return list(dict.fromkeys(row.name for row in scope.rows(found)))


def called(scope: Scope, typed: str) -> list[CharacterId]:
    """A name may have been borne by several, one after the other."""
    found = select(characters.c.id).where(scope.visible(characters), ~characters.c.lore)

    def bearers(name: str) -> list[CharacterId]:
        return [row.id for row in scope.rows(found.where(characters.c.name_key == compact(name)))]

    check_text(typed, limits.LINE)
    return bearers(typed) or bearers(resolve(typed, [(known, known) for known in names(scope)], NO_CHARACTER))


def offstage_called(connection: Connection, campaign_id: UUID, typed: str, *, whole: bool) -> list[Offstage]:
    """Looks for the whole name first, which an index finds among thousands."""
    row, key = characters.c, compact(typed)
    offstage = select(row.id, row.name, row.retired).where(
        row.campaign_id == campaign_id, row.audience == "gm", row.retired | row.lore
    )
    found = connection.execute(offstage.where(row.name_key == key).order_by(row.place)).all() if key else []
    if key and not whole and not found:
        found = connection.execute(
            offstage.where(row.name_key.contains(key, autoescape=True)).order_by(row.place)
        ).all()
    return [Offstage._make(one) for one in found]
