"""Lore through the forms: pickers, `@`, and what the Table offers."""

from playwright.sync_api import expect

from tests.dashboard.more import open_form

STORY = (
    "pc Ada M3 P3 S4 hubris=8 anyway",
    "pc Basile M2 P5 S3 hubris=2",
    "session",
    "lore Manteau kind=item armour=1",
    'lore "Île X" kind=place hidden',
    'lore "Qui a volé le plan" kind=thread',
    'describe "Île X" -- Un volcan.',
    "succession Ada",
    "wound Basile physique mortal",
)


def test_lore_is_written_picked_and_corrected_without_a_line(look, play, journal):
    campaign = play(*STORY)
    gm = look(campaign, "table", do="note")
    words, latest = gm.locator("form.verb textarea"), gm.locator(".latest .entry").first
    words.press_sequentially("On voit @il\n")
    expect(words).to_have_value("On voit Île X")
    words.fill("")
    words.press_sequentially("On voit @Tom Turner")
    expect(gm.get_by_role("listbox")).to_contain_text("Tom Turner")
    gm.get_by_role("option", name="Person").click()
    expect(words).to_have_value("On voit Tom Turner")
    gm.keyboard.press("Enter")
    expect(latest).to_contain_text("On voit Tom Turner")
    assert journal.read(campaign, "player").about("Tom Turner")

    assert "picture" not in gm.get_by_role("button", name="More…").get_attribute("data-menu")
    open_form(gm, "give")
    gm.locator("form.verb [name=item]").click()
    expect(gm.get_by_role("listbox").get_by_role("option")).to_have_text(["ManteauItem"])
    gm.get_by_role("listbox").get_by_role("option").click()
    gm.locator("form.verb [name=who]").fill("Tom Turner")
    gm.keyboard.press("Enter")
    expect(latest).to_contain_text("Manteau")
    open_form(gm, "describe")
    gm.locator("form.verb [name=who]").fill("Île X")
    expect(words).to_have_value("Un volcan.")
    gm.locator("form.verb [name=secret]").dispatch_event("click")
    expect(words).to_have_value("")
    open_form(gm, "reveal")
    gm.get_by_label("Or some lore").fill("Île X")
    gm.keyboard.press("Enter")
    expect(latest).to_contain_text("Île X")

    gm.locator(".threads summary").press("Enter")
    for offer, told in ("Resolve", "Qui a volé"), ("back as an NPC", "Ada"), ("Dies", "Basile"):
        gm.get_by_role("button", name=offer).press("Enter")
        expect(latest).to_contain_text(told)
        expect(gm.get_by_role("button", name=offer)).to_have_count(0)
    gm.get_by_role("button", name="End the session").click()
    gm.get_by_role("button", name="Write its summary").click()
    gm.keyboard.type("Un\nDeux")
    gm.keyboard.press("Control+Enter")
    expect(gm.get_by_role("button", name="Write its summary")).to_have_count(0)
    assert journal.read(campaign).log()[-1].note == "Un\nDeux"

    gm.goto(gm.url.replace("/table?", "/log?entry=7&correct=7&"))
    expect(gm.locator("form.verb [name=who]")).to_have_value("Île X")
    words.fill("Un atoll.")
    expect(gm.locator(".entry-to-be")).to_contain_text("atoll")
    gm.get_by_role("button", name="Amend").click()
    gm.get_by_role("button", name="Show it to players").click()
    expect(gm.locator(".feedback .done")).to_contain_text("More is known of Île X")
    assert journal.read(campaign, "player").about("Île X").description == "Un atoll."

    names = f"{gm.url.partition('/log')[0]}/names?c={journal.store.ids(campaign)[0]}"
    assert gm.request.post(names, data={"typed": "ma"}).json()["names"][0]["name"] == "Manteau"
    assert look(campaign, player=True).request.post(names, data={"typed": "ma"}).status == 404


