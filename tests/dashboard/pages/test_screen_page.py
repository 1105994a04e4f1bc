import json
import re

from playwright.sync_api import expect

from journal.sharing import links
from tests.photos import plain

OPENING = (
    "pc Ada M3 P4 S3 hubris=4",
    "pc Bo M3 P4 S3 hubris=7 anyway",
    "npc Ogre M2 P2 S2",
    "session",
    "scene <b>Hold</b>",
)
SECRETS = ("npc Spy M2 P2 S2 hidden", "test Bo mental 66 secret", "note secret -- Hush.")


def watch(window, dashboard, journal, campaign, *, player):
    """Opens the screen by its plain address. Gives the page, and the frames that its socket is sent."""
    (campaign_id,) = journal.store.ids(campaign)
    page, frames = window(), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(json.loads(text))))
    page.request.get(f"{dashboard}/join/{links.issue(journal.store, campaign_id if player else None)}", max_redirects=0)
    page.goto(f"{dashboard}/screen?c={campaign_id}")
    expect(page.locator(".screen")).to_be_visible()
    return page, frames


def test_the_gms_screen_is_sent_what_the_players_is_in_a_twin_without_secrets(journal, play, window, dashboard):
    sent = []
    for secrets, player in (SECRETS, False), ((), True):
        campaign = play(*OPENING, *secrets[:1], "attack Ada Ogre physique 65")
        page, frames = watch(window, dashboard, journal, campaign, player=player)
        for line in *secrets[1:], "hubris Bo +1":
            journal.do(campaign, line)
        expect(page.locator(".move")).to_contain_text("Hubris 7 → 8")
        drawn = [one["frame"] for one in frames if "frame" in one]
        assert {one["writer"] for one in drawn} == {None}
        title = journal.read(campaign).overview().title
        fragments = [one["fragments"] for one in drawn if any(one["fragments"].values())]
        sent.append(json.dumps(fragments).replace(title, ""))
    assert sent[0] == sent[1]
    assert "Ogre" in sent[0]


def test_the_screen_follows_an_evening(journal, play, look):
    campaign = play(*OPENING, "lore Deck kind=place hidden")
    journal.picture(campaign, "Deck", plain())
    gm = look(campaign, "table")
    with gm.context.expect_page() as opened:
        gm.get_by_role("link", name="Screen").click()
    screen = opened.value
    expect(screen.get_by_role("heading", name="<b>Hold</b>")).to_be_visible()
    assert screen.locator("a, button, nav").count() == 0

    gm.evaluate("(href) => address.go(href)", gm.url.replace("/table", "/dossiers") + "&name=Deck")
    gm.get_by_role("button", name="Reveal on the screen").click()
    expect(screen.locator(".displayed img")).to_have_js_property("naturalWidth", 64)
    expect(screen.locator(".displayed img")).to_have_attribute("src", re.compile("as=player"))

    journal.do(campaign, "attack Ada Ogre physique 21")
    expect(screen.locator(".die")).to_have_count(2)
    expect(screen.locator(".displayed")).to_have_count(0)
    expect(screen.locator(".opponents")).to_contain_text("Ogre")
    expect(screen.locator(".card:has(.acted) h3")).to_have_text(["Ada"])
    expect(screen.locator(".throw em")).to_have_class("succeeded")
    journal.record(campaign, "npc Troll M2 P2 S2\nattack Troll Ada physique 65")
    expect(screen.locator(".throw em:not([class])")).to_contain_text("wound", ignore_case=True)  # No good news.

    screen.emulate_media(reduced_motion="reduce")
    journal.do(campaign, "hubris Bo +2")
    expect(screen.locator(".fate")).to_have_text("BoNémésis")
    assert screen.evaluate("document.getAnimations().length") == 0
    journal.do(campaign, "undo")
    expect(screen.locator(".fate")).to_have_count(0)

    journal.do(campaign, "end session")
    television = look(campaign, "story", player=True, phone=False, language="fr")
    television.get_by_role("link", name="L’écran de la table").click()
    expect(television.locator(".title-card")).to_contain_text("À suivre")
    expect(screen.locator(".title-card")).to_contain_text("To be continued")
