from functools import partial
from types import SimpleNamespace

import pytest

from domain.story import events, verbs
from journal.queries.fight_replay import replay
from journal.queries.fights import fights_between
from journal.review import fight_wording
from journal.views.replay import fight, story

CAST = ("pc Ada M3 P3 S4 hubris=4", "npc Ogre M3 P4 S3 rank=veteran", "session")
PUNCH = "attack Ada Ogre physique 44"
MORTAL = "attack Ogre Ada physique 66 bonus=3 -- A blade."


@pytest.fixture
def as_first_released(monkeypatch):
    """Scenes and game sessions are recorded as they were when they ended no fight."""
    old = {name: partial(getattr(events, name), ends_fight=False) for name in ("SceneStarted", "ScenarioStarted")}
    old["SessionStarted"] = lambda **fields: events.SessionStarted(**fields | {"ends_fight": False})
    old["SessionEnded"] = lambda **_: events.SessionEnded(ends_fight=False)
    monkeypatch.setattr(verbs, "events", SimpleNamespace(**vars(events) | old))


def test_a_fight_is_told_by_its_outcome_and_words(journal, play):
    campaign = play(*CAST, "attack Ada Ogre physique 66 bonus=3", "end fight lost -- Taken in a net.")
    reader = journal.read(campaign, "player")
    (told,) = reader.fights()
    assert (told.outcome, told.words) == ("lost", "Taken in a net.")
    assert fight_wording.result(told).en == "The party is beaten. Out: Ogre."
    assert reader.ask(fight.reel, 1, "en")["steps"][-1]["note"] == "Taken in a net."
    assert [one["note"] for one in reader.ask(story.corrected, 1, "en")["steps"] if "closes" in one] == [told.words]
    journal.do(campaign, "amend 5 end fight fled")
    assert [(one.outcome, one.words) for one in reader.fights()] == [("fled", "")]
    journal.do(campaign, "undo 6")
    journal.do(campaign, "undo 5")
    assert [(one.outcome, one.over) for one in reader.fights()] == [(None, False)]


def test_held_words_and_a_scenes_own_are_not_a_fights(journal, play):
    lines = ("npc Zorglub M3 P3 S3 hidden", PUNCH, "end fight won -- Zorglub smiles.", PUNCH, "scene Deck -- Dawn.")
    campaign = play(*CAST, *lines)
    assert [one.words for one in journal.read(campaign).fights()] == ["Zorglub smiles.", ""]
    told = journal.read(campaign, "player").fights()
    assert [(one.outcome, one.words, one.over) for one in told] == [("won", "", True), (None, "", True)]


@pytest.mark.usefixtures("as_first_released")
@pytest.mark.parametrize("boundary", ["scene Deck", "scenario Two", "end session", "session"])
def test_a_stored_fight_that_nobody_ended_is_read_as_ending_with_its_scene(journal, play, boundary):
    later = ("note -- Dawn.", "session", "test Ada mental 33", "end fight won")
    reader = journal.read(play(*CAST, PUNCH, boundary, *later), "player")
    assert [entry.number for entry in reader.log() if entry.fight] == [4]
    assert [step.action for step in reader.replay(1)] == [4]
    assert [(one.over, one.outcome) for one in reader.fights()] == [(True, None)]


@pytest.mark.usefixtures("as_first_released")
def test_a_stored_fight_that_the_gm_started_lasts_and_hides_no_scene_from_the_replay(journal, play):
    reader = journal.read(play(*CAST, "fight", PUNCH, "scene Deck", "note -- Dawn.", PUNCH))
    assert [step.action for step in reader.replay(1)] == [4, 5, 6, 7, 8]
    assert [one["action"] for one in reader.ask(story.corrected, 1, "en")["steps"] if "fight" in one] == [4, 5, 8]


def test_an_earlier_moment_knows_no_later_result_name_or_ambusher(journal, play):
    ambush = ("npc Wolf M3 P3 S3 hidden", "attack Wolf Ada physique 12", "end fight won")
    campaign = play(*CAST, "fight", PUNCH, "session", "sheet Ogre name=Baron", *ambush, "sheet Baron name=Duke")
    reader = journal.read(campaign, "player")
    (early,), (late,) = (reader.ask(fights_between, until=session) for session in (1, 2))
    assert fight_wording.outline(early).en == "1 round, with Ada, Ogre. The fight goes on."
    assert [(one.name_at_start, one.name) for one in late.fighters] == [("Ada", "Ada"), ("Ogre", "Baron"), ("", "Wolf")]
    assert [sheet.name for sheet in reader.ask(replay, 1, until=1)[-1].after] == ["Ada", "Ogre"]
    for session in (1, 2):
        (poster,) = (one["opens"] for one in reader.ask(story.corrected, session, "en")["steps"] if "opens" in one)
        assert [one["name"] for one in poster["fighters"]] == ["Ada", "Ogre"]


@pytest.mark.parametrize(("rescue", "tolls"), [("joker Ada defence", 0), ("heal Ada", 1)])
def test_the_last_frame_does_not_say_out_of_someone_who_stands(journal, play, rescue, tolls):
    last = journal.read(play(*CAST, MORTAL, rescue, "end fight")).ask(fight.reel, 1, "en")["steps"][-1]
    assert last["text"] == "No one is out."
    assert ["out" in line for line in last.get("lines", [])] == [False] * tolls


def test_a_game_session_does_not_close_on_a_fall_that_a_joker_cancelled(journal, play):
    last = journal.read(play(*CAST, MORTAL, "joker Ada defence")).ask(story.corrected, 1, "en")["steps"][-1]
    assert "A blade." not in [one["text"] for one in last["best"]]


def test_a_step_kept_as_played_says_so_in_place_of_odds(journal, play):
    campaign = play(*CAST, "fight", "attack Ada Ogre physique 33", "insert 4 keep wound Ogre mental grave")
    reader = journal.read(campaign)
    step = reader.replay(1)[-1]
    assert (step.action, step.kept, step.odds) == (5, True, None)
    assert reader.ask(fight.reel, 1, "en")["steps"][-2]["odds"]["heading"].startswith("Kept as played")


def test_a_fighter_goes_by_their_name_and_not_by_an_alias(journal, play):
    campaign = play(*CAST, "sheet Ogre alias=Baron", "fight", PUNCH)
    (fight,) = journal.read(campaign, "player").ask(fights_between, until=1)
    assert [(one.name_at_start, one.name) for one in fight.fighters] == [("Ada", "Ada"), ("Ogre", "Ogre")]


@pytest.mark.usefixtures("as_first_released")
@pytest.mark.parametrize("audience", ["gm", "player"])
def test_an_older_fight_keeps_the_attacks_of_later_scenes(journal, play, audience):
    miss = "attack Ada Ogre physique 12"
    campaign = play(*CAST, miss, "scene Deck", miss, "round", "session", "note -- Calm.", miss, "end fight won")
    reader = journal.read(campaign, audience)

    def told():
        (only,) = reader.fights()
        return only.outcome, only.over, [step.action for step in reader.replay(1)]

    assert told() == ("won", True, [4, 6, 7, 10, 11])
    journal.do(campaign, "undo 10")
    assert told() == (None, True, [4, 6, 7])
    assert [verdict.faults for verdict in journal.verify(campaign) if verdict.faults] == []
