from playwright.sync_api import expect

from journal import Journal
from tests.dashboard.conftest import serving
from tests.journal.storage.tampering import exported


def test_the_gm_chooses_a_folder_once_and_a_new_laptop_restores_from_it(make_database, tmp_path, window, monkeypatch):
    (tmp_path / "Dropbox").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    with make_database() as old_url, Journal(tmp_path / "old", old_url) as old, make_database() as new_url:
        old.new("Only prepared")
        old.record(old.new("Albatros").id, "session\npc Tobias M3 P4 S3 hubris=2 player=Ana")
        with serving(old.store.home, old_url) as (_, link, _):
            page = window()
            page.goto(link)
            expect(page.locator("header.top")).to_be_visible()
            expect(page.get_by_text("only on this computer")).to_have_count(0)
            old.do("Albatros", "end session")
            page.get_by_role("link", name="Choose a folder…").click()
            page.get_by_role("button", name="Copy there").last.click()
            expect(page.get_by_text("Last copy: just now")).to_be_visible()
            page.go_back()
            expect(page.get_by_text("Write its summary")).to_be_visible()
            expect(page.get_by_text("only on this computer")).to_have_count(0)
        with serving(tmp_path / "new", new_url) as (_, link, _):
            page = window(language="fr")
            page.goto(link)
            page.get_by_role("button", name="Tout restaurer", exact=True).last.click()
            expect(page.get_by_text("montrez à chacun son nouveau lien")).to_be_visible()
            expect(page.get_by_role("button", name="Montrer son lien")).to_be_visible()
        with Journal(tmp_path / "new", new_url) as new:
            assert all(exported(new, name) == exported(old, name) for name in ("Albatros", "Only prepared"))
