"""Real Postgres for every test: embedded, or the server at HUBRIS_TEST_DATABASE_URL.

With HUBRIS_TEST_POSTGRES=16 the embedded one is the version that Windows runs, set up and started as it is there.
"""

import os
from contextlib import contextmanager
from uuid import uuid4

import psycopg
import pytest
from hypothesis import HealthCheck, settings
from sqlalchemy import make_url

from journal import Journal
from journal.commands import campaigns
from journal.storage.postgres import Database, platforms

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")

for variable in ("HUBRIS_HOME", "HUBRIS_DATABASE_URL", "HUBRIS_LANG"):
    os.environ.pop(variable, None)
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # The suite leaves this computer's power settings alone.
# Tests start many processes, which would otherwise each compile SQLAlchemy and Streamlit again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture(scope="session")
def server_url(tmp_path_factory):
    if outside := os.environ.get("HUBRIS_TEST_DATABASE_URL"):
        yield outside
        return
    with pytest.MonkeyPatch.context() as patch:
        if major := os.environ.get("HUBRIS_TEST_POSTGRES"):
            patch.setattr(platforms, "CURRENT", {"16": platforms.WINDOWS, "18": platforms.CURRENT}[major])
        database = Database(tmp_path_factory.mktemp("server"))
    yield database.url
    database.close()


@pytest.fixture(scope="session")
def make_database(server_url):
    @contextmanager
    def make():
        name = f"test_{uuid4().hex}"
        with psycopg.connect(server_url, autocommit=True) as admin:
            admin.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING 'UTF8'")
            yield make_url(server_url).set(database=name).render_as_string(hide_password=False)
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")

    return make


@pytest.fixture
def database_url(make_database):
    """An empty database of this test's own."""
    with make_database() as url:
        yield url


@pytest.fixture(scope="session")
def journal(make_database, tmp_path_factory):
    """Shared by the whole run: a test makes its own campaigns in it, with `play`."""
    with make_database() as url, Journal(tmp_path_factory.mktemp("home"), url) as opened:
        yield opened


@pytest.fixture(scope="session")
def play(journal):
    """Makes a campaign from lines, and gives its name."""

    def make(*lines, system="robur"):
        return campaigns.create(journal.store, f"campaign {uuid4().hex}", system, lines).name

    return make
