from playwright.sync_api import expect

from dashboard.site import Site
from dashboard.web.auth import Visitor
from dashboard.web.messages import View
from dashboard.web.players_address import Reach
from journal.queries.ending import ending
from tests.dashboard.web.test_wire import cookies

TABLE = ("pc Ida M3 P3 S4 hubris=4", "pc Noé M4 P3 S3 hubris=3", "session")


def test_the_gm_ends_a_fight_and_then_the_campaign(look, play, journal):
    secrets = ("lore Vane kind=person hidden -- The spy.", "note secret -- Noé knew.", "note secret -- Never told.")
    campaign = play(*TABLE, *secrets, "retire Noé fate=dead", "fight")
    gm = look(campaign, "table")
    gm.get_by_role("button", name="End the fight").click()
    gm.get_by_label("Defeat").check()
    gm.get_by_label("How it ended").fill("In irons.")
    gm.keyboard.press("Enter")
    expect(gm.locator(".latest")).to_contain_text("The party is beaten.")
    expect(gm.get_by_label("Defeat")).to_have_count(0)

    gm.get_by_role("link", name="Campaign", exact=True).click()
    gm.get_by_role("link", name="End the campaign").click()
    gm.get_by_label("What becomes of Ida?").fill("She hunts Vane.\n\nFor years.")
    gm.get_by_label("The spy.").check()
    gm.get_by_label("Noé knew.").check()
    gm.get_by_label("The last words").fill("Clear skies.")
    gm.reload()
    expect(gm.get_by_label("The last words")).to_have_value("Clear skies.")
    assert journal.read(campaign, "player").ask(ending) is None
    gm.get_by_role("button", name="End the campaign").click()
    expect(gm.get_by_text("The campaign has ended.")).to_be_visible()
    gm.get_by_label("What becomes of Noé?").fill("Mourned.")
    gm.get_by_role("button", name="Save").click()
    expect(gm.locator("[name='was Noé']")).to_have_value("Mourned.")

    players = journal.read(campaign, "player")
    told = players.ask(ending)
    assert [one.text for one in told.epilogues] == ["She hunts Vane.\n\nFor years.", "Mourned."]
    assert (len(told.revealed), told.words) == (2, "Clear skies.")
    assert [entry.verb for entry in players.log()].count("epilogue") == 2
    assert "Never told" not in str(players.log())


def test_a_players_page_says_that_the_campaign_has_ended(play, journal, tmp_path):
    (campaign,) = journal.store.ids(
        play("pc Ida M3 P3 S4 hubris=4 player=Léa", "session", "end session", "end campaign")
    )
    site, player = Site(journal, Reach(tmp_path, 1, lan=False)), Visitor(cookies(journal, campaign, "Léa"), "fr")
    page = site.draw(player, View(f"/seat?c={campaign}"), afresh=True).fragments["page"]
    assert "<h2>La campagne est terminée</h2>" in page
