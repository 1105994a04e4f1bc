"""The embedded server's processes. The caller holds the start lock."""

import shutil
import signal
import socket
import stat
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import psutil

from journal.postgres import cluster
from journal.postgres.account import Account
from journal.postgres.programs import binary

PATIENCE = 60.0  # seconds: recovery after a crash can be long on a slow disk

_SETTINGS = {
    "fsync": "on",
    "full_page_writes": "on",
    "timezone": "UTC",
    "max_wal_size": "256MB",
    "log_checkpoints": "off",
    "log_min_error_statement": "panic",  # statements hold the GM's secrets
}


class PidFile(NamedTuple):
    """What a server says of itself in postmaster.pid."""

    pid: int
    port: str
    sockets: str
    status: str


class Server:
    def __init__(self, files: cluster.Cluster) -> None:
        self._files = files

    def ensure_running(self) -> str:
        """The URL of a server that is ready. Joining one that runs already starts no process."""
        if not self._files.exists():
            self._files.create()
        _wait(lambda: self._postmaster() is None or self._status() == "ready")
        if not self._serving():
            self._halt()
            self._start()
        said = self._pid_file()
        if said is None:
            raise self._files.failure()
        if said.sockets:
            return f"postgresql://{cluster.USER}@/postgres?host={quote(said.sockets)}&port={said.port}"
        return f"postgresql://{cluster.USER}:{self._files.password}@127.0.0.1:{said.port}/postgres"

    def stop(self) -> None:
        if self._files.exists():
            self._halt()
            for folder in self._temporary_folders("*"):
                shutil.rmtree(folder, ignore_errors=True)

    def _start(self) -> None:
        self._files.trim_log()
        for folder in self._temporary_folders("programs"):
            shutil.rmtree(folder, ignore_errors=True)
        account = Account.for_folder(self._files.data, lambda: self._new_temporary_folder("programs"))
        self._files.data.chmod(0o700)  # a restored backup is often looser than Postgres accepts
        settings = _SETTINGS | self._address(account) | {"cluster_name": self._files.name}
        program, arguments = "postgres", [f"--{name}={value}" for name, value in settings.items()]
        if sys.platform == "win32":  # only pg_ctl can shed an administrator's rights
            program, arguments = "pg_ctl", ["start", "--wait", "-o", subprocess.list2cmdline(arguments)]
        child = account.spawn(program, arguments, self._files.data, self._files.log)
        try:
            _wait(lambda: self._status() == "ready" or child.poll() is not None)
            if not self._serving():
                raise self._files.failure()
        except BaseException:
            child.terminate()
            raise
        finally:
            threading.Thread(target=child.wait, name="postgres-reaper", daemon=True).start()

    def _address(self, account: Account) -> dict[str, str]:
        if not cluster.SOCKETS:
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
            if sys.platform == "win32":
                Account(binary("pg_ctl").parent).spawn("pg_ctl", ["stop"], self._files.data, self._files.log).wait()
            else:
                with suppress(psutil.NoSuchProcess):
                    postmaster.send_signal(signal.SIGINT)
            _wait(lambda: not _alive(postmaster))
        pid_file = self._files.data / "postmaster.pid"
        if not pid_file.exists():
            return
        # Orphans keep the shared memory, and Postgres takes a zombie or a reused pid for a live server.
        orphans = [process for process in psutil.process_iter() if self._owns(process)]
        for orphan in orphans:
            with suppress(psutil.NoSuchProcess):
                orphan.kill()
        if not _wait(lambda: not any(map(_alive, orphans))):
            raise self._files.failure()
        pid_file.unlink(missing_ok=True)

    def _serving(self) -> bool:
        said = self._pid_file()
        if said is None or said.status != "ready" or self._postmaster() is None:
            return False
        return not said.sockets or Path(said.sockets, f".s.PGSQL.{said.port}").exists()

    def _status(self) -> str:
        said = self._pid_file()
        return said.status if said else ""

    def _pid_file(self) -> PidFile | None:
        try:
            lines = (self._files.data / "postmaster.pid").read_text(encoding="utf-8", errors="replace").split("\n")
            pid, _, _, port, sockets, _, _, status, *_ = lines + [""] * 8  # it is written line by line
            return PidFile(abs(int(pid)), port, sockets, status.strip())
        except (FileNotFoundError, ValueError):
            return None

    def _postmaster(self) -> psutil.Process | None:
        with suppress(psutil.NoSuchProcess):
            if (said := self._pid_file()) and self._owns(process := psutil.Process(said.pid)):
                return process
        return None

    def _owns(self, process: psutil.Process) -> bool:
        """Whether this is a live Postgres process on our data: it bears our name, or was started there by hand."""
        try:
            if process.name() not in ("postgres", "postgres.exe") or not _alive(process):
                return False
            return self._files.name in " ".join(process.cmdline()) or self._files.data.samefile(process.cwd())
        except (psutil.Error, OSError):
            return False

    def _new_temporary_folder(self, purpose: str) -> Path:
        """Private from the start, under a name that nobody can take first."""
        return Path(tempfile.mkdtemp(prefix=f"{self._files.name}-{purpose}-", dir=cluster.temporary_root()))

    def _temporary_folders(self, purpose: str) -> list[Path]:
        """Ours only: anybody can make a folder or a link with such a name."""
        owners = {self._files.data.stat().st_uid, self._files.run.stat().st_uid, 0}
        folders = []
        for path in cluster.temporary_root().glob(f"{self._files.name}-{purpose}-*"):
            with suppress(FileNotFoundError):
                status = path.lstat()
                if stat.S_ISDIR(status.st_mode) and status.st_uid in owners:
                    folders.append(path)
        return folders


def _alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def _wait(done: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + PATIENCE
    while not done():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.003)
    return True
