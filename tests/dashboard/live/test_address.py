"""The address holds the view: links, Back, Forward and reload."""

import re

from playwright.sync_api import expect

from tests.dashboard.conftest import open_tab

SCROLL = "document.documentElement.scrollTop"


def test_each_link_is_one_entry_and_back_returns_to_the_search_the_scroll_and_the_step(look, play):
    gm = look(
        play("pc Ada M3 P3 S4 hubris=3", "session", *(f"note -- cloud {n}" for n in range(35))), "story", ledger=1
    )
    entries, search = gm.evaluate("history.length"), gm.get_by_role("searchbox")
    for typed in ("clo", "cloud"):
        search.fill(typed)
        gm.wait_for_url(f"**q={typed}")
    expect(gm.locator(".entries .entry")).to_have_count(35)
    sheets = gm.locator(".entry", has_text="cloud 12").get_by_role("link", name="Sheets")
    sheets.hover()
    searched, position = gm.url, gm.evaluate(SCROLL)
    assert position > 100
    sheets.click()
    gm.wait_for_url(re.compile(r"/history\?.*step="))
    replayed, step = gm.url, gm.get_by_role("slider").input_value()
    open_tab(gm, "Dossiers")
    assert gm.evaluate("history.length") == entries + 3

    gm.go_back()
    expect(gm.get_by_role("slider")).to_have_value(step)
    assert gm.url == replayed
    for come_back in (gm.go_back, gm.reload):
        come_back()
        expect(search).to_have_value("cloud")
        gm.wait_for_function(f"Math.abs({SCROLL} - {position}) < 2")
        assert gm.url == searched
    gm.go_forward()
    expect(gm.get_by_role("slider")).to_have_value(step)
    assert gm.evaluate("history.length") == entries + 3


def test_a_choice_that_the_server_missed_is_not_shown_and_is_sent_again(look, play):
    first, second = play("pc Ada M3 P3 S4 hubris=3"), play("pc Bob M3 P3 S4 hubris=3")
    gm = look(first, "story", ledger=1)
    expect(gm.locator(".entries")).to_contain_text("Ada")
    gm.evaluate("() => { window.send = WebSocket.prototype.send; WebSocket.prototype.send = () => {}; }")
    gm.get_by_label("Who", exact=True).select_option("Ada")
    expect(gm.get_by_label("Who", exact=True)).to_have_value("")
    picker = gm.get_by_role("combobox", name="Campaign")
    picker.select_option(label=second)
    assert picker.locator(":checked").inner_text() == first
    gm.evaluate("() => { WebSocket.prototype.send = window.send; }")
    expect(gm.locator(".story-chapter")).to_contain_text("Bob")
    expect(picker.locator(":checked")).to_have_text(second)
