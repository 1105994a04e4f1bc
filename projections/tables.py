"""The projections' tables. Everything here can be rebuilt from the events.

`place` is an action's position in the corrected story. It never reaches players: it would count the secrets.
"""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Boolean, Column, Index, Integer, MetaData, PrimaryKeyConstraint, Table, Text, Uuid, text
from sqlalchemy.dialects.postgresql import ARRAY, TSVECTOR
from sqlalchemy.types import TypeEngine

from domain.secrets.disclosure import Visibility

LAYOUT = 3
"""Raise it when a projector, a sentence or a table changes: each campaign then rebuilds by itself."""

metadata = MetaData()
_PLACE = ARRAY(Integer, as_tuple=True)


def _required(name: str, kind: type[TypeEngine[Any]] | TypeEngine[Any]) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _of_campaign(
    name: str,
    key: tuple[str, ...],
    *items: Column[Any] | Index,
    players: Visibility = Visibility.NONE,
    updated: Sequence[str] | None = None,
) -> Table:
    """A row whose key is already there is an error, unless `updated` says which columns it replaces, if any."""
    primary = PrimaryKeyConstraint("campaign_id", *key)
    return Table(
        name, metadata, _required("campaign_id", Uuid), *items, primary, info={"players": players, "updated": updated}
    )


campaigns = _of_campaign(
    "campaigns",
    (),
    _required("name", Text),
    _required("name_key", Text),
    _required("system", Text),
    _required("archived", Boolean),
    _required("version", Integer),
    _required("gm_actions", Integer),
    _required("player_actions", Integer),
    _required("layout", Integer),
    _required("player_changes", Integer),
    Index("campaigns_by_name", "name_key", unique=True),
    updated=("name", "name_key", "archived", "version", "gm_actions", "player_actions", "layout", "player_changes"),
)

actions = _of_campaign(
    "actions",
    ("number",),
    _required("number", Integer),
    _required("id", Uuid),
    _required("place", _PLACE),
    _required("first_version", Integer),
    _required("last_version", Integer),
    _required("is_undo", Boolean),
    Column("struck_by", Integer),
    Column("player_number", Integer),
    Column("batch", Integer),
    Column("source", Text),
    Column("by", Text),
    Index("actions_by_player", "campaign_id", "by", "number", postgresql_where=text('"by" IS NOT NULL')),
    Column("prepared", Uuid),
    Index("actions_prepared", "campaign_id", "prepared", postgresql_where=text("prepared IS NOT NULL")),
    _required("secret", Boolean),
    Column("reveals", Integer),
    _required("kept", Boolean),
    Index("actions_by_reveal", "campaign_id", "reveals", postgresql_where=text("reveals IS NOT NULL")),
    Index("actions_kept", "campaign_id", "number", postgresql_where=text("kept")),
    Index("actions_by_id", "campaign_id", "id", unique=True),
    Index("actions_by_place", "campaign_id", "place"),
    Index("actions_by_batch", "campaign_id", "batch", postgresql_where=text("batch IS NOT NULL")),
)

checkpoints = _of_campaign(
    "checkpoints",
    ("place", "revised"),
    _required("place", Integer),
    _required("revised", Boolean),
    _required("version", Integer),
    _required("state_before", Text),
    _required("seal", Text),
)

showings = _of_campaign(
    "showings",
    ("action", "by"),
    _required("action", Integer),
    _required("by", Integer),
)

names_read = _of_campaign("names_read", ("id", "name"), _required("id", Text), _required("name", Text), updated=())

annotations = _of_campaign(
    "annotations",
    ("place",),
    _required("place", _PLACE),
    _required("kind", Text),
    _required("about", _PLACE),
    _required("value", Text),
    _required("words", Text),
    _required("disclosed", Boolean),
    Index("annotations_by_subject", "campaign_id", "kind", "about"),
    players=Visibility.DISCLOSED_ROWS,
)

inbox = _of_campaign(
    "inbox",
    ("place",),
    _required("place", _PLACE),
    _required("reader", Text),
    _required("session", Integer),
    _required("text", Text),
    _required("by", Text),
    players=Visibility.READERS_ROWS,
)

prep = _of_campaign(
    "prep",
    ("id",),
    _required("id", Uuid),
    _required("rank", Integer),
    _required("title", Text),
    _required("lines", ARRAY(Text)),
    _required("hidden_names", Text),
)

shelf = _of_campaign(
    "shelf",
    ("id", "place"),
    _required("id", Text),
    _required("place", _PLACE),
    _required("lore", Boolean),
    _required("subject", Text),
    _required("seal", Text),
    Index("shelf_by_place", "campaign_id", "place"),
)

names = _of_campaign(
    "names",
    ("audience", "place", "id", "key"),
    _required("audience", Text),
    _required("place", _PLACE),
    _required("id", Text),
    _required("key", Text),
    _required("first_word", Text),
    _required("name", Text),
    _required("whole", Boolean),
    Index("names_by_word", "campaign_id", "audience", "first_word"),
    Index("names_by_subject", "campaign_id", "audience", "id"),
    Index("names_by_place", "campaign_id", "place"),
    players=Visibility.OWN_ROWS,
)

