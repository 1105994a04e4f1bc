import json
from uuid import uuid4

import pytest
from typer.testing import CliRunner

from hubris.cli import app
from journal import Refusal
from journal.commands.record import recording_new
from journal.system.clock_and_dice import request_for
from tests.environment import pointing_at
from tests.journal.storage.tampering import exported, run, tamper

DELETE = "DELETE FROM stored_events"


@pytest.fixture
def campaign(elsewhere):
    """31 events, and one checkpoint."""
    with recording_new(elsewhere.store, uuid4().hex, "robur") as into:
        for line in ("pc Ada M3 P3 S4 hubris=4", "session", "hubris Ada +1", *["note -- Calm."] * 12):
            into.take(request_for(line))
    return into.work.campaign.name


def faults(journal, campaign):
    return [fault.en for fault in journal.verify(campaign)[0].faults]


def test_a_whole_campaign_has_no_fault_after_corrections(elsewhere, campaign):
    for line in ("amend 3 hubris Ada -2", "undo 4", "undo 16", *["note -- Wind."] * 9):
        elsewhere.do(campaign, line)
    elsewhere.archive(campaign)
    (verdict,) = elsewhere.verify(campaign)
    assert (verdict.name, verdict.faults, verdict.mend) == (campaign, [], None)
    assert verdict.events == exported(elsewhere, campaign).count(b"\n") - 2


@pytest.mark.parametrize(
    ("change", "versions", "named"),
    [
        ("UPDATE stored_events SET state = replace(state, 'Calm', 'Gale')", "8, 12", ["Event 8 (", "Event 12 ("]),
        ("UPDATE stored_events SET topic = 'story.session-ended'", "9, 10", ["Event 9 (", "Event 10 ("]),
        ("UPDATE stored_events SET hash = 'x'", "9", ["Event 9 (story.note-written) was changed"]),
        (DELETE, "1", ["Event 1 is missing"]),
        (DELETE, "4, 5, 6, 20", ["Events 4 to 6 are missing", "Event 20 is missing"]),
        (DELETE, "30, 31", ["Events 30 to 31 are missing"]),
    ],
)
def test_each_changed_or_missing_event_is_named(elsewhere, campaign, change, versions, named):
    tamper(elsewhere, campaign, change, f"originator_version IN ({versions})")
    found = faults(elsewhere, campaign)
    assert len(found) == len(named)
    assert all(map(str.startswith, found, named))


def test_a_campaign_with_no_event_left_is_not_overlooked(elsewhere, campaign):
    (id,) = elsewhere.store.ids(campaign)
    tamper(elsewhere, campaign, DELETE, "true")
    assert id in elsewhere.store.ids(None)
    assert faults(elsewhere, campaign) == ["Events 1 to 31 are missing."]


def test_a_damaged_campaign_gives_no_backup(elsewhere, campaign):
    tamper(elsewhere, campaign, DELETE, "originator_version = 9")
    with pytest.raises(Refusal, match="Event 9 is missing"):
        exported(elsewhere, campaign)


@pytest.mark.parametrize(
    ("table", "change"),
    [
        ("gauge_steps", "UPDATE gauge_steps SET after = 8 WHERE campaign_id = :id"),
        ("entries", "DELETE FROM entries WHERE number = 2 AND campaign_id = :id"),
        ("campaigns", "UPDATE campaigns SET player_actions = 1 WHERE campaign_id = :id"),
        (
            "checkpoints",
            "UPDATE checkpoints SET state_before = replace(state_before, 'Ada', 'Eve') WHERE campaign_id = :id",
        ),
    ],
)
def test_a_wrong_projection_is_named_and_left_for_rebuild(elsewhere, campaign, table, change):
    run(elsewhere, change, id=elsewhere.store.ids(campaign)[0])
    for _ in range(2):
        assert faults(elsewhere, campaign) == [f"The table {table} differs from a replay of the events."]
    elsewhere.rebuild(campaign)
    assert faults(elsewhere, campaign) == []


def test_the_commands(elsewhere, campaign, tmp_path):
    def hubris(*arguments):
        settings = pointing_at(elsewhere)
        return CliRunner().invoke(app, arguments, env=settings)

    file = tmp_path / "backup.jsonl"
    file.write_bytes(exported(elsewhere, campaign))
    tamper(elsewhere, campaign, DELETE, "originator_version = 9")
    failed = hubris("verify", campaign, "--json")
    assert failed.exit_code == 1
    assert [(v["name"], v["events"], v["ok"], len(v["faults"])) for v in json.loads(failed.stdout)] == [
        (campaign, 30, False, 1)
    ]
    assert "--name" in hubris("verify", campaign).stderr
    restored = hubris("restore", str(file), "--name", "Mended", "--json")
    assert json.loads(restored.stdout) == {"name": "Mended", "outcome": "copied", "added": 31}
    passed = hubris("verify", "Mended")
    assert (passed.exit_code, "32" in passed.stdout) == (0, True)
