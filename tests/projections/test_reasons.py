"""The words of a `why` are read with the action that they are about."""

import pytest

STORY = ("pc Ida M3 P3 S4 hubris=4", "session", "hubris Ida applause", "why 3 -- Zanzibar cheers")


def notes(entries):
    return [(entry.number, entry.note) for entry in entries if entry.note]


@pytest.mark.parametrize("audience", ["gm", "player"])
def test_they_are_its_note_and_are_searched_with_it(journal, play, audience):
    reader = journal.read(play(*STORY), audience)
    for found in (reader.log(), reader.story(), reader.log(search="zanz"), reader.log(search="ida cheers")):
        assert notes(found) == [(3, "Zanzibar cheers")]
    assert reader.log(search="zanzibar session") == []
    assert reader.drift()[-1].note == "Zanzibar cheers"


@pytest.mark.parametrize("correction", ["undo 3", "undo 3 secret", "undo 4", "amend 3 note secret -- Hush"])
def test_they_go_with_it(journal, play, correction):
    reader = journal.read(play(*STORY, correction), "player")
    assert notes(reader.log()) == reader.log(search="zanzibar") == []


def test_words_about_a_secret_or_a_sheet_stay_the_gms(journal, play):
    lines = ("npc Spy M3 P3 S3", "why 1 -- Zanzibar", "note secret -- A", "why 3 -- Zanzibar", "amend 3 open note -- B")
    campaign = play(*lines)
    assert notes(journal.read(campaign).log(search="zanzibar")) == [(1, "Zanzibar"), (5, "B — Zanzibar")]
    players = journal.read(campaign, "player")
    assert [note for _, note in notes(players.log())] == ["B"]
    assert players.log(search="zanzibar") == []
