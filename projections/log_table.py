"""The table of the log, which `log/` writes and reads. It stands apart because chapters, fights and the scope join it."""

from sqlalchemy import Boolean, Column, Index, Integer, Text, text
from sqlalchemy.dialects.postgresql import ARRAY, TSVECTOR

from domain.secrets.disclosure import Visibility
from projections.tables import PLACE, campaign_table, required

entries = campaign_table(
    "entries",
    ("audience", "number"),
    *required(audience=Text, number=Integer, action=Integer),
    Column("player_number", Integer),
    *required(place=PLACE, in_story=Boolean, retracted=Boolean, secret=Boolean, by=Text),
    *required(verb=Text, category=Text, characters=ARRAY(Text), fallen=ARRAY(Text)),
    Column("fight", Integer),
    Column("round", Integer),
    *required(telling=Text, search=TSVECTOR, held=Boolean),
    Column("wrote", Integer),
    Index("entries_by_place", "campaign_id", "place"),
    Index("entries_secret", "campaign_id", "number", postgresql_where=text("secret OR held")),
    Index("entries_by_word", "search", postgresql_using="gin"),
    players=Visibility.OWN_ROWS,
)
