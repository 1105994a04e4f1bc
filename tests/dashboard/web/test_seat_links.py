"""Personal links: what a browser holds, what redraws its pages, and where joining leads."""

from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from dashboard.context import Context
from dashboard.web.auth import authenticate, authorize
from dashboard.web.revision import revision
from journal.sharing import links
from journal.sharing.links import Grant

TABLE = ("pc Ida M3 P3 S4 hubris=4 player=Léa", "pc Noé M4 P3 S3 hubris=3 player=Max", "session", "note -- All hands.")


def test_the_cookie_alone_decides_the_seat_and_the_first_releases_still_opens(journal, play):
    ours, other = (journal.store.ids(play(*TABLE))[0] for _ in range(2))
    cookies = {
        "hubris_player": links.issue(journal.store, other),
        f"hubris_seat_{ours.hex}": links.issue(journal.store, ours, "Léa"),
        f"hubris_player_{ours.hex}": links.issue(journal.store, ours),
    }
    asked = {"c": str(ours), "as": "player", "seat": "Max"}
    assert authorize(authenticate(journal, cookies, asked), asked).player == "Léa"
    assert authenticate(journal, cookies, {"c": str(other)}) == Grant(other)
    assert authorize(Grant(ours), asked).player is None
    assert authorize(Grant(None), asked).player == "Max"
    journal.revoke(ours, "Léa")
    assert authenticate(journal, cookies, asked) == Grant(ours)


def test_the_cache_keeps_seats_apart_and_follows_their_inbox(journal, play):
    (campaign,) = journal.store.ids(play(*TABLE, "note to=Léa -- One."))
    reader = journal.read(campaign, "player")
    shared = Context(journal, "en", {}, campaign, reader, reader.overview(), None)

    def inbox(player):
        return replace(shared, player=player).cached("inbox", lambda: player and len(reader.inbox(player)))

    assert [inbox(player) for player in ("Léa", "Max", None)] == [1, 0, None]
    journal.do(campaign, "note to=Léa -- Two.")
    assert inbox("Léa") == 2


def test_a_revision_moves_only_for_whom_something_changed(journal, play):
    (campaign,) = journal.store.ids(play(*TABLE))

    def revisions():
        overview = journal.read(campaign, "player").overview()
        return {who: revision(journal, campaign, overview, "player", who) for who in ("Léa", "Max", None)}

    def moved(change):
        before = revisions()
        change()
        return [who for who, now in revisions().items() if now != before[who]]

    assert moved(lambda: journal.do(campaign, "note to=Léa -- Psst.")) == ["Léa"]
    assert moved(lambda: journal.do(campaign, "amend 5 note to=Léa -- Pssst.")) == ["Léa"]
    assert moved(lambda: journal.do(campaign, "note secret -- Mine.", by="Max")) == ["Max"]
    assert moved(lambda: journal.do(campaign, "undo", by="Max")) == ["Max"]
    assert moved(lambda: journal.do(campaign, "note secret -- The GM’s.")) == []
    assert moved(lambda: links.allow_entry(journal.store, campaign, True)) == ["Léa", "Max"]


def test_joining_leads_back_only_to_a_page_of_that_campaign(journal, play, window, dashboard):
    ours, other = (journal.store.ids(play(*TABLE))[0] for _ in range(2))
    page = window()

    def landing(campaign):
        answer = page.request.get(f"{dashboard}/join/{links.issue(journal.store, campaign)}", max_redirects=0)
        where = urlsplit(answer.headers["location"])
        return where.netloc + where.path, dict(parse_qsl(where.query)).get("entry")

    assert page.request.get(f"{dashboard}/log?c={ours}&entry=2").status == 401
    assert landing(other) == ("/", None)
    page.request.get(f"{dashboard}/log?c={ours}&entry=3")
    assert landing(ours) == ("/log", "3")
    assert landing(ours) == ("/", None)
    page.context.add_cookies([{"name": "hubris_wanted", "value": f"c={ours}&_page=/localhost:1", "url": dashboard}])
    assert landing(ours) == ("/", None)


def test_two_tabs_hold_two_seats_and_one_is_revoked_alone(look, play, journal, window, dashboard):
    ours, other = (journal.store.ids(play(*TABLE))[0] for _ in range(2))
    gm, first = look(ours, "campaign"), window(phone=True)
    gm.get_by_text("Players enter their own rolls").click()
    gm.get_by_role("button", name="Show their link").first.click()
    link = gm.locator(".link code").inner_text()
    assert links.may_enter(journal.store, ours)
    assert links.grant(journal.store, link.rpartition("/")[2]) == Grant(ours, "Léa")

    first.goto(f"{dashboard}/log?c={ours}&entry=4")
    first.goto(link)
    expect(first.locator(".sought")).to_contain_text("All hands.")
    second = first.context.new_page()
    second.goto(f"{dashboard}/log?c={other}&ledger=1", wait_until="commit")
    second.goto(f"{dashboard}/join/{links.issue(journal.store, other, 'Max')}")
    expect(second.locator(".entry")).to_have_count(4)

    gm.get_by_role("button", name="Revoke…").click()
    gm.get_by_role("button", name="Yes, revoke it").click()
    expect(first.get_by_text("missing or has been revoked")).to_be_visible()
    journal.do(other, "note -- Still here.")
    expect(second.get_by_text("Still here.")).to_be_visible()
