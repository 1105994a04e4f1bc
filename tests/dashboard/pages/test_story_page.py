"""The Story page: reading it as a book, following the play, and the GM's pen."""

import re

from playwright.sync_api import expect

from journal.sharing import links

ADA = "pc Ada M3 P3 S4 hubris=4 player=Lou"


def notes(word, count):
    return [f"note -- {word} {n}." for n in range(count)]


def test_a_seat_reads_on_where_it_stopped_follows_the_play_and_finds_its_whispers(window, dashboard, play, journal):
    first = ('session "The Bridge"', *notes("Rain", 60), "note to=Lou -- A shadow.", "note to=Max -- Another shadow.")
    second = ('session "The Ford"', "test Ada mental 33", "test Ada social 34", "note -- Dry.", "end session")
    (campaign,) = journal.store.ids(play(ADA, "pc Bob M3 P3 S4 hubris=4 player=Max", *first, *second))
    page = window(phone=True)
    page.request.get(f"{dashboard}/join/{links.issue(journal.store, campaign, 'Lou')}", max_redirects=0)
    page.goto(f"{dashboard}/recap?c={campaign}")
    expect(page.locator(".story-contents .name")).to_have_text([re.compile("Before"), "The Bridge", "The Ford"])
    expect(page.get_by_role("link", name="Start reading")).to_have_attribute("href", re.compile("session=0"))
    page.get_by_role("link", name="The Bridge").click()
    page.locator("#entry-30").evaluate("(entry) => entry.scrollIntoView()")
    page.wait_for_function('() => Object.values(localStorage).some((kept) => /"entry":"(29|30)"/.test(kept))')

    page.goto(f"{dashboard}/story?c={campaign}")
    expect(page.locator("#entry-31")).to_be_in_viewport()
    expect(page.locator("#entry-20")).not_to_be_in_viewport()
    page.locator("a[rel=next]").click()
    expect(page.get_by_role("heading", name="The Ford")).to_be_in_viewport()
    expect(page.locator(".run .entry").first).to_be_hidden()
    page.get_by_text("2 rolls").click()
    page.locator(".run .entry").first.click()
    expect(page.locator(".tools :is(a, button)")).to_have_text(["Sheets", "Copy link"])
    page.go_back()
    expect(page.locator("#entry-31")).to_be_attached()

    page.get_by_role("searchbox").fill("shad")
    expect(page.locator(".listing .own-whisper p")).to_have_text(["A shadow."])

    journal.record(campaign, "\n".join(["session", *notes("Wind", 40)]))
    page.goto(f"{dashboard}/log?c={campaign}&session=3")
    page.get_by_role("button", name="What just happened").click()
    expect(page.get_by_text("Wind 39.")).to_be_in_viewport()
    journal.record(campaign, "\n".join([*notes("Hail", 20), "note secret -- A traitor."]))
    expect(page.get_by_text("Hail 19.")).to_be_in_viewport()
    assert "traitor" not in page.content()


def test_the_gm_stars_explains_and_undoes_a_chosen_entry_without_leaving_the_chapter(look, play, journal):
    campaign = play(ADA, "session", "test Ada mental 34", "note -- A slip.", "session")
    gm = look(campaign, "log", entry=3)
    roll = gm.locator("#entry-3")
    roll.get_by_role("button", name="☆ Star").click()
    expect(roll).to_contain_text("★ Starred")
    roll.get_by_label("Why?").fill("She squints.")
    gm.keyboard.press("Enter")
    expect(roll.locator(".note")).to_have_text("She squints.")

    gm.locator("#entry-4").press("Enter")
    expect(roll.locator(".tools")).to_have_count(0)
    gm.get_by_role("button", name="Correct…").click()
    gm.locator(".correcting .confirm button").click()
    expect(gm.locator(".story-chapter")).not_to_contain_text("A slip.")
    gm.get_by_role("link", name="Full log").click()
    expect(gm.locator(".entry s")).to_have_text("A slip.")

    gm.goto(gm.url.replace("ledger=1", "session=2"))
    gm.get_by_role("link", name="Previously…").click()
    expect(gm.get_by_role("button", name="Pause")).to_be_visible()


def test_the_gm_writes_and_edits_a_summary_at_the_head_of_its_chapter(look, play, journal):
    campaign = play(ADA, "session", "summary -- First.", "session")
    page = look(campaign, "recap", session=1)
    page.get_by_role("button", name="Edit the summary").click()
    expect(page.locator("textarea")).to_have_value("First.")
    page.locator("textarea").fill("**Ada** flies.\n\n- <img src=x>")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".account strong a")).to_have_text("Ada")
    expect(page.locator(".account li")).to_have_text("<img src=x>")

    page.get_by_role("button", name="Write a secret one").click()
    page.locator("textarea").fill("A traitor.")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".account.for-gm")).to_contain_text("A traitor.")
    assert "flies" in (told := journal.read(campaign, "player").recap(1))
    assert "traitor" not in told
