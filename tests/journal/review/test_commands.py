import json

import pytest
from typer.testing import CliRunner

from hubris.cli.app import app
from tests.environment import pointing_at


@pytest.fixture
def hubris(journal):
    runner = CliRunner(env=pointing_at(journal))
    return lambda *words: runner.invoke(app, words, catch_exceptions=False).stdout


def test_recap_and_export_give_each_audience_its_own(hubris, play, tmp_path):
    campaign = play("pc Ada M3 P3 S4 hubris=4", "session", "note secret -- A traitor.", "hubris Ada +1", "session")
    assert "traitor" not in hubris("recap", campaign, "--session", "1")
    own = hubris("recap", campaign, "--session", "1", "--as", "gm")
    assert "A traitor." in own
    assert "secrets included" in own

    told = json.loads(hubris("recap", campaign, "--session", "1", "--as", "player", "--json"))
    assert (told["session"], told["open"]) == (1, False)
    assert [entry["number"] for scene in told["scenes"] for entry in scene["entries"]] == [3]
    assert told["moves"] == [{"character": "Ada", "gauge": "Hubris", "before": 4, "after": 5}]

    hubris("export", campaign, str(tmp_path / "story.md"), "--as", "player")
    story = (tmp_path / "story.md").read_text(encoding="utf-8")
    assert "4 → 5)" in story
    assert "traitor" not in story


def test_about_keeps_words_as_typed_in_json_and_the_gms_text_from_players(hubris, play):
    campaign = play(
        "pc Ada M3 P3 S4 hubris=4",
        "note -- Bouvier waves at [[Ada|her]].",
        "lore Bouvier kind=person -- A friend of [[Ada]].",
        "describe Bouvier secret -- A traitor.",
        "lore Lair kind=place hidden",
        "retire Ada fate=dead",
    )
    assert json.loads(hubris("about", campaign, "bouv", "--json"))["secret"] == "A traitor."
    _, bouvier = json.loads(hubris("about", campaign, "--as", "player", "--json"))
    assert bouvier == {
        "name": "Bouvier",
        "kind": "person",
        "description": "A friend of [[Ada]].",
        "mentions": [2, 3],
        "tags": [],
        "clock": None,
    }
    assert "Lair" in hubris("about", campaign)
    for words in (("about", campaign, "Bouvier"), ("log", campaign), ("recap", campaign)):
        assert "Bouvier waves at her." in hubris(*words)
        assert "[[" not in hubris(*words)
    (ada,) = json.loads(hubris("show", campaign, "--all", "--json"))["characters"]
    assert ada["tags"] == ["retired", "dead"]
