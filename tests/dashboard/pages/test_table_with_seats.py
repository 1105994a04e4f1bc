"""The Table, while players enter their own actions."""

from playwright.sync_api import expect

from journal.commands import applause
from tests.journal.commands.test_seats import TABLE


def test_the_gm_keeps_typing_while_players_act_and_applaud(look, journal, play):
    others = [f"pc {name} M3 P3 S4 hubris=7 anyway" for name in ("Ada", "Bo", "Cy", "Di", "Eli")]
    name = play(*TABLE, *others, "hubris Eli +1", "succession Eli", "hubris Ida humility")
    (campaign,) = journal.store.ids(name)
    page = look(name, "table", do="note")
    page.set_viewport_size({"width": 1366, "height": 620})
    why = page.get_by_placeholder("Why?")
    why.fill("She knelt")

    journal.do(name, "test Noé mental 33", by="Max")
    journal.do(name, "note secret -- I suspect Noé.", by="Léa")
    for player in ("Léa", "Léa"):
        applause.ask(journal.store, campaign, player, "Noé")
    latest = page.locator(".latest .entry")
    expect(latest.first).to_contain_text("Entered by LéaIn privateLéa, to the GM alone")
    expect(page.locator(".request")).to_be_in_viewport(ratio=1)
    expect(why).to_be_focused()
    expect(why).to_have_value("She knelt")
    expect(latest.filter(has=page.get_by_role("button", name="Undo"))).to_have_attribute("data-key", "12")
    offer = page.get_by_role("button", name="Bring the successor back")
    expect(offer).to_be_in_viewport(ratio=1)

    page.locator(".request .primary").dblclick()
    expect(page.locator(".request")).to_have_count(0)
    page.get_by_label("Whisper to").select_option("Max")
    page.locator("form.verb textarea").fill("The cook lies.")
    page.keyboard.press("Enter")
    expect(latest.first).to_contain_text("WhisperFor Max alone")
    expect(page.get_by_role("button", name="Reveal")).to_have_count(0)
    assert journal.read(name).overview().actions == 16

    applause.ask(journal.store, campaign, "Max", "Ida")
    page.get_by_role("button", name="Dismiss").click()
    expect(page.locator(".request")).to_have_count(0)
    assert journal.read(name).overview().actions == 16

    send = page.locator("form.verb .send button")
    expect(send).to_have_text("Whisper to Max")
    page.locator("form.verb textarea").fill("So does the maid.")
    page.keyboard.press("Enter")
    expect(latest.first).to_contain_text("So does the maid.")
    expect(latest.first).to_contain_text("For Max alone")
    page.get_by_label("Whisper to").select_option("")
    expect(send).to_have_text("Record for everyone")
    page.locator("form.verb [name=secret]").check()
    page.locator("form.verb textarea").fill("Both are spies.")
    page.keyboard.press("Enter")
    expect(latest.first).to_contain_text("Both are spies.")
    expect(send).to_have_text("Record in secret")

    for number in (18, 17, 16):
        journal.do(name, f"undo {number}")
    expect(latest.locator("[data-line='undo 15']")).to_be_in_viewport()

    cards = page.locator("[data-offers]")
    cards.first.locator(".rare summary").click()
    cards.first.get_by_role("button", name="Display…").click()
    who = page.locator("form.verb [data-picks]")
    expect(who).to_have_value(cards.first.get_attribute("data-offers"))
    cards.last.locator(".pick").click()
    expect(who).to_have_value(cards.last.get_attribute("data-offers"))
    page.get_by_role("button", name="Note", exact=True).click()
    expect(send).to_have_text("Record for everyone")
