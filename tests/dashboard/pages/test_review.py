import pytest
from playwright.sync_api import expect

from tests.dashboard.conftest import open_tab

EVENING = (
    "pc Ada M3 P3 S4 hubris=4 player=Sam",
    "npc Ogre M3 P4 S3 rank=veteran",
    'session "The Bridge"',
    "note -- @everyone <img src=x> It rains.",
    "note secret -- A traitor.",
    'fight "Toll"',
    "attack Ogre Ada physique 44",
    "attack Ada Ogre physique 11",
    "attack Ada Ogre social 45",
    "attack Ada Ogre social 66",
    "end fight",
    "hubris Ada applause -- She bows.",
    "hubris Ada +2 -- She bows again.",
)


@pytest.fixture(scope="module")
def campaign(play):
    return play(*EVENING)


def test_the_gm_reads_secrets_in_the_story_but_copies_it_without_them(look, campaign):
    page = look(campaign, "story")
    expect(page.get_by_text("A traitor.")).to_be_visible()
    expect(page.get_by_text("@everyone <img src=x> It rains.")).to_be_visible()
    page.context.grant_permissions(["clipboard-read"])
    page.get_by_role("button", name="Recap for Discord").click()
    page.get_by_role("button", name="Copy for Discord").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("# Game session 1 · The Bridge")
    assert "It rains." not in copied
    page.get_by_role("button", name="Long version").click()
    expect(page.get_by_role("button", name="Long version")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Copy for Discord").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "@\u200beveryone" in copied
    assert "traitor" not in copied

    open_tab(page, "Campaign")
    open_tab(page, "Dice")
    page.locator(".luck", has_text="Sam").click()
    expect(page.get_by_text("Sam: kept totals")).to_be_visible()
    expect(page.get_by_text("Too few rolls to judge the dice: 6 faces")).to_be_visible()


def test_every_page_of_an_empty_campaign_says_what_comes_next(look, play):
    page = look(play(), player=True)
    expect(page.get_by_text("Nothing to tell yet.")).to_be_visible()
    for tab, words in {
        "Replay": "Nothing has happened yet.",
        "Campaign": "Spreadsheet (CSV)",
        "Hubris": "There is no PC yet.",
        "Dice": "No dice yet.",
    }.items():
        open_tab(page, tab)
        expect(page.get_by_text(words)).to_be_visible()
