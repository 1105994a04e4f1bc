import pytest

from journal import Journal


@pytest.fixture(scope="module")
def elsewhere(make_database, tmp_path_factory):
    """Another database, which tests may damage."""
    with make_database() as url, Journal(tmp_path_factory.mktemp("elsewhere"), url) as opened:
        yield opened
