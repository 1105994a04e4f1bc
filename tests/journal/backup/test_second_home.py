import shutil
import sys
from pathlib import Path
from threading import Event
from types import SimpleNamespace

import psutil
import pytest

from journal import Journal, Refusal, backup
from journal.backup import automatic, mirroring, moving_in, places, second_home
from tests.journal.storage.tampering import exported
from tests.photos import plain


@pytest.fixture
def key(tmp_path):
    (tmp_path / "key").mkdir()
    return tmp_path / "key"


@pytest.fixture
def laptop(journal, tmp_path, monkeypatch, key):
    """In a data folder of its own, whose backups go to the key."""
    monkeypatch.setattr(journal.store, "home", tmp_path / "home")
    second_home.choose(journal.store, key)
    return journal


@pytest.fixture
def new_laptop(database_url, tmp_path):
    with Journal(tmp_path / "new", database_url) as opened:
        yield opened


def evening(journal, campaign, *lines):
    for line in ("session", *lines):
        journal.do(campaign, line)
    assert journal.do(campaign, "end session").warnings == ()
    second_home.copy(journal.store)


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and not path.name.startswith(".hubris-home"))
    return {path.relative_to(folder): path.read_bytes() for path in found}


def is_mirrored(journal, key):
    return files(key / second_home.FOLDER) == files(backup.folder(journal.store)) != {}


def test_a_new_laptop_gets_every_campaign_whole(laptop, new_laptop, play, key):
    first, second = play("lore Lair kind=place hidden"), play(system="reves")
    laptop.picture(first, "Lair", plain())
    evening(laptop, first, "note secret -- Only mine.")
    evening(laptop, first, "note -- A slip.", "undo")
    evening(laptop, second)
    assert is_mirrored(laptop, key)
    restored, faults = moving_in.restore_all(new_laptop.store, key)
    assert ({one.name for one in restored}, faults) == ({first, second}, [])
    assert all(exported(new_laptop, name) == exported(laptop, name) for name in (first, second))


def test_an_absent_folder_is_not_made_again_and_catches_up_under_any_letter(laptop, play, key, monkeypatch):
    campaign = play()
    evening(laptop, campaign)
    copied_at = second_home.status(laptop.store).copied_at
    moved = key.rename(key.with_name("F"))
    evening(laptop, campaign)
    assert not key.exists()
    (key / second_home.FOLDER).mkdir(parents=True)  # Someone else's key, in the same socket.
    second_home.copy(laptop.store)
    status = second_home.status(laptop.store)
    assert (status.absent, status.copied_at, len(second_home.waiting(laptop.store, status))) == (True, copied_at, 1)
    assert files(key) == {}
    monkeypatch.setattr(places, "drives", lambda: [key, moved])
    second_home.copy(laptop.store)
    assert is_mirrored(laptop, moved)
    assert not second_home.waiting(laptop.store, second_home.status(laptop.store))


def test_a_copy_that_stops_halfway_leaves_the_earlier_ones_and_is_made_again(laptop, play, key, monkeypatch):
    def pulled_out(original, out):
        out.write(original.read(100))
        raise OSError

    evening(laptop, campaign := play())
    before = files(key)
    with monkeypatch.context() as patch:
        patch.setattr(mirroring.shutil, "copyfileobj", pulled_out)
        evening(laptop, campaign)
        assert (files(key), "cannot write" in second_home.status(laptop.store).fault[0]) == (before, True)
    second_home.copy(laptop.store)
    assert is_mirrored(laptop, key)


def test_a_folder_that_hangs_does_not_hold_up_the_end_of_a_game_session(laptop, play, monkeypatch):
    entered, answers, finished = Event(), Event(), Event()
    monkeypatch.setattr(second_home, "mirror", lambda *_: (entered.set(), answers.wait(20), finished.set()))
    assert laptop.do(play("session"), "end session").warnings == ()
    assert entered.wait(20)
    assert not finished.is_set()
    answers.set()


