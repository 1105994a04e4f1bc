"""A click means what the person saw, once: offline, on a slow machine, and after its tab is closed."""

from uuid import uuid4

from playwright.sync_api import expect

from journal.commands import requests
from journal.queries import applause as applause_queries
from journal.sharing import links
from tests.dashboard.cards import in_menu
from tests.dashboard.conftest import Line, leave_in_outbox

TABLE = ("pc Ida M3 P3 S4 hubris=4 player=Léa", "pc Noé M4 P3 S3 hubris=3 player=Max", "session")
# Two clicks 550 ms apart, of which the second is handled 400 ms late.
TWO_CLICKS = """async (button) => {
  const click = () => new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 });
  const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
  const first = click();
  button.dispatchEvent(first);
  const second = Object.defineProperty(click(), "timeStamp", { value: first.timeStamp + 550 });
  await sleep(950);
  button.dispatchEvent(second);
}"""


def offline(page, ready):
    line = Line(page)
    page.reload()
    expect(page.locator(ready).first).to_be_visible()
    line.cut()
    return line


def test_the_gms_clicks_on_a_slow_machine_and_offline(look, play, journal):
    campaign = play(*TABLE, "end session")
    journal.prep(campaign, "Clue", "note -- A key")
    gm = look(campaign, "table")
    in_menu(gm, "Noé", "+1 Applause").evaluate(TWO_CLICKS)
    expect(gm.get_by_role("article", name="Noé").locator(".gauge b")).to_have_text("4")

    line = offline(gm, ".stage")
    start = gm.get_by_role("button", name="Start a game session")
    start.click()
    gm.wait_for_timeout(700)
    start.click()
    expect(gm.locator(".waiting li")).to_have_count(2)
    line.mend()
    expect(gm.get_by_role("alert")).to_contain_text("since you asked for this")
    assert (len(journal.read(campaign).sessions()), len(journal.read(campaign).drift())) == (2, 1)

    gm.get_by_role("link", name="Prep", exact=True).click()
    gm.get_by_role("button", name="Edit").click()
    gm.get_by_role("button", name="Note", exact=True).click()
    expect(gm.get_by_role("textbox", name="Note", exact=True)).to_be_focused()
    line.cut()
    gm.keyboard.type("Thunder\nThunder\n")
    expect(gm.locator(".waiting li")).to_have_count(2)
    line.mend()
    expect(gm.locator(".prepared .entry")).to_contain_text(["A key", "Thunder", "Thunder"])


def test_a_summary_keeps_its_paragraphs_and_what_is_typed_while_it_is_saved(look, play, journal):
    campaign = play(*TABLE)
    gm = look(campaign, "story")
    gm.get_by_role("button", name="Write a summary").click()
    box, save = gm.locator("textarea"), gm.get_by_role("button", name="Save")
    box.press_sequentially("One.\nTwo.")
    with journal.store.writing(campaign):  # Holds the lock that the summary needs.
        save.click()
        box.press_sequentially(" Three.")
    expect(gm.locator(".feedback .done")).to_be_visible()
    expect(box).to_have_value("One.\nTwo. Three.")
    save.click()
    expect(gm.locator(".account")).to_contain_text("Three.")
    journal.do(campaign, "summary -- Told elsewhere.")
    expect(gm.locator(".account")).to_contain_text("Told elsewhere.")
    gm.get_by_role("button", name="Edit the summary").click()
    expect(box).to_have_value("Told elsewhere.")


def test_entries_outlive_their_tab_and_go_out_only_under_their_own_link(window, dashboard, play, journal):
    (campaign,) = journal.store.ids(play(*TABLE))
    lea, max_ = (f"{dashboard}/join/{links.issue(journal.store, campaign, who)}" for who in ("Léa", "Max"))
    browser = window(phone=True).context

    def keep(page, words):
        page.get_by_label("Private note").fill(words)
        page.get_by_role("button", name="Keep").click()

    def opened(link):
        page = browser.new_page()
        page.goto(link)
        return page

    tabs = [opened(lea), opened(lea)]
    for tab in tabs:
        offline(tab, ".own-page")
    for tab, words in zip(tabs, ("First.", "Second."), strict=True):
        keep(tab, words)
        expect(tab.locator(".waiting")).to_contain_text(words)
        tab.close()
    other = opened(max_)
    keep(other, "Mine.")
    expect(other.locator(".whispered")).to_have_text(["Mine."])
    for tab in (opened(lea), opened(lea)):
        expect(tab.locator(".whispered")).to_have_text(["Second.", "First."])
    notes = [(entry.by, entry.note) for entry in journal.read(campaign).log() if entry.by]
    assert notes == [("Max", "Mine."), ("Léa", "First."), ("Léa", "Second.")]
    assert [key for key in tab.evaluate("Object.keys(localStorage)") if "outbox" in key] == []


def test_a_seat_is_light_asks_for_nothing_and_sees_its_applause_dismissed(window, dashboard, play, journal):
    (campaign,) = journal.store.ids(play(*TABLE))
    links.allow_entry(journal.store, campaign, True)
    phone, frames, asked = window(phone=True), [], []
    phone.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(len(frame))))
    phone.goto(f"{dashboard}/join/{links.issue(journal.store, campaign, 'Léa')}")
    phone.get_by_role("button", name="Noé").click()
    expect(phone.get_by_role("button", name="Noé ✓")).to_be_visible()
    fetched = phone.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 30_000 < sum(fetched) + sum(frames) < 150_000

    phone.on("request", lambda request: asked.append(request.url))
    requests.dismiss(journal.store, campaign, journal.read(campaign).ask(applause_queries.waiting)[0].id)
    expect(phone.get_by_role("button", name="Noé", exact=True)).to_be_visible()
    phone.wait_for_timeout(1000)
    assert asked == []

    phone.evaluate("address.go('/dice' + location.search)")  # Its charts need Streamlit.
    expect(phone.get_by_test_id("stMain")).to_contain_text("No dice yet")


def test_an_unreadable_entry_in_the_outbox_is_refused_alone(look, play, journal):
    (campaign,) = journal.store.ids(play(*TABLE))
    gm = look(campaign, "table")
    writes = [{"id": uuid4().hex, "line": line} for line in ("note -- Before", 7, "note -- After")]
    leave_in_outbox(gm, f"{campaign}.gm", *writes)
    gm.reload()
    expect(gm.locator(".entry", has_text="After")).to_be_visible()
    assert [entry.note for entry in journal.read(campaign).log() if entry.note] == ["Before", "After"]
