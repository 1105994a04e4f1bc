"""An evening at the Table page."""

import pytest
from playwright.sync_api import expect

from tests.dashboard.cards import card, in_menu, pick
from tests.dashboard.conftest import Line, leave_in_outbox
from tests.dashboard.more import open_form

PARTY = (
    'pc "Phineas Burke" M3 P3 S4 armour=1 hubris=4',
    "pc Aïsha M2 P5 S3 hubris=2",
    "npc Officier M3 P5 S3",
    "session",
)


@pytest.fixture
def campaign(play):
    return play(*PARTY)


def type_line(page, line):
    page.get_by_label("Or in one line").fill(line)
    page.keyboard.press("Enter")


def rolls(journal, campaign):
    return [(roll.faces, roll.total) for entry in journal.read(campaign).log() for roll in entry.rolls]


def test_an_attack_by_keyboard_reaches_the_cards_the_log_and_the_replay(look, campaign, journal):
    gm = look(campaign, "table", do="attack")
    expect(gm.get_by_role("group", name="Who").get_by_label("Phineas Burke")).to_be_focused()
    for key in ("a", "Tab", "o", "Tab", "p", "Tab", "Tab", "Tab", "Space"):
        gm.keyboard.press(key)
    expect(gm.locator(".needs")).to_have_text("Roll 3 dice, best two (Avantage)")
    expect(gm.locator(".chances")).to_contain_text("miss 11%")
    gm.keyboard.type("625\n")
    expect(card(gm, "Officier").locator(".guard b")).to_have_text("9/11")
    assert rolls(journal, campaign) == [((6, 2, 5), 16)]
    expect(gm.locator(".latest .die.dropped")).to_have_attribute("aria-label", "2, dropped")
    expect(gm.get_by_role("group", name="Target").get_by_label("Officier")).to_be_checked()

    gm.keyboard.type("72\n")
    expect(gm.get_by_role("alert")).to_contain_text("a die shows 1 to 6")
    expect(gm.get_by_label("Dice")).to_have_value("72")
    assert len(rolls(journal, campaign)) == 1
    assert gm.evaluate("document.querySelector('.panel').getBoundingClientRect().bottom") < 768

    gm.get_by_role("link", name="Story", exact=True).click()
    gm.get_by_role("link", name="Full log").click()
    expect(gm.locator(".entries .entry").first).to_contain_text("Aïsha lands a Physique attack on Officier")
    gm.locator(".entries .entry").first.get_by_role("link", name="Replay").click()
    gm.wait_for_url("**/fights?*")
    expect(gm.get_by_text("Officier, who takes a grave wound").first).to_be_visible()


def test_a_double_click_or_a_double_enter_records_once_and_typing_it_again_twice(look, campaign, journal):
    gm = look(campaign, "table")
    in_menu(gm, "Aïsha", "+1 Applause").dblclick(delay=60)
    expect(card(gm, "Aïsha").locator(".gauge b")).to_have_text("3")
    pick(gm, "Aïsha")
    gm.get_by_role("group", name="Trait").get_by_label("Social").check()
    gm.keyboard.type("45\n")
    gm.wait_for_timeout(150)
    gm.keyboard.press("Enter")
    expect(gm.locator(".latest .entry.roll")).to_have_count(1)
    gm.get_by_label("Dice").fill("45")
    gm.keyboard.press("Enter")
    expect(gm.locator(".latest .entry.roll")).to_have_count(2)
    assert rolls(journal, campaign) == [((4, 5), 12)] * 2
    assert len(journal.read(campaign).drift()) == 1

    open_form(gm, "session")
    gm.get_by_label("Title").fill("Storm")
    gm.get_by_role("button", name="Record ↵").dblclick(delay=60)
    type_line(gm, "note -- after")
    expect(gm.locator(".latest .entry").first).to_contain_text("after")
    assert [session.title for session in journal.read(campaign).sessions()] == ["", "Storm"]


def test_undo_brings_back_a_trait_and_a_round_and_can_be_put_right(look, play):
    gm = look(play(*PARTY, "attack Officier Phineas physique 65", "round", "round"), "table")
    gm.get_by_role("button", name="End the fight").click()
    gm.get_by_label("How it ended").press("Enter")
    expect(gm.locator(".stage h2")).not_to_contain_text("round")
    gm.get_by_role("button", name="Undo").click()
    expect(gm.locator(".stage h2")).to_contain_text("round 3")
    expect(card(gm, "Phineas Burke")).to_contain_text("Désavantage")
    type_line(gm, "undo 6")
    expect(gm.locator(".stage h2")).to_contain_text("round 2")
    gm.get_by_role("button", name="Put back").click()
    expect(gm.locator(".stage h2")).to_contain_text("round 3")


def test_sbires_come_in_one_step_and_the_fallen_leave_in_one_click(look, campaign, journal):
    gm = look(campaign, "table", do="npc")
    gm.get_by_label("Name").fill("Marin")
    gm.get_by_label("Rank").select_option("Sbire")
    gm.get_by_label("How many").fill("4")
    gm.keyboard.press("Enter")
    expect(card(gm, "Marin")).to_have_count(4)
    type_line(gm, "atack aisha marin2 p 33")
    expect(gm.get_by_role("alert")).to_contain_text("Did you mean “attack”?")
    expect(gm.get_by_label("Or in one line")).to_have_value("atack aisha marin2 p 33")
    type_line(gm, "attack aisha marin2 p 33")
    expect(card(gm, "Marin")).to_have_count(3)
    type_line(gm, "npc Garde rank=soldat count=30")
    expect(card(gm, "Garde")).to_have_count(30)
    expect(gm.get_by_role("button", name="Undo")).to_be_in_viewport()
    gm.get_by_role("button", name="End the fight").click()
    gm.get_by_label("How it ended").press("Enter")
    gm.get_by_role("button", name="Retire the fallen").click()
    expect(gm.locator(".latest")).to_contain_text("Marin 2 leaves the story")
    assert "Marin 2" not in [sheet.name for sheet in journal.read(campaign).show()]


