"""From a click to the updated screen, timed inside Chromium."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from functools import partial

from playwright.sync_api import sync_playwright

from dashboard.pages import open_to
from journal import backup
from journal.backup import second_home
from journal.sharing import links
from tests.benchmarks.campaigns import PLAYERS
from tests.benchmarks.measure import Ratio, medians
from tests.dashboard.conftest import PHONE, QUIET, WIDE, free_port, serving
from tests.dashboard.installed import find_headless

PAUSE_MS = 900
"""Between clicks: longer than a double click."""
UNTIL_CHANGED = """async ([button, href, watched]) => {
  const text = () => document.querySelector(watched)?.innerText;
  const [before, start] = [text(), performance.now()];
  if (button) document.querySelector(button).click();
  else address.go(href);
  while (!text() || text() === before) {
    if (performance.now() - start > 20000) throw new Error(`${watched} never changed`);
    await new Promise(requestAnimationFrame);
  }
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""
UNTIL_OPEN = """async (href) => {
  const start = performance.now();
  const isWaiting = () =>
    address.isAhead() ||
    document.querySelector("[aria-busy=true], [data-test-script-state=running], [data-test-script-state=rerunRequested]") ||
    document.body.matches(".no-widgets") === Boolean(document.querySelector(".st-key-widgets"));
  address.go(href);
  do {
    if (performance.now() - start > 60000) throw new Error(`${href} never opened`);
    await new Promise(requestAnimationFrame);
  } while (isWaiting());
  await new Promise(requestAnimationFrame);
  if (document.querySelector(".fault, [data-testid=stException]")) throw new Error(`${href} could not be drawn`);
  return performance.now() - start;
}"""
"""A page with Streamlit's widgets is open once these have been sent too."""
CLICK_NOW = """(button) => {
  const now = performance.timeOrigin + performance.now();
  document.querySelector(button).click();
  return now;
}"""
AWAIT_CHANGE = """(watched) => {
  const text = () => document.querySelector(watched)?.innerText;
  const before = text();
  window.changed = (async () => {
    while (text() === before) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.timeOrigin + performance.now();
  })();
}"""
CARD_BUTTON = ".card button[data-line]"
END_SESSION, START_SESSION = "[data-line='end session']", ".stage [data-line^=session]"


@contextmanager
def one_button():
    port = free_port()
    with subprocess.Popen(
        [sys.executable, "-m", "tests.benchmarks.one_button", str(port)], stdout=subprocess.DEVNULL
    ) as process:
        try:
            while process.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield f"http://localhost:{port}"
        finally:
            process.terminate()


def click(page, button, watched, _=None):
    page.wait_for_timeout(PAUSE_MS)
    return page.evaluate(UNTIL_CHANGED, [button, None, watched])


@contextmanager
def _browsing(journal):
    """Gives the dashboard's address, a browser, what opens a page in it, and what makes the baseline's trial."""
    second_home.decline(journal.store)  # Otherwise the Table would ask, once a game session has ended.
    with serving(journal.store.home) as (address, link, _), one_button() as baseline, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_headless(), args=QUIET)

        def opened(url, ready, join_link=link, viewport=WIDE):
            page = browser.new_context(viewport=viewport).new_page()
            page.request.get(join_link, max_redirects=0)
            page.goto(url)
            page.wait_for_selector(ready, state="attached")
            return page

        def press():
            button = "[data-testid=stButton] button"
            return partial(click, opened(baseline, button), button, "[data-testid=stText]")

        yield address, browser, opened, press


def opening(journal, large):
    """Each of the GM's pages, from another and just after an action, so that nothing drawn before is of use."""
    paths = {page.module: page.path for page in reversed(open_to(is_gm=True, has_seat=False))}
    with _browsing(journal) as (address, _, opened, press):
        page, baseline = opened(f"{address}/characters?c={large}", ".card"), press()

        def open_(path, _):
            page.evaluate(UNTIL_OPEN, f"/{'ending' if path == 'characters' else 'characters'}?c={large}")
            journal.do(large, "note -- so that nothing drawn before is of use")
            page.wait_for_timeout(PAUSE_MS)
            return page.evaluate(UNTIL_OPEN, f"/{path}?c={large}")

        for path in reversed(paths.values()):
            measure = partial(medians, 3, partial(open_, path), baseline)
            yield Ratio(f"Open `/{path}` at 100,000; against a page with one button", 3, measure)


