from playwright.sync_api import expect

from tests.photos import plain


def test_the_gm_describes_and_pictures_a_prepared_foe(look, play, journal):
    campaign = play("pc Ida M3 P3 S4 hubris=4", "session")
    journal.prep(campaign, "Ambush", "npc Vane M3 P3 S3 hidden\nnpc Rigger rank=sbire count=3 hidden")
    gm = look(campaign, "dossiers")
    expect(gm.get_by_role("link", name="Rigger ×3")).to_be_visible()
    gm.get_by_role("link", name="Vane").click()
    for title, words in ("Description", "A grey coat."), ("For the GM alone", "A spy."):
        gm.get_by_role("button", name=f"Edit · {title}").click()
        gm.locator("textarea").fill(words)
        gm.get_by_role("button", name="Save").click()
        expect(gm.locator("textarea")).to_have_count(0)
    gm.get_by_role("button", name="Picture…").click()
    with gm.expect_response(lambda response: response.request.method == "PUT"):
        gm.locator("input[type=file]").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": plain()})
    gm.get_by_role("button", name="Use this picture").click()
    expect(gm.locator(".masthead img")).not_to_have_js_property("naturalWidth", 0)
    expect(gm.locator(".for-gm")).to_contain_text("A spy.")
    journal.play(campaign, "Ambush")
    expect(gm.get_by_role("button", name="Reveal to players")).to_be_visible()
    expect(gm.locator(".description")).to_contain_text("A grey coat.")
