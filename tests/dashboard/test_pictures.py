from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.dashboard.conftest import open_tab
from tests.photos import plain


def test_an_upload_shows_on_cards_and_in_replays_and_hidden_pictures_are_not_served(journal, play, look, dashboard):
    campaign = play(
        "pc Ana M3 P4 S3 hubris=4", 'pc "Bo Lind" M3 P4 S3 hubris=4', "lore Lair kind=place hidden", "session"
    )
    gm = look(campaign, "dossiers", name="Ana", edit="picture")
    for name, content, shows in (("a.gif", b"GIF89a", ".refusal"), ("a.png", plain(600, 900), ".masthead img")):
        with gm.expect_response(lambda response: response.request.method == "PUT"):
            gm.locator("input[type=file]").set_input_files({"name": name, "mimeType": "image/png", "buffer": content})
        gm.get_by_role("button", name="Use this picture").click()
        expect(gm.locator(shows)).to_be_visible()
    journal.picture(campaign, "Lair", plain(colour="red"))
    ana, lair = (journal.read(campaign).about(name).picture for name in ("Ana", "Lair"))
    (campaign_id,) = journal.store.ids(campaign)

    open_tab(gm, "Table")
    expect(gm.locator(".card[aria-label=Ana] .portrait img")).to_have_js_property("naturalHeight", 256)
    expect(gm.locator(".card[aria-label='Bo Lind'] .portrait")).to_have_attribute("data-monogram", "BL")
    player = look(campaign, "replay", player=True, session=1)
    expect(player.locator(".rp-sheet[aria-label=Ana] img")).to_have_js_property("naturalHeight", 256)

    def get(page, picture, more=""):
        answer = page.request.get(f"{dashboard}/picture/{picture}?c={campaign_id}{more}")
        return answer.status, answer.headers["cache-control"], answer.body()

    status, caching, body = get(player, ana)
    assert (status, caching, Image.open(BytesIO(body)).size) == (200, "no-store", (600, 900))
    unknown = get(player, "0" * 64)
    assert unknown[:2] == (404, "no-store")
    assert get(player, lair) == get(player, lair, "&as=gm") == get(player, "nonsense") == unknown
    assert (get(gm, lair)[0], get(gm, lair, "&as=player")[0]) == (200, 404)
    player.context.clear_cookies()
    assert get(player, ana)[0] == 401
