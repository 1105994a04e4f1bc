import json
from uuid import uuid4

import pytest
from typer.testing import CliRunner

from hubris.cli import app
from journal import Journal, Refusal
from journal.commands import prep
from journal.commands.rehearsal import rehearse
from journal.queries import prep as prep_queries
from tests.environment import pointing_at
from tests.projections.views import everything, exported

START = ("pc Ada M3 P3 S4 hubris=4", "session")
AMBUSH = "# Tonight\nnpc Xanadu rank=sbire count=2\nfight Ambush\nnote -- They leap\n| from the mast."


def listed(journal, campaign):
    return [(item.title, item.played) for item in journal.prep(campaign)]


def test_prep_takes_no_number_and_is_in_no_output_but_backups(journal, play, tmp_path):
    campaign = play(*START)
    before = [everything(journal.read(campaign, audience)) for audience in ("player", "gm")]
    journal.prep(campaign, "Ambush", AMBUSH)
    assert everything(journal.read(campaign, "player")) == before[0]
    assert journal.read(campaign).log() == before[1]["log"]
    assert not any("Xanadu" in exported(journal, campaign, ending, "gm") for ending in (".md", ".csv"))
    journal.export(campaign, tmp_path / "backup.jsonl")
    copy = journal.restore(tmp_path / "backup.jsonl", name=uuid4().hex).name
    assert journal.prep(copy) == journal.prep(campaign)
    assert journal.prep(copy)[0].lines[-1] == "note -- They leap\nfrom the mast."
    assert journal.verify(campaign)[0].faults == []


def test_an_item_is_played_once_for_an_id_and_a_bare_undo_takes_it_all_back(journal, play):
    campaign, id = play(*START), uuid4()
    journal.record(campaign, "note -- Imported.")
    journal.prep(campaign, "Ambush", AMBUSH)
    assert [journal.play(campaign, "amb", id=id).recorded for _ in range(2)] == [3, 0]
    journal.play(campaign, "Ambush")
    assert listed(journal, campaign) == [("Ambush", 2)]
    journal.record(campaign, "undo\nundo import 3")
    assert [entry.number for entry in journal.read(campaign).story()] == [1, 2, 4, 5, 6]
    assert listed(journal, campaign) == [("Ambush", 1)]
    with pytest.raises(Refusal, match="No imported file"):
        journal.do(campaign, "undo import")


def test_lines_are_checked_when_written_and_again_when_played(journal, play):
    campaign = play(START[0])
    for lines, cause in (
        ("frobnicate", "not a verb"),
        ("heal Tom", "No character"),
        ("undo", "can’t be prepared"),
        ("", "1 to 200"),
    ):
        with pytest.raises(Refusal, match=cause):
            journal.prep(campaign, "Wrong", lines)
    journal.prep(campaign, "Tom arrives", "npc Tom M3 P3 S3")
    journal.prep(campaign, "Tom strikes", "scene Deck\nattack Tom Ada mental 33")
    with pytest.raises(Refusal, match="Line 2"):
        journal.play(campaign, "Tom strikes")
    assert journal.read(campaign).overview().actions == 1


def test_items_are_edited_ordered_and_discarded(journal, play):
    campaign = play(*START)
    first, *_ = [journal.prep(campaign, title, "note -- Soon.") for title in "ABC"][-1]
    prep.write(journal.store, campaign, "Z", "note -- Later.", first.id)
    prep.move(journal.store, campaign, "C", 0)
    prep.discard(journal.store, campaign, "B")
    journal.rebuild(campaign)
    assert listed(journal, campaign) == [("C", 0), ("Z", 0)]


def test_a_stale_button_neither_plays_again_nor_undoes_something_else(journal, play):
    campaign, store = play(*START), journal.store
    (id,), request = store.ids(campaign), uuid4()
    journal.prep(campaign, "Ambush", AMBUSH)
    prep.play(store, id, "Ambush", played=0)
    with pytest.raises(Refusal, match="just been played"):
        prep.play(store, id, "Ambush", played=0)
    journal.do(campaign, "note -- Later.")
    with pytest.raises(Refusal, match="recorded after"):
        prep.undo(store, id, 5, request)
    journal.do(campaign, "undo")
    assert [bool(prep.undo(store, id, 5, request)) for _ in range(2)] == [True, False]
    assert [entry.number for entry in journal.read(campaign).story()] == [1, 2]


def test_the_tray_says_whom_a_secret_would_show(journal, play):
    campaign = play(*START, "npc Vane M3 P3 S3 hidden", "test Vane mental 33", "note secret -- A", "note secret -- B")
    journal.do(campaign, "reveal 5")
    secrets = journal.read(campaign).ask(lambda scope: prep_queries.secrets(scope, 5))
    assert [(secret.entry.number, secret.exposes) for secret in secrets] == [(6, []), (4, ["Vane"])]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_samples_items_play(tmp_path, database_url, language):
    with Journal(tmp_path, database_url) as own:
        for campaign in (own.demo(system, language).name for system in ("robur", "reves")):
            assert [rehearse(own.store, campaign, item.lines, ()).faults for item in own.prep(campaign)] == [0, 0, 0]
            assert all(item.notes for item in own.prep(campaign))


def test_the_commands(journal, play):
    campaign = play(*START)
    runner = CliRunner(env=pointing_at(journal))
    assert runner.invoke(app, ["prep", campaign, "Clue", "-"], input="note -- A glove.").exit_code == 0
    assert json.loads(runner.invoke(app, ["play", campaign, "Clue", "--json"]).stdout)["recorded"] == 1
    shown = json.loads(runner.invoke(app, ["prep", campaign, "--json"]).stdout)
    assert shown == [{"title": "Clue", "lines": ["note -- A glove."], "played": 1}]
