"""The embedded server on Linux and macOS, where it has signals and a Unix socket."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

import psutil

from tests.journal.storage.postgres.probes import alive, ask, family, postmaster, wait_for_end, wait_until


def socket_folder(database):
    return Path(ask(database, "SHOW unix_socket_directories").strip('"'))


def test_the_server_is_durable_and_private(embedded, stopped_home):
    assert ask(embedded, "SHOW fsync") == "on"
    assert ask(embedded, "SELECT upper('é')") == "É"
    assert postmaster(stopped_home).net_connections("inet") == []
    assert socket_folder(embedded).stat().st_mode & 0o777 == 0o700


def test_joining_starts_no_process_and_the_last_to_leave_stops_the_server(embedded, stopped_home, connect, monkeypatch):
    processes, sockets = family(stopped_home), socket_folder(embedded)
    monkeypatch.delattr(subprocess, "Popen")
    second = connect(stopped_home)
    embedded.close()
    assert alive(processes[0])
    second.close()
    assert not any(map(alive, processes))
    assert not sockets.exists()


def test_ctrl_c_leaves_nothing_running(stopped_home, launch):
    client = launch(stopped_home)
    assert client.stdout.readline() == "ready\n"
    processes = family(stopped_home)
    os.killpg(client.pid, signal.SIGINT)
    client.wait()
    assert not any(map(alive, processes))


def test_the_first_call_after_the_server_was_killed_works(embedded, stopped_home):
    ask(embedded, "INSERT INTO marks VALUES (1)")
    processes, url = family(stopped_home), embedded.url
    processes[0].kill()
    wait_for_end(processes)
    assert ask(embedded, "SELECT count(*) FROM marks") == 1
    assert embedded.url == url


def test_a_zombie_server_and_its_orphans_are_cleared_away(stopped_home, launch, connect):
    client = launch(stopped_home)
    assert client.stdout.readline() == "ready\n"
    server, orphan, *_ = family(stopped_home)
    client.send_signal(signal.SIGSTOP)  # so that nobody reaps the server
    try:
        wait_until(lambda: psutil.Process(client.pid).status() == psutil.STATUS_STOPPED)
        orphan.suspend()
        server.kill()
        wait_until(lambda: server.status() == psutil.STATUS_ZOMBIE)
        assert ask(connect(stopped_home), "SELECT count(*) FROM marks") == 1
        assert not alive(orphan)
    finally:
        client.send_signal(signal.SIGCONT)


def test_a_server_whose_socket_was_swept_away_is_restarted(embedded, stopped_home, connect):
    shutil.rmtree(socket_folder(embedded))
    assert ask(connect(stopped_home), "SELECT count(*) FROM marks") == 0


def test_a_link_planted_under_the_name_of_the_socket_folder_is_not_used(embedded, stopped_home, connect, tmp_path):
    planted = socket_folder(embedded)
    embedded.close()
    planted.symlink_to(tmp_path)
    try:
        assert socket_folder(connect(stopped_home)) != planted
    finally:
        planted.unlink()


def test_a_kill_during_the_first_start_does_no_harm(tmp_path, launch, connect):
    client = launch(tmp_path)
    wait_until(lambda: any(tmp_path.glob("postgres-run/draft-*/data/PG_VERSION")))
    (initdb,) = psutil.Process(client.pid).children()
    client.kill()
    os.killpg(initdb.pid, signal.SIGKILL)
    assert ask(connect(tmp_path), "SELECT 1") == 1
    assert not any(tmp_path.glob("postgres-run/draft-*"))


def test_closing_while_the_server_restarts_leaves_nothing_running(embedded, stopped_home, connect):
    backend = psutil.Process(ask(embedded, "INSERT INTO marks VALUES (1) RETURNING pg_backend_pid()"))
    server, *children = family(stopped_home)
    log = stopped_home / "postgres-run" / "server.log"
    start = log.stat().st_size
    backend.kill()
    wait_until(lambda: b"reinitializing" in log.read_bytes()[start:])
    children += server.children()
    embedded.close()
    assert not any(map(alive, [server, *children]))
    assert b"database system is shut down" in log.read_bytes()[start:]  # by itself: it was not killed
    assert ask(connect(stopped_home), "SELECT count(*) FROM marks") == 1


def test_a_server_that_will_not_stop_is_ended_and_loses_nothing(embedded, stopped_home, connect, monkeypatch):
    monkeypatch.setattr("journal.storage.postgres.server._GRACE", {"INT": 0.1, "QUIT": 0.1})
    ask(embedded, "INSERT INTO marks VALUES (1)")
    processes = family(stopped_home)
    processes[1].suspend()
    embedded.close()
    assert not any(map(alive, processes))
    assert ask(connect(stopped_home), "SELECT count(*) FROM marks") == 1
