import pytest
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def campaign(play):
    return play(
        "pc Ada M3 P3 S4 hubris=4",
        "pc Bo M3 P3 S4 hubris=6 anyway",
        'session "The Bridge"',
        "note secret -- A traitor.",
        "hubris Ada applause -- She <i>bows</i>.",
        'session "The Fall"',
        "hubris Ada +3 -- She takes the helm.",
        "pc Cy M3 P3 S4 hubris=2",
        "retire Cy",
    )


def test_the_keyboard_reaches_each_point_and_finds_it_in_the_arc(look, campaign):
    page = look(campaign, "drift")
    expect(page.get_by_text("Bo is one glorious Joker from 8.")).to_be_visible()
    page.get_by_role("button", name="Cy").focus()
    page.keyboard.press("Tab")
    expect(page.locator(".arc-caption:visible")).to_have_text("Ada · Applause +1 (4 → 5)")
    page.keyboard.press("Enter")
    sought = page.locator(".arc-step.sought")
    expect(sought).to_contain_text("Applause +1 (4 → 5)She <i>bows</i>.")
    expect(page.locator(".arc-steps h3")).to_have_text(
        ["Before play", "Game session 1 · The Bridge", "Game session 2 · The Fall"]
    )
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(sought).to_contain_text("NémésisThe GM’s call +3 (5 → 8)She takes the helm.")
    page.reload()
    expect(page.locator(".arc-chart [aria-current]")).to_contain_text("5 → 8")
    expect(page.get_by_test_id("stVegaLiteChart")).to_have_count(0)
    sought.get_by_role("link", name="action 7 in the story").click()
    expect(page.locator(".entry.sought")).to_contain_text("She takes the helm.")


def test_a_player_finds_one_who_came_and_went_without_a_shift(look, campaign):
    page = look(campaign, "drift", player=True, language="fr")
    page.get_by_role("link", name="Cy · Quitte le groupe à 2").click()
    expect(page.locator(".arc-step p")).to_have_text(["Rejoint le groupe à 2", "Quitte le groupe à 2"])
    expect(page.locator(".arc-step.sought").get_by_role("link", name="action 8 dans l’histoire")).to_be_in_viewport()
    assert page.locator(".arc-chart").bounding_box()["width"] <= 390
