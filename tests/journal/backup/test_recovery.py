"""A database that is older than the backups beside it."""

import shutil

import pytest

from journal import Journal, Refusal, backup
from journal.backup import automatic
from tests.journal.storage.tampering import exported
from tests.photos import plain


@pytest.fixture
def laptop(elsewhere, journal, tmp_path, monkeypatch):
    """Another computer, whose folder of backups is synced with this one."""
    monkeypatch.setattr(journal.store, "home", tmp_path)
    monkeypatch.setattr(elsewhere.store, "home", tmp_path)
    return journal


@pytest.fixture
def start(elsewhere, tmp_path):
    """Starts Hubris on this computer, and gives what it says."""

    def notices():
        with Journal(tmp_path, elsewhere.store.database.url) as started:
            return [notice.en for notice in started.recovery.notices()]

    return notices


@pytest.fixture
def campaign(laptop, play, start):
    """Both computers have it."""
    name = play("lore Paris kind=place", "session")
    laptop.do(name, "session")
    assert "is restored" in start()[0]
    return name


def evening(journal, campaign, *notes):
    for note in notes:
        journal.do(campaign, f"note -- {note}")
    journal.do(campaign, "session")


def test_what_the_backups_continue_is_brought_back_once(laptop, elsewhere, campaign, start, caplog):
    laptop.picture(campaign, "Paris", plain())
    evening(laptop, campaign, "One.")
    evening(laptop, campaign, "Two.")
    (notice,) = start()
    assert "brought up to date" in notice
    assert notice in caplog.text
    assert exported(elsewhere, campaign) == exported(laptop, campaign)
    assert start() == []


@pytest.mark.parametrize("here", [["Here."], ["Here.", "Too."], ["Here.", "Much.", "More."]])
def test_a_diverged_backup_is_kept_and_asked_about_until_both_are_in(
    laptop, elsewhere, campaign, start, here, tmp_path, monkeypatch
):
    evening(laptop, campaign, "There.", "Again.")
    theirs = max(backup.folder(laptop.store).iterdir(), key=lambda path: path.stat().st_size)
    theirs = theirs.rename(theirs.with_name(f"other-{theirs.name}"))
    monkeypatch.setattr(automatic, "LATEST", 1)
    evening(elsewhere, campaign, *here)
    for _ in range(len(here) - 1):
        evening(elsewhere, campaign)
    ours = exported(elsewhere, campaign)
    assert ["played in two places" in notice for notice in start() + start()] == [True, True]
    with Journal(tmp_path, elsewhere.store.database.url) as started:
        (conflict,) = started.recovery.conflicts.values()
        started.recovery.keep_both(conflict)
        started.recovery.keep_both(conflict)
        assert started.recovery.conflicts == {}
    assert [one.name for one in elsewhere.campaigns() if campaign in one.name] == [campaign, f"{campaign} (2)"]
    assert "There." in [entry.note for entry in elsewhere.read(f"{campaign} (2)").log()]
    assert (exported(elsewhere, campaign), start()) == (ours, [])
    with pytest.raises(Refusal, match="holds actions"):
        elsewhere.export(campaign, theirs)


def test_a_half_copied_backup_is_reported_and_the_one_before_it_serves(laptop, elsewhere, campaign, start):
    evening(laptop, campaign, "One.")
    sound = exported(laptop, campaign)
    evening(laptop, campaign, "Two.")
    latest = max(backup.folder(laptop.store).iterdir(), key=lambda path: path.stat().st_size)
    shutil.copy(__file__, latest.with_name("no backup.jsonl"))
    latest.write_bytes(latest.read_bytes()[:-200])
    damaged, restored = start()
    assert ("cut short" in damaged, "brought up to date" in restored) == (True, True)
    assert exported(elsewhere, campaign) == sound


def test_a_missing_campaign_whose_name_is_taken_is_asked_about(laptop, elsewhere, play, start):
    name = play("session")
    laptop.do(name, "end session")
    elsewhere.new(name)
    (notice,) = start()
    assert "another one is called" in notice
    elsewhere.restore(next(backup.folder(laptop.store).iterdir()), name=f"{name} bis")
    assert start() == []
