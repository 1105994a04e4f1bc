"""Has Postgres note any change to a projection that Hubris didn't make, so that no decision is made from it.

A trigger on every projection negates the `layout` of the campaign whose row was added, changed or deleted. Whoever opens
a campaign reads its layout anyway, and rebuilds the projections unless it is this release's. Hubris's own transactions
are told apart by the setting `WRITER`, which they turn on as they take a campaign's lock.
"""

from sqlalchemy import Connection, inspect

from projections import tables

WRITER = "hubris.writer"

# It waits for the campaign's lock, as `store.lock` computes it: a writer under way would overwrite the mark.
_MARK = """
CREATE OR REPLACE FUNCTION mark_projections_changed() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    mark text := 'UPDATE ' || quote_ident(TG_TABLE_SCHEMA) || '.campaigns SET layout = -layout WHERE layout > 0';
    campaign uuid;
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        EXECUTE mark;
        RETURN NULL;
    END IF;
    IF TG_TABLE_NAME = 'campaigns' AND TG_OP = 'UPDATE' THEN
        IF OLD.layout <> NEW.layout THEN
            RETURN NULL;
        END IF;
    END IF;
    FOREACH campaign IN ARRAY array_remove(ARRAY[OLD.campaign_id, NEW.campaign_id], NULL) LOOP
        PERFORM pg_advisory_xact_lock((('x' || translate(campaign::text, '-', ''))::bit(64) >> 1)::bigint);
        EXECUTE mark || ' AND campaign_id = $1' USING campaign;
    END LOOP;
    RETURN NULL;
END $$
"""
_WATCH = """
CREATE OR REPLACE TRIGGER changed_from_outside AFTER INSERT OR UPDATE OR DELETE ON {table} FOR EACH ROW
    WHEN (current_setting('{writer}', true) IS DISTINCT FROM 'on') EXECUTE FUNCTION mark_projections_changed();
CREATE OR REPLACE TRIGGER emptied AFTER TRUNCATE ON {table} EXECUTE FUNCTION mark_projections_changed();
ALTER TABLE {table} ENABLE ALWAYS TRIGGER changed_from_outside, ENABLE ALWAYS TRIGGER emptied
"""


def watch_projections(connection: Connection) -> None:
    """Follows every migration, so that a new projection is watched without anyone having to think of it."""
    connection.exec_driver_sql(_MARK)
    for table in sorted(tables.metadata.tables.keys() & inspect(connection).get_table_names()):
        connection.exec_driver_sql(_WATCH.format(table=table, writer=WRITER))
