import os
import shutil
import signal
import subprocess
from pathlib import Path

import psutil
import pytest

from journal.postgres import Database, Unavailable
from tests.journal.postgres.probes import alive, ask, family, postmaster, wait_for_end, wait_until


def socket_folder(database):
    return Path(ask(database, "SHOW unix_socket_directories").strip('"'))


def test_the_server_is_durable_and_private(embedded, stopped_home):
    assert ask(embedded, "SHOW fsync") == "on"
    assert ask(embedded, "SELECT upper('é')") == "É"
    assert postmaster(stopped_home).net_connections("inet") == []
    assert socket_folder(embedded).stat().st_mode & 0o777 == 0o700


def test_settings_meant_for_another_postgres_are_ignored(stopped_home, connect, monkeypatch):
    for name, value in {"PGDATA": "/absent", "PGOPTIONS": "-c x=y", "PGUSER": "x", "LC_ALL": "xx_XX"}.items():
        monkeypatch.setenv(name, value)
    assert ask(connect(stopped_home), "SELECT current_user") == "hubris"


def test_joining_starts_no_process_and_the_last_to_leave_stops_the_server(embedded, stopped_home, connect, monkeypatch):
    processes, sockets = family(stopped_home), socket_folder(embedded)
    monkeypatch.delattr(subprocess, "Popen")
    second = connect(stopped_home)
    embedded.close()
    assert alive(processes[0])
    second.close()
    assert not any(map(alive, processes))
    assert not sockets.exists()


def test_processes_racing_to_a_new_home_share_one_server(tmp_path, launch, connect):
    clients = [launch(tmp_path) for _ in range(3)]
    assert [client.stdout.readline() for client in clients] == ["ready\n"] * 3
    server, database = postmaster(tmp_path), connect(tmp_path)
    assert ask(database, "SELECT count(*) FROM marks") == 3
    database.close()
    assert alive(server)
    for client in clients:
        client.stdin.close()
    assert [client.wait() for client in clients] == [0] * 3
    assert not alive(server)


def test_ctrl_c_leaves_nothing_running(stopped_home, launch):
    client = launch(stopped_home)
    assert client.stdout.readline() == "ready\n"
    processes = family(stopped_home)
    os.killpg(client.pid, signal.SIGINT)
    client.wait()
    assert not any(map(alive, processes))


def test_a_killed_client_loses_nothing_and_does_not_count(stopped_home, launch, connect):
    client = launch(stopped_home)
    assert client.stdout.readline() == "ready\n"
    server = postmaster(stopped_home)
    client.kill()
    client.wait()
    database = connect(stopped_home)
    assert ask(database, "SELECT count(*) FROM marks") == 1
    database.close()
    assert not alive(server)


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
        orphan.suspend()
        server.kill()
        wait_until(lambda: server.status() == psutil.STATUS_ZOMBIE)
        assert ask(connect(stopped_home), "SELECT count(*) FROM marks") == 1
        assert not alive(orphan)
    finally:
        client.send_signal(signal.SIGCONT)


def test_a_server_recovering_from_a_killed_backend_is_waited_for(embedded):
    backend = psutil.Process(ask(embedded, "INSERT INTO marks VALUES (1) RETURNING pg_backend_pid()"))
    backend.kill()
    wait_until(lambda: not backend.is_running())
    assert ask(embedded, "SELECT count(*) FROM marks") == 1


def test_a_server_whose_socket_was_swept_away_is_restarted(embedded, stopped_home, connect):
    shutil.rmtree(socket_folder(embedded))
    assert ask(connect(stopped_home), "SELECT count(*) FROM marks") == 0


def test_a_copy_of_a_running_home_leaves_the_original_alone(embedded, stopped_home, connect, tmp_path):
    server = postmaster(stopped_home)
    shutil.copytree(stopped_home, tmp_path / "copy")
    copy = connect(tmp_path / "copy")
    ask(copy, "INSERT INTO marks VALUES (1)")
    copy.close()
    assert alive(server)
    assert ask(embedded, "SELECT count(*) FROM marks") == 0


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


def test_without_sockets_the_loopback_port_takes_a_password(tmp_path, connect, monkeypatch):
    monkeypatch.setattr("journal.postgres.cluster.SOCKETS", False)
    database = connect(tmp_path)
    assert ask(database, "SHOW listen_addresses") == "127.0.0.1"
    assert ask(connect(tmp_path, database.url), "SELECT 1") == 1
    with pytest.raises(Unavailable, match="refused the connection") as refusal:
        Database(tmp_path, database.url.replace("hubris:", "hubris:wrong"))
    assert "wrong" not in str(refusal.value)


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("postgres/PG_VERSION", "19\n", "is for Postgres 19"),
        ("postgres/PG_VERSION", "18\n", "the reason is at the end of .*server.log"),
        ("postgres/notes.txt", "mine", "holds files but no database"),
        ("postgres-run", "not a folder", "cannot write in"),
    ],
)
def test_an_unusable_home_is_refused_and_kept(tmp_path, file, content, cause):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_text(content)
    with pytest.raises(Unavailable, match=cause):
        Database(tmp_path, None)
    assert (tmp_path / file).read_text() == content
