import json
import re

import pytest
from playwright.sync_api import expect

from dashboard.web import assets
from journal.exporting.publishing.inlining import inlined
from journal.views import replay
from journal.views.replay import fight, story

EVENINGS = (
    "pc Ada M3 P3 S4 hubris=4 player=Sam",
    "npc Ogre M3 P4 S3 rank=veteran",
    'session "The Bridge"',
    "note -- <img src=x> It rains.",
    "note secret -- A traitor.",
    'fight "Toll"',
    "attack Ogre Ada physique 44",
    "attack Ada Ogre physique 11",
    "attack Ada Ogre social 45",
    "end fight",
    "hubris Ada applause -- She bows.",
    'session "The Fall"',
    "hubris Ada +5 -- She takes the helm.",
)
DREAM = (
    "pc Lio force=bon resistance=bon agilite=bon perception=bon education=bon apparence=bon pouvoir=bon",
    "npc Docker force=bon",
    "gauge Stress min=0 max=6 start=1",
    'session "Port Cinder"',
    'fight "Brawl"',
    "exchange Lio Docker damage=1 44 25",
    "end fight",
    "shift Lio Stress +2 -- The crate hums.",
)


@pytest.fixture(scope="module")
def campaign(play):
    return play(*EVENINGS)


def caption(page):
    return page.locator(".rp-caption")


def step(page, words):
    page.keyboard.press("ArrowRight")
    expect(caption(page)).to_contain_text(words)


def expect_figures(page, sheets):
    assert any(sheet.figures for sheet in sheets)
    for sheet in sheets:
        figures = sorted(sheet.figures, key=lambda figure: figure.role == "trait")
        shown = page.locator(f".rp-sheet[aria-label='{sheet.name}'] .rp-figure")
        assert shown.evaluate_all("all => all.map(one => +one.dataset.value)") == [f.value for f in figures]


def test_the_story_plays_at_each_pace_and_a_fight_is_one_beat(look, journal, campaign):
    page, reader = look(campaign, "replay", session=1, step=4), journal.read(campaign)
    expect(caption(page)).to_contain_text("<img src=x> It rains.")
    step(page, "Fight 1 · Toll")
    page.get_by_role("button", name="Watch the fight").click()
    expect(caption(page)).to_contain_text("A fight begins")
    page.get_by_role("button", name="Back to the story").click()
    expect(caption(page)).to_contain_text("Fight 1 · Toll")
    step(page, "She bows.")
    expect_figures(page, [sheet for sheet in reader.show(11) if sheet.kind == "pc"])

    page.get_by_role("button", name="☆ Star").click()
    expect(page.get_by_role("button", name="★ Unstar")).to_be_visible()
    assert (11, "starred") in [(one.action, one.reason) for one in reader.highlights(1)]

    page.get_by_role("button", name="Game sessions").click()
    step(page, "In short")
    page.get_by_role("button", name="Previously…").click()
    page.get_by_title("Speed").click(click_count=2)
    expect(page.locator(".rp-grave")).to_contain_text("She takes the helm.")
    expect_figures(page, [sheet for sheet in reader.show() if sheet.kind == "pc"])


def test_the_gms_replay_holds_no_secret_until_asked_and_then_says_so(look, campaign):
    page = look(campaign, "replay", action=5)
    expect(caption(page)).to_contain_text("It rains.")
    for hidden in (page.locator(".rp-secrets"), page.get_by_role("switch")):
        expect(hidden).to_be_hidden()
    page.get_by_role("button", name="Show secrets").click()
    expect(page.locator(".rp-secrets")).to_be_visible()
    expect(caption(page)).to_contain_text("It rains.")
    step(page, "A traitor.")
    page.keyboard.press("f")
    expect(page.locator(".rp-full .rp-secrets")).to_be_in_viewport()
    page.get_by_role("button", name="Hide secrets").click()
    expect(caption(page)).to_contain_text("It rains.")
    step(page, "Fight 1 · Toll")


def test_the_gms_numbers_lead_to_the_players_version_of_a_fight_and_back(look, campaign):
    page = look(campaign, "fights", fight=1, action=7)
    expect(caption(page)).to_contain_text("attack on Ada")
    expect(page.locator(".rp-sheet[aria-label=Ogre]")).to_contain_text("Secret numbers")
    page.get_by_role("button", name="In the story").click()
    expect(page).to_have_url(re.compile("entry=7"))


def test_a_link_that_the_gm_copies_opens_the_same_step_on_a_phone(look, journal, campaign):
    gm = look(campaign, "fights", fight=1, action=7, secrets=1)
    expect(caption(gm)).to_contain_text("Ada, who takes a light wound.")
    expect(gm.locator(".rp-odds [aria-current]")).to_contain_text("light wound")
    expect_figures(gm, journal.read(campaign).replay(1)[1].characters)
    expect(gm).to_have_url(re.compile("step=6"))

    page = look(campaign, "fights", player=True, language="fr", fight=1, step=6)
    expect(caption(page)).to_contain_text("Tour 1, étape 2")
    expect_figures(page, journal.read(campaign, "player").replay(1)[1].characters)
    expect(page.locator(".rp-sheet[aria-label=Ogre]")).to_contain_text("Valeurs secrètes")
    for part in (caption(page), page.locator(".rp-moves")):
        expect(part).to_be_in_viewport(ratio=1)
    page.get_by_label("Étape suivante").click()
    expect(caption(page)).to_contain_text("Les chances sont réservées au MJ.")
    page.keyboard.press("Space")
    expect(page.get_by_label("Pause")).to_be_visible()


