"""The Prep page, and the Table's tray."""

from playwright.sync_api import expect

START = ("pc Ida M3 P3 S4 hubris=4", "npc Tom M3 P3 S3", "session", "note secret -- Xanadu is a lie.")


def test_an_item_is_written_ordered_played_and_undone_unseen_by_players(look, play, journal):
    campaign = play(*START)
    journal.prep(campaign, "Tom’s turn", "wound Tom mental light")
    journal.do(campaign, "retire Tom")
    players = journal.read(campaign, "player")
    before = players.log()

    gm = look(campaign, "prep")
    stale, item = (gm.get_by_role("region", name=title) for title in ("Tom’s turn", "Ambush"))
    expect(stale).to_contain_text("This no longer plays. No character")
    gm.get_by_label("Title of a new item").fill("Ambush")
    gm.keyboard.press("Enter")
    item.locator("form.verb [name=title]").fill("The hold")
    gm.keyboard.press("Enter")
    item.get_by_role("button", name="NPC").click()
    item.locator("[name=name]").fill("Rigger")
    item.locator("[name=rank]").select_option("sbire")
    item.get_by_role("button", name="Add").click()
    expect(item.locator(".entry")).to_contain_text(["The hold", "Rigger"])
    item.get_by_role("button", name="Change").first.click()
    expect(item.locator("form.verb [name=title]")).to_have_value("The hold")
    item.locator("form.verb [name=title]").fill("The deck")
    gm.keyboard.press("Enter")
    expect(item.locator(".entry")).to_contain_text(["The deck", "Rigger"])
    item.get_by_role("button", name="Note", exact=True).click()
    expect(item.get_by_role("textbox", name="Note", exact=True)).to_be_focused()
    gm.keyboard.type("A gold key\n")
    expect(item.locator(".entry")).to_contain_text(["The deck", "Rigger", "A gold key"])
    item.get_by_role("button", name="Remove…").last.click()
    expect(item.locator(".entry").last).to_contain_text("for good?")
    assert journal.prep(campaign)[1].lines[-1] == "note -- A gold key"
    item.get_by_role("button", name="Remove it").click()
    expect(item.locator(".entry")).to_have_count(2)
    item.get_by_label("Your notes").fill("Let them")
    item.get_by_role("button", name="Keep the notes").click()
    expect(item.locator(".feedback")).to_contain_text("Your notes are kept")
    expect(item.get_by_label("Your notes")).to_have_value("Let them")
    item.get_by_label("Your notes").fill("Let them argue.")
    item.get_by_role("button", name="Close").click()
    expect(item.locator(".own-notes")).to_have_text("Let them argue.")
    item.get_by_role("button", name="Earlier").click()
    expect(gm.locator(".prepared").first).to_have_attribute("aria-label", "Ambush")
    stale.get_by_role("button", name="Discard…").click()
    expect(stale).to_contain_text("for good?")
    assert len(journal.prep(campaign)) == 2
    stale.get_by_role("button", name="Discard it").click()
    expect(stale).to_have_count(0)

    player = look(campaign, "prep", player=True)
    expect(player.locator("nav [aria-current]").first).to_be_attached()
    assert not any(word in player.content() for word in ("Ambush", "The deck", "Rigger", "Xanadu", "argue"))
    assert players.log() == before

    gm.get_by_role("link", name="Table", exact=True).click()
    tray = gm.get_by_role("region", name="Tonight")
    tray.get_by_role("button", name="Ambush").click()
    scene = gm.get_by_role("region", name="Ambush")
    scene.get_by_role("button", name="Play", exact=True).dblclick()
    expect(gm.locator(".stage")).to_contain_text("The deck")
    expect(tray.get_by_text("Played")).to_be_visible()
    expect(scene).to_contain_text("Let them argue.")
    assert [one.played for one in journal.prep(campaign)] == [1]
    gm.get_by_role("button", name="Undo the item").click()
    expect(tray.get_by_role("button", name="Ambush")).to_be_visible()
    expect(gm.locator(".stage")).not_to_contain_text("The deck")
    expect(gm.locator(".card h3")).to_have_text(["Ida"])

    tray.get_by_role("button", name="Reveal").click()
    expect(tray).not_to_contain_text("Xanadu")
    assert "Xanadu" in players.log()[-1].text.en


def test_playing_an_item_between_game_sessions_warns(look, play, journal):
    campaign = play(*START, "end session")
    journal.prep(campaign, "Clue", "note -- A gold key")
    gm = look(campaign, "table")
    gm.get_by_role("region", name="Tonight").get_by_role("button", name="Clue").click()
    gm.get_by_role("button", name="Play", exact=True).click()
    expect(gm.locator(".message.warning").filter(has_text="undo the item")).to_be_visible()
