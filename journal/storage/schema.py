"""Brings the database to this release's schema. Alembic is imported only when there is something to do."""

from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, text

from domain.refusal import Refusal
from domain.text import Text
from journal.postgres import Database

if TYPE_CHECKING:
    from alembic.config import Config

HEAD = "0001"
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


def migrate(database: Database, home: Path) -> None:
    with database.transaction() as connection:
        if _revision(connection) == HEAD:
            return
        connection.execute(text("SELECT pg_advisory_xact_lock(-1)"))
        if (found := _revision(connection)) != HEAD:
            _upgrade(connection, found, home)


def _revision(connection: Connection) -> str | None:
    # A query on pg_tables sees a table that another process has just made; to_regclass may not.
    made = text("SELECT 1 FROM pg_tables WHERE tablename = 'alembic_version' AND schemaname = current_schema()")
    return connection.scalar(text("SELECT version_num FROM alembic_version")) if connection.scalar(made) else None


def _upgrade(connection: Connection, found: str | None, home: Path) -> None:
    from alembic import command
    from alembic.script import ScriptDirectory

    from journal.backup.automatic import before_upgrade

    config = configuration(connection)
    if found is not None:
        if found not in {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}:
            raise Refusal(NEWER)
        before_upgrade(connection, home)
    command.upgrade(config, "head")
