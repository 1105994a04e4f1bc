"""From pasting a webhook to deleting a post, by the screens alone."""

from playwright.sync_api import expect

from tests.dashboard.conftest import open_tab
from tests.discord import TOKEN, standing_in


def test_a_game_session_is_shown_posted_corrected_and_deleted(journal, play, look):
    campaign = play(
        "pc Ada M3 P3 S4 hubris=3", "session", "hubris Ada +2", "summary -- A <b>blunder</b>", "end session"
    )
    page = look(campaign, "campaign")

    def click(name, role="button"):
        page.get_by_role(role, name=name).click()

    with standing_in() as discord:
        page.get_by_label("Webhook’s address").fill(discord.address)
        click("Use this webhook")
        expect(page.get_by_text("A webhook is set.")).to_be_visible()
        assert TOKEN not in page.content() + page.evaluate("JSON.stringify([localStorage, sessionStorage])")
        open_tab(page, "Table")
        expect(page.get_by_text("Tell the group about game session 1?")).to_be_visible()
        click("Post to Discord…", "link")
        expect(page.locator(".post")).to_contain_text("A <b>blunder</b>")
        assert discord.requests == []

        discord.script = [(502, None)]
        click("Post it")
        click("It isn’t: send it again")
        expect(page.get_by_text("is posted on Discord")).to_be_visible()

        journal.do(campaign, "summary -- A triumph")
        click("Bring it up to date")
        expect(page.get_by_text("Game session 1 is posted on Discord.", exact=True)).to_be_visible()
        assert "A triumph" in discord.only["content"]

        journal.record(campaign, "session\nend session")
        journal.post(campaign)
        journal.do(campaign, "undo 3")
        click("Bring every post up to date")
        expect(page.get_by_text("Game session 1 is posted on Discord.", exact=True)).to_be_visible()

        click("Delete the post…")
        click("Yes, delete it")
        expect(page.get_by_role("button", name="Post it")).to_be_visible()
        assert discord.requests == ["POST", "POST", "PATCH", "POST", "PATCH", "PATCH", "DELETE"]
    journal.discord(campaign, None)
