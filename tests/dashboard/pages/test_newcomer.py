"""From the players' link to a seat with a portrait, on one phone."""

from playwright.sync_api import expect

from journal.sharing import links
from tests.photos import plain


def test_a_player_makes_their_pc_and_is_seated_once_the_gm_accepts(look, window, dashboard, journal, play):
    campaign = play()
    link = f"{dashboard}/join/{links.issue(journal.store, journal.store.ids(campaign)[0])}"
    gm, phone, neighbour = look(campaign, "table"), window(phone=True, language="fr", dark=True), window(phone=True)
    for page in (phone, neighbour):
        page.goto(link)
    sheet = {"player": "Léa", "name": "Ida", "mental": "3", "physique": "3", "social": "4", "hubris": "7"}
    for name, value in sheet.items():
        phone.locator(f"[name={name}]").fill(value)
    send = phone.get_by_role("button", name="Envoyer au MJ")
    send.click()
    expect(phone.get_by_role("alert")).to_contain_text("1 à 4")
    phone.locator("[name=hubris]").fill("2")
    send.click()
    expect(phone.get_by_text("Ida attend l’accord du MJ")).to_be_visible()
    asked = gm.get_by_role("article", name="Léa would like to play Ida")
    expect(asked).to_contain_text("Social 4")
    asked.get_by_role("button", name="Decline").click()
    expect(phone.get_by_text("Le MJ a refusé")).to_be_visible()
    phone.locator("[name=hubris]").fill("3")
    send.click()
    asked.get_by_role("button", name="Accept").click()
    expect(phone.get_by_role("article", name="Ida")).to_be_visible()
    expect(neighbour.get_by_role("button", name="Send to the GM")).to_be_visible()
    assert neighbour.request.post(f"{dashboard}/portrait?name=Ida", data=plain()).status == 403

    phone.get_by_text("Ida : portrait et description").click()
    chooser = phone.locator("[type=file]")
    chooser.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": b"not a picture"})
    expect(phone.get_by_role("alert")).to_contain_text("JPEG")
    chooser.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": plain()})
    expect(gm.get_by_role("article", name="Ida", exact=True).locator("img")).to_be_visible()
    phone.get_by_label("Description").fill("Une aéronaute.")
    phone.locator(".likeness").get_by_role("button", name="Enregistrer").click()
    expect(phone.get_by_role("status")).to_contain_text("Ida")
    assert journal.read(campaign, "player").about("Ida").description == "Une aéronaute."

    journal.do(campaign, "retire Ida")
    phone.get_by_text("Créer un nouveau personnage").click()
    for name, value in {**sheet, "name": "Eve", "hubris": "1"}.items():
        if name != "player":
            phone.locator(f".proposing [name={name}]").fill(value)
    send.click()
    gm.get_by_role("article", name="Léa would like to play Eve").get_by_role("button", name="Accept").click()
    expect(phone.get_by_role("article", name="Eve")).to_be_visible()
