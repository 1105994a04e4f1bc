"""The real `hubris serve` and a real Chromium. `look(campaign, page)` opens a page as the GM or as a player."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from journal.backup import second_home
from journal.sharing import links
from tests.dashboard.installed import find_headless
from tests.dashboard.redrawing import outlast_redraws

HUBRIS = str(Path(sys.executable).with_name("hubris"))
WIDE, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 844}
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
]

FAULTS = "[data-testid=stException], .fault"

expect.set_options(timeout=20_000)


def open_tab(page, name):
    """A tab, or a section of the current one."""
    tab = page.locator("nav .tab, .sections a").and_(page.get_by_text(name, exact=True))
    tab.click()
    expect(tab).to_have_attribute("aria-current", "page")


def leave_in_outbox(page, writer, *writes):
    """As if a tab had been closed before these were answered."""
    entries = {
        f"hubris.outbox.{writer}.{write['id']}": json.dumps({"at": at, **write}) for at, write in enumerate(writes)
    }
    page.evaluate("(entries) => void Object.assign(localStorage, entries)", entries)


class Line:
    """The connection between a page and the server, which a test cuts and mends. It holds from the page's next load."""

    def __init__(self, page):
        self.page, self.is_cut, self.ends = page, False, []
        page.route_web_socket(re.compile("/push"), self._connect)
        page.route("**/act?*", lambda route: route.abort() if self.is_cut else route.continue_())

    def _connect(self, socket):
        if self.is_cut:
            socket.close()
        else:
            self.ends += [socket, socket.connect_to_server()]

    def cut(self):
        self.is_cut = True
        while self.ends:
            self.ends.pop().close()

    def mend(self):
        self.is_cut = False


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serving(home, url=None):
    """Gives the dashboard's address, the GM's link, and the process."""
    port = free_port()
    environment = {**os.environ, "HUBRIS_HOME": str(home), "HUBRIS_DATABASE_URL": url or ""}
    command = [HUBRIS, "serve", "--port", str(port), "--no-browser"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            link = next(found[0] for line in process.stdout if (found := re.search(r"http://\S+/join/\S+", line)))
            yield f"http://localhost:{port}", link, process
        finally:
            process.send_signal(signal.SIGINT)
            process.wait(20)


@pytest.fixture(scope="session")
def dashboard(journal):
    second_home.decline(journal.store)  # Otherwise the Table would ask, in whichever test ends a game session.
    with serving(journal.store.home, journal.store.database.url) as (address, _, _):
        yield address


@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright, pytest.MonkeyPatch.context() as patch:
        outlast_redraws(patch)
        browser = playwright.chromium.launch(executable_path=find_headless(), args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def window(chromium):
    """Opens windows, and fails the test if one asks an outside host for anything or shows an error."""
    contexts, faults = [], []

    def check(request):
        if request.url.startswith("http") and urlsplit(request.url).hostname != "localhost":
            faults.append(request.url)

    def open_window(*, phone=False, language="en", dark=False):
        context = chromium.new_context(
            viewport=PHONE if phone else WIDE, locale=language, color_scheme="dark" if dark else "light"
        )
        contexts.append(context)
        context.on("request", check)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        return page

    yield open_window
    for context in contexts:
        faults += [f"error on {page.url}" for page in context.pages if page.locator(FAULTS).count()]
        context.close()
    assert faults == []


@pytest.fixture
def look(window, dashboard, journal):
    def look_at(campaign, path="", *, player=False, phone=None, language="en", dark=False, **asked):
        (campaign_id,) = journal.store.ids(campaign)
        page = window(phone=player if phone is None else phone, language=language, dark=dark)
        token = links.issue(journal.store, campaign_id if player else None)
        page.request.get(f"{dashboard}/join/{token}", max_redirects=0)
        page.goto(f"{dashboard}/{path}?{urlencode({'c': campaign_id, **asked})}")
        expect(page.locator("header.top")).to_be_visible()
        return page

    return look_at
