"""The table of the log, which `log/` writes and reads. It stands apart because chapters, fights and the scope join it."""

from sqlalchemy import Boolean, Column, Index, Integer, Text, text
from sqlalchemy.dialects.postgresql import ARRAY, TSVECTOR

from domain.secrets.disclosure import Visibility
from projections.tables import PLACE, campaign_table, required

entries = campaign_table(
    "entries",
    ("audience", "number"),
    required("audience", Text),
    required("number", Integer),
    required("action", Integer),
    Column("player_number", Integer),
    required("place", PLACE),
    required("in_story", Boolean),
    required("retracted", Boolean),
    required("secret", Boolean),
    required("by", Text),
    required("verb", Text),
    required("category", Text),
    required("characters", ARRAY(Text)),
    required("fallen", ARRAY(Text)),
    Column("fight", Integer),
    Column("round", Integer),
    required("telling", Text),
    required("search", TSVECTOR),
    required("held", Boolean),
    Column("wrote", Integer),
    Index("entries_by_place", "campaign_id", "place"),
    Index("entries_secret", "campaign_id", "number", postgresql_where=text("secret OR held")),
    Index("entries_by_word", "search", postgresql_using="gin"),
    players=Visibility.OWN_ROWS,
)
