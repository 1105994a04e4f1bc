"""The GM and a player side by side."""

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from journal.sharing import links
from tests.dashboard.conftest import open_tab

PARTY = ("pc Aïsha M2 P5 S3 hubris=2", "npc Traître M3 P5 S3 hidden", "session")
TRICKS = "<script>alert(1)</script> ![](http://localhost:1/x) :red[x] $x$ **b**"


def test_a_player_follows_live_without_secrets_and_without_losing_their_place(look, play, journal):
    campaign = play(*PARTY, *(f"note -- line {n}" for n in range(60)))
    gm, player = look(campaign, "table"), look(campaign, "story", ledger=1, player=True)
    anchor = player.get_by_text("line 30", exact=True)
    anchor.scroll_into_view_if_needed()
    place = anchor.bounding_box()["y"]
    for line in ("note secret -- Traître has the key", "test Aïsha social 66 secret", "note -- all hands"):
        gm.get_by_label("Or in one line").fill(line)
        gm.keyboard.press("Enter")
    expect(player.locator(".entry").first).to_contain_text("all hands")
    expect(player.locator(".entry .number").first).to_have_text("63")
    assert anchor.bounding_box()["y"] == pytest.approx(place, abs=2)
    assert "Traître" not in player.content()
    assert player.evaluate("document.documentElement.scrollWidth") <= 390

    player.get_by_role("button", name="Older").click()
    expect(player.locator(".entry .number").first).to_have_text("22")
    player.get_by_label("Search the story").fill("aisha")
    expect(player.locator(".entry")).to_have_count(1)

    gm.get_by_role("link", name="Story", exact=True).click()
    gm.get_by_role("link", name="Full log").click()
    shared = gm.get_by_role("button", name="Copy link").first
    player.goto(shared.get_attribute("data-copy"))
    expect(player.locator(".sought")).to_contain_text("all hands")
    gm.get_by_role("link", name="View as player").click()
    expect(gm.locator("#entry-63")).to_contain_text("all hands")
    assert "Traître" not in gm.content()


def test_a_link_reads_one_campaign_until_it_is_revoked(look, play, journal, window, dashboard):
    campaign, other = play(*PARTY), play("note -- another table’s")
    gm, player = look(campaign, "campaign"), window(phone=True, language="fr")
    gm.get_by_role("button", name="Make a link").click()
    expect(gm.locator(".link code")).to_be_visible()
    link = gm.locator(".link code").inner_text()
    player.goto(link)
    expect(player.get_by_role("link", name="Dossiers")).to_be_visible()
    assert {cookie["httpOnly"] for cookie in player.context.cookies() if "hubris" in cookie["name"]} == {True}

    player.goto(f"{dashboard}/table?as=gm")
    expect(player.get_by_role("link", name="Histoire")).to_have_attribute("aria-current", "page")
    expect(player.locator("[data-line], form[data-form]")).to_have_count(0)
    chronicle = player.request.get(f"{dashboard}/download/md")
    assert "Aïsha" in chronicle.text()
    assert "Traître" not in chronicle.text()
    assert player.request.get(f"{dashboard}/download/jsonl").status == 403
    assert player.request.get(f"{dashboard}/download/md?c={journal.store.ids(other)[0]}").status == 403
    player.goto(f"{dashboard}/log?c={journal.store.ids(other)[0]}")
    expect(player.get_by_role("alert")).to_contain_text("une autre campagne")

    player.goto(f"{dashboard}/log?ledger=1")
    expect(player.locator(".entry")).to_have_count(2)
    gm.get_by_role("button", name="Revoke all links").click()
    gm.get_by_role("button", name="Yes, revoke them").click()
    expect(player.get_by_text("absent ou révoqué")).to_be_visible()
    assert "Aïsha" not in player.content()
    assert player.request.get(link).status == 401


def test_nothing_is_served_without_the_cookie(play, journal, window, dashboard):
    (campaign_id,) = journal.store.ids(play(*PARTY))
    stranger = window().request
    for path in ("", "log", "act", "download/jsonl", "media/x", "join/guess", "_stcore/metrics"):
        assert stranger.get(f"{dashboard}/{path}?c={campaign_id}").status == 401
    socket, cookie = (
        dashboard.replace("http", "ws") + "/_stcore/stream",
        {"Cookie": f"hubris_gm={links.issue(journal.store, None)}"},
    )
    for refused in ({}, {"additional_headers": cookie, "origin": "http://localhost:1"}):
        with pytest.raises(InvalidStatus), connect(socket, proxy=None, **refused):
            pass
    with connect(socket, proxy=None, additional_headers=cookie, origin=dashboard) as accepted:
        assert accepted.response.status_code == 101


def test_users_text_shows_as_typed_on_every_page(look, play, journal):
    name = TRICKS[:60]
    campaign = play(
        f'pc "{name}" M3 P3 S4 hubris=2 job="{name}"',
        "npc Foe M2 P2 S2",
        f'session "{TRICKS}"',
        f'fight "{TRICKS}"',
        f'attack "{name}" Foe p 66 -- {TRICKS}',
        f'hubris "{name}" applause -- {TRICKS}',
    )
    journal.rename(campaign, TRICKS)
    gm = look(TRICKS, "table")
    for tab in ("Table", "Story", "Dossiers", "Hubris", "Dice", "Replay"):
        if tab == "Dice":
            open_tab(gm, "Campaign")
        open_tab(gm, tab)
        expect(
            gm.locator("[data-testid=stMain] :not(select, option)")
            .get_by_text(name.strip())
            .locator("visible=true")
            .first
        ).to_be_visible()
        expect(gm.locator("[data-testid=stMain]").locator("img[src^=http], script, .katex")).to_have_count(0)
