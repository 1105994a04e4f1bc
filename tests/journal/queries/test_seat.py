"""What a player's own page is made from."""

from uuid import uuid4

from journal.queries import gm_view
from journal.queries.seat import SeatView
from journal.sharing import links
from tests.journal.commands.test_seats import LEVELS, TABLE


def seat(journal, campaign, player="Léa"):
    (campaign_id,) = journal.store.ids(campaign)
    return SeatView(journal.store, campaign_id, player, "en")


def test_news_starts_where_a_players_last_game_session_ended(journal, play):
    campaign = play(*TABLE, "test Ida mental 33", "note -- Seen.", "end session", "note -- Between.")
    news = seat(journal, campaign).news()
    assert (news.played.number, news.missed, [entry.note for entry in news.latest]) == (1, [], ["Between."])
    for line in ("session", "test Noé mental 33", "session", "test Ida mental 33"):
        journal.do(campaign, line)
    news = seat(journal, campaign).news()
    assert (news.played.number, [session.number for session in news.missed]) == (1, [2])
    assert seat(journal, campaign, "Max").news().played.number == 2
    journal.do(campaign, "retire Ida fate=dead")
    view = seat(journal, campaign)
    assert (view.cards(), view.news().played, len(view.news().missed)) == ([], None, 2)


def test_a_card_offers_only_what_a_player_may_enter(journal, play):
    campaign = play(*TABLE, "wound Ida mental light")
    (card,) = seat(journal, campaign).cards()
    assert [button.label.en for button in card.buttons] == ["Joker: defence", "Joker: glory", "✦ Luck…"]
    assert "cancel Ida’s wound" in card.urgent[0].en
    journal.do(campaign, "end session")
    assert seat(journal, campaign).cards()[0].buttons == []


def test_against_a_secret_sheet_a_player_is_told_only_how_many_dice(journal, play):
    foes = (f"npc Boss {LEVELS}", f"npc Boss {LEVELS.replace('bon', 'faible')}")
    twins = [play(f"pc Ida {LEVELS} player=Léa", foe, "session", system="reves") for foe in foes]
    one, other = (seat(journal, twin).odds("attack Ida Boss damage=1") for twin in twins)
    assert (one, one.chances) == (other, {})
    assert "dice" in one.dice.en
    assert sum(seat(journal, twins[0]).odds("test Ida force").chances.values()) == 1


def test_the_last_roll_comes_with_the_joker_that_cancelled_it(journal, play):
    campaign = play(*TABLE, "npc Ogre M3 P5 S2", "attack Ogre Ida physique 66", "joker Ida defence")
    view = seat(journal, campaign)
    assert [entry.verb for entry in view.last_roll()] == ["attack", "joker"]
    journal.do(campaign, "undo")
    assert [entry.verb for entry in view.last_roll()] == ["attack"]


def test_the_last_roll_is_the_storys_last_and_not_the_last_corrected(journal, play):
    campaign = play(*TABLE, "test Ida mental 33 -- First.", "test Ida mental 44 -- Second.")
    journal.do(campaign, f"amend {len(TABLE) + 1} test Ida mental 55 -- First again.")
    assert [entry.note for entry in seat(journal, campaign).last_roll()] == ["Second."]


def test_a_player_cannot_work_out_the_dice_of_a_correction(journal, play, monkeypatch):
    campaign, chosen = play(*TABLE), uuid4()
    (campaign_id,) = journal.store.ids(campaign)
    links.allow_entry(journal.store, campaign_id, True)
    journal.do(campaign, "test Ida mental 33", id=chosen, by="Léa")

    def seed():
        return gm_view.GmView(journal.store, campaign_id, "en").draft(len(TABLE) + 1).seed

    first = seed()
    assert seed() == first
    monkeypatch.setattr(gm_view, "_DICE_KEY", b"All else is known to players.")
    assert seed() != first
