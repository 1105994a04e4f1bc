import re
from urllib.parse import unquote

from playwright.sync_api import expect

from journal.sharing import links
from journal.views.replay.words import WORDS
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
            expect(page.locator("#story-1 .account")).to_have_text(f"Bold {HOSTILE}")
            page.locator("#story-1 .entry a.mention", has_text="Atlas").click()
            expect(page.locator("#dossier-atlas .plate img")).to_be_in_viewport()
            assert "image/webp" in page.locator("#dossier-atlas .plate img").evaluate(
                "(one) => getComputedStyle(one).backgroundImage"
            )
            if scripts:
                browse(page)
            else:
                assert page.locator(".view:visible").count() == 8
                expect(page.locator("#story-1 .entry.note:visible")).to_have_count(110)
            assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
            assert (requests, faults) == ([file.as_uri()], [])


def browse(page):
    rows, caption = page.locator("#search .entry"), page.locator(".rp-caption")
    page.locator(".tabs").get_by_text("Search").click()
    page.get_by_label("Search the story").press_sequentially("filler")
    expect(rows).to_have_count(100)
    page.get_by_text("↓ More").click()
    expect(rows).to_have_count(10)
    for typed, found in (
        ("œil ogre", 0),
        ("OEIL zel", 1),
        ("ŒIL ZÉL", 1),
        ("eil", 0),
        ("ze\u0301lie, œ", 1),
        ("filler 10", 11),
        ("андрей がく किला", 1),
    ):
        page.get_by_label("Search the story").fill(typed)
        expect(rows).to_have_count(found)
    page.locator(".found .where").click()
    expect(page.locator("#story-1 .asked")).to_be_in_viewport()
    top = page.evaluate("scrollY")
    page.locator(".tabs").get_by_text("Dossiers").dispatch_event("click")  # A click would first scroll.
    page.go_back()
    expect(page.locator("#story-1 .asked")).to_be_in_viewport()
    assert page.evaluate("scrollY") == top
    page.locator(".tabs").get_by_text("Dossiers").click()
    page.get_by_label("Find a name").fill("OGR")
    expect(page.locator("#dossiers .tile:visible b")).to_have_text(["Ogre"])
    page.locator("#dossiers .tile:visible").click()
    page.get_by_role("link", name="See every passage").click()
    expect(rows).to_have_count(1)
    page.locator(".tabs").get_by_text("Replay").click()
    page.get_by_label("Last step").click()
    expect(caption).to_contain_text("In short")
    page.locator("#replay a.fight").click()
    expect(page.locator("#fight-1 .rp-caption")).to_be_visible()
    page.get_by_label("Next step").click()
    expect(caption).to_contain_text(HOSTILE)
    page.get_by_role("button", name=WORDS["log"].en).click()
    expect(page.locator(".fight-card .asked")).to_be_in_viewport()
    page.go_back()
    expect(caption).to_contain_text(HOSTILE)
    page.emulate_media(media="print")
    expect(page.locator(".view:visible")).to_have_count(7)  # Nothing is written of the Ogre.
    page.emulate_media(media="screen")


def test_a_player_downloads_their_own_whispers_and_nobody_elses(journal, play, look, window, dashboard):
    campaign = play(
        "pc Ida M3 P3 S4 hubris=3 player=Sam",
        "pc Bo M3 P3 S4 hubris=3 player=Lou",
        "session",
        *(f"note to={name} -- Whispered-{name}" for name in ("Sam", "Lou")),
        "note secret -- Kept-GM",
        "end session",
    )
    for name in ("Sam", "Lou"):
        journal.do(campaign, f"note secret -- Noted-{name}", by=name)
    seat, shared = window(phone=True), look(campaign, "dossiers", player=True)
    seat.goto(f"{dashboard}/join/{links.issue(journal.store, *journal.store.ids(campaign), 'Sam')}")
    with seat.expect_download() as download:
        seat.get_by_role("link", name="Download my copy").click()
    assert download.value.suggested_filename == f"PRIVATE - Sam - {campaign}.html"

    def secrets(text):
        return set(re.findall(r"(?:Whispered|Noted|Kept)-\w+", text))

    assert secrets(download.value.path().read_text("utf-8")) == {"Whispered-Sam", "Noted-Sam"}
    fetch = "(what) => fetch(`/download/${what}?as=player&seat=Lou`).then(async (r) => [r.status, await r.text()])"
    answers = [page.evaluate(fetch, what) for page in (seat, shared) for what in ("own-journal", "journal")]
    assert [(status, secrets(text)) for status, text in answers] == [
        (200, {"Whispered-Sam", "Noted-Sam"}),
        (200, set()),
        (403, set()),
        (200, set()),
    ]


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