def test_a_step_is_played_otherwise(look, journal, campaign):
    page = look(campaign, "fights", fight=1, action=9, secrets=1)
    page.get_by_role("button", name="What if…").click()
    page.get_by_label("What to change").select_option(label="With: Avantage")
    page.get_by_role("group", name="Die 3").get_by_label("6").click()
    expect(page.locator(".comparison")).to_contain_text("= 15")
    expect(caption(page)).to_contain_text("step 4")
    page.keyboard.press("End")
    expect(caption(page)).to_contain_text("No one is out.")


def test_a_reveal_names_the_survivors_then_reaches_a_player_at_their_step(look, play):
    campaign = play(*EVENINGS[:10])
    player, gm = look(campaign, "fights", player=True, fight=1, step=8), look(campaign, "fights", fight=1)
    expect(caption(player)).to_contain_text("The odds are the GM’s secret.")
    gm.get_by_text("Reveal this fight to players…").click()
    expect(gm.get_by_text("may fight again: Ogre.")).to_be_visible()
    gm.get_by_role("button", name="Reveal the fight").click()
    expect(caption(player)).to_contain_text("The odds were")
    expect(caption(player)).to_contain_text("step 4")


def hubris(page):
    return page.locator(".rp-sheet[aria-label=Ada] .rp-gauge")


def test_the_history_address_shows_the_past_as_it_was_known(look, journal, play):
    campaign = play(*EVENINGS[:3], "hubris Ada +1", "hubris Ada +1 -- Again.", "undo 4")
    page = look(campaign, "history", at=5)
    expect(hubris(page)).to_contain_text("5 → 6")
    expect(caption(page)).not_to_contain_text("→")
    expect_figures(page, journal.read(campaign).show(5))
    page.get_by_role("switch", name="As it was known then").uncheck()
    expect(hubris(page)).to_contain_text("4 → 5")
    expect(page.locator(".rp-stage")).not_to_contain_text("5 → 6")


def test_the_switch_goes_between_a_mistake_and_its_amendment(look, play):
    campaign = play(*EVENINGS[:3], "hubris Ada +1", "note -- Later.", "session", "amend 4 hubris Ada +2")
    page = look(campaign, "history", at=4)
    expect(hubris(page)).to_contain_text("4 → 5")
    for words in ("4 → 6", "4 → 5"):
        page.get_by_role("switch").click()
        expect(hubris(page)).to_contain_text(words)


def test_the_past_as_it_was_known_keeps_the_words_that_it_had(journal, play):
    campaign = play(*EVENINGS[:3], "hubris Ada +1", "hubris Ada +2", "amend 4 hubris Ada +2")
    assert "Némésis" in journal.read(campaign).log()[4].sentence.en
    assert "Némésis" not in journal.read(campaign).ask(story.as_known, 1, "en")["steps"][2]["text"]


def test_on_a_phone_it_plays_legibly_from_the_highlights_to_the_ending(look, play):
    ending = ("epilogue Ada -- She *flies* on.", "reveal 5", "end campaign -- The wind drops.")
    page = look(play(*EVENINGS[:9], "end fight lost -- Netted.", *EVENINGS[10:], *ending), "replay", phone=True)
    smallest = """() => Math.min(...[...document.querySelectorAll(".rp-player *:not(.rp-portrait, .rp-mark)")]
        .filter((one) => one.checkVisibility() && [...one.childNodes].some((node) => node.nodeType === 3))
        .map((one) => parseFloat(getComputedStyle(one).fontSize)))"""
    expect(page.get_by_role("button", name="Highlights")).to_have_attribute("aria-pressed", "true")
    seen = []
    while not seen or "The wind drops." not in seen[-1]:
        seen.append(caption(page).text_content())
        assert page.evaluate(smallest) >= 12, seen[-1]
        if "The wind drops." not in seen[-1]:
            page.keyboard.press("ArrowRight")
            expect(caption(page)).not_to_have_text(seen[-1])
    assert any("Netted." in one for one in seen)
    assert ["A traitor." in seen[-3], "She flies on." in seen[-2]] == [True, True]
    expect(page.locator(".rp-sheet")).to_have_count(0)

    expect(page.locator("#fights a.fight")).not_to_contain_text(re.compile("beaten|Defeat|Netted|out", re.IGNORECASE))
    page.locator("#fights a.fight").click()
    expect(caption(page)).to_contain_text("Toll")
    page.keyboard.press("End")
    expect(page.locator(".rp-chart")).to_contain_text("Ada · Défense")
    assert page.evaluate(smallest) >= 12


