"""The correction panel: what it previews, and that it records just that."""

import re

from playwright.sync_api import expect

from tests.dashboard.conftest import leave_in_outbox

CAST = ("pc Ada M3 P3 S4 hubris=2", "npc Boss M3 P5 S3", "npc Ombre M3 P3 S3 hidden", "session")
LAPTOP = {"width": 1366, "height": 620}


def read_by_players(journal, campaign):
    return " ".join(entry.text.en for entry in journal.read(campaign, "player").log())


def test_a_secret_stays_secret_in_its_form_and_opening_it_warns_first(look, play, journal):
    campaign = play(*CAST, "test Ombre mental 55 -- the vault")
    gm = look(campaign, "log", correct=5)
    secret = gm.locator(".correcting").get_by_label("Secret")
    expect(secret).to_be_checked()
    gm.get_by_role("group", name="Who").get_by_label("Boss").check()
    expect(gm.locator(".aside")).to_contain_text("Players will read nothing new")

    secret.evaluate("box => { box.click(); box.form.requestSubmit(); }")
    expect(gm.get_by_role("alert")).to_contain_text("Read its preview")
    expect(gm.locator(".discloses")).to_contain_text("the vault")
    assert "vault" not in read_by_players(journal, campaign)
    gm.wait_for_timeout(1000)  # Sooner, it would count as a double click.
    gm.get_by_role("button", name="Amend (shows a secret)").click()
    expect(gm.locator(".correcting")).to_have_count(0)
    assert "vault" in read_by_players(journal, campaign)


def test_an_insert_has_the_cast_of_its_moment_and_records_the_dice_of_its_preview(look, play, journal):
    campaign = play(*CAST, "retire Boss", "npc Late M3 P3 S3")
    gm = look(campaign, "log", entry=4, correct=4)
    gm.set_viewport_size(LAPTOP)
    gm.get_by_label("Insert a forgotten action").select_option("test")
    who = gm.get_by_role("group", name="Who")
    expect(who.locator(".chip")).to_have_text(["Ada", "Boss", "Ombre"])
    who.get_by_label("Boss").check()
    gm.get_by_role("group", name="Trait").get_by_label("Mental").check()
    gm.get_by_label("Roll for me").check()
    dice = gm.locator(".entry-to-be .die")
    expect(dice).to_have_count(2)
    previewed = dice.evaluate_all("dice => dice.map(die => parseInt(die.ariaLabel))")
    gm.reload()
    expect(dice).to_have_count(2)
    assert dice.evaluate_all("dice => dice.map(die => parseInt(die.ariaLabel))") == previewed
    expect(gm.get_by_role("button", name="Insert")).to_be_in_viewport(ratio=1)

    # As after a dropped connection: the entry waits in the outbox, and reaches a server that has forgotten the tab.
    values = gm.locator("form.verb").evaluate("form => [...new FormData(form)]")
    (campaign_id,) = journal.store.ids(campaign)
    leave_in_outbox(gm, f"{campaign_id}.gm", {"id": "ef" * 16, "values": {name: [value] for name, value in values}})
    gm.reload()
    expect(gm.locator(".message.done")).to_contain_text(re.compile("Boss .* Mental"))
    assert list(journal.read(campaign).story()[4].rolls[0].faces) == previewed


def test_undone_words_leave_an_open_page(look, play, journal):
    campaign = play(*CAST, "note -- un aveu")
    player, gm = look(campaign, "log", player=True, ledger=1), look(campaign, "log", language="fr", correct=5)
    expect(gm.locator(".correcting .players").first).to_contain_text("un aveu")
    expect(player.locator(".entries")).to_contain_text("un aveu")
    gm.get_by_role("button", name="Rayer", exact=True).click()
    expect(player.locator(".entries")).to_contain_text("Struck out")
    expect(player.locator(".entries")).not_to_contain_text("aveu")


def test_held_words_and_a_refused_title_each_go_out_in_a_click(look, play, journal):
    campaign = play(*CAST, "npc Vane M1 P1 S1 hidden")
    gm = look(campaign, "table", do="note")
    gm.locator("form.verb textarea:visible").fill("Ombre waits")
    gm.keyboard.press("Enter")
    expect(gm.locator(".latest .entry").first).to_contain_text("Words held")
    assert "Ombre" not in read_by_players(journal, campaign)
    gm.locator(".feedback").get_by_role("button", name="Show it to players").click()
    expect(gm.locator(".latest .entry").first).not_to_contain_text("Words held")
    assert "Ombre waits" in read_by_players(journal, campaign)
    gm.get_by_role("button", name="New scene").click()
    gm.locator("form.verb input[name=title]:visible").fill("Enter Vane")
    gm.keyboard.press("Enter")
    expect(gm.locator(".feedback")).to_contain_text("names something hidden: Vane")
    gm.get_by_role("button", name="Let that name out").click()
    expect(gm.locator(".stage h2")).to_contain_text("Enter Vane")


def test_an_amendment_that_kept_later_actions_is_undone_and_put_back(look, play):
    lines = ("wound Boss mental light", "attack Ada Boss physique 34", "amend 5 keep note -- unhurt")
    gm = look(play(*CAST, *lines), "table")
    expect(gm.locator(".entry.kept")).to_contain_text("Kept as played")
    gm.get_by_role("button", name="Put back action 5 in place of action 7").click()
    expect(gm.locator(".entry.kept")).to_have_count(0)
    gm.wait_for_timeout(700)  # Sooner, it would count as a double click.
    gm.get_by_role("button", name="Put back action 7 in place of action 5").click()
    expect(gm.locator(".entry.kept")).to_have_count(1)


def test_revealed_secrets_are_marked_and_the_others_listed(look, play):
    gm = look(play("note secret -- told", "note secret -- untold", "reveal 1"), "story", ledger=1)
    expect(gm.locator(".entry[data-key='1'] .tag")).to_have_text("Secret, revealed")
    gm.get_by_label("Kind", exact=True).select_option("unrevealed")
    expect(gm.locator(".entry .note")).to_have_text(["untold"])


def test_a_name_amended_in_a_secret_line_reaches_an_open_page(look, play, journal):
    campaign = play(*CAST, "reveal Ombre", "test Ombre mental 55")
    player = look(campaign, "log", player=True, ledger=1)
    expect(player.locator(".entry").first).to_contain_text("Ombre passes")
    assert "Ombre" in player.request.get(player.url.replace("/log", "/chronicle")).text()
    journal.do(campaign, "amend 3 npc Porter M3 P3 S3 hidden")
    expect(player.locator(".entry").first).to_contain_text("Porter passes")
    expect(player.locator(".entries")).not_to_contain_text("Ombre")
    assert "Ombre" not in player.request.get(player.url.replace("/log", "/chronicle")).text()
