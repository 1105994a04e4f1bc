"""What every query is given: one campaign, seen by one audience, in one transaction."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from eventsourcing.application import LRUCache
from sqlalchemy import ColumnElement, Connection, Executable, Select, Table, false

from domain.game import AnyGame
from domain.model.action import History, require_number
from domain.model.names import compact
from domain.model.state import AnyState
from domain.model.wording import Audience
from domain.secrets.disclosure import Visibility, sees_all
from projections import shown_writings
from projections.campaigns import CampaignRow
from projections.log_table import entries

_STATEMENTS: LRUCache[object, Select[Any]] = LRUCache(maxsize=256)


@dataclass(frozen=True)
class Scope:
    connection: Connection
    campaign: CampaignRow
    audience: Audience
    history: History
    player: str = ""
    """Whose seat it is read from, if any."""

    @property
    def game(self) -> AnyGame:
        return self.campaign.game

    @property
    def actions(self) -> int:
        return self.campaign.gm_actions if self.audience == "gm" else self.campaign.player_actions

    @property
    def change_counter(self) -> int:
        """Goes up whenever anything changes for this audience, and only then."""
        return self.campaign.version if self.audience == "gm" else self.campaign.player_changes

    def for_players(self, seat: str = "") -> "Scope":
        """The same moment as players read it, together or from one player's seat."""
        return replace(self, audience="player", player=seat)

    def present(self) -> AnyState:
        """The campaign's whole state, secrets included."""
        return self.history.state_after(self.campaign.gm_actions) if self.campaign.gm_actions else self.game.start

    def visible(self, table: Table) -> ColumnElement[bool]:
        """The rows of a table that this audience may read. Every query filters by it."""
        ours = table.c.campaign_id == self.campaign.campaign_id
        players = table.info.get("players", Visibility.NONE)
        if players is Visibility.OWN_ROWS:
            return ours & (table.c.audience == self.audience)
        if players is Visibility.ALL or sees_all(self.audience):
            return ours
        if players is Visibility.READERS_ROWS:
            return ours & (table.c.reader == compact(self.player))
        if players is Visibility.DISCLOSED_OR_SHOWN_ROWS:
            return ours & (table.c.disclosed | shown_writings.is_shown(self.campaign.campaign_id, table.c.action))
        return ours & table.c.disclosed if players is Visibility.DISCLOSED_ROWS else false()

    def statement(self, build: Callable[..., Select[Any]], *arguments: Hashable) -> Select[Any]:
        """`build(self, *arguments)`, kept for this campaign and reader: building it takes longer than running it.

        So `build` must depend on nothing that changes as the campaign goes on.
        """
        key = build, arguments, self.campaign.campaign_id, self.game, self.audience, self.player
        try:
            return _STATEMENTS.get(key)
        except KeyError:
            _STATEMENTS.put(key, built := build(self, *arguments))
            return built

    def rows(self, statement: Executable) -> Sequence[Any]:
        return self.connection.execute(statement).all()

    def action_numbered(self, number: int) -> int:
        """The campaign's own number for the action that this audience knows by `number`."""
        require_number(number, self.actions)
        if self.audience == "gm":
            return number
        found = (
            entries.select()
            .with_only_columns(entries.c.action)
            .where(self.visible(entries), entries.c.number == number)
        )
        return int(self.rows(found)[0].action)
