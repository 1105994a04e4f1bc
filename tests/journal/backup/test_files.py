"""A file is written whole, reaches the disk, and leaves no draft for long."""

import errno
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from domain.refusal import Refusal
from journal.backup import files
from journal.storage.postgres import folders

STALLED_WRITER = """
import sys, pathlib
from journal.backup.files import replacing
with replacing(pathlib.Path(sys.argv[1])):
    print(flush=True)
    sys.stdin.read()
"""


def write(path, content=b"new"):
    with files.replacing(path) as out:
        out.write(content)


def test_a_killed_writers_draft_is_cleared_and_a_live_ones_is_not(tmp_path):
    command = [sys.executable, "-c", STALLED_WRITER, tmp_path / "slow.jsonl"]
    another_computers = tmp_path / ".hubris-00000000-999999999-x.part"
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        (draft,) = tmp_path.iterdir()
        another_computers.touch()
        write(tmp_path / "a.md")
        assert draft.exists()
        writer.kill()
    write(tmp_path / "a.md")
    assert set(tmp_path.iterdir()) == {tmp_path / "a.md", another_computers}


@pytest.fixture
def macos(monkeypatch):
    """Records what each F_FULLFSYNC was asked of, and fails it with `error`."""
    drive = SimpleNamespace(flushed=[], error=None)

    def fcntl(descriptor, command):
        drive.flushed.append((os.fstat(descriptor).st_ino, command))
        if drive.error:
            raise OSError(drive.error, "")

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC=51))
    return drive


def test_on_macos_the_file_and_its_folder_pass_the_drives_cache(tmp_path, macos):
    write(tmp_path / "a")
    assert macos.flushed == [((tmp_path / "a").stat().st_ino, 51), (tmp_path.stat().st_ino, 51)]


def test_on_macos_a_network_drive_is_written_and_a_failing_one_is_refused(tmp_path, macos):
    macos.error = errno.ENOTSUP
    write(tmp_path / "a", b"old")
    macos.error = errno.EIO
    with pytest.raises(Refusal):
        write(tmp_path / "a")
    assert (tmp_path / "a").read_bytes() == b"old"


def test_the_rename_outlasts_an_antivirus_that_holds_the_draft(tmp_path, monkeypatch):
    replace, holds = os.replace, [PermissionError(), PermissionError()]

    def replace_unless_held(draft, target):
        if holds:
            raise holds.pop()
        replace(draft, target)

    monkeypatch.setattr(Path, "replace", replace_unless_held)
    monkeypatch.setattr(folders, "FILES_GET_HELD", True)
    write(tmp_path / "a")
    assert (holds, [path.read_bytes() for path in tmp_path.iterdir()]) == ([], [b"new"])
