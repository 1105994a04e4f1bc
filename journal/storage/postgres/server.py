"""The embedded server's processes. The caller holds the start lock."""

import shutil
import signal
import socket
import stat
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import psutil

from domain.text import Text
from journal.storage.postgres import cluster, connecting, folders
from journal.storage.postgres.account import Account
from journal.storage.postgres.failures import CLOSED, Unavailable
from journal.storage.postgres.processes import PATIENCE, alive, wait, works_on

# Seconds to wait after Postgres's signals for a fast and for an immediate shutdown.
_GRACE = {"INT": 4.0, "QUIT": 1.0}
_DYING = 3.0  # seconds for a killed process to go

_SETTINGS = {
    "fsync": "on",
    "full_page_writes": "on",
    "timezone": "UTC",
    "max_wal_size": "256MB",
    "log_checkpoints": "off",
    "log_min_error_statement": "panic",  # statements hold the GM's secrets
}

_OUT_OF_REACH = Text(
    "The embedded database may still be running as process {pid}, which Hubris cannot reach: try again in a moment, "
    "or restart the computer.",
    "La base de données intégrée tourne peut-être encore dans le processus {pid}, que Hubris ne peut pas joindre : "
    "réessayez dans un instant, ou redémarrez l’ordinateur.",
)


class _PidFile(NamedTuple):
    """What a server says of itself in postmaster.pid."""

    pid: int
    port: str
    sockets: str
    status: str


