"""A player's request for applause waits for the GM."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from journal import Refusal
from journal.commands import applause, requests
from journal.queries import applause as applause_queries
from tests.journal.commands.test_seats import LEVELS, TABLE


def test_a_request_changes_nothing_until_it_is_granted_once(journal, play):
    store, (campaign,) = journal.store, journal.store.ids(play(*TABLE, "pc Zoé M3 P3 S4 hubris=2 player=Eve"))
    for player in ("Léa", "lea", "Eve"):
        applause.ask(store, campaign, player, "Noé")
    applause.ask(store, campaign, "Max", "Ida")
    noe, ida = journal.read(campaign).ask(applause_queries.waiting)
    assert (noe.name, noe.players, journal.read(campaign).overview().actions) == ("Noé", ("Léa", "Eve"), 5)
    assert journal.read(campaign, "player").ask(lambda scope: applause_queries.offers(scope.for_players("Léa"))) == [
        ("Noé", True),
        ("Zoé", False),
    ]

    with ThreadPoolExecutor() as pool:
        (receipt,) = filter(None, pool.map(lambda _: applause.grant(store, campaign, noe.id), range(3)))
    assert (receipt.number, "Noé" in receipt.text.en) == (6, True)
    requests.dismiss(store, campaign, ida.id)
    assert journal.read(campaign).ask(applause_queries.waiting) == []

    applause.ask(store, campaign, "Léa", "Noé")
    assert applause.grant(store, campaign, noe.id) is None, "a click that is sent again doesn't grant a later request"
    journal.do(campaign, "retire Noé")
    assert journal.read(campaign).ask(applause_queries.waiting) == []


def test_only_another_players_pc_is_applauded_and_only_in_a_game_with_applause(journal, play):
    (robur,) = journal.store.ids(play(*TABLE, "npc Ombre M5 P5 S5 hidden"))
    (reves,) = journal.store.ids(play(f"pc Ida {LEVELS} player=Léa", f"pc Noé {LEVELS} player=Max", system="reves"))
    for campaign, name in ((robur, "Ida"), (robur, "Boss"), (robur, "Ombre"), (robur, "\0"), (reves, "Noé")):
        with pytest.raises(Refusal, match="only another player’s PC"):
            applause.ask(journal.store, campaign, "Léa", name)
    assert journal.read(reves, "player").ask(lambda scope: applause_queries.offers(scope.for_players("Léa"))) == []


@pytest.mark.parametrize("line", ["end session", "session"])
def test_a_request_ends_with_its_game_session(journal, play, line):
    (campaign,) = journal.store.ids(play(*TABLE))
    applause.ask(journal.store, campaign, "Léa", "Noé")
    journal.do(campaign, line)
    assert journal.read(campaign).ask(applause_queries.waiting) == []
