"""A GM makes a game, and changes it, by the screens alone."""

from pathlib import Path
from uuid import uuid4

from playwright.sync_api import expect

from tests.dashboard.conftest import open_tab

HARBOUR = Path(__file__).parents[2] / "cases/harbour.toml"


def test_a_game_is_loaded_edited_saved_played_and_changed(look, play, journal):
    gm, name = look(play(), "campaign"), uuid4().hex
    expect(gm.get_by_text("The rules of Robur are the book’s")).to_be_visible()
    gm.get_by_role("textbox", name="Name", exact=True).fill(name)
    gm.get_by_text("Your own game…").click()
    gm.get_by_role("button", name="Create", exact=True).click()
    expect(gm.get_by_label("Game’s name")).to_have_value("Plain 2d6")
    gm.locator("input[type=file]").set_input_files(HARBOUR)
    expect(gm.get_by_label("Trait 1")).to_have_value("Nerve")

    gm.get_by_label("Trait 1").fill("Wits")
    expect(gm.locator(".refusal")).to_have_text("Traits: “Wits” is used twice. Rename one.")
    gm.reload()
    expect(gm.get_by_label("Trait 1")).to_have_value("Wits")
    gm.get_by_label("Trait 1").fill("Guts")
    gm.get_by_label("Dice", exact=True).fill("1d10")
    expect(gm.locator(".sample tr").nth(1)).to_have_text("Miss40%50%60%70%")
    with gm.expect_download() as saving:
        gm.get_by_role("button", name="Save as a file").click()
    gm.get_by_role("button", name="Create the campaign").click()
    expect(gm.locator("form.verb").get_by_label("Guts")).to_be_visible()
    assert journal.rules(name) == saving.value.path().read_text(encoding="utf-8")

    journal.do(name, "pc Ida Guts=2 Wits=1 Charm=0 Muscle=-1")
    gm.get_by_role("button", name="Test", exact=True).click()
    expect(gm.locator("input.faces")).to_have_css("letter-spacing", "normal")  # A 10 is one die.
    open_tab(gm, "Campaign")
    gm.get_by_role("link", name="Change the game…").click()
    expect(gm.get_by_role("button", name="Change the game")).to_be_disabled()
    gm.get_by_role("button", name="Remove").first.click()
    expect(gm.get_by_text("Sheets lose Guts.")).to_be_visible()
    assert "Guts" in journal.rules(name)
    gm.get_by_role("button", name="Change the game").click()
    expect(gm.get_by_role("article", name="Ida")).to_contain_text("Wits")
    assert journal.read(name).show()[0].values == {"wits": 1, "charm": 0, "muscle": -1, "heat": 1}
