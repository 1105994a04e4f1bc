"""The real `hubris serve` under a system's limits, and when its terminal goes away."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from tests.dashboard.conftest import HUBRIS, free_port
from tests.journal.storage.postgres.probes import alive, family

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither SIGHUP nor ulimit")


@contextmanager
def serving(home, url="", before=":", **streams):
    """Gives the process, and a way to connect as the GM's browser does. `before` is run by the shell first."""
    port = free_port()
    environment = {**os.environ, "HUBRIS_HOME": str(home), "HUBRIS_DATABASE_URL": url}
    command = ["sh", "-c", f'{before}; exec "$0" serve --port {port} --no-browser', HUBRIS]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True, **streams) as process:
        try:
            token = next(found[1] for line in process.stdout if (found := re.search(r"/join/(\S+)", line)))
            stream, cookie = f"ws://localhost:{port}/_stcore/stream", {"Cookie": f"hubris_gm={token}"}
            yield process, lambda: connect(stream, proxy=None, additional_headers=cookie)
        finally:
            process.terminate()
            try:
                process.wait(20)
            finally:
                process.kill()


def draw(tab):
    asked = BackMsg()
    asked.rerun_script.query_string = ""
    tab.send(asked.SerializeToString())
    drawn = b""
    while not ForwardMsg.FromString(answer := tab.recv(30)).HasField("script_finished"):
        drawn += answer
    return drawn


@pytest.mark.parametrize(("limit", "tabs"), [("ulimit -S -n 256", 70), ("ulimit -n 256", 0)])
def test_an_evenings_visits_fit_the_limit_on_open_files_of_macos(tmp_path, database_url, limit, tabs):
    """The first limit can be raised, and then holds many open tabs. The second can't."""
    with serving(tmp_path, database_url, limit) as (_, open_tab), ExitStack() as left_open:
        for _ in range(tabs):
            left_open.enter_context(open_tab())
        for _ in range(150 - tabs):
            with open_tab():
                pass
        with open_tab() as tab:
            assert b"A sample campaign" in draw(tab)


@pytest.mark.parametrize(("name", "status"), [("SIGHUP", 129), ("SIGINT", 0)])
def test_told_again_and_again_to_stop_it_leaves_nothing_running(tmp_path, name, status):
    number = getattr(signal, name)
    with (
        (tmp_path / "errors").open("w") as errors,
        serving(tmp_path, stderr=errors, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as (
            process,
            open_tab,
        ),
        open_tab() as tab,
    ):
        draw(tab)
        postgres = family(tmp_path)
        process.stdout.close()
        deadline = time.monotonic() + 20
        while process.poll() is None and time.monotonic() < deadline:
            process.send_signal(number)
            time.sleep(0.002)
        # On its very last steps, Python gives signals back to the system.
        assert process.returncode in (status, -number)
    assert not any(map(alive, postgres))
    assert (tmp_path / "errors").read_text() == ""


def test_under_nohup_it_outlives_its_terminal(tmp_path, database_url):
    with serving(tmp_path, database_url, "trap '' HUP") as (process, open_tab):
        with open_tab():
            process.send_signal(signal.SIGHUP)
        with open_tab() as tab:
            assert b"A sample campaign" in draw(tab)
    assert process.returncode == 128 + signal.SIGTERM
