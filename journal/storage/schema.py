"""The schema's revision, and the migrations that lead to it. Alembic is imported only when there is something to do."""

from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, text

from domain.refusal import Refusal
from domain.text import Text
from journal.storage.tamper_triggers import watch_projections

if TYPE_CHECKING:
    from alembic.config import Config

HEAD = "0003"
NEWER = Text(
    "This data was written by a newer release of Hubris: upgrade Hubris to open it.",
    "Ces données viennent d’une version plus récente de Hubris : mettez Hubris à jour pour les ouvrir.",
)


def migrations() -> Path:
    """In the package when installed, at the root in a checkout."""
    package = Path(__file__).parent.parent
    return packaged if (packaged := package / "migrations").is_dir() else package.parent / "alembic"


def configuration(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(migrations()).replace("%", "%%"))
    return config


def revision(connection: Connection) -> str | None:
    # A query on pg_tables sees a table that another process has just made; to_regclass may not.
    made = text("SELECT 1 FROM pg_tables WHERE tablename = 'alembic_version' AND schemaname = current_schema()")
    return connection.scalar(text("SELECT version_num FROM alembic_version")) if connection.scalar(made) else None


def lock_for_migration(connection: Connection) -> str | None:
    """Keeps other processes from migrating until the transaction ends, and gives the revision to start from."""
    from alembic.script import ScriptDirectory

    connection.execute(text("SELECT pg_advisory_xact_lock(-1)"))
    found, scripts = revision(connection), ScriptDirectory.from_config(configuration(connection))
    if found is not None and found not in {script.revision for script in scripts.walk_revisions()}:
        raise Refusal(NEWER)
    return found


def migrate(connection: Connection) -> None:
    from alembic import command

    command.upgrade(configuration(connection), "head")
    watch_projections(connection)