def test_lore_made_in_a_one_line_whisper_is_hidden_and_outlasts_a_refusal(look, play, journal):
    campaign = play("pc Ada M3 P3 S4 hubris=4 player=Pia", "session")
    gm = look(campaign, "table")
    line = gm.locator("input[name=line]")
    line.press_sequentially("note to=Zed -- Beware of @Vane")
    gm.get_by_role("option", name="Person").click()
    gm.keyboard.press("Enter")
    expect(gm.locator(".feedback .refusal")).to_be_visible()
    expect(line).to_have_value("note to=Zed -- Beware of Vane")
    assert journal.read(campaign).overview().actions == 2
    line.fill("note to=Pia -- Beware of Vane")
    gm.keyboard.press("Enter")
    expect(gm.locator(".feedback .done")).to_have_count(2)
    assert journal.read(campaign).about("Vane")
    assert "Vane" not in repr(journal.read(campaign, "player").log())


def test_an_entry_is_recorded_and_leaves_its_box_despite_an_at_sign_or_a_refusal(look, play):
    gm = look(play(*STORY[:3]), "table")
    line, latest = gm.locator("input[name=line]"), gm.locator(".latest .entry").first
    for typed, kept in (
        ("We meet @Orlov", "We meet Orlov"),
        ("We greet @basile !", "We greet Basile !"),
        ("tom@Lyon.fr hears from @Ada today", "tom@Lyon.fr hears from Ada today"),
    ):
        line.press_sequentially(f"note -- {typed}\n")  # Enter comes before the list does.
        expect(latest).to_contain_text(kept)
    line.press_sequentially("note -- We follow @Ada")
    expect(gm.get_by_role("listbox").get_by_role("option")).to_have_count(1)
    line.press("Enter")
    expect(latest).to_contain_text("We follow Ada")

    open_form(gm, "tie")
    subject = gm.locator("form.verb [name=subject]")
    gm.locator("form.verb [name=who]").fill("Ada")
    gm.locator("form.verb [type=radio]").first.dispatch_event("click")
    subject.fill("Mila")
    subject.press("Enter")
    gm.locator(".feedback .refusal").get_by_role("button", name="Person").click()
    expect(latest).to_contain_text("Mila")
    expect(subject).to_have_value("")


def test_the_offer_of_a_successor_stays_dismissed(look, play):
    gm = look(play(*STORY), "table")
    gm.get_by_role("button", name="No thanks").click()
    expect(gm.get_by_role("button", name="back as an NPC")).to_have_count(0)
    gm.reload()
    gm.locator(".threads summary").click()
    expect(gm.get_by_role("button", name="Resolve")).to_be_visible()
    expect(gm.get_by_role("button", name="back as an NPC")).to_have_count(0)


def test_a_clock_is_set_in_the_dossier_and_ticked_on_the_table(look, play):
    campaign = play(*STORY[:3], "lore Orage kind=thread")
    gm, screen = look(campaign, "dossiers", name="Orage"), look(campaign, "table", player=True)
    screen.goto(screen.url.replace("/table", "/screen"))
    gm.get_by_role("button", name="Clock…").click()
    expect(gm.get_by_label("Segments")).to_be_focused()
    gm.keyboard.type("1\n")
    expect(gm.get_by_role("button", name="Tick the clock")).to_be_visible()
    expect(screen.get_by_role("img", name="0 of 1")).to_be_visible()
    gm.get_by_role("link", name="Table", exact=True).click()
    expect(gm.locator(".threads button")).to_have_count(1)
    gm.get_by_role("button", name="Tick the clock (0 of 1)").click()
    expect(screen.get_by_role("img", name="1 of 1")).to_be_visible()
    expect(gm.locator(".threads button")).to_have_text(["Resolve"])
    gm.go_back()
    gm.get_by_role("button", name="Turn the clock back").click()
    expect(screen.get_by_role("img", name="0 of 1")).to_be_visible()
