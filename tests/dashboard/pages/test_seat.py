"""A player's own page: a GM and two phones, and messages that no page of ours would send."""

import re
from uuid import UUID, uuid4

import pytest
from playwright.sync_api import expect

from journal.queries import applause
from journal.sharing import links
from tests.dashboard.cards import pick
from tests.dashboard.conftest import Line, leave_in_outbox

TABLE = (
    "pc Ida M3 P3 S4 hubris=4 player=Léa talent=Luck",
    "pc Noé M4 P3 S3 hubris=3 player=Max",
    "npc Boss M3 P3 S3",
    "session",
    "fight",
)


@pytest.fixture
def sit(window, dashboard, journal):
    def sit_down(campaign, player, language="en"):
        (campaign_id,) = journal.store.ids(campaign)
        page = window(phone=True, language=language)
        page.goto(f"{dashboard}/join/{links.issue(journal.store, campaign_id, player)}")
        expect(page.locator(".own-page" if player else "nav").first).to_be_visible()
        return page

    return sit_down


def allow(journal, campaign, allowed=True):
    (campaign_id,) = journal.store.ids(campaign)
    links.allow_entry(journal.store, campaign_id, allowed)
    return campaign_id


def verbs(journal, campaign):
    return [(entry.verb, entry.by) for entry in journal.read(campaign).log() if entry.by]


def test_two_phones_race_on_one_joker_and_one_goes_offline(play, journal, look, sit):
    campaign = play(*TABLE, "wound Ida physique mortal")
    campaign_id = allow(journal, campaign)
    gm, one, other = look(campaign, "table"), sit(campaign, "Léa"), sit(campaign, "Léa", "fr")
    expect(one.locator(".urgent")).to_contain_text("Ida has fallen, but a Joker can save")
    expect(one.locator(".urgent")).to_be_in_viewport()
    assert one.evaluate("document.documentElement.scrollWidth") <= 390

    line = Line(other)
    other.reload()
    joker = other.get_by_role("button", name=re.compile("Joker.*défense"))
    expect(joker).to_be_visible()
    line.cut()
    joker.click()
    other.get_by_label("Note privée").fill("Boss ment.")
    other.get_by_role("button", name="Garder").click()
    expect(other.locator(".waiting li")).to_have_count(2)

    one.get_by_role("button", name="Joker: defence").click()
    expect(gm.locator(".latest .entry").first).to_contain_text("Joker")
    expect(one.locator(".urgent")).to_have_count(0)
    line.mend()
    expect(other.locator(".feedback .refusal")).to_contain_text("déjà dépensé son Joker")
    expect(one.locator(".whisper")).to_contain_text("Boss ment.")
    assert verbs(journal, campaign) == [("joker", "Léa"), ("note", "Léa")]

    one.locator("form.verb").get_by_label("Mental").check()
    expect(one.locator(".chances")).to_contain_text("%")
    one.locator(".faces").fill("34")
    one.get_by_role("button", name="Record").click()
    expect(other.locator(".last-roll .die")).to_have_count(2)
    one.get_by_role("button", name="Take back", exact=True).click()
    expect(other.locator(".last-roll")).to_have_count(0)

    one.get_by_role("button", name="Attack").click()
    one.locator("form.verb").get_by_label("Boss").check()
    one.locator("form.verb").get_by_role("radio", name="Mental").check()
    expect(one.locator(".needs")).to_contain_text("2 dice")
    expect(one.locator(".chances")).to_be_empty()
    one.get_by_label("Roll for me").check()
    one.get_by_role("button", name="Record").click()
    expect(one.locator(".last-roll")).to_contain_text("Boss")
    expect(one.locator(".take-back")).to_have_count(0)
    one.get_by_role("button", name="Noé").click()
    expect(one.get_by_role("button", name="Noé ✓")).to_be_visible()
    assert [(asked.name, asked.players) for asked in journal.read(campaign_id).ask(applause.waiting)] == [
        ("Noé", ("Léa",))
    ]


