"""`reveal fight=N`, and annotations through a spreadsheet."""

import pytest

from domain.refusal import Refusal
from journal.queries.fight_replay import imagine
from journal.queries.fights import exposure_of
from journal.review import what_if
from journal.review.beats import beats
from journal.review.fight import summarise

LINES = (
    "pc Ada M3 P3 S4 hubris=4",
    "npc Ogre M3 P4 S3 rank=veteran talent=Zanzibar",
    "npc Clerk M3 P3 S3",
    "session",
    "attack Ada Ogre social 45",
    "test Ogre mental 666 secret -- Zanzibar",
    "learn Ogre Zanzibar2 -- Zanzibar",
    "attack Ogre Ada physique 111",
    "end fight",
    "attack Ada Ogre mental 11",
    "end fight",
)


def guards(reader, fight):
    return [sheet.name for sheet in reader.replay(fight)[0].characters if sheet.guard]


def test_players_get_the_numbers_of_that_fight_and_nothing_else(journal, play):
    campaign = play(*LINES)
    gm, players = journal.read(campaign), journal.read(campaign, "player")
    assert (gm.ask(exposure_of, 1).revealed, gm.ask(exposure_of, 1).survivors) == (False, ("Ogre",))
    elsewhere = players.show(), players.replay(2), players.ask(beats, 1)
    journal.do(campaign, "reveal fight=1")
    steps, real = players.replay(1), gm.replay(1)[0]
    assert gm.ask(exposure_of, 1).revealed
    assert (steps[0].sentence, steps[0].odds, steps[0].after[1].figures) == (
        real.sentence,
        real.odds,
        real.after[1].figures,
    )
    assert [step.action for step in steps] == [step.player_number for step in gm.replay(1) if not step.secret]
    assert not summarise(players.game, steps).partial
    tried = players.ask(what_if.attempt, 1, steps[0], players.ask(what_if.changes, 1, steps[0])[0], ((5, 4),)).story
    assert (len(tried.steps), tried.stopped) == (len(steps), None)
    assert "Zanzibar" not in repr([steps, tried])
    assert (players.show(), players.replay(2), players.ask(beats, 1)) == elsewhere
    for line in ("talent Ogre Zan", "attack Ada Clerk social 44"):
        with pytest.raises(Refusal, match="secret"):
            players.ask(imagine, 1, 5, line, insert=False)


def test_a_correction_that_lengthens_the_fight_makes_it_secret_again(journal, play):
    campaign = play(*LINES, "reveal fight=1", "undo 9 keep")
    players = journal.read(campaign, "player")
    assert guards(players, 1) == ["Ada"]
    journal.do(campaign, "undo 13 keep")
    assert guards(players, 1) == ["Ada", "Ogre"]


def test_annotations_come_through_a_spreadsheet_under_other_numbers(journal, play, tmp_path):
    after = (
        "star 5",
        "star 6",
        "reveal fight=1",
        "note -- Gone",
        "star 15 -- Kept",
        "undo 15",
        "amend 5 attack Ada Ogre social 54",
    )
    journal.export(play(*LINES, *after), tmp_path / "story.csv")
    copy = play("npc Imp M3 P3 S3", "session", "fight", "wound Imp mental light", "end fight", "end session")
    journal.import_file(copy, tmp_path / "story.csv")
    gm = journal.read(copy)
    assert [(entry.verb, entry.secret) for entry in gm.story() if entry.starred] == [("attack", False), ("test", True)]
    assert [gm.ask(exposure_of, n).revealed for n in (1, 2, 3)] == [False, True, False]
    assert (gm.story()[-1].verb, gm.story()[-1].note) == ("note", "Kept")


def test_the_line_that_reveals_a_fight_names_who_is_still_there(journal, play):
    cast = ("pc Ada M3 P3 S4 hubris=4", "npc Tom M4 P4 S4", "npc Eve M4 P4 S4", "session")
    campaign = play(*cast, "attack Ada Tom mental 11", "end fight")
    (warning,) = journal.do(campaign, "reveal fight=1").warnings
    assert warning.en.endswith("still in the story: Tom.")