def test_two_tabs_spend_one_joker_and_the_button_warns_of_hubris_8(look, play, journal):
    campaign = play(*PARTY, "hubris Phineas +2")
    tabs = [look(campaign, "table") for _ in range(2)]
    line = Line(tabs[1])
    tabs[1].reload()
    expect(in_menu(tabs[1], "Aïsha", "Joker: glory")).not_to_contain_text("8")
    buttons = [in_menu(tab, "Phineas Burke", "Joker: glory") for tab in tabs]
    expect(buttons[0]).to_contain_text("→ Hubris 8")
    expect(buttons[1]).to_be_visible()
    line.cut()
    buttons[0].click()
    expect(card(tabs[0], "Phineas Burke")).to_contain_text("Joker spent")
    buttons[1].click()
    line.mend()
    expect(tabs[1].get_by_role("alert")).to_contain_text("already spent the Joker")
    assert [shift.cause for shift in journal.read(campaign).drift()] == ["declared", "joker"]


def test_a_reload_keeps_the_draft_and_sends_what_was_not_answered_once(look, campaign, journal):
    gm = look(campaign, "table", do="note")
    gm.get_by_role("textbox", name="Note").fill("half a thou")
    (campaign_id,) = journal.store.ids(campaign)
    unanswered = [{"id": "cd" * 16, "line": "hubris Nemo applause"}, {"id": "ab" * 16, "line": "hubris Aïsha applause"}]
    for _ in range(2):
        leave_in_outbox(gm, f"{campaign_id}.gm", *unanswered)
        gm.reload()
        expect(gm.locator(".message.done")).to_contain_text("Hubris 2 → 3")
        expect(gm.get_by_role("alert")).to_contain_text("Not recorded: hubris Nemo applause")
    expect(gm.get_by_role("textbox", name="Note")).to_have_value("half a thou")
    assert len(journal.read(campaign).drift()) == 1


def test_an_older_correction_shows_its_consequences_first(look, play, journal):
    campaign = play(
        *PARTY, "wound Officier mental light", "attack Phineas Officier physique 34", "test Aïsha social 11"
    )
    gm = look(play(*PARTY, "note -- elsewhere"), "story", who="Officier")
    gm.get_by_role("combobox", name="Campaign").select_option(label=campaign)
    expect(gm.locator(".story-chapter")).to_contain_text("Officier")
    gm.get_by_role("link", name="Full log").click()
    gm.locator(".entry", has_text="Officier takes a light wound").get_by_role("button", name="Correct…").click()
    expect(gm.locator(".correcting")).to_contain_text("Officier: Mental 2 → 3")
    expect(gm.locator(".correcting")).to_contain_text("miss instead of light wound")
    gm.get_by_role("button", name="Undo, and keep those as played").click()
    expect(gm.locator(".entry s")).to_contain_text("Officier takes a light wound")
    correct = gm.locator(".entry", has_text="Aïsha suffers a critical failure").get_by_role("button", name="Correct…")
    correct.click()
    gm.get_by_label("Dice").fill("55")
    gm.get_by_role("button", name="Close").click()
    expect(gm.locator(".correcting")).to_have_count(0)
    correct.click()
    expect(gm.get_by_label("Dice")).to_have_value("11")
    gm.get_by_label("Dice").fill("66")
    gm.get_by_label("Circumstances…").check()
    gm.get_by_label("Before witnesses").check()
    expect(gm.locator(".aside")).to_contain_text("Aïsha: Hubris 2 → 3")
    gm.get_by_role("button", name="Amend").click()
    expect(gm.locator(".entries .entry").first).to_contain_text("Correction of action 7")
    assert journal.read(campaign).show()[1].values["hubris"] == 3

    gm.locator(".entry", has_text="Phineas Burke lands").get_by_role("link", name="Sheets").click()
    guard = card(gm, "Officier").locator(".rp-guard")
    expect(guard).to_have_attribute("data-value", "9")
    gm.keyboard.press("ArrowLeft")
    expect(guard).to_have_attribute("data-value", "10")


def test_the_second_game_is_played_on_the_same_table(look, play):
    anne = "pc Anne force=moyen resistance=bon agilite=bon perception=excellent education=bon apparence=moyen pouvoir=faible"
    gm = look(play(anne, "session", system="reves"), "table", do="test")
    pick(gm, "Anne")
    gm.get_by_label("Perception").check()
    expect(gm.locator(".aside")).to_contain_text("stand-in")
    gm.keyboard.type("46\n")
    expect(gm.locator(".latest .entry").first).to_contain_text("succeeds")

    open_form(gm, "thresholds")
    gm.get_by_role("row", name="Excellent").get_by_role("textbox").nth(1).fill("7")
    gm.keyboard.press("Enter")
    type_line(gm, "test anne perception 46")
    expect(gm.locator(".latest .entry").first).to_contain_text("threshold 7")
