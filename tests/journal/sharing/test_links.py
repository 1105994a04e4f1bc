"""A players' link can be shown again, though the database holds only its hash."""

from journal import Journal
from journal.sharing import links
from tests.journal.storage.tampering import run


def test_a_link_is_found_again_after_a_restart_but_not_from_the_database_alone(journal, play, tmp_path):
    (ours,), (other,) = journal.store.ids(play()), journal.store.ids(play())
    first, second = links.issue(journal.store, ours), links.issue(journal.store, ours)
    assert first != second
    assert links.grant(journal.store, first) == links.grant(journal.store, second) == links.Grant(ours)
    assert links.latest(journal.store, other) is None
    with Journal(journal.store.home, journal.store.database.url) as restarted:
        assert links.latest(restarted.store, ours) == second
    with Journal(tmp_path, journal.store.database.url) as stranger:
        links.issue(stranger.store, other)
        assert links.latest(stranger.store, ours) is None
    assert second not in str(run(journal, "SELECT links::text FROM links"))
    assert not any(second.encode() in path.read_bytes() for path in journal.store.home.iterdir() if path.is_file())


def test_a_revoked_link_never_comes_back(journal, play):
    (campaign,) = journal.store.ids(play())
    revoked = links.issue(journal.store, campaign)
    links.revoke(journal.store, campaign)
    assert links.latest(journal.store, campaign) is None
    assert links.issue(journal.store, campaign) != revoked
    assert links.grant(journal.store, revoked) is None


def test_a_link_works_where_no_key_can_be_kept(journal, play, tmp_path):
    (campaign,) = journal.store.ids(play())
    (tmp_path / "links.key").mkdir()
    with Journal(tmp_path, journal.store.database.url) as keyless:
        assert links.grant(keyless.store, links.issue(keyless.store, campaign)) == links.Grant(campaign)
        assert links.latest(keyless.store, campaign) is None
