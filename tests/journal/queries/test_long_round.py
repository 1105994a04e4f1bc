from journal.queries.table import who_has_acted


def test_only_the_latest_actions_of_an_endless_round_count_and_secret_ones_not_for_players(journal, play):
    party = ("pc Ada M3 P3 S4 hubris=2", "pc Bo M3 P3 S4 hubris=2", "session", "fight")
    campaign = play(*party, "test Ada mental 34", *["note secret -- Hm."] * 61, "test Bo mental 34")
    acted = {audience: journal.read(campaign, audience).ask(who_has_acted) for audience in ("gm", "player")}
    assert acted == {"gm": {"2.1"}, "player": {"1.1", "2.1"}}