def test_old_copies_are_thinned_and_what_holds_more_is_never_touched(laptop, new_laptop, play, key, monkeypatch):
    monkeypatch.setattr(automatic, "LATEST", 2)
    evening(laptop, campaign := play())
    moving_in.restore_all(new_laptop.store, key)
    second_home.choose(new_laptop.store, key)
    assert second_home.status(new_laptop.store).copied_at
    evening(new_laptop, campaign, "note -- There.", "note -- And more.")
    theirs = files(backup.folder(new_laptop.store))
    for _ in range(4):
        evening(laptop, campaign, "note -- Here.")
    folder = key / second_home.FOLDER
    assert files(folder) == files(backup.folder(laptop.store)) | theirs

    ours = next(backup.folder(laptop.store).glob("*.jsonl"))
    (more,) = theirs.values()
    (folder / ours.name).write_bytes(more)
    second_home.copy(laptop.store, thorough=True)
    assert ((folder / ours.name).read_bytes(), ours.read_bytes() in files(folder).values()) == (more, True)

    for outcomes in (["copied"], []):
        assert [one.outcome for one in moving_in.restore_all(new_laptop.store, key).restored] == outcomes
    assert [one.name for one in new_laptop.campaigns()] == [campaign, f"{campaign} (2)"]


def test_a_half_synced_backup_is_named_and_the_one_before_it_restored(laptop, new_laptop, play, key):
    evening(laptop, campaign := play())
    earlier = exported(laptop, campaign)
    evening(laptop, campaign)
    latest = max((key / second_home.FOLDER).glob("*.jsonl"), key=lambda path: path.stat().st_size)
    latest.write_bytes(latest.read_bytes()[:-200])
    (fault,) = moving_in.restore_all(new_laptop.store, key / second_home.FOLDER).faults
    assert (latest.name in fault.fr, exported(new_laptop, campaign)) == (True, earlier)
    second_home.copy(laptop.store, thorough=True)
    assert is_mirrored(laptop, key)
    shutil.rmtree(key / second_home.FOLDER)
    with pytest.raises(Refusal, match="no backup"):
        moving_in.restore_all(new_laptop.store, key)


def test_a_folder_that_would_not_serve_is_refused_and_the_choice_stands(laptop, key):
    chosen = second_home.choice(laptop.store)
    for place, why in ((key / "gone", "no folder"), (Path(), "no folder"), (laptop.store.home, "own data folder")):
        with pytest.raises(Refusal, match=why):
            second_home.choose(laptop.store, place)
    assert second_home.choice(laptop.store) == chosen


@pytest.mark.parametrize(
    ("platform", "disks"),
    [
        ("win32", {"E:\\": "rw,removable", "C:\\": "rw,fixed", "D:\\": "cdrom"}),
        ("darwin", {"/Volumes/CLÉ": "rw,local", "/": "rw", "/Volumes/Recovery": "rw,dontbrowse", "/Volumes/App": "ro"}),
        ("linux", {"/run/media/ana/KEY": "rw,errors=remount-ro", "/": "rw", "/boot/efi": "rw"}),
    ],
)
def test_keys_are_told_from_the_systems_disks(monkeypatch, platform, disks):
    listed = [SimpleNamespace(mountpoint=path, opts=options) for path, options in disks.items()]
    monkeypatch.setattr(psutil, "disk_partitions", lambda: listed)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        found = places.drives()
    assert found == [Path(next(iter(disks)))]


def test_synced_folders_are_offered(tmp_path, monkeypatch):
    synced = [tmp_path / "Dropbox", tmp_path / "Library/CloudStorage/GoogleDrive-ana/Mon Drive"]
    for folder in (*synced, tmp_path / "Documents"):
        folder.mkdir(parents=True)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert [place for place in places.offered() if place.is_relative_to(tmp_path)] == synced
    assert places.pasted(f' "{synced[0]}" ') == synced[0]
