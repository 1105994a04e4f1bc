"""How fights and campaigns end."""

import pytest

from domain.refusal import Refusal
from journal.queries.ending import ending

CAST = ("pc Ada M3 P3 S4 hubris=4", "pc Bo M4 P3 S3 hubris=3", "npc Thug M2 P2 S2", "session")
PUNCH = "attack Ada Thug physique 66"


def fights(journal, campaign):
    return [entry.fight for entry in journal.read(campaign, "player").log()][len(CAST) :]


@pytest.mark.parametrize("boundary", ["scene Docks", "scenario Sea", "session", "end session"])
def test_a_fight_that_a_punch_opened_ends_at_a_boundary_and_one_that_the_gm_started_lasts(journal, play, boundary):
    assert fights(journal, play(*CAST, PUNCH, boundary, "note -- Later.")) == [1, None, None]
    assert fights(journal, play(*CAST, "fight", PUNCH, boundary, "note -- Later.")) == [1, 1, 1, 1]


def test_a_secret_game_session_ends_no_fight(journal, play):
    assert fights(journal, play(*CAST, PUNCH, "session secret", "note -- Still at it.")) == [1, 1]


def test_a_punch_that_is_inserted_ends_with_its_scene_too(journal, play):
    campaign = play(*CAST, "note -- Words.", "scene Docks", "note -- Later.", f"insert 5 {PUNCH}")
    assert fights(journal, campaign) == [None, None, None, 1]


def test_a_fight_says_how_it_ended_in_either_language(journal, play):
    campaign = play(*CAST, "fight", "end fight lost -- In irons.", "combat", "fin du combat fuite")
    told = [entry.text.en for entry in journal.read(campaign, "player").log() if entry.verb == "end fight"]
    assert told == ["The party is beaten. — In irons.", "The party flees."]


def test_the_ending_holds_the_latest_epilogues_the_last_secrets_and_the_last_words(journal, play):
    campaign = play(
        *CAST,
        "note secret -- Early.",
        "reveal 5",
        "note secret -- Bo sold them out.",
        "npc Vane M2 P2 S2 hidden",
        "retire Bo fate=dead",
        "epilogue Bo -- A typo.",
        "epilogue Vane -- Never found.",
        "epilogue Ada -- She *flew*.",
        "reveal 7",
        "epilogue Bo -- Mourned.",
        "end campaign -- The sky is empty.",
    )
    gm, players = (journal.read(campaign, audience).ask(ending) for audience in ("gm", "player"))
    assert [(one.sheet.name, one.text) for one in players.epilogues] == [("Ada", "She *flew*."), ("Bo", "Mourned.")]
    assert [one.sheet.name for one in gm.epilogues] == ["Ada", "Bo", "Vane"]
    assert ([entry.note for entry in players.revealed], players.words) == (["Bo sold them out."], "The sky is empty.")
    assert "typo" not in str(journal.read(campaign, "player").log())
    with pytest.raises(Refusal, match="already ended"):
        journal.do(campaign, "end campaign")

    journal.do(campaign, "session secret")
    assert journal.read(campaign, "player").ask(ending) == players
    journal.do(campaign, "session")
    assert journal.read(campaign, "player").ask(ending) is None


def test_a_subject_revealed_at_the_end_is_told_with_its_description(journal, play):
    campaign = play(*CAST, "lore Vane kind=person hidden -- The spy.", "reveal Vane", "end campaign")
    assert [entry.note for entry in journal.read(campaign, "player").ask(ending).revealed] == ["The spy."]


def test_a_players_replay_holds_no_title_as_it_was_typed(journal, play):
    campaign = play(*CAST, "fight Docks", "reveal Thug sheet", PUNCH)
    opening, *_, blow = journal.read(campaign, "player").replay(1)
    assert (opening.line, blow.line.en.split()[0]) == (None, "attack")
