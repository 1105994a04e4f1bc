"""What the GM enters is what is recorded, once."""

from playwright.sync_api import expect

from tests.dashboard.cards import choose, in_menu
from tests.dashboard.more import open_form

PARTY = (
    "pc Ada M3 P3 S4 hubris=2 armour=1 job=Pilote",
    "pc Basile M2 P5 S3 hubris=2",
    "npc Officier M3 P5 S3",
    "session",
)


def latest(page):
    return page.locator(".latest .entry").first


def test_offline_entries_wait_in_sight_and_the_latest_can_be_taken_back(look, play, journal):
    campaign = play(*PARTY)
    gm = look(campaign, "table")
    expect(latest(gm)).to_be_visible()
    gm.context.set_offline(True)
    gm.evaluate("() => { window.send = WebSocket.prototype.send; WebSocket.prototype.send = () => {} }")
    for _ in range(3):
        in_menu(gm, "Ada", "+1 Applause").click()
        gm.wait_for_timeout(750)
    expect(gm.locator(".waiting li")).to_have_count(3)
    latest(gm).get_by_role("button", name="Undo").click()
    expect(gm.locator(".waiting li")).to_have_count(2)
    assert not gm.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    open_form(gm, "scene")
    expect(gm.get_by_role("form", name="Scene")).to_be_visible()
    gm.evaluate("() => { WebSocket.prototype.send = window.send }")
    gm.context.set_offline(False)
    gm.wait_for_url("**do=scene*")
    expect(gm.locator(".waiting")).to_be_hidden()
    assert len(journal.read(campaign).log()) == len(PARTY) + 2


