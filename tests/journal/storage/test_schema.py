import shutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from journal import Journal, Refusal, backup
from journal.backup.upgrading import upgrade as upgrade_database
from journal.storage import schema
from journal.storage import tables as storage
from projections import tables as projections
from tests.journal.storage.tampering import exported, run, tamper

NEXT_MIGRATION = """
from alembic import op
revision, down_revision = "next", {head!r}
def upgrade():
    op.execute("CREATE TABLE novelty (n int)")
"""


@pytest.fixture
def upgrade(own, tmp_path, monkeypatch):
    """Opens `own` as a release with one more migration would."""
    migrations = shutil.copytree(schema.migrations(), tmp_path / "migrations")
    (migrations / "versions" / "next.py").write_text(NEXT_MIGRATION.format(head=schema.HEAD))
    monkeypatch.setattr(schema, "migrations", lambda: migrations)
    monkeypatch.setattr(schema, "HEAD", "next")
    return lambda: upgrade_database(own.store)


def revision(journal):
    return run(journal, "SELECT version_num FROM alembic_version")[0]


def test_migrations_and_models_agree(journal):
    with journal.store.database.transaction() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, [storage.metadata, projections.metadata]) == []
        assert ScriptDirectory.from_config(schema.configuration(connection)).get_heads() == [schema.HEAD]


def test_a_newer_schema_is_refused(own, database_url):
    run(own, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Refusal, match="newer release"):
        Journal(own.store.home, database_url)
    assert revision(own) == "9999"


def test_every_campaign_is_backed_up_from_its_events_before_a_migration(own, upgrade):
    for name in ("Été", "Winter", "Broken"):
        own.new(name)
        own.do(name, "note -- Kept.")
    own.rename("Winter", "Spring")
    tamper(own, "Broken", "DELETE FROM stored_events", "originator_version = 2")
    whole = {"ete": exported(own, "Été"), "spring": exported(own, "Spring")}
    run(own, "DROP TABLE campaigns, actions, entries, checkpoints")
    upgrade()
    saved = {
        path.name.split("_")[0]: path.read_bytes() for path in backup.folder(own.store).glob("*_before-upgrade.jsonl")
    }
    assert b"story.note-written" in saved.pop("broken")
    assert saved == whole
    assert revision(own) == "next"


def test_no_migration_runs_without_its_backup(own, upgrade):
    own.new("Albatros")
    own.store.home.write_text("A file where the folder should be.")
    with pytest.raises(Refusal, match=r"before it upgrades.*cannot write"):
        upgrade()
    assert revision(own) != "next"


def test_a_newer_layout_is_refused_and_an_older_one_rebuilds_by_itself(own):
    own.new("Albatros")
    own.do("Albatros", "pc Ada M3 P3 S4 hubris=4")
    sheets, log = own.read("Albatros").show(), own.read("Albatros").log()

    run(own, "UPDATE campaigns SET layout = layout + 1")
    for attempt in (own.read, own.verify, own.rebuild, lambda name: own.do(name, "session")):
        with pytest.raises(Refusal, match="newer release"):
            attempt("Albatros")

    run(own, "UPDATE campaigns SET layout = layout - 2")
    run(own, "UPDATE characters SET sheet = 'of an older shape'")
    run(own, "DELETE FROM entries")
    assert own.verify("Albatros")[0].faults == []
    assert (own.read("Albatros").show(), own.read("Albatros").log()) == (sheets, log)
    assert run(own, "SELECT layout FROM campaigns") == [projections.LAYOUT]
