from uuid import uuid4

import pytest

from journal import Refusal
from journal.commands import offers
from journal.queries.offers import open_offers
from journal.queries.screen import screen_of
from journal.review import recap
from journal.review.arc import arcs
from journal.views.replay import story as replay

PARTY = ("pc Ida M3 P3 S4 hubris=6 anyway player=Léa", "pc Bo M3 P3 S4 hubris=1 player=Max", "session")
HELM = "offer Ida accept=+2 refuse=humility -- The helm."


def hubris(reader):
    return reader.show()[0].values["hubris"]


def test_nothing_moves_until_the_answer_and_the_end_is_seen_beforehand(journal, play):
    campaign = play(*PARTY, HELM)
    reader = journal.read(campaign)
    (offer,) = reader.ask(open_offers)
    assert (offer.name, offer.words, hubris(reader)) == ("Ida", "The helm.", 6)
    assert (offer.accept.caution.en, offer.refuse.caution.en, offer.refuse.after) == ("→ Hubris 8, Némésis", "", 5)
    journal.do(campaign, "réponse Ida non")
    assert (reader.ask(open_offers), hubris(reader), reader.drift()[-1].cause) == ([], 5, "humility")
    with pytest.raises(Refusal, match="no offer"):
        journal.do(campaign, "answer Ida yes")
    journal.do(campaign, "amend 5 answer Ida yes")
    assert (hubris(reader), reader.drift()[-1].cause_label.en) == (8, "Answer to an offer")


def test_a_second_offer_replaces_the_first_until_it_is_undone(journal, play):
    campaign = play(*PARTY, HELM)
    reader = journal.read(campaign)
    assert "takes its place" in journal.do(campaign, "offre Ida accepte=ovation -- A medal.").warnings[0].en
    assert [offer.words for offer in reader.ask(open_offers)] == ["A medal."]
    journal.do(campaign, "undo")
    journal.do(campaign, "insert 3 offer Ida accept=-1 -- Earlier.")
    assert [(offer.words, offer.accept.after) for offer in reader.ask(open_offers)] == [("The helm.", 8)]


def test_held_words_stay_held(journal, play):
    campaign = play(*PARTY, "npc Vane M3 P3 S3 hidden", "offer Ida accept=+1 -- Vane’s gold.")
    assert [offer.words for offer in journal.read(campaign, "player").ask(open_offers)] == [""]
    journal.do(campaign, "reveal 5")
    assert [offer.words for offer in journal.read(campaign, "player").ask(open_offers)] == ["Vane’s gold."]


def test_a_game_without_a_gauge_uses_the_first_that_was_added(journal, play):
    levels = "force=bon resistance=excellent agilite=bon perception=bon education=moyen apparence=moyen pouvoir=faible"
    campaign = play(f"pc Ida {levels}", system="reves")
    with pytest.raises(Refusal, match="has none"):
        journal.do(campaign, "offer Ida accept=+2 -- The helm.")
    for line in ("gauge Alice", "gauge Hyde", "offer Ida accept=+2 -- The helm.", "answer Ida yes"):
        journal.do(campaign, line)
    assert [(shift.gauge, shift.after) for shift in journal.read(campaign).drift()] == [("alice", 2)]


def test_a_click_answers_only_the_offer_that_it_saw_and_only_its_player_may(journal, play):
    (campaign,) = journal.store.ids(play(*PARTY, "note secret -- Numbers now differ.", HELM, HELM))

    def click(number, player, id=None):
        return offers.answer(journal.store, campaign, number, id or uuid4(), accepts=True, player=player)

    for number, player, why in ((4, "Léa", "no longer"), (5, "", "no longer"), (5, "Max", "don’t play")):
        with pytest.raises(Refusal, match=why):
            click(number, player)
    id = uuid4()
    assert click(5, "Léa", id) == click(5, "Léa", id)
    assert hubris(journal.read(campaign)) == 8


@pytest.mark.parametrize("audience", ["gm", "player"])
def test_the_arc_and_the_recap_tell_offers_and_answers(journal, play, audience):
    refused = ("offer Ida accept=+1 -- A medal.", "answer Ida no")
    reader = journal.read(play(*PARTY, *refused, "hubris Ida -1", HELM, "answer Ida yes"), audience)
    steps = reader.ask(arcs)[0].courses[0].steps[1:]
    assert [(step.kind, step.value, step.note) for step in steps] == [
        ("offer", 6, "A medal."),
        ("answer", 6, ""),
        ("shift", 5, ""),
        ("offer", 5, "The helm."),
        ("shift", 7, ""),
    ]
    assert (steps[1].text.en, steps[-1].text.en.partition(" · ")[0]) == ("Refuses the offer", "Accepts the offer")
    assert all(words in reader.recap(1) for words in ("A medal.", "refuses the offer", "accepts the offer"))


def test_the_replay_stops_at_a_refusal_and_the_highlights_keep_an_answers_offer(journal, play):
    refused = ("offer Bo accept=+1 -- A medal.", "answer Bo no")
    reader = journal.read(play(*PARTY, HELM, *refused, "answer Ida yes"), "player")
    steps = [step for step in reader.ask(replay.corrected, 1, "en")["steps"] if not step.get("silent")]
    told = " ".join(f"{step.get('note')} {step.get('text')}" for step in steps)
    assert all(words in told for words in ("A medal.", "Bo refuses the offer", "The helm.", "Ida accepts the offer"))
    assert [(one.verb, one.note) for one in reader.ask(recap.highlights).entries] == [
        ("offer", "The helm."),
        ("answer", ""),
    ]


def test_words_that_name_a_secret_reach_neither_the_screen_nor_the_players_arc(journal, play):
    campaign = play(*PARTY, "lore Vane kind=person hidden", "offer Ida accept=+1 -- Vane offers gold.")
    reader = journal.read(campaign, "player")
    assert [(one.name, one.words) for one in reader.ask(screen_of).offers] == [("Ida", "")]
    assert [(step.kind, step.note) for step in reader.ask(arcs)[0].courses[0].steps[1:]] == [("offer", "")]


def test_the_arc_follows_a_corrected_answer(journal, play):
    reader = journal.read(play(*PARTY, HELM, "answer Ida yes", "amend 5 answer Ida no"))
    steps = reader.ask(arcs)[0].courses[0].steps[1:]
    assert [(step.text.en.partition(" · ")[0], step.value) for step in steps] == [
        ("An offer", 6),
        ("Refuses the offer", 5),
    ]
