"""The Table's cards, its bench and its group actions."""

from playwright.sync_api import expect

from tests.dashboard.cards import card, in_menu, pick

CAST = (
    'pc Ida M3 P3 S4 hubris=4 job=Aéronaute hobby=Escrime talent="Sang-froid"',
    "pc Noé M4 P3 S3 hubris=3",
    "pc Rose M2 P5 S3 hubris=2",
    "npc Officier M3 P5 S3",
    "npc Marin rank=soldat count=3 hidden",
    "session",
)


def test_the_bench_and_the_groups_are_on_the_cards(look, play, journal):
    campaign = play(*CAST, "wound party mental light")
    gm = look(campaign, "table")
    bench = gm.get_by_role("region", name="Bench")
    in_menu(gm, "Rose", "Bench").click()
    expect(card(gm, "Rose")).to_have_count(0)
    gm.get_by_role("button", name="Heal the party").click()
    expect(gm.locator(".card .hurt")).to_have_count(0)
    in_menu(gm, "Marin 2", "Bench all 3").click()
    expect(bench.get_by_role("button")).to_have_text(["Rose", "Marin ×3 Hidden"])
    bench.get_by_role("button", name="Rose").click()
    expect(card(gm, "Rose").locator(".trait.hurt")).to_have_count(1)
    bench.get_by_role("button", name="Marin").click()
    expect(bench).to_have_count(0)
    assert len(journal.read(campaign, "player").show()) == 4
    in_menu(gm, "Marin 2", "Reveal all 3").click()
    expect(gm.locator(".card .tag.hidden")).to_have_count(0)
    assert len(journal.read(campaign, "player").show()) == 7


def test_a_round_from_the_cards(look, play, journal):
    campaign = play(*CAST, "attack Noé Officier physique 11")
    gm = look(campaign, "table")
    ida, acted = card(gm, "Ida"), gm.locator(".card:has(.acted) h3")
    expect(ida).to_contain_text("Aéronaute · Escrime")
    expect(acted).to_have_text(["Noé"])
    in_menu(gm, "Ida", "Sang-froid").click()
    expect(acted).to_have_text(["Ida", "Noé"])
    gm.keyboard.press("Alt+r")
    expect(acted).to_have_count(0)

    in_menu(gm, "Rose", "Applause").click()
    gm.get_by_label("Why?").fill("The crew cheers")
    gm.keyboard.press("Enter")
    expect(gm.locator(".latest .entry").first.locator(".note")).to_have_text("The crew cheers")
    expect(gm.locator(".latest .annotation, .latest s, .why")).to_have_count(0)

    in_menu(gm, "Rose", "Joker: glory").click()
    expect(gm.get_by_role("group", name="Use").get_by_label("Glory")).to_be_checked()
    pick(gm, "Officier")
    gm.locator("select[name=trait]").select_option("social")
    gm.locator("form.verb .send button").focus()
    gm.keyboard.press("Enter")
    expect(acted).to_have_text(["Rose"])
    expect(card(gm, "Officier").locator(".trait.hurt")).to_contain_text("Social")


def test_a_wreck_retires_with_the_fallen_unless_players_know_its_sheet(look, play, journal):
    ships = ("vehicle Corsaire size=fighter", "vehicle Aurore size=fighter", "reveal Aurore sheet")
    campaign = play(*ships, "session", "accident Corsaire damage=20", "accident Aurore damage=20", system="reves")
    gm = look(campaign, "table")
    gm.get_by_role("button", name="Retire the fallen").click()
    expect(gm.locator(".card h3")).to_have_text(["Aurore"])


