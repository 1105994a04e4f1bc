"""Release 1.1 wrote the files of release-1.1/, and gave their `.results`. They are never edited."""

import json
from pathlib import Path
from uuid import uuid4

import psycopg
import pytest

from journal import Journal
from journal.queries import applause, pictures
from tests.formats.results import results
from tests.formats.test_first_release import faults

RELEASE = Path(__file__).with_name("release-1.1")
AISHA = "1.1"


def lasting(lines):
    """Players now keep only the number of a struck-out action."""
    rows = map(json.loads, lines)
    return [row[:6] if row[:2] == ["player", "entry"] and row[4] else row for row in rows]


def given(name):
    return lasting((RELEASE / f"{name}.results").read_text(encoding="utf-8").splitlines())


@pytest.fixture
def corrected(journal):
    return journal.restore(RELEASE / "corrected.jsonl", name=f"corrected {uuid4().hex}").name


def test_a_backups_corrections_can_be_taken_back(journal, corrected):
    assert lasting(results(journal, corrected)) == given("corrected")
    for correction in (55, 48, 30, 28, 27, 24, 22, 21, 19, 11, 8):
        journal.do(corrected, f"undo {correction}")
    assert lasting(results(journal, corrected)) == given("taken-back")
    assert faults(journal, corrected) == []


def test_its_prepared_items_play_as_they_did(journal, corrected):
    for title in ("Ambush", "Blow"):
        journal.play(corrected, title)
    assert lasting(results(journal, corrected)) == given("played")


def test_a_database_keeps_its_prep_its_picture_and_a_waiting_applause(database_url, tmp_path):
    with psycopg.connect(database_url) as connection:
        connection.execute((RELEASE.with_name("v2") / "database.sql").read_bytes())
        campaign, picture, image = connection.execute("SELECT * FROM public.pictures").fetchone()[:3]
        connection.execute(
            "INSERT INTO public.applause (campaign_id, character, player, id) VALUES (%s, %s, 'Max', %s)",
            [campaign, AISHA, uuid4()],
        )
    with Journal(tmp_path, database_url) as journal:
        assert [(item.title, item.played) for item in journal.prep(campaign)] == [("Storm", 0), ("Ambush", 1)]
        assert journal.read(campaign, "player").ask(pictures.shown, picture) == image
        (asked,) = journal.read(campaign).ask(applause.waiting)
        assert (asked.name, asked.players) == ("Aïsha d’Ys", ("Max",))
