"""What the GM and the players see of an attack, from before the game session to its end."""

from playwright.sync_api import expect

from journal.sharing import links

CAST = ("pc Ada M3 P5 S3 hubris=6 anyway", "npc Brute M3 P5 S3")
ATTACK = "attack Ada Brute physique -- <b>over</b> the rail"


def test_a_roll_form_offers_to_start_the_game_session(look, play):
    gm = look(play(*CAST, "session", "end session"), do="attack")
    expect(gm.locator(".panel")).to_contain_text("Rolls need an open game session.")
    gm.get_by_role("button", name="Start one now").click()
    expect(gm.get_by_role("button", name="End the session")).to_be_visible()
    expect(gm.get_by_role("button", name="Start one now")).to_have_count(0)


def test_the_chronicle_starts_with_the_players_latest_entries(window, dashboard, play, journal):
    notes = [f"note -- day {n}" for n in range(40)]
    (campaign,) = journal.store.ids(play(*CAST, "session", *notes, ATTACK, "note secret -- a traitor"))
    page = window(phone=True)
    page.request.get(f"{dashboard}/join/{links.issue(journal.store, None)}", max_redirects=0)
    page.goto(f"{dashboard}/chronicle?c={campaign}")
    expect(page.locator("#latest .entry")).to_have_count(40)
    expect(page.locator("#latest .entry").first).to_contain_text("<b>over</b> the rail")
    expect(page.locator("#latest .entry").first).to_be_in_viewport()
    assert "a traitor" not in page.content()


def test_a_link_cut_short_says_to_check_the_address(window, dashboard):
    assert "whole address was copied" in window().request.get(f"{dashboard}/join/abc?lang=en").text()
