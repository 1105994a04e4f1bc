"""axe-core, on every page that a player can open."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from journal.sharing import links

STORY = (
    "pc Aïsha M3 P5 S3 hubris=2 player=Léa talent=Luck",
    "pc Noé M4 P3 S3 hubris=4 player=Max",
    "npc Marin M2 P2 S2",
    "lore Albatros kind=place -- The ship of [[Marin]].",
    "session",
    "note -- All hands to the Albatros.",
    "note to=Léa -- The cook lies.",
    "fight Abordage",
    "attack Marin Noé p 11",
    "undo",
    "attack Aïsha Marin p 66",
    "wound Noé physique grave",
    "hubris Noé applause",
)
PAGES = {
    "seat": ".card",
    "story?session=1&chosen=6": ".story-chapter",
    "story?contents=1": ".story-contents",
    "story?q=Marin": ".entries",
    "dossiers": ".card",
    "dossiers?name=Aïsha": ".dossier",
    "replay": ".rp-caption",
    "drift": "svg.arc-chart",
    "fights": ".rp-caption",
    "fights?fight=1&step=end": ".rp-chart",
    "dice": "[data-testid=stVegaLiteChart] :is(svg.marks, canvas)",
    "campaign": "a[href^='/download']",
}


@pytest.mark.parametrize("dark", [False, True])
def test_the_players_pages_have_no_serious_fault(window, dashboard, journal, play, dark):
    (campaign,) = journal.store.ids(play(*STORY))
    links.allow_entry(journal.store, campaign, True)
    page, found = window(phone=True, dark=dark), []
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{dashboard}/join/{links.issue(journal.store, campaign, 'Léa')}")
    expect(page.locator("header.top")).to_be_visible()
    for path, drawn in PAGES.items():
        page.evaluate("(href) => address.go(href)", f"/{path}{'&' if '?' in path else '?'}c={campaign}&as=player")
        page.wait_for_function(
            "() => globalThis.address?.isAhead() === false && !document.querySelector('[data-test-script-state=running]')"
        )
        expect(page.locator(drawn).first).to_be_visible()
        if not page.evaluate("'axe' in window"):  # The dice leave the light page for Streamlit.
            page.evaluate(Axe().axe_script)
        faults = page.evaluate("axe.run({ resultTypes: ['violations'] }).then((results) => results.violations)")
        found += [
            f"{path}: {node['html'][:160]} {node['failureSummary']}"
            for fault in faults
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]
    assert not found, "\n".join(found)
