"""What players' phones really are: old, on a slow network, sometimes without scripts."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import dashboard as package
from journal import views
from journal.sharing import links
from tests.dashboard.conftest import open_tab

STORY = (
    "pc Aïsha M3 P5 S3 hubris=2",
    "npc Marin M2 P2 S2",
    "npc Traître M3 P5 S3 hidden",
    "session",
    "note secret -- Traître has the key",
    "note -- all hands",
    "fight Abordage",
    "attack Aïsha Marin p 66",
    "hubris Aïsha applause",
)
# Takes from Chromium what Safari 16.4, Chrome 94 or Firefox 93 lacks.
OLDEST_BROWSER = """{
  const remove = (owner, names) => names.split(" ").forEach((name) => delete owner[name]);
  remove(Iterator.prototype, "toArray map filter find some every reduce forEach flatMap take drop");
  for (const list of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)])
    remove(list, "toSorted toReversed toSpliced with findLast findLastIndex");
  remove(Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom");
  remove(String.prototype, "isWellFormed toWellFormed");
  remove(Element.prototype, "checkVisibility");
  remove(URLSearchParams.prototype, "size");
  remove(Crypto.prototype, "randomUUID");
  remove(RegExp.prototype, "unicodeSets");
  remove(RegExp, "escape");
  remove(Array, "fromAsync");
  remove(Object, "groupBy");
  remove(Map, "groupBy");
  remove(Promise, "withResolvers try");
  remove(AbortSignal, "timeout any");
  remove(URL, "canParse parse");
  remove(Intl, "DurationFormat Segmenter");
  remove(window, "Iterator structuredClone URLPattern requestIdleCallback reportError scheduler navigation Temporal");
  const checked = (given) => {
    if (given[1]?.includes("v")) throw new SyntaxError("Invalid flags");
    return given;
  };
  window.RegExp = new Proxy(RegExp, {
    apply: (native, _, given) => native(...checked(given)),
    construct: (native, given, subclass) => Reflect.construct(native, checked(given), subclass),
  });
}"""
TOO_OLD_BROWSER = """window.Function = new Proxy(Function, {
  construct(native, given) {
    if (/static \\{/.test(given.at(-1))) throw new SyntaxError("Unexpected token '{'");
    return new native(...given);
  },
})"""


@pytest.fixture
def campaign(play):
    return play(*STORY)


@pytest.fixture
def link(campaign, journal, dashboard):
    return f"{dashboard}/join/{links.issue(journal.store, *journal.store.ids(campaign))}"


def test_the_players_pages_work_without_the_newer_javascript(window, link, campaign, journal):
    page = window(phone=True)
    page.add_init_script(OLDEST_BROWSER)
    page.goto(link)
    shown = {
        "Dossiers": ".card",
        "Campaign": ".sections",
        "Hubris": "svg.arc-chart",
        "Dice": "[data-testid=stVegaLiteChart] :is(svg.marks, canvas)",
        "Replay": ".rp-caption",
        "Story": ".story-chapter",
    }
    for tab, selector in shown.items():
        open_tab(page, tab)
        expect(page.locator(selector).first).to_be_visible()
    journal.record(campaign, "note -- land ho")
    expect(page.locator(".story-chapter")).to_contain_text("land ho")
    assert page.evaluate("typeof Iterator") == "undefined"
    subtracted = r"'é-^\u0301\u0338'.replace(RegExp('[[\\p{Diacritic}--\\p{ASCII}]--\\u{338}]', 'gv'), '')"
    assert page.evaluate(subtracted) == "é-^\u0338"


def test_too_old_a_browser_reads_the_chronicle(window, link, campaign, journal):
    page = window(phone=True, language="fr")
    page.add_init_script(TOO_OLD_BROWSER)
    page.goto(link, wait_until="commit")
    expect(page.get_by_role("status")).to_contain_text("au moins iOS ou Safari 16.4")
    expect(page.get_by_text("all hands").last).to_be_visible()
    assert "Traître" not in page.content()
    journal.record(campaign, "pc Zoé M3 P5 S3 hubris=2")
    page.reload()
    expect(page.get_by_text("Zoé").last).to_be_visible()


def test_without_scripts_even_the_gm_reads_only_the_players_chronicle(chromium, link, play, journal, dashboard):
    (other,) = journal.store.ids(play("npc Traître M3 P5 S3 hidden", "note -- another table’s"))
    with chromium.new_context(java_script_enabled=False, locale="en") as context:
        page = context.new_page()
        assert page.request.get(f"{dashboard}/chronicle").status == 401
        page.goto(link, wait_until="commit")
        expect(page.get_by_role("status")).to_contain_text("need JavaScript turned on")
        expect(page.get_by_text("all hands").last).to_be_visible()
        assert "Traître" not in page.request.get(f"{dashboard}/chronicle?as=gm").text()
        assert page.request.get(f"{dashboard}/chronicle?c={other}").status == 403

        page.goto(f"{dashboard}/join/{links.issue(journal.store, None)}", wait_until="commit")
        expect(page.get_by_text("another table’s").last).to_be_visible()
        assert "Traître" not in page.content()


def test_a_page_whose_scripts_never_come_leads_to_the_chronicle(window, link):
    page = window(phone=True)
    page.route("**/*.js", lambda route: route.abort())
    page.goto(link)
    page.get_by_role("link", name="Read the chronicle instead").click()
    expect(page.get_by_text("all hands").last).to_be_visible()


def test_a_first_visit_is_light_and_a_second_fetches_no_static_file(window, link):
    page, frames = window(phone=True), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(len(frame))))

    def visit():
        page.goto(link)
        expect(page.get_by_text("all hands").last).to_be_visible()
        page.evaluate("document.fonts.ready")
        return page.evaluate("performance.getEntries().filter((e) => 'transferSize' in e).map((e) => e.toJSON())")

    first = visit()
    assert 30_000 < sum(fetched["transferSize"] for fetched in first) + sum(frames) < 150_000
    assert [fetched["name"] for fetched in first if "MaterialSymbols" in fetched["name"]] == []
    assert {fetched["transferSize"] for fetched in visit() if "/assets/" in fetched["name"]} == {0}


def test_an_unknown_address_leads_home(window, link, dashboard):
    page = window(phone=True, language="fr")
    page.request.get(link, max_redirects=0)
    for path in ("nope", "log/deep", "static/js/gone.js", "join/a/b", "_stcore/nope", "index.html", "nope/deep"):
        assert page.goto(f"{dashboard}/{path}").status == 404
        expect(page.get_by_text("pas de page à cette adresse")).to_be_visible()
    page.get_by_role("link", name="Retour au journal").click()
    expect(page.get_by_text("all hands").last).to_be_visible()
    assert page.request.get(f"{dashboard}/log/?lang=en").url == f"{dashboard}/log?lang=en"


def test_our_styles_hold_to_the_oldest_browsers():
    files = (sheet for owner in (package, views) for sheet in Path(owner.__file__).parent.rglob("*.css"))
    sheets = re.sub(r"/\*.*?\*/", "", "".join(sheet.read_text("utf-8") for sheet in files), flags=re.DOTALL)
    assert re.findall(r"color-mix|light-dark|oklch|subgrid|@container|@layer|&", sheets) == []
    # A browser without :has() drops the whole rule, so the rule must serve nothing else.
    selectors = re.findall(r"([^{}]*:has\([^{}]*)\{", sheets)
    assert selectors
    # Within :is(), it drops only the part that it doesn't know.
    assert [selector for selector in selectors if "," in re.sub(r":is\(.*\)", "", selector)] == []
