from playwright.sync_api import expect

from tests.dashboard.conftest import open_tab


def test_the_gm_keeps_dossiers_that_a_player_follows_from_their_mentions(look, play):
    campaign = play(
        'pc "Ida Roux" M3 P3 S4 hubris=4 -- A *rigger*. <b>Bold</b>.',
        "pc Rose M2 P5 S3 hubris=2",
        "session",
        *(f"note -- Bouvier lies, {n}." for n in range(30)),
        'lore "Octave Bouvier" kind=person -- A notary.',
        "lore Coat kind=item armour=1 hidden",
        "hubris Ida applause -- Before [[Coat|a garment]] and [[Rose]].",
        "retire Rose fate=dead",
        "summary -- " + "Long ago. " * 9000,
    )
    gm = look(campaign, "dossiers")
    gm.get_by_role("searchbox").fill("coa")
    expect(gm.locator(".tile b, .card h3")).to_have_text(["Coat"])
    gm.locator(".tile").click()
    gm.get_by_role("button", name="Give…").click()
    expect(gm.locator(".editing")).to_contain_text("players learn the name of Coat")

    player = look(campaign, "story", ledger=1, player=True, language="fr")
    expect(player.locator(".entry", has_text="Before a garment and Rose.").locator(".mention")).to_have_text(["Rose"])
    assert len(player.locator(".entry").first.text_content()) < 1000
    player.get_by_role("searchbox").fill("applause")
    expect(player.get_by_text("Rien ne correspond.")).to_be_visible()
    player.get_by_role("searchbox").fill("bouvier")
    expect(player.locator(".tile b")).to_have_text(["Octave Bouvier"])
    player.locator(".mention").first.click()
    expect(player.locator(".appearances .entry")).to_have_count(25)
    player.get_by_role("button", name="Plus ancien").click()
    expect(player.locator(".appearances span.note")).to_have_text([f"Bouvier lies, {n}." for n in range(5, -1, -1)])

    gm.locator(".editing [name=who]").fill("Ida Roux")
    gm.keyboard.press("Tab")
    gm.get_by_role("button", name="Record").click()
    gm.locator(".facts").get_by_role("link", name="Ida Roux").click()
    expect(gm.locator(".dossier aside")).to_contain_text("Coat (armour 1)")
    for button, stands, text in (
        ("Edit the description", "A *rigger*. <b>Bold</b>.", "# Youth\n\nOwes **Bouvier** <b>money</b>."),
        ("Edit the GM’s text", "", "A spy."),
    ):
        gm.get_by_role("button", name=button).click()
        expect(gm.locator(".editing textarea")).to_have_value(stands)
        gm.locator(".editing textarea").fill(text)
        gm.get_by_role("button", name="Record").click()
        expect(gm.locator(".editing")).to_have_count(0)
    expect(gm.locator(".for-gm .prose")).to_have_text("A spy.")

    open_tab(player, "Dossiers")
    player.get_by_role("link", name="Ida Roux").click()
    expect(player.locator(".description p")).to_have_text("Owes Bouvier <b>money</b>.")
    expect(player.locator(".description strong .mention")).to_have_text("Bouvier")
    expect(player.get_by_role("heading", name="Hubris 4 → 5")).to_be_visible()
    assert "A spy" not in player.content()

    gm.locator(".appearances .mention", has_text="Rose").click()
    expect(gm.locator(".masthead")).to_contain_text("Dead")
    expect(gm.locator(".highlights")).to_contain_text("A fate")
    gm.get_by_role("button", name="Bring back as an NPC").click()
    expect(gm.locator(".masthead .standing")).to_have_text("NPC")
    gm.get_by_role("link", name="All dossiers").click()
    gm.get_by_role("button", name="New lore").click()
    gm.locator(".editing [name=name]").fill("Sabotage")
    gm.locator(".editing").get_by_text("Thread", exact=True).click()
    gm.get_by_role("button", name="Record").click()
    gm.locator(".tile", has_text="Sabotage").click()
    gm.get_by_role("button", name="Resolve").click()
    expect(gm.locator(".masthead")).to_contain_text("Resolved")
    gm.get_by_role("link", name="All dossiers").click()
    gm.get_by_role("link", name="Everyone’s sheet").click()
    expect(gm.locator(".board .card h3")).to_have_text(["Ida Roux", "Rose"])


def test_the_first_of_two_namesakes_has_a_dossier_whose_buttons_cannot_reach_the_second(look, play):
    first = ("pc Rose M3 P3 S4 hubris=2 -- The first.", "retire Rose fate=dead")
    gm = look(play(*first, "pc Rose M2 P5 S3 hubris=1 -- The second."), "dossiers")
    gm.locator(".tile", has_text="Dead").click()
    expect(gm.locator(".description")).to_contain_text("The first.")
    expect(gm.locator(".dossiers button")).to_have_count(0)
    gm.locator("aside .tile").click()
    expect(gm.locator(".description")).to_contain_text("The second.")
    expect(gm.get_by_role("button", name="Picture…")).to_be_visible()
