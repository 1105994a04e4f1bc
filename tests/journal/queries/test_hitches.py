import pytest

from journal import Refusal
from journal.queries import hitches

START = ("pc Ada M3 P3 S4 hubris=4", "pc Bo M3 P3 S4 hubris=4", "session")


def briefs(journal, campaign):
    items = journal.prep(campaign)
    found = journal.read(campaign).ask(hitches.of, items)
    return {item.title: found[item.id].brief.en for item in items if item.id in found}


def test_an_item_that_will_not_play_is_known_beforehand(journal, play):
    campaign = play(*START)
    journal.prep(campaign, "Pride", "hubris Ada applause")
    journal.prep(campaign, "Gate", "npc Vane M3 P3 S3 hidden")
    journal.prep(campaign, "Duel", "reveal Vane\nattack Bo Vane physique")
    journal.prep(campaign, "Deck", "scene Deck\noffer Ada accept=applause -- Stay.")
    journal.do(campaign, "sheet Ada name=Zoé")
    assert briefs(journal, campaign) == {"Duel": "after “Gate”"}
    journal.play(campaign, "Gate")
    journal.do(campaign, "retire Zoé")
    assert briefs(journal, campaign) == {"Pride": "won’t play", "Deck": "plays only in part"}
    with pytest.raises(Refusal):
        journal.play(campaign, "Pride")
    journal.do(campaign, "undo")
    assert briefs(journal, campaign) == {}


def test_a_benched_pc_is_named_unless_the_item_sees_to_it(journal, play):
    campaign = play(*START)
    journal.prep(campaign, "Pride", "hubris Ada applause")
    journal.prep(campaign, "Both", "hubris Ada applause\nhubris Bo applause")
    journal.prep(campaign, "Return", "enter Ada\nhubris Ada applause")
    journal.prep(campaign, "Exit", "bench Bo")
    journal.do(campaign, "bench Ada")
    assert briefs(journal, campaign) == {"Pride": "Ada is benched", "Both": "Ada is benched"}
    journal.do(campaign, "bench Bo")
    assert briefs(journal, campaign)["Both"] == "Ada, Bo are benched"