def clicking(journal, small, large):
    with _browsing(journal) as (address, browser, opened, press):

        def table():
            return partial(click, opened(f"{address}/table?c={large}", CARD_BUTTON), CARD_BUTTON, ".latest")

        def step():
            fight = journal.read(large).standing().fights // 2
            page = opened(f"{address}/fights?c={large}&fight={fight}", ".rp-caption")
            return partial(click, page, ".rp-moves [aria-label^=Next]", ".rp-stage")

        def with_players():
            gm = table()
            (alone,) = medians(10, gm)
            for player in PLAYERS.values():
                for path, seat, ready in (("story", None, ".entry"), ("seat", player, ".card")):
                    opened(
                        f"{address}/{path}", ready, f"{address}/join/{links.issue(journal.store, large, seat)}", PHONE
                    )
            return *medians(10, gm), alone

        def seat_link():
            return f"{address}/join/{links.issue(journal.store, large, next(iter(PLAYERS.values())))}"

        def to_a_seat():
            gm = opened(f"{address}/table?c={large}", CARD_BUTTON)
            seat = opened(f"{address}/seat", ".card", seat_link(), PHONE)
            return medians(10, partial(_reach_seat, gm, seat), partial(click, gm, CARD_BUTTON, ".latest"))

        def first_visit():
            return _visit_seat(browser.new_context(viewport=PHONE).new_page(), seat_link())

        def ending(campaign):
            return partial(_end_session, journal, opened(f"{address}/table?c={campaign}", END_SESSION))

        def replay(campaign):
            return partial(_open_replay, journal, campaign, opened(f"{address}/prep?c={campaign}", "header.top"))

        rows = (
            (
                "Click on the Table at 100,000; against a page with one button",
                1.5,
                lambda: medians(10, table(), press()),
            ),
            ("A replay step at 100,000; against a page with one button", 3, lambda: medians(5, step(), press())),
            ("The GM's click with eight players' pages open; against none", 1.25, with_players),
            ("From the GM's click to a seat's screen; against that click", 2, to_a_seat),
            ("A seat's first visit, which must then ask for nothing; against 150 kB", 1, first_visit, "kB"),
            ("Open the campaign replay at 100,000; against 1,000", 2, lambda: medians(3, replay(large), replay(small))),
            (
                "End a game session in the dashboard at 100,000; against 1,000",
                1.5,
                lambda: medians(3, ending(large), ending(small)),
            ),
        )
        for row in rows:
            yield Ratio(*row)
            for context in browser.contexts:  # A page left open would weigh on the next row.
                context.close()


def _reach_seat(gm, seat, _):
    """Both pages are in one browser, so their clocks agree."""
    gm.wait_for_timeout(PAUSE_MS)
    seat.evaluate(AWAIT_CHANGE, ".own-page")
    clicked = gm.evaluate(CLICK_NOW, CARD_BUTTON)
    return seat.wait_for_function("window.changed").json_value() - clicked


def _visit_seat(page, link):
    """Its files as they travel, and its socket's messages before compression."""
    received, asked = [], []

    def listen(socket):
        socket.on("framereceived", lambda frame: received.append(len(frame)))
        socket.on("framesent", asked.append)

    page.on("websocket", listen)
    page.on("request", asked.append)
    page.goto(link)
    page.wait_for_selector(".card")
    page.wait_for_load_state("networkidle")
    asked.clear()
    page.wait_for_timeout(10_000)
    assert not asked, f"An idle seat made {len(asked)} requests in 10 s."
    files = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    return (sum(files) + sum(received)) / 1000, 150


def _end_session(journal, page, _):
    def backups():
        return set(backup.folder(journal.store).glob("*.jsonl"))

    before = backups()
    took = click(page, END_SESSION, ".stage h2")
    click(page, START_SESSION, ".stage h2")
    deadline = time.monotonic() + 30
    while backups() <= before:  # It must not weigh on the next trial.
        assert time.monotonic() < deadline, "The game session has no backup."
        time.sleep(0.1)
    return took


def _open_replay(journal, campaign, page, _):
    journal.do(campaign, "note -- so that the replay's outline is not in the cache")
    page.wait_for_timeout(PAUSE_MS)
    took = page.evaluate(UNTIL_CHANGED, [None, f"/replay?c={campaign}", ".rp-caption"])
    page.go_back()
    page.wait_for_selector(".rp-caption", state="detached")
    return took
