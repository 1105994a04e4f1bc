from playwright.sync_api import expect

from journal import Journal, backup
from tests.dashboard.conftest import serving


def test_the_gm_is_told_what_came_back_and_keeps_both_of_a_diverged_campaign(
    journal, play, database_url, tmp_path, window
):
    missing, diverged = play("session"), play("session")
    journal.export(diverged, tmp_path / "common.jsonl")
    journal.do(diverged, "note -- There.")
    with Journal(tmp_path / "home", database_url) as here:
        here.restore(tmp_path / "common.jsonl")
        here.do(diverged, "note -- Here.")
        backup.folder(here.store).mkdir(parents=True)
        for name in (missing, diverged):
            journal.export(name, backup.folder(here.store) / f"{name}.jsonl")
        with serving(here.store.home, database_url) as (_, link, _):
            page = window()
            page.goto(link)
            expect(page.get_by_text(f"“{missing}” is restored")).to_be_visible()
            expect(page.get_by_text("played in two places")).to_be_visible()
            page.get_by_role("button", name="Dismiss").click()
            page.get_by_role("button", name="Keep both").click()
            expect(page.get_by_text("restored as a separate campaign")).to_be_visible()
            expect(page.get_by_text("played in two places")).to_have_count(0)
            expect(page.get_by_text(f"“{missing}” is restored")).to_be_hidden()
        assert [here.read(name).log()[-1].note for name in (diverged, f"{diverged} (2)")] == ["Here.", "There."]
