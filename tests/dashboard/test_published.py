from urllib.parse import unquote

from playwright.sync_api import expect

from tests.dashboard.conftest import PHONE
from tests.journal.exporting.test_publishing import noise

HOSTILE = "</script><!-- <img src=x onerror=alert(1)>"


def test_the_published_file_works_from_the_disk_with_scripts_on_and_off(chromium, journal, play, look, tmp_path):
    campaign = play(
        'pc "Zélie <b>" M3 P3 S4 hubris=3',
        "npc Ogre M2 P4 S2",
        "lore Atlas kind=item",
        f'session "{HOSTILE}"',
        *[f"note -- Filler {n}" for n in range(110)],
        "fight",
        f"attack Zélie Ogre physique 66 -- {HOSTILE}",
        "end fight",
        "hubris Zélie +1 -- The œil of the Atlas. Андрей, がくせい, किला.",
        f"summary -- **Bold** {HOSTILE}",
        "end session",
    )
    journal.picture(campaign, "Atlas", noise(1))
    table, file = look(campaign), tmp_path / "journal.html"
    with table.expect_download() as download:
        table.get_by_role("link", name="Download the players’ journal").click()
    download.value.save_as(file)
    expect(table.get_by_text("look in your downloads")).to_be_visible()
    assert download.value.suggested_filename == f"{campaign} - players’ journal.html"
    name_of = (
        "(more) => fetch(`/download/md${location.search}${more}`).then((r) => r.headers.get('content-disposition'))"
    )
    assert unquote(table.evaluate(name_of, "")).endswith(f"''{campaign}.md")
    assert unquote(table.evaluate(name_of, "&secrets=1")).endswith(f"''GM ONLY - SECRETS - {campaign}.md")

    for scripts in (True, False):
        with chromium.new_context(viewport=PHONE, java_script_enabled=scripts) as context:
            requests, faults, page = [], [], context.new_page()
            context.on("request", lambda request, requests=requests: requests.append(request.url))
            page.on("pageerror", lambda error, faults=faults: faults.append(error))
            page.on("console", lambda said, faults=faults: faults.append(said.text))
            page.goto(file.as_uri())
            page.locator(".contents a", has_text=HOSTILE).click()
            expect(page.locator("#recap-1 .account")).to_have_text(f"Bold {HOSTILE}")
            page.locator("#recap-1 a.mention", has_text="Atlas").click()
            expect(page.locator(".plate img")).to_be_in_viewport()
            assert "image/webp" in page.locator(".plate img").evaluate("(one) => getComputedStyle(one).backgroundImage")
            if scripts:
                browse(page)
            else:
                assert page.locator(".view:visible").count() == page.locator(".view").count()
                expect(page.locator("#log .entry:visible")).to_have_count(121)
            assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
            assert (requests, faults) == ([file.as_uri()], [])


def browse(page):
    rows, caption = page.locator("#log .entry"), page.locator(".rp-caption")
    page.locator(".tabs").get_by_text("Log").click()
    expect(rows).to_have_count(100)
    page.get_by_text("↓ Later").click()
    expect(rows).to_have_count(21)
    top = page.evaluate("scrollY")
    page.get_by_label("Search the log").press_sequentially("OEIL zel")
    expect(rows).to_have_count(1)
    for typed, found in (
        ("œil ogre", 0),
        ("ŒIL ZÉL", 1),
        ("eil", 0),
        ("ze\u0301lie, œ", 1),
        ("filler 10", 11),
        ("андрей がく किला", 1),
    ):
        page.get_by_label("Search the log").fill(typed)
        expect(rows).to_have_count(found)
    page.go_back()
    expect(rows).to_have_count(21)
    assert page.evaluate("scrollY") == top
    page.get_by_label("Who").select_option(label="Ogre")
    page.get_by_label("Kind").select_option("roll")
    expect(rows).to_have_count(1)
    page.locator(".tabs").get_by_text("Dossiers").click()
    page.get_by_label("Find a name").fill("ZEL")
    expect(page.locator("#dossiers .tile:visible b")).to_have_text(["Zélie <b>"])
    page.locator(".tabs").get_by_text("Fights").click()
    page.locator("#fights a.fight").click()
    expect(caption).to_be_visible()
    page.get_by_label("Next step").click()
    expect(caption).to_contain_text(HOSTILE)
    page.get_by_role("button", name="In the log").click()
    expect(page.locator("#log .asked")).to_be_in_viewport()
    page.go_back()
    expect(caption).to_contain_text(HOSTILE)
    page.locator(".tabs").get_by_text("Replay").click()
    page.get_by_label("Last step").click()
    expect(caption).to_contain_text("In short")


def test_the_download_says_that_it_is_working_too_large_or_failed(play, look):
    page, held = look(play("pc Ida M3 P3 S4 hubris=3", "session", "end session")), []
    link, state = page.get_by_role("link", name="Download the players’ journal"), page.locator(".download-state")
    page.route("**/download/journal*", lambda route: held.append(route))
    link.click()
    expect(state.locator("progress")).to_be_visible()
    answer = held[0].fetch()
    assert answer.headers["hubris-chat-limit"] == "10000000"
    with page.expect_download():
        held[0].fulfill(response=answer, headers=answer.headers | {"hubris-chat-limit": "1000"})
    expect(state.get_by_text("over Discord’s 10 MB")).to_be_visible()
    page.route("**/download/journal*", lambda route: route.abort())
    link.click()
    expect(state.get_by_text("The download failed")).to_be_visible()
