import pytest

from domain import limits
from journal import Refusal

START = ("pc Ada M3 P3 S4 hubris=4", "npc Tom M5 P5 S5", "session")


def notes(journal, campaign, audience="gm"):
    return "".join(entry.note for entry in journal.read(campaign, audience).story())


def test_an_insert_goes_right_after_its_action_ahead_of_earlier_ones(journal, play):
    inserts = ("insert 1 note -- e", "insert 3 note -- g", "insert 1 note -- b", "insert 3 note -- f")
    campaign = play("note -- a", "note -- h", *inserts, "insérer 5 note -- d", "amend 5 note -- c")
    assert notes(journal, campaign) == notes(journal, campaign, "player") == "acdefgh"
    journal.do(campaign, "undo 3")
    assert notes(journal, campaign) == "acdfgh"
    assert journal.verify(campaign)[0].faults == []


def test_an_insert_belongs_to_the_game_session_of_its_place(journal, play):
    campaign = play(*START, "session", "hubris Ada +1", "insert 3 hubris Ada +2")
    reader = journal.read(campaign)
    assert [(s.action, s.session, s.before, s.after) for s in reader.drift()] == [(6, 1, 4, 6), (5, 2, 6, 7)]
    assert reader.log()[-1].text.en.startswith("Added afterwards.")
    assert [reader.show(at)[0].values["hubris"] for at in (5, 6)] == [5, 7]


def test_an_inserted_character_takes_nothing_from_the_others(journal, play):
    campaign = play(*START, "wound Tom mental light", "insert 1 npc Eve M2 P2 S2", "wound Eve social light")
    sheets = {sheet.name: sheet.values for sheet in journal.read(campaign).show()}
    assert (sheets["Tom"]["mental"], sheets["Eve"]["mental"], sheets["Eve"]["social"]) == (4, 2, 1)


def test_a_secret_insert_is_unseen(journal, play):
    campaign = play(*START)
    players = journal.read(campaign, "player")
    before = players.overview(), players.log()
    journal.record(campaign, "insert 2 npc Spy M3 P3 S3 hidden\ninsert 4 note secret -- A spy.\nundo")
    assert (players.overview(), players.log()) == before


def test_an_action_kept_as_played_is_marked_and_does_not_contradict_itself(journal, play):
    campaign = play(*START, "attack Ada Tom mental 66", "amend 2 keep npc Tom M5 P5 S6")
    attack = journal.read(campaign).log()[3]
    assert attack.kept
    assert "16 → 15" in attack.text.en
    assert "Défense 15" not in attack.text.en
    assert not journal.read(campaign, "player").log()[3].kept
    journal.do(campaign, "amend 5 npc Thomas M5 P5 S6")
    assert journal.read(campaign).log()[3].kept
    journal.record(campaign, "undo 6\nundo 5")
    assert not journal.read(campaign).log()[3].kept


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("insert 4 note -- No.", "already struck out"),
        ("insert 5 note -- No.", "is an undo"),
        ("insert 3", "Say after which action"),
        ("insert 3 undo", "can’t be inserted"),
        ("insert 2 test Ada mental 33", "No game session is open"),
    ],
)
def test_refusals(journal, play, line, cause):
    with pytest.raises(Refusal, match=cause):
        journal.do(play(*START, "note -- Oops.", "undo"), line)


def test_a_run_of_inserts_has_no_limit_but_their_nesting_has(journal, play, monkeypatch):
    monkeypatch.setattr(limits, "NESTED_INSERTS", 2)
    campaign = play("note -- a", *(f"insert {n} note -- b" for n in range(1, 6)), "insert 2 note -- c")
    with pytest.raises(Refusal, match="nest 2 deep"):
        journal.record(campaign, "note -- d\ninsert 7 note -- e")
