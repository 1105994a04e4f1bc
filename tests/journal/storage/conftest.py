import pytest

from journal import Journal


@pytest.fixture
def own(database_url, tmp_path):
    """A journal that a test may damage."""
    with Journal(tmp_path / "home", database_url) as opened:
        yield opened
