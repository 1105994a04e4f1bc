"""What the GM doesn't wait for, and what shows while they do."""

import signal

from playwright.sync_api import expect

from tests.dashboard.conftest import open_tab, serving


def test_a_failed_backup_is_told_to_the_gm_alone_and_stopping_waits_for_the_next(journal, play, window, tmp_path):
    (campaign,) = journal.store.ids(play("pc Ada M3 P3 S4 hubris=4", "session"))
    with serving(tmp_path, journal.store.database.url) as (address, link, server):
        (folder := tmp_path / "backups").write_text("A file where the folder should be.")
        page = window()
        page.request.get(link, max_redirects=0)
        page.goto(f"{address}/table?c={campaign}")
        warning = page.get_by_text("automatic backup failed")
        page.get_by_role("button", name="End the session").click()
        expect(warning).to_be_visible()
        page.reload()
        expect(warning).to_be_visible()
        page.get_by_role("link", name="View as player").click()
        expect(warning).to_have_count(0)
        page.go_back()
        warning.get_by_role("button").click()
        expect(warning).to_be_hidden()

        folder.unlink()
        page.get_by_role("button", name="Start a game session").click()
        expect(page.get_by_role("button", name="End the session")).to_be_visible()
        page.locator(".one-line input").fill("end session")
        page.keyboard.press("Enter")
        expect(page.get_by_text("No game session is open")).to_be_visible()
        server.send_signal(signal.SIGINT)
        assert server.wait(20) == 0
    (file,) = folder.glob("*.jsonl")
    assert journal.restore(file).outcome == "unchanged"


def test_a_notice_shows_while_an_action_or_a_download_is_at_work(journal, play, look):
    campaign = play("pc Ada M3 P3 S4 hubris=4", "session")
    page = look(campaign, "table", language="fr")
    notice = page.get_by_text("Hubris travaille…")
    page.get_by_role("button", name="Engager un combat").click()
    fight = page.get_by_role("form", name="Combat").get_by_role("button", name="Enregistrer")
    expect(fight).to_be_visible()
    expect(notice).to_be_hidden()
    with journal.store.writing(campaign):  # Holds the lock that the action needs.
        fight.click()
        expect(notice).to_be_visible()
    expect(page.get_by_role("button", name="Tour suivant")).to_be_visible()
    expect(notice).to_be_hidden()

    held = []
    page.route("**/download/jsonl*", lambda route: held.append(route))
    open_tab(page, "Campagne")
    page.locator("a[href^='/download/jsonl']").click()
    page.wait_for_selector("[data-download=working]")
    expect(notice).to_be_visible()
    with page.expect_download() as download:
        held[0].continue_()
    assert download.value.suggested_filename.startswith("MJ SEULEMENT")
    expect(notice).to_be_hidden()
