"""A reader's place in the log, on a phone."""

from playwright.sync_api import expect

from journal.sharing import links
from tests.dashboard.conftest import Line


def notes(first, last):
    return "\n".join(f"note -- Entry {n}." for n in range(first, last + 1))


def test_the_log_keeps_the_readers_place(window, dashboard, journal, play):
    (campaign,) = journal.store.ids(play(*notes(1, 60).splitlines()))
    page = window(phone=True)
    line = Line(page)
    page.request.get(f"{dashboard}/join/{links.issue(journal.store, campaign)}", max_redirects=0)
    page.goto(f"{dashboard}/story?ledger=1&c={campaign}")
    row = page.locator(".entry[data-key='45']")

    def settle():
        page.wait_for_function("() => !address.isAhead() && !address.isRestoring()")

    page.get_by_role("button", name="Older").click()
    page.get_by_role("button", name="Newer").click()
    expect(page.locator(".entry[data-key='21']")).to_be_in_viewport()
    settle()

    row.evaluate("(row) => row.scrollIntoView()")
    top = row.bounding_box()["y"]
    line.cut()
    expect(page.get_by_text("No connection")).to_be_in_viewport(ratio=1)
    journal.record(campaign, notes(61, 270))
    line.mend()
    expect(page.get_by_role("button", name="Newer")).to_be_attached()
    settle()
    assert abs(row.bounding_box()["y"] - top) < 2