class Server:
    def __init__(self, files: cluster.Cluster, closed: threading.Event) -> None:
        """Setting `closed` ends any wait for the server to be ready."""
        self._files = files
        self._closed = closed

    def ensure_running(self) -> str:
        """The URL of a server that is ready. Joining one that runs already starts no process."""
        if not self._files.exists():
            self._files.create()
        self._wait_until_ready(lambda: self._postmaster() is None)
        if not self._serving():
            self._halt()
            self._start()
        said = self._pid_file()
        if said is None:
            raise self._files.failure()
        return self._url(said)

    def stop(self) -> None:
        if self._files.exists():
            self._halt()
            for folder in self._temporary_folders("*"):
                shutil.rmtree(folder, ignore_errors=True)

    def _start(self) -> None:
        platform = self._files.platform
        self._files.trim_log()
        for folder in self._temporary_folders("programs"):
            shutil.rmtree(folder, ignore_errors=True)
        account = Account.for_folder(self._files.data, platform, lambda: self._new_temporary_folder("programs"))
        self._files.data.chmod(0o700)  # a restored backup is often looser than Postgres accepts
        settings = _SETTINGS | self._address(account)
        settings |= {"cluster_name": self._files.name, "wal_sync_method": platform.wal_sync_method}
        arguments = [f"--{name}={value}" for name, value in settings.items()]
        if platform.launcher == "pg_ctl":
            arguments = ["start", "--wait", "-o", subprocess.list2cmdline(arguments)]
        child = account.spawn(platform.launcher, arguments, self._files.data, self._files.log)
        try:
            self._wait_until_ready(lambda: child.poll() is not None)
            if not self._serving():
                raise self._files.failure()
        except BaseException:
            child.terminate()
            raise
        finally:
            threading.Thread(target=child.wait, name="postgres-reaper", daemon=True).start()

    def _wait_until_ready(self, ended: Callable[[], bool]) -> None:
        wait(lambda: self._status() == "ready" or ended() or self._closed.is_set())
        if self._closed.is_set():
            raise Unavailable(CLOSED)

    def _url(self, said: _PidFile) -> str:
        database = self._files.platform.database
        if said.sockets:
            return f"postgresql://{cluster.USER}@/{database}?host={quote(said.sockets)}&port={said.port}"
        return f"postgresql://{cluster.USER}:{self._files.password}@127.0.0.1:{said.port}/{database}"

    def _address(self, account: Account) -> dict[str, str]:
        if not self._files.platform.sockets:
            with socket.create_server(("127.0.0.1", 0)) as probe:
                port = probe.getsockname()[1]
            return {"listen_addresses": "127.0.0.1", "port": str(port), "unix_socket_directories": ""}
        # Keeping the folder of a server that crashed keeps its URL.
        folder = next(iter(self._temporary_folders("socket")), None) or self._new_temporary_folder("socket")
        (folder / ".s.PGSQL.5432.lock").unlink(missing_ok=True)
        account.take(folder)
        return {"listen_addresses": "", "port": "5432", "unix_socket_directories": f'"{folder}"'}

    def _halt(self) -> None:
        """Stop the server, or clear up after one that was killed."""
        if postmaster := self._postmaster():
            self._shut_down(postmaster)
        pid_file = self._files.data / "postmaster.pid"
        if not pid_file.exists():
            return
        # Orphans keep the shared memory, and Postgres takes a zombie or a reused pid for a live server.
        orphans = [process for process in psutil.process_iter() if works_on(process, self._files)]
        for orphan in orphans:
            with suppress(psutil.Error):
                orphan.kill()
        left = [*orphans, postmaster] if postmaster else orphans
        if not wait(lambda: not any(map(alive, left)), _DYING):
            raise self._files.failure()
        folders.outlasting_holds(lambda: pid_file.unlink(missing_ok=True))

    def _shut_down(self, postmaster: psutil.Process) -> None:
        """Ask the server to stop, then insist. No way of stopping loses a commit: the next start replays the WAL."""
        if not self._is_ours(postmaster):
            if alive(postmaster):
                raise Unavailable(_OUT_OF_REACH(pid=str(postmaster.pid)))
            return
        # A server that is restarting after a child's death can miss a fast shutdown, and then waits for ever.
        for name in ("INT", "QUIT") if self._answers() else ("QUIT",):
            self._signal(postmaster, name)
            if wait(lambda: not alive(postmaster), _GRACE[name]):
                return

    def _signal(self, postmaster: psutil.Process, name: str) -> None:
        if sys.platform == "win32":  # it has no signals, and pg_ctl knows what Postgres uses instead
            account = Account.for_folder(self._files.data, self._files.platform, folders.temporary_root)
            account.spawn("pg_ctl", ["kill", name, str(postmaster.pid)], self._files.data, self._files.log).wait()
        else:
            with suppress(psutil.Error):
                postmaster.send_signal(signal.Signals[f"SIG{name}"])

    def _serving(self) -> bool:
        said, postmaster = self._pid_file(), self._postmaster()
        if said is None or said.status != "ready" or postmaster is None or not self._is_ours(postmaster):
            return False
        return not said.sockets or Path(said.sockets, f".s.PGSQL.{said.port}").exists()

    def _answers(self) -> bool:
        said = self._pid_file()
        return said is not None and said.status == "ready" and connecting.accepts_connections(self._url(said))

    def _status(self) -> str:
        said = self._pid_file()
        return said.status if said else ""

    def _pid_file(self) -> _PidFile | None:
        file = self._files.data / "postmaster.pid"
        try:
            lines = folders.outlasting_holds(file.read_bytes).decode(errors="replace").splitlines()
            pid, _, _, port, sockets, _, _, status, *_ = lines + [""] * 8  # it is written line by line
            return _PidFile(abs(int(pid)), port, sockets, status.strip())
        except (FileNotFoundError, ValueError):
            return None

    def _postmaster(self) -> psutil.Process | None:
        """The process that the pid file names, unless it is known to have ended or to be somebody else's."""
        with suppress(psutil.NoSuchProcess):
            if (said := self._pid_file()) and self._is_ours(process := psutil.Process(said.pid)) is not False:
                return process
        return None

    def _is_ours(self, postmaster: psutil.Process) -> bool | None:
        """Whether this process is our server.

        It asks the operating system, then the server itself, and gives None if neither answers.
        """
        verdict = works_on(postmaster, self._files)
        if verdict is None and (said := self._pid_file()) and said.status == "ready":
            url = self._url(said)
            if (name := connecting.cluster_name(url)) is None:
                wait(lambda: not connecting.recovering(url), _GRACE["INT"] if self._closed.is_set() else PATIENCE)
                name = connecting.cluster_name(url)
            return None if name is None else name == self._files.name
        return verdict

    def _new_temporary_folder(self, purpose: str) -> Path:
        """Creates a private temporary folder, with an unpredictable name."""
        return Path(tempfile.mkdtemp(prefix=f"{self._files.name}-{purpose}-", dir=folders.temporary_root()))

    def _temporary_folders(self, purpose: str) -> list[Path]:
        """The temporary folders that belong to us.

        Ownership is checked, since anybody can make a folder or a link with such a name.
        """
        owners = {self._files.data.stat().st_uid, self._files.run.stat().st_uid, 0}
        ours = []
        for path in folders.temporary_root().glob(f"{self._files.name}-{purpose}-*"):
            with suppress(FileNotFoundError):
                status = path.lstat()
                if stat.S_ISDIR(status.st_mode) and status.st_uid in owners:
                    ours.append(path)
        return ours
