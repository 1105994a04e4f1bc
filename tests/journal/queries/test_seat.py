"""What a player's own page is made from."""

from uuid import uuid4

from journal.queries import corrections
from journal.queries.seat import last_roll, news_of, own_cards, own_odds
from journal.sharing import links
from projections.log.entries import Filter, page
from tests.journal.commands.test_seats import LEVELS, TABLE


def seat(journal, campaign, query, *arguments, player="Léa"):
    with journal.read(campaign).scope() as scope:
        return query(scope.for_players(player), *arguments)


def test_news_starts_where_a_players_last_game_session_ended(journal, play):
    campaign = play(*TABLE, "test Ida mental 33", "note -- Seen.", "end session", "note -- Between.")
    news = seat(journal, campaign, news_of)
    assert (news.played.number, news.missed, [entry.note for entry in news.latest]) == (1, [], ["Between."])
    for line in ("session", "test Noé mental 33", "session", "test Ida mental 33"):
        journal.do(campaign, line)
    news = seat(journal, campaign, news_of)
    assert (news.played.number, [session.number for session in news.missed]) == (1, [2])
    assert seat(journal, campaign, news_of, player="Max").played.number == 2
    journal.do(campaign, "retire Ida fate=dead")
    news = seat(journal, campaign, news_of)
    assert (seat(journal, campaign, own_cards, "en"), news.played, len(news.missed)) == ([], None, 2)


def test_a_card_offers_only_what_a_player_may_enter(journal, play):
    campaign = play(*TABLE, "wound Ida mental light")
    (card,) = seat(journal, campaign, own_cards, "en")
    assert [button.label.en for button in card.buttons] == ["Joker: defence", "Joker: glory", "✦ Luck…"]
    assert "cancel Ida’s wound" in card.urgent[0].en
    journal.do(campaign, "end session")
    assert seat(journal, campaign, own_cards, "en")[0].buttons == []


def test_against_a_secret_sheet_a_player_is_told_only_how_many_dice(journal, play):
    foes = (f"npc Boss {LEVELS}", f"npc Boss {LEVELS.replace('bon', 'faible')}")
    twins = [play(f"pc Ida {LEVELS} player=Léa", foe, "session", system="reves") for foe in foes]
    one, other = (seat(journal, twin, own_odds, "attack Ida Boss damage=1") for twin in twins)
    assert (one, one.chances) == (other, {})
    assert "dice" in one.dice.en
    assert sum(seat(journal, twins[0], own_odds, "test Ida force").chances.values()) == 1


def test_the_last_roll_comes_with_the_joker_that_cancelled_it(journal, play):
    campaign = play(*TABLE, "npc Ogre M3 P5 S2", "attack Ogre Ida physique 66", "joker Ida defence")
    assert [entry.verb for entry in seat(journal, campaign, last_roll)] == ["attack", "joker"]
    journal.do(campaign, "undo")
    assert [entry.verb for entry in seat(journal, campaign, last_roll)] == ["attack"]


def test_the_last_roll_is_the_storys_last_and_not_the_last_corrected(journal, play):
    campaign = play(*TABLE, "test Ida mental 33 -- First.", "test Ida mental 44 -- Second.")
    journal.do(campaign, f"amend {len(TABLE) + 1} test Ida mental 55 -- First again.")
    assert [entry.note for entry in seat(journal, campaign, last_roll)] == ["Second."]


def test_a_player_cannot_work_out_the_dice_of_a_correction(journal, play, monkeypatch):
    campaign, chosen = play(*TABLE), uuid4()
    (campaign_id,) = journal.store.ids(campaign)
    links.allow_entry(journal.store, campaign_id, True)
    journal.do(campaign, "test Ida mental 33", id=chosen, by="Léa")

    def seed():
        return journal.read(campaign).ask(corrections.draft_of, len(TABLE) + 1).seed

    first = seed()
    assert seed() == first
    monkeypatch.setattr(corrections, "_DICE_KEY", b"All else is known to players.")
    assert seed() != first


def test_a_seat_reads_the_same_log_as_the_other_players(journal, play):
    campaign = play(*TABLE, "note to=Léa -- Psst.", "note to=Léa -- Aloud.", f"reveal {len(TABLE) + 2}")
    log = seat(journal, campaign, page, Filter(), None)
    assert log == journal.read(campaign, "player").log()
    assert "Aloud." in repr(log)


def test_a_wound_stops_pressing_when_its_fight_ends(journal, play):
    campaign = play(*TABLE, "fight", "wound Ida mental light", "end fight won")
    (card,) = seat(journal, campaign, own_cards, "en")
    assert (card.urgent, card.buttons[0].label.en) == ([], "Joker: defence")
    journal.do(campaign, "wound Ida physique light")
    assert seat(journal, campaign, own_cards, "en")[0].urgent


def test_news_holds_only_what_stands(journal, play):
    campaign = play(*TABLE, "note -- Stands.", *("note -- Slip.", "undo") * 4)
    assert seat(journal, campaign, news_of).latest[0].note == "Stands."


def test_the_gm_reads_a_players_private_words_as_theirs(journal, play):
    campaign = play(*TABLE, "note to=Léa -- Psst.")
    journal.do(campaign, "note secret -- I follow.", by="Léa")
    with journal.read(campaign).scope() as scope:
        assert [one.sentence.fr for one in page(scope, Filter(), 2)] == ["Pour Léa seulement", "Léa, au MJ seul"]