def test_forged_messages_record_nothing(play, journal, sit, dashboard):
    campaign = play(*TABLE, "npc Ombre M5 P5 S5 hidden")
    campaign_id, gms = allow(journal, campaign), uuid4()
    journal.do(campaign, "note -- The GM’s.", id=gms)
    seat, shared = sit(campaign, "Léa"), sit(campaign, None)
    roll = {"verb": ["test"], "who": ["Ida"], "trait": ["mental"], "roll-for-me": ["on"]}
    forged = [
        *({"line": line} for line in ("heal Ida", "test Noé mental 33", "undo 7", "reveal Ombre", "note to=Max -- x")),
        *({"values": roll | more} for more in ({"seed": ["1"]}, {"corrects": ["amend 7"]}, {"secret": ["on"]})),
        *({"values": values} for values in ({}, {"verb": ["x"]}, {"line": ["round"]}, roll | {"sheets": ["{"]})),
        *({"handler": handler, "value": "7"} for handler in ("undo item", "play", "take back", "applaud")),
        {"handler": "applaud", "value": "Ida"},
    ]

    writer = f"{campaign_id}.seat-lea"

    def send(page, *writes):
        leave_in_outbox(page, writer, *({"id": uuid4().hex, **write} for write in writes))
        page.reload()

    before = journal.read(campaign).overview().change_counter
    writes = [
        {"id": uuid4().hex, **write} for write in (*forged, {"line": "note -- x"}, {"line": "test Ida mental 33"})
    ]
    for claimed in (writer, f"{campaign_id}.gm"):
        assert shared.request.post(f"{dashboard}/act", data={"writer": claimed, "writes": writes}).status == 403
    send(seat, *forged, {"handler": "take back", "value": gms.hex})
    expect(seat.locator(".feedback .refusal")).to_have_count(len(forged))

    allow(journal, campaign, False)
    send(seat, {"line": "test Ida mental 33"}, {"line": "note -- secret"}, {"handler": "applaud", "value": "Noé"})
    expect(seat.locator(".feedback .refusal").filter(has_text="The GM enters")).to_have_count(3)
    expect(seat.locator("form.verb")).to_have_count(0)
    assert (journal.read(campaign).overview().change_counter, journal.read(campaign_id).ask(applause.waiting)) == (
        before,
        [],
    )

    twice = {"id": uuid4().hex, "line": "note secret -- Mine."}
    assert seat.request.post(f"{dashboard}/act", data={"writer": writer, "writes": [twice, twice]}).ok
    expect(seat.locator(".whisper")).to_have_count(1)
    seat.get_by_role("button", name="Take back my latest note").click()
    expect(seat.locator(".whisper")).to_have_count(0)
    send(seat, *[{"line": "round"}] * 50)
    expect(seat.locator(".feedback .refusal").last).to_contain_text("60 entries in a minute")
    assert verbs(journal, campaign) == [("note", "Léa"), ("undo", "Léa")]


def test_the_page_is_the_same_whatever_the_secrets(play, journal, sit):
    secrets = ("npc Ombre M5 P5 S5 hidden", "note secret -- Zanzibar", "note to=Max -- Psst.", "test Ida social secret")
    story = ("test Ida mental 33", "end fight", "end session", "note -- Dawn.", "session", "note to=Léa -- Hush.")
    twins = play(*TABLE, *story), play(*TABLE[:2], "npc Boss M3 P4 S2", *TABLE[3:], *secrets, *story, secrets[2])
    journal.do(twins[1], "note secret -- Ida cheats.", by="Max")
    pages = []
    for twin in twins:
        campaign_id = allow(journal, twin)
        journal.do(twin, "test Ida social 33", id=UUID(int=1), by="Léa")
        page = sit(twin, "Léa").locator(".own-page")
        expect(page.locator("input[type=file]")).to_be_attached()  # A script adds it once the page has loaded.
        pages.append(page.inner_html().replace(str(campaign_id), ""))
    assert pages[0] == pages[1]
    assert all(words in pages[0] for words in ("Hush.", "Dawn.", "You last played in", "Take back"))