def test_the_address_of_the_fights_leads_to_their_list_in_replay(look, campaign):
    page = look(campaign, "fights", player=True)
    expect(caption(page)).to_be_attached()
    expect(page.locator("nav [aria-current=page]")).to_have_text("Replay")
    expect(page.locator("#fights a.fight")).to_be_in_viewport()


def test_a_player_is_sent_no_secret(look, dashboard, campaign):
    page = look(campaign, "replay", player=True)
    sent = page.request.get(f"{dashboard}/reel/session/1?as=gm&secrets=1")
    assert "It rains." in sent.text()
    assert "traitor" not in sent.text()
    assert "own" not in sent.json()
    for missing in ("known/1?secrets=1", "session/9", "fight/9", "other/1"):
        assert page.request.get(f"{dashboard}/reel/{missing}").status == 404


def test_the_player_runs_from_a_file_with_the_other_game(window, journal, play, tmp_path):
    reader = journal.read(play(*DREAM, system="reves"), "player")
    data = [reader.ask(story.outline, "fr"), reader.ask(story.corrected, 1, "fr"), reader.ask(fight.reel, 1, "fr")]
    script = f"const {{ ReplayPlayer }} = {inlined(replay.FOLDER / 'player.js')};"
    (tmp_path / "replay.html").write_text(
        f"<meta charset=utf-8><style>{assets.stylesheet()}</style><body><script>"
        f"{script} const [outline, reel, fight] = {json.dumps(data)};"
        "new ReplayPlayer(document.body, { load: () => reel, loadFight: () => fight })"
        ".open(outline, { session: 1, step: 5 })</script>",
        "utf-8",
    )
    page = window()
    page.goto((tmp_path / "replay.html").as_uri())
    page.get_by_role("button", name="Voir le combat").click()
    step(page, "Tour 1, étape 2")
    expect_figures(page, reader.replay(1)[1].characters)
    page.get_by_role("button", name="Retour à l’histoire").click()
    step(page, "The crate hums.")
    expect_figures(page, reader.show()[:1])


def test_a_what_if_link_changes_the_same_step_for_a_player(look, play):
    campaign = play(*EVENINGS[:10], "reveal fight=1")
    gm = look(campaign, "fights", fight=1, action=8, secrets=1)
    gm.get_by_role("button", name="What if…").click()
    expect(gm.locator(".what-if h2")).to_contain_text("action 8")
    page = look(campaign, "fights", player=True, fight=1, imagine=re.search(r"imagine=([^&]+)", gm.url)[1])
    expect(page.locator(".what-if h2")).to_contain_text("action 7")
    expect(page.locator(".comparison .pair.differs").first).to_contain_text("Physique attack on Ogre")

    gm.get_by_role("button", name="Hide secrets").click()
    expect(gm.locator(".rp-secrets")).to_be_hidden()
    expect(caption(gm)).to_contain_text("step 3")


def test_a_secret_step_has_a_link_that_players_cannot_find(journal, play):
    campaign = play(*EVENINGS[:7], "test Ada mental 66 secret", "test Ada mental 11 secret", *EVENINGS[7:9])
    keys = [fight.link_keys(journal.read(campaign, audience).replay(1)) for audience in ("gm", "player")]
    assert keys == [["5", "6", "6-1", "6-2", "7", "8"], ["5", "6", "7", "8"]]


@pytest.mark.parametrize(
    ("lines", "recalled"),
    [([], 2), (["session"], 2), (["session", "test Ada mental 66"], 3), (["session", "end session"], 3)],
)
def test_previously_passes_over_a_game_session_that_has_only_just_begun(journal, play, lines, recalled):
    assert journal.read(play(*EVENINGS, *lines)).ask(story.outline, "en")["previously"] == recalled


def test_a_game_session_closes_on_a_few_open_highlights(journal, play):
    rolls = [f"test Ada mental 11 -- Slip {n}." for n in range(6)]
    campaign = play(*EVENINGS[:3], "hubris Ada +5 -- Proud.", *rolls, "note secret -- A traitor.", "star 11")
    steps = journal.read(campaign).ask(story.corrected, 1, "en")["steps"]
    assert [one["text"] for one in steps[-1]["best"]] == ["Proud.", "Slip 3.", "Slip 4.", "Slip 5."]
    assert steps[-1]["best"][0]["reason"] == "Némésis · Ada"
    assert [step["action"] for step in steps if step.get("silent")] == [3]


def test_a_fall_is_told_under_the_name_of_whoever_fell(journal, play):
    cast = "pc Ada M3 P3 S4 hubris=2", "npc Ogre M2 P5 S2", "session"
    reader = journal.read(play(*cast, "attack Ogre Ada physique 65 bonus=3 -- A blade."))
    before, played = (reader.ask(story.corrected, session, "en")["steps"][-1] for session in (0, 1))
    assert played["best"] == [{"reason": "A fall · Ada", "text": "A blade."}]
    assert before["silent"]
