"""From an empty data folder to a first roll, at a person's pace: `python -m tests.benchmarks.first_roll`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from playwright.sync_api import sync_playwright

from tests.dashboard.conftest import QUIET, WIDE, serving
from tests.dashboard.installed import find_headless

READ, CLICK, KEY = 3, 1.5, 0.3
"""Seconds to take in a new page or form, to aim and click, and to press a key."""
KEY_NAMES = {"\t": "Tab", "\n": "Enter"}


class Person:
    def __init__(self, page):
        self.page, self.clicks, self.keys = page, 0, 0

    def reads(self, element):
        element.wait_for()
        sleep(READ)

    def clicks_on(self, element):
        element.wait_for()
        sleep(CLICK)
        element.click()
        self.clicks += 1

    def types(self, text):
        for key in text:
            sleep(KEY)
            self.page.keyboard.press(KEY_NAMES.get(key, key))
        self.keys += len(text)


def walk(gm):
    page, form = gm.page, gm.page.locator("form.verb")
    gm.reads(page.get_by_role("textbox", name="Name", exact=True))
    gm.clicks_on(page.get_by_role("button", name="Create"))
    gm.reads(form.get_by_label("Mental", exact=True))
    gm.types("Phineas\t3\t3\t4\t2\n")
    page.get_by_role("article", name="Phineas").wait_for()
    gm.clicks_on(page.get_by_role("button", name="Start a game session"))
    gm.reads(form.locator("[data-faces]"))
    gm.clicks_on(page.get_by_role("article", name="Phineas").locator(".pick"))
    gm.clicks_on(form.get_by_text("Social", exact=True))
    gm.types("65\n")
    page.locator(".latest .entry").filter(has_text="Social").nth(1).wait_for()


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        start = perf_counter()
        with serving(Path(folder, "data")) as (_, link, _):
            started = perf_counter() - start
            browser = playwright.chromium.launch(executable_path=find_headless(), args=QUIET)
            gm = Person(browser.new_page(viewport=WIDE, locale="en"))
            gm.page.goto(link)
            walk(gm)
            total = perf_counter() - start
            browser.close()
    print(f"{total:.0f} s, of which {started:.0f} s to start Hubris; {gm.clicks} clicks and {gm.keys} keys")


if __name__ == "__main__":
    main()