def test_a_fall_and_a_whisper_are_in_sight_from_the_foot_of_the_page(play, journal, look, sit):
    campaign = play(*TABLE)
    allow(journal, campaign)
    gm, phone = look(campaign, "table"), sit(campaign, "Léa", "fr")
    phone.get_by_role("button", name="Attaque").click()
    expect(phone.get_by_role("group", name="Cible").locator(".chip")).to_have_text(["Boss", "Noé"])
    journal.do(campaign, "attack Ida Boss mental 11", by="Léa")
    expect(phone.get_by_text("Demandez au MJ de corriger")).to_be_visible()
    phone.get_by_role("link", name="Lire l’histoire").scroll_into_view_if_needed()

    gm.get_by_role("button", name="Note", exact=True).click()
    expect(gm.locator("form.verb textarea")).to_be_focused()
    journal.do(campaign, "note to=Léa -- Psst.")
    journal.do(campaign, "attack Boss Ida physique 66")
    joker, whisper = phone.locator(".urgent button"), phone.locator(".alerts summary")
    expect(joker).to_be_in_viewport(ratio=1)
    expect(whisper).to_be_in_viewport()
    expect(phone.locator(".where")).not_to_be_in_viewport()
    whisper.click()
    phone.get_by_role("button", name="C’est lu").click()
    joker.click()
    expect(phone.locator(".last-roll")).to_contain_text("échappe à la blessure")
    expect(whisper).to_be_hidden()
    journal.do(campaign, "note to=Léa -- Again.")
    expect(whisper).to_be_in_viewport()


def test_a_seat_follows_a_fight_gives_asked_dice_and_answers_whispers(play, journal, look, sit):
    campaign = play(*TABLE, "attack Noé Boss mental 65", "note to=Léa -- One.", "note to=Léa -- Two.")
    phone, gm = sit(campaign, "Léa"), look(campaign, "table")
    expect(phone.get_by_role("region", name="Foes")).to_contain_text("Boss")
    expect(phone.get_by_role("region", name="Allies").get_by_label("Has acted")).to_have_count(1)
    expect(phone.locator(".last-roll")).to_be_in_viewport(ratio=1)

    phone.locator(".whispers summary").click()
    expect(phone.locator(".unread p")).to_have_text(["One.", "Two."])
    phone.get_by_label("Your answer").fill("I <b>follow</b> him.")
    phone.get_by_role("button", name="Answer").click()
    expect(gm.locator(".request")).to_contain_text("Léa: I <b>follow</b> him.")
    gm.get_by_role("button", name="Got it").click()
    expect(phone.get_by_label("Your answer")).to_be_hidden()
    phone.locator(".whispers summary").click()
    for _ in range(2):
        phone.get_by_role("button", name="Got it").first.click()
    expect(phone.locator(".whispers")).to_be_hidden()

    gm.get_by_role("button", name="Test", exact=True).click()
    form, ask = gm.locator("form.verb"), gm.get_by_role("button", name="Ask Léa")
    pick(gm, "Ida")
    form.get_by_label("Mental").check()
    form.get_by_label("Avantage", exact=True).check()
    ask.click()
    expect(gm.locator(".request")).to_contain_text("Waiting for Léa’s dice")
    expect(phone.locator(".asked")).to_contain_text("3 dice")
    phone.locator(".asked .faces").fill("652")
    phone.locator(".asked .faces").press("Enter")
    expect(gm.locator(".request")).to_have_count(0)
    assert verbs(journal, campaign) == [("note", "Léa"), ("test", "Léa")]

    journal.do(campaign, "display Boss -- At last.")
    expect(phone.locator(".on-display")).to_contain_text("At last.")
    allow(journal, campaign)
    journal.archive(campaign)
    expect(phone.get_by_text("This campaign is archived")).to_be_visible()
    expect(phone.locator(".own-page form")).to_have_count(0)


def test_a_seats_link_opens_in_sight(play, look):
    gm = look(play(*TABLE), "campaign")
    gm.get_by_role("button", name="Show their link").first.click()
    expect(gm.get_by_text("/join/")).to_be_in_viewport()


def test_the_oldest_whispers_come_when_asked_for(play, sit):
    phone = sit(play(*TABLE, *(f"note to=Léa -- Whisper {n}." for n in range(1, 18))), "Léa")
    expect(phone.locator(".inbox .whisper")).to_have_count(15)
    phone.locator(".inbox summary").click()
    phone.get_by_role("button", name="See all").click()
    expect(phone.locator(".inbox").get_by_text("Whisper 1.")).to_be_visible()