descriptions = _of_campaign(
    "descriptions",
    ("id", "place"),
    _required("id", Text),
    _required("place", _PLACE),
    _required("kind", Text),
    _required("text", Text),
    _required("action", Integer),
    _required("disclosed", Boolean),
    _required("held", Boolean),
    Index("descriptions_by_action", "campaign_id", "action"),
    Index("descriptions_by_place", "campaign_id", "place"),
    Index("descriptions_pictures", "campaign_id", "id", "place", postgresql_where=text("kind = 'picture'")),
    players=Visibility.DISCLOSED_OR_SHOWN_ROWS,
)

entries = _of_campaign(
    "entries",
    ("audience", "number"),
    _required("audience", Text),
    _required("number", Integer),
    _required("action", Integer),
    Column("player_number", Integer),
    _required("place", _PLACE),
    _required("in_story", Boolean),
    _required("retracted", Boolean),
    _required("secret", Boolean),
    _required("by", Text),
    _required("verb", Text),
    _required("category", Text),
    _required("characters", ARRAY(Text)),
    _required("fallen", ARRAY(Text)),
    Column("fight", Integer),
    Column("round", Integer),
    _required("telling", Text),
    _required("search", TSVECTOR),
    _required("held", Boolean),
    Column("wrote", Integer),
    Index("entries_by_place", "campaign_id", "place"),
    Index("entries_secret", "campaign_id", "number", postgresql_where=text("secret OR held")),
    Index("entries_by_word", "search", postgresql_using="gin"),
    players=Visibility.OWN_ROWS,
)

chapters = _of_campaign(
    "chapters",
    ("audience", "place"),
    _required("audience", Text),
    _required("place", _PLACE),
    _required("session", Integer),
    _required("title", Text),
    _required("date", Text),
    _required("scenario", Text),
    _required("scene", Text),
    Index("chapters_by_session", "campaign_id", "audience", "session", "place"),
    players=Visibility.OWN_ROWS,
)

characters = _of_campaign(
    "characters",
    ("audience", "id"),
    _required("audience", Text),
    _required("id", Text),
    _required("place", _PLACE),
    _required("name", Text),
    _required("kind", Text),
    _required("retired", Boolean),
    _required("sheet", Text),
    _required("name_key", Text),
    _required("lore", Boolean),
    Column("holder", Text),
    _required("armour", Integer),
    Index("characters_by_holder", "campaign_id", "holder", postgresql_where=text("holder IS NOT NULL")),
    Index("characters_by_name", "campaign_id", "audience", "name_key"),
    Index("characters_by_kind", "campaign_id", "audience", "kind", "retired", "place"),
    Index("characters_by_place", "campaign_id", "place"),
    Index("characters_in_play", "campaign_id", "audience", postgresql_where=text("NOT retired AND NOT lore")),
    updated=("name", "name_key", "kind", "lore", "holder", "armour", "retired", "sheet"),
    players=Visibility.OWN_ROWS,
)

gauge_steps = _of_campaign(
    "gauge_steps",
    ("place", "ordinal"),
    _required("place", _PLACE),
    _required("ordinal", Integer),
    _required("gm_number", Integer),
    Column("player_number", Integer),
    _required("disclosed", Boolean),
    _required("session", Integer),
    _required("character", Text),
    _required("gauge", Text),
    _required("cause", Text),
    _required("requested", Integer),
    _required("before", Integer),
    _required("after", Integer),
    _required("note", Text),
    _required("held", Boolean),
    players=Visibility.DISCLOSED_ROWS,
)

party_steps = _of_campaign(
    "party_steps",
    ("place", "character"),
    _required("place", _PLACE),
    _required("character", Text),
    _required("gm_number", Integer),
    Column("player_number", Integer),
    _required("session", Integer),
    _required("name", Text),
    _required("colour_rank", Integer),
    Column("gauges", Text),
    players=Visibility.ALL,
)

landmarks = _of_campaign(
    "landmarks",
    ("place",),
    _required("place", _PLACE),
    _required("reason", Text),
    _required("disclosed", Boolean),
    players=Visibility.DISCLOSED_ROWS,
)

fights = _of_campaign(
    "fights",
    ("number",),
    _required("number", Integer),
    _required("place", _PLACE),
    _required("title", Text),
    _required("session", Integer),
    Index("fights_by_place", "campaign_id", "place"),
    players=Visibility.ALL,
)

rolls = _of_campaign(
    "rolls",
    ("place", "ordinal"),
    _required("place", _PLACE),
    _required("ordinal", Integer),
    _required("disclosed", Boolean),
    _required("session", Integer),
    _required("character", Text),
    Column("player", Text),
    _required("faces", Text),
    _required("keep", Text),
    _required("typed", Boolean),
    players=Visibility.DISCLOSED_ROWS,
)
