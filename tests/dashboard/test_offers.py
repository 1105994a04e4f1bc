from playwright.sync_api import expect

from journal.sharing import links


def test_the_gm_is_warned_of_8_and_the_player_answers_on_their_phone(journal, play, look, window, dashboard):
    party = ("pc Ida M3 P3 S4 hubris=6 anyway player=Léa", "pc Bo M3 P3 S4 hubris=2 player=Max", "session")
    campaign = play(*party, "offer Bo accept=+1 -- A medal.")
    table = look(campaign, "table")
    table.get_by_role("button", name="More…").click()
    table.keyboard.type("offer")
    table.keyboard.press("Enter")
    table.locator(".card", has_text="Ida").first.click()
    table.locator("input[name='accept.beside']").fill("+2")
    expect(table.get_by_text("If yes: Hubris 6 → 8, Némésis")).to_be_visible()
    table.get_by_placeholder("What is offered").fill("The helm.")
    table.keyboard.press("Enter")
    table.get_by_label("Offer to Bo").get_by_role("button", name="No").dblclick()
    expect(table.get_by_label("Offer to Bo")).to_have_count(0)

    phone = window(phone=True, language="fr")
    phone.goto(f"{dashboard}/join/{links.issue(journal.store, *journal.store.ids(campaign), 'Léa')}")
    expect(phone.locator(".open-offer")).to_contain_text("The helm.")
    phone.locator(".open-offer").get_by_role("button", name="Oui").click()
    expect(table.locator(".open-offer")).to_have_count(0)
    reader = journal.read(campaign)
    assert [entry.verb for entry in reader.log()][3:] == ["offer", "offer", "answer", "answer"]
    assert [(shift.character, shift.after) for shift in reader.drift()] == [("Ida", 8)]
