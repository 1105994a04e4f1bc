from datetime import timedelta
from time import monotonic, sleep

import wakepy

from dashboard.web import awake
from journal import Journal


def becomes(holds):
    deadline = monotonic() + 20
    while wakepy.modecount() != holds and monotonic() < deadline:
        sleep(0.01)
    return wakepy.modecount() == holds


def test_the_computer_is_kept_awake_while_a_game_session_is_open(database_url, tmp_path, monkeypatch):
    monkeypatch.setattr(awake, "_LOOK_SECONDS", 0.01)
    with Journal(tmp_path, database_url) as journal:
        campaign = journal.new("Albatros").id
        assert not awake.is_playing(journal)
        with awake.during_game_sessions(journal):
            for line, holds in (("session", 1), ("end session", 0), ("undo", 1)):
                journal.do(campaign, line)
                assert becomes(holds)
        assert becomes(0)
        monkeypatch.setattr(awake, "_FORGOTTEN_AFTER", timedelta(0))
        assert not awake.is_playing(journal)
