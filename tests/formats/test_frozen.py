"""What earlier releases wrote still opens whole. A failure here is mended in the code, never in the samples."""

import json
from pathlib import Path

import psycopg
import pytest

from journal import Journal
from journal.sharing import links
from journal.storage.mapper import TOPICS
from tests.formats.freeze import facts
from tests.journal.storage.tampering import exported, run

SETS = sorted(Path(__file__).parent.glob("v[0-9]*"))


@pytest.fixture(scope="module", params=SETS, ids=lambda folder: folder.name)
def frozen(request):
    return request.param


@pytest.fixture(scope="module")
def expected(frozen):
    return json.loads((frozen / "expected.json").read_bytes())


@pytest.fixture
def from_dump(frozen, database_url, tmp_path):
    with psycopg.connect(database_url) as connection:
        connection.execute((frozen / "database.sql").read_bytes())
    with Journal(tmp_path, database_url) as journal:
        yield journal


def events(backup):
    return [line for line in map(json.loads, backup.splitlines()) if "topic" in line]


def test_every_topic_has_a_frozen_sample_of_its_latest_version():
    backups = [file.read_bytes() for folder in SETS for file in folder.glob("*.jsonl")]
    frozen = {(event["topic"], event["body"]["version"]) for backup in backups for event in events(backup)}
    assert {(topic, kind.class_version) for topic, kind in TOPICS.items()} - frozen == set()


def test_a_frozen_backup_restores_whole(frozen, expected, database_url, tmp_path):
    with Journal(tmp_path, database_url) as journal:
        for name, its_facts in expected["campaigns"].items():
            file = frozen / f"{name}.jsonl"
            assert journal.restore(file).name == name
            assert facts(journal, name) == its_facts
            assert events(exported(journal, name)) == events(file.read_bytes())


def test_a_frozen_database_opens_whole(frozen, expected, from_dump):
    assert {listed.name: facts(from_dump, listed.id) for listed in from_dump.campaigns()} == expected["campaigns"]
    for name, token in expected["links"].items():
        assert links.grant(from_dump.store, token).campaign_id == from_dump.store.ids(name)[0]
        assert events(exported(from_dump, name)) == events((frozen / f"{name}.jsonl").read_bytes())
        from_dump.archive(name, archived=False)
        assert from_dump.do(name, "session").number == len(expected["campaigns"][name]["gm"]["log"]) + 1
    for name, player, token in expected.get("seats", []):
        (campaign_id,) = from_dump.store.ids(name)
        assert links.grant(from_dump.store, token) == links.Grant(campaign_id, player)
        assert links.may_enter(from_dump.store, campaign_id)
    with pytest.raises(Exception, match="append-only"):
        run(from_dump, "DELETE FROM stored_events")


def test_frozen_projections_are_this_releases_or_of_an_older_layout(from_dump):
    faults = [fault.en for verdict in from_dump.verify() for fault in verdict.faults]
    assert faults == [], "A projector or a sentence has changed: raise LAYOUT in projections/tables.py."
