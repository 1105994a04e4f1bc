"""Shortcuts as real key events, in a window: a headless browser has no shortcuts of its own, and no keyboard layout."""

import os
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from journal.sharing import links
from tests.dashboard.conftest import QUIET
from tests.dashboard.installed import find_browser

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ["Xvfb", "xdotool", "setxkbmap"])), reason="needs Xvfb, xdotool and setxkbmap"
)
TWO, FOUR, FIVE, ZERO = "11", "13", "14", "19"
"""X's codes for these keys of the top row, whatever they type."""


@pytest.fixture
def screen():
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        yield {**os.environ, "DISPLAY": f":{server.stdout.readline().strip()}"}
        server.terminate()


@pytest.mark.parametrize("layout", ["us", "fr"])
def test_alt_and_a_digit_choose_a_form(layout, screen, chromium, dashboard, journal, play):
    def run(*command):
        subprocess.run(command, env=screen, check=True)

    (campaign_id,) = journal.store.ids(play("pc Ada M3 P3 S4 hubris=2", "session"))
    run("setxkbmap", layout)
    with chromium.browser_type.launch(
        executable_path=find_browser(), args=QUIET, headless=False, env=screen
    ) as browser:
        gm = browser.new_page(locale="en")
        gm.request.get(f"{dashboard}/join/{links.issue(journal.store, None)}", max_redirects=0)
        gm.goto(f"{dashboard}/table?c={campaign_id}")
        expect(gm.get_by_role("form", name="Test")).to_be_visible()
        run("xdotool", "mousemove", "300", "600", "click", "1", "key", f"alt+{TWO}")
        expect(gm.get_by_role("form", name="Attack")).to_be_visible()
        run("xdotool", "key", FOUR, FIVE)
        expect(gm.locator("input.faces")).to_have_value("45")
        run("xdotool", "key", f"alt+{ZERO}")
        expect(gm.get_by_label("Or in one line")).to_be_focused()
