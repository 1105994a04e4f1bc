"""The list of campaigns, and how far each is projected."""

from functools import lru_cache
from typing import NamedTuple
from uuid import UUID

import msgspec
from sqlalchemy import Boolean, Column, Connection, Index, Integer, Text, bindparam, select

from domain import limits
from domain.campaign import Campaign
from domain.game import AnyGame
from domain.games.registry import first_definition, game_defined, game_for
from domain.model.definition import Definition
from domain.notation.tokens import check_text
from domain.text import normalise
from projections.row_buffer import Rows
from projections.tables import LAYOUT, campaign_table, metadata, required

campaigns = campaign_table(
    "campaigns",
    (),
    *required(name=Text, name_key=Text, system=Text, archived=Boolean, version=Integer),
    *required(gm_actions=Integer, player_actions=Integer, layout=Integer, player_changes=Integer),
    Column("definitions", Text),
    Index("campaigns_by_name", "name_key", unique=True),
    updated=(
        "name",
        "name_key",
        "archived",
        "version",
        "gm_actions",
        "player_actions",
        "layout",
        "player_changes",
        "definitions",
    ),
)


class CampaignRow(NamedTuple):
    campaign_id: UUID
    name: str
    name_key: str
    system: str
    archived: bool
    version: int
    gm_actions: int
    player_actions: int
    layout: int
    player_changes: int
    definitions: str | None
    """For a game that is a definition, as JSON: the first, and the one in force."""

    @property
    def game(self) -> AnyGame:
        return _game(self.system, self.definitions)


@lru_cache(maxsize=64)
def _game(system: str, definitions: str | None) -> AnyGame:
    if definitions is None:
        return game_for(system)
    return game_defined(system, *msgspec.json.decode(definitions, type=tuple[Definition, Definition]))


_BY_ID = select(campaigns).where(campaigns.c.campaign_id == bindparam("campaign"))
_BY_NAME = select(campaigns).where(campaigns.c.name_key == bindparam("campaign"))


def name_key(name: str) -> str:
    return " ".join(normalise(name).split())


def project(rows: Rows, campaign: Campaign, player_actions: int, player_changes: int) -> None:
    first = first_definition(campaign.game)
    row = CampaignRow(
        campaign.id,
        campaign.name,
        name_key(campaign.name),
        campaign.game.key,
        campaign.archived,
        campaign.version,
        campaign.actions,
        player_actions,
        LAYOUT,
        player_changes,
        msgspec.json.encode((first, campaign.game.definition)).decode() if first else None,
    )
    rows.add(campaigns, **row._asdict())


def find(connection: Connection, campaign: str | UUID) -> CampaignRow | None:
    if isinstance(campaign, str):
        check_text(campaign, limits.LINE)
    statement, key = (_BY_ID, campaign) if isinstance(campaign, UUID) else (_BY_NAME, name_key(campaign))
    found = connection.execute(statement, {"campaign": key}).first()
    return CampaignRow(*found) if found else None


def every(connection: Connection) -> list[CampaignRow]:
    return [CampaignRow(*row) for row in connection.execute(select(campaigns).order_by(campaigns.c.name_key))]


def forget(connection: Connection, campaign_id: UUID) -> None:
    """Empties every projection of a campaign."""
    for table in metadata.sorted_tables:
        connection.execute(table.delete().where(table.c.campaign_id == campaign_id))
