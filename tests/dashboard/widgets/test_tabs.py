"""The tabs, the sections under Campaign, and each page's help."""

import re

from playwright.sync_api import expect

from dashboard.pages import PAGES
from tests.dashboard.conftest import PHONE, open_tab


def test_every_page_with_the_bar_has_a_short_help_without_notation():
    for page in PAGES:
        if page.path != "screen":
            for words in map(" ".join, zip(*page.help.everyone, *page.help.gm, strict=True)):
                assert 0 < len(words) < 700
                assert not re.search("--|=|`", words)


def test_every_tab_is_one_tap_on_a_phone(look, play):
    campaign = play("pc Ada M3 P3 S4 hubris=2 player=Léa")
    gm = look(campaign, "import", phone=True, language="fr")
    seat = look(campaign, "drift", phone=True, language="fr", seat="Léa", **{"as": "player"})
    for page, tabs, sections in (
        (gm, "Table,Préparer,Histoire,Dossiers,Rejouer,Hubris,Campagne", "Général,Dés,Importer"),
        (seat, "Mon personnage,Histoire,Dossiers,Rejouer,Campagne", "Général,Hubris,Dés"),
    ):
        expect(page.locator("nav .tab")).to_have_text(tabs.split(","))
        expect(page.locator("nav .tab[aria-current]")).to_have_text("Campagne")
        expect(page.locator(".sections a")).to_have_text(sections.split(","))
        for tab in page.locator("nav .tab").all():
            box = tab.bounding_box()
            assert min(box["width"], box["height"]) >= 36
            assert box["x"] + box["width"] <= PHONE["width"]
        open_tab(page, "Histoire")
        page.get_by_label("Aide sur cette page").click()
        expect(page.get_by_text("un chapitre par séance")).to_be_visible()
        expect(page.get_by_text("vos secrets")).to_have_count(int(page is gm))
        page.mouse.click(200, 800)
        expect(page.get_by_text("un chapitre par séance")).to_be_hidden()