FIGHT = (
    'pc "Alice Vasseur" M3 P5 S3 hubris=4 job=Aéronaute hobby=Escrime talent="Sang-froid" player=Léa',
    'pc "Barnaby Quill" M4 P3 S3 hubris=7 job=Reporter hobby=Poker anyway',
    "pc Chloé M2 P5 S3 hubris=2",
    "pc Désiré M4 P3 S3 hubris=3",
    "npc Robur M5 P5 S6",
    "npc Marin rank=sbire count=3",
    "npc Renfort rank=soldat count=2",
    "bench Renfort",
    "lore Orage kind=thread",
    "session",
    "note secret -- Robur has another heir.",
    "fight Abordage",
    *["attack Robur Désiré mental 12", "attack Barnaby Robur physique 66"] * 2,
    "attack Désiré Robur social 66",
)
IN_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((one) => {
  const box = one.getBoundingClientRect();
  const drawn = (one.closest(".chip") ?? one).checkVisibility({ opacityProperty: true, visibilityProperty: true });
  return drawn && box.width > 0 && box.top < innerHeight;
}).map((one) => one.textContent || one.name)"""


def test_threads_leave_the_table_calm_outside_a_fight(look, play):
    threads = [f"lore {words} kind=thread" for words in ("Orage", "Dette", "Lettre", "Trahison hidden")]
    gm = look(play(*FIGHT[:5], *threads, "session", "note -- It rains."), "table")
    expect(gm.locator(".threads summary")).to_have_text("Trahison Hidden · Lettre · Dette · …")
    controls = gm.evaluate(IN_SIGHT, "a[href], button, summary, select, textarea, input")
    assert 30 < len(controls) <= 55, controls


def test_the_samples_table_is_calm_between_game_sessions(look, journal):
    journal.rename(journal.demo().id, campaign := "A sample to play on")  # Other tests read the one called demo.
    gm = look(campaign, "table")
    expect(gm.get_by_role("form", name="Note")).to_be_visible()
    controls = gm.evaluate(IN_SIGHT, "a[href], button, summary, select, textarea, input")
    assert 30 < len(controls) <= 55, controls
    gm.get_by_role("button", name="Start a game session").click()
    expect(gm.get_by_role("form", name="Test")).to_be_visible()


def test_a_fight_is_calm_and_nobody_takes_over_anothers_target(look, play, journal):
    campaign = play(*FIGHT)
    gm = look(campaign, "table", do="attack")
    gm.set_viewport_size({"width": 1366, "height": 700})
    latest, chosen = gm.locator(".latest .entry"), gm.locator("[data-chosen-as] h3")
    for attacker, target, dice in ("Alice Vasseur", "Marin 1", "66"), ("Robur", "Chloé", "12"):
        pick(gm, attacker, target)
        expect(card(gm, target)).to_have_attribute("data-chosen-as", "Target")
        gm.keyboard.type(f"p{dice}\n")
        expect(latest.first).to_contain_text(target)
    gm.mouse.move(0, 0)
    controls = gm.evaluate(IN_SIGHT, "a[href], button, summary, select, textarea, input")
    assert 30 < len(controls) <= 55, controls
    expect(latest.nth(4)).to_be_in_viewport(ratio=1)

    actions = journal.read(campaign).overview().actions
    gm.keyboard.type("a65\n")
    expect(gm.get_by_role("alert")).to_contain_text("Target")
    expect(chosen).to_have_text(["Alice Vasseur"])
    assert journal.read(campaign).overview().actions == actions
    gm.reload()
    pick(gm, "Robur")
    expect(chosen).to_have_text(["Chloé", "Robur"])


def test_a_fight_asks_for_its_title_and_a_card_then_opens_an_attack(look, play):
    gm = look(play(*CAST), "table", do="note")
    gm.get_by_role("button", name="Start a fight").click()
    gm.keyboard.type("Boarding\n")
    expect(gm.locator(".stage h2")).to_contain_text("Boarding, round 1")
    gm.get_by_role("button", name="Note", exact=True).click()
    pick(gm, "Ida", "Officier")
    gm.keyboard.type("p66\n")
    expect(card(gm, "Officier").locator(".trait.hurt")).to_contain_text("Physique")
