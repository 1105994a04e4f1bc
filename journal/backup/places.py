"""The USB keys and synced folders of this computer, and the folders in a folder."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

_MOUNTED_UNDER = ("/Volumes/", "/media/", "/run/media/", "/mnt/")
_NOT_FOR_FILES = {"ro", "readonly", "cdrom", "dontbrowse"}
_SYNCED = (
    *("Dropbox*", "OneDrive*", "Google Drive", "iCloudDrive", "Nextcloud*", "ownCloud*", "kDrive*", "pCloudDrive"),
    *("MEGA", "Proton Drive", "SynologyDrive", "Sync"),
    *("Library/CloudStorage/*", "Library/Mobile Documents/com~apple~CloudDocs"),
)
_ONEDRIVE = ("OneDrive", "OneDriveConsumer", "OneDriveCommercial")
_GOOGLE_DRIVES = ("My Drive", "Mon Drive")


def drives() -> list[Path]:
    """The disks that can be written to, other than the system's."""
    found = []
    with suppress(OSError):
        found = [
            Path(disk.mountpoint)
            for disk in psutil.disk_partitions()
            if _is_added(disk.mountpoint) and not _NOT_FOR_FILES & set(disk.opts.split(","))
        ]
    return found


def offered() -> list[Path]:
    """The places whose files outlive this computer: drives first, then synced folders."""
    found = (_writable_part(place) for place in (*drives(), *_synced()) if is_folder(place))
    return list(dict.fromkeys(Path(os.path.realpath(place)) for place in found))


def shares_disk(folder: Path, other: Path) -> bool:
    """Whether losing the other's disk would lose this folder, as far as can be told."""
    with suppress(OSError):
        return folder.stat().st_dev == other.stat().st_dev and not any(map(folder.resolve().is_relative_to, offered()))
    return False


def name_of(place: Path) -> str:
    return "iCloud Drive" if place.name == "com~apple~CloudDocs" else place.name or str(place)


def folders_in(folder: Path) -> list[Path]:
    """Without the hidden ones. Empty if it can't be read."""
    with suppress(OSError):
        shown = (one for one in folder.iterdir() if not one.name.startswith((".", "$")) and is_folder(one))
        return sorted(shown, key=lambda one: one.name.casefold())
    return []


def is_folder(path: Path) -> bool:
    """Unlike `Path.is_dir`, it never raises."""
    return os.path.isdir(path)  # noqa: PTH112


def pasted(text: str) -> Path:
    """Windows's "Copy as path" adds quotes."""
    return Path(os.path.expanduser(text.strip().strip("\"'")))  # noqa: PTH111 (Path's raises on an unknown user)


def _is_added(mountpoint: str) -> bool:
    if sys.platform == "win32":
        return not mountpoint.upper().startswith(os.environ.get("SYSTEMDRIVE", "C:").upper())
    return mountpoint.startswith(_MOUNTED_UNDER)


def _synced() -> Iterator[Path]:
    yield from (Path(os.environ[name]) for name in _ONEDRIVE if os.environ.get(name))
    for pattern in _SYNCED:
        with suppress(OSError):
            yield from sorted(Path.home().glob(pattern))


def _writable_part(place: Path) -> Path:
    """Google Drive takes no file at its root."""
    return next((place / name for name in _GOOGLE_DRIVES if is_folder(place / name)), place)
