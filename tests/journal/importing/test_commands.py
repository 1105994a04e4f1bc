import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from domain.refusal import Refusal
from hubris.cli import app
from tests.environment import pointing_at
from tests.journal.importing.files import INPUTS


@pytest.fixture
def hubris(journal):
    runner = CliRunner(env=pointing_at(journal))
    return lambda *words, stdin=None: runner.invoke(app, list(map(str, words)), stdin, catch_exceptions=False).stdout


def test_record_reads_standard_input_and_says_how_to_undo(hubris, campaign):
    assert "import 3" in hubris("record", campaign, "-", stdin=(INPUTS / "typed-fr.txt").read_bytes())


def test_import_previews_as_json_with_the_given_order_of_dates(hubris, journal, campaign, tmp_path):
    file = tmp_path / "journal.csv"
    file.write_text("Date,Note,Secret\n01/02/2026,Plot,yes")
    report = json.loads(hubris("import", campaign, file, "--dry-run", "--json", "--dates", "month-first"))
    assert [(entry["number"], entry["secret"]) for entry in report["preview"]] == [(3, False), (4, True)]
    assert journal.read(campaign).sessions() == []
    hubris("import", campaign, file, "--dates", "month-first")
    assert [session.date for session in journal.read(campaign).sessions()] == ["2026-01-02"]


def test_the_template_never_replaces_a_file(hubris, tmp_path):
    hubris("template", tmp_path / "journal.xlsx")
    with pytest.raises(Refusal, match="already exists"):
        hubris("template", tmp_path / "journal.xlsx")


def test_control_codes_never_reach_the_terminal_and_json_keeps_them(journal, campaign):
    def run(*words):
        where = pointing_at(journal)
        done = subprocess.run(
            [sys.executable, "-m", "hubris", *words], env=os.environ | where, capture_output=True, check=False
        )
        printed = (done.stdout + done.stderr).decode()
        assert not set(printed) & set("\x1b\x07\x9b\u202e\u2066")
        return printed

    note = "a\\\u202eb\u2066c"
    journal.do(campaign, f"note -- {note}")
    assert "\\u202eb" in run("log", str(campaign))
    assert json.dumps(note)[1:-1] in json.dumps(json.loads(run("log", str(campaign), "--json")))
    assert "\\u001b]0;x\\u0007\\u009b" in run("import", str(campaign), "\x1b]0;x\x07\x9b.csv")


def test_the_plan_of_notes_is_printed_and_changed(hubris, untouched):
    words = ("import", untouched, INPUTS / "notes" / "vault", "--dry-run", "--plan", "House Rules=intrigue")
    printed = hubris(*words, "--plan", "Session 1.md=title:a=b", "--plan", "Session 1.md=date:2026-03-14")
    assert "Journal/Session 1.md → game session 1, “a=b”, 2026-03-14, the GM’s, changed by you\n" in printed
    plan = json.loads(hubris(*words, "--json"))["plan"]
    assert [(line["becomes"], line["changed"]) for line in plan[1:4]] == [
        ("session", False),
        ("thread", True),
        ("person", False),
    ]
    with pytest.raises(Refusal, match="no change to the plan"):
        hubris(*words, "--plan", "Session 1.md=order:two")