def test_clicked_choices_stay_and_the_focus_comes_back_to_the_form(look, play, journal):
    campaign = play(*PARTY, "fight")
    gm = look(campaign, "table", do="attack")
    gm.set_viewport_size({"width": 1366, "height": 620})
    gm.get_by_role("button", name="Next round").click()
    for key in ("a", "Tab", "o", "Tab", "p", "1", "2", "Enter"):
        gm.keyboard.press(key)
    expect(latest(gm)).to_contain_text("Physique attack on Officier")
    for row, name in ("Who", "Basile"), ("Target", "Basile"), ("Trait", "Social"), ("Who", "Ada"):
        choose(gm, row, name)
    expect(gm.get_by_role("group", name="Target").get_by_label("Basile")).to_be_checked()
    gm.get_by_label("Roll for me").check()
    gm.keyboard.type("77")
    expect(gm.get_by_label("Roll for me")).not_to_be_checked()
    gm.keyboard.press("Enter")
    expect(gm.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
    gm.keyboard.press("Alt+9")
    expect(gm.get_by_role("dialog").get_by_role("option", name="Heal")).to_be_visible()
    expect(gm.get_by_role("dialog").get_by_role("option", name="Hubris")).to_have_count(0)
    gm.keyboard.press("ArrowDown")
    expect(gm.get_by_role("form", name="Attack")).to_be_visible()
    gm.keyboard.press("Enter")
    expect(gm.get_by_role("form", name="Attack")).to_have_count(0)


def test_a_note_takes_lines_and_a_sheet_records_what_changed(look, play, journal):
    campaign = play(*PARTY, "bench Officier")
    gm = look(campaign, "table", do="note")
    gm.locator("form.verb textarea").fill("One")
    gm.keyboard.press("Shift+Enter")
    gm.keyboard.type("Two\n")
    expect(latest(gm)).to_contain_text("Two")
    assert journal.read(campaign).log()[-1].note == "One\nTwo"
    open_form(gm, "sheet")
    expect(gm.get_by_role("group", name="Who").get_by_label("Officier")).to_have_count(0)
    choose(gm, "Who", "Ada")
    for name, value in {"social": "4", "armour": "1", "job": "Pilote"}.items():
        expect(gm.locator(f"form.verb [name={name}]")).to_have_value(value)
    gm.locator("form.verb [name=job]").fill("Espionne")
    gm.keyboard.press("Enter")
    expect(latest(gm)).to_contain_text("Ada has a revised sheet")
    with journal.store.reading(*journal.store.ids(campaign), "gm") as scope:
        assert scope.history.action(scope.actions).head.line == "sheet Ada job=Espionne"
    open_form(gm, "bench")
    choose(gm, "Who", "Whole party")
    gm.keyboard.press("Enter")
    expect(latest(gm)).to_contain_text("Basile")


def test_an_amendment_takes_the_old_words_from_players(look, play, journal):
    campaign = play(*PARTY, "note -- The butler did it")
    gm = look(campaign, "log", entry=5, correct=5)
    gm.locator("form.verb textarea").fill("Someone did it")
    expect(gm.locator(".entry-to-be")).to_contain_text("Someone")
    gm.get_by_role("button", name="Amend").click()
    expect(gm.locator(".feedback")).to_contain_text("Correction of action 5")
    assert "butler" not in repr(journal.read(campaign, "player").log())


def test_a_circumstance_shows_when_it_matters_or_is_asked_for_or_has_a_value(look, play, journal):
    campaign = play(*PARTY)
    gm = look(campaign, "table", do="attack")
    shown = gm.locator(".options label:visible")
    expect(shown).to_have_text(["Avantage", "Désavantage", "Circumstances…"])
    gm.get_by_label("Circumstances…").check()
    gm.get_by_label("Bonus").fill("2")
    gm.get_by_label("Circumstances…").uncheck()
    expect(shown).to_have_text(["Avantage", "Désavantage", "Circumstances…", "Bonus"])
    open_form(gm, "hubris")
    choose(gm, "Who", "Ada")
    amount = gm.get_by_label("±N")
    amount.fill("+3")
    choose(gm, "Cause", "Humility")
    expect(amount).to_have_value("")
    gm.keyboard.press("Enter")
    expect(latest(gm)).to_contain_text("Ada")
    assert journal.read(campaign).show()[0].values["hubris"] == 1
    amount.fill("+7")
    expect(gm.get_by_label("Humility")).not_to_be_checked()
    gm.keyboard.press("Enter")
    expect(latest(gm)).to_contain_text("8")
    gm.keyboard.press("Alt+2")
    expect(gm.get_by_label("Plan", exact=True)).to_be_visible()


def test_a_weapon_stays_with_its_character_and_a_new_pc_takes_nothing_from_the_last(look, play, journal):
    campaign = play("npc Anne", "npc Bram", "vehicle Frelon size=warship", "session", system="reves")
    gm = look(campaign, "table", do="shoot")
    weapon, damage = gm.get_by_label("Weapon"), gm.get_by_label("Damage")
    choose(gm, "Who", "Anne")
    choose(gm, "Target", "Frelon")
    weapon.select_option("pistol")
    gm.keyboard.type("66\n")
    expect(latest(gm)).to_contain_text("Anne")
    expect(weapon).to_have_value("pistol")
    choose(gm, "Who", "Bram")
    choose(gm, "Target", "Frelon")
    damage.fill("2")
    expect(weapon).to_have_value("")
    gm.get_by_label("Dice").fill("66")
    gm.keyboard.press("Enter")
    expect(latest(gm)).to_contain_text("Bram")
    for who, kept in ("Anne", ("pistol", "")), ("Bram", ("", "2")):
        choose(gm, "Who", who)
        assert (weapon.input_value(), damage.input_value()) == kept
    open_form(gm, "pc")
    gm.get_by_label("Name").fill("Chloé")
    for level in gm.locator("form.verb [value=moyen]").all():
        level.check()
    gm.keyboard.press("Enter")
    expect(gm.locator("form.verb :checked")).to_have_count(0)
    expect(latest(gm)).to_contain_text("Chloé")
