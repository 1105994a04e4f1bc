"""Every page follows the game's definition, and has no word that belongs to another game."""

import re
from dataclasses import replace
from html import unescape
from pathlib import Path
from uuid import uuid4

import pytest

from dashboard.pages import open_to
from dashboard.site import Site
from dashboard.web.auth import Visitor
from dashboard.web.messages import View
from dashboard.web.players_address import Reach
from domain.games.defined.changing import line_for
from domain.games.registry import GAMES, SISTERS
from domain.model.definition import Band
from domain.notation.params import spelling
from journal.commands import drafts
from journal.formats import definitions
from tests.dashboard.web.test_wire import cookies

CASES = Path(__file__).parents[2] / "cases"
HARBOUR, VEILLEURS = (definitions.read((CASES / f"{name}.toml").read_bytes()) for name in ("harbour", "veilleurs"))
OF_ROBUR = r"[+−\d] ?(de |en )?hubris|hubris ?[+−=\d]|(of|en|son|their) hubris|hubris drift|humble|pride|orgueil|aviat|v[ée]hic"
OF_FIGHTS = (
    r"fight|combat|attack|attaqu|wound|bless|\bheal|\bsoi(n|gn)|defence|défense|armo?ur|\bfoes?\b|adversaire|némésis"
)
A_DREAMER = "pc Ada " + " ".join(f"{p.key}=moyen" for p in GAMES["reves"].verb["pc"].params[1:] if p.required)
OF_THE_JOKER = "joker"


def evening(game):
    scores = " ".join(f"{spelling(trait)}={at - 1}" for at, trait in enumerate(game.traits))
    trait, gauge = spelling(game.traits[0]), f'"{game.gauges[0].gauge.name}"'
    return [
        f"pc Ada {scores} player=Léa talent=Flair",
        f"pc Bo {scores} player=Max",
        f"npc Vane {scores}",
        "lore Rose kind=person",
        "tie Ada Rose anchor",
        "tie Ada Vane pride",
        "session",
        "scene Docks",
        *(f"test {who} {trait}" for who in ("Ada", "Bo", "Vane")),
        "talent Ada Flair",
        *["joker Ada glory", "joker Bo defence"] * bool(game.joker),
        *[f"attack Ada Vane {trait}", "end fight"] * bool(game.fights),
        f"shift Bo {gauge} +1 -- A slip.",
        "end session",
        "session",
        "offer Ada accept=+1 -- Take it.",
        f"test Ada {trait}",
    ]


def read(html):
    """What is shown or spoken, with the names in the list of forms."""
    said = re.findall(r'(?:title|aria-label|placeholder)="([^"]*)"', html)
    listed = re.findall(r'"name": ?"([^"]*)"|"([^"]*)": ?\[\{', unescape(html))
    return unescape(" | ".join([re.sub(r"(<[^>]*>)+", " | ", html), *said, *map("".join, listed)]))


@pytest.mark.parametrize("system", ["jekyll", HARBOUR, VEILLEURS], ids=["jekyll", "harbour", "veilleurs"])
def test_no_page_has_a_word_of_another_game(journal, play, tmp_path, system):
    game = SISTERS.get(system, system)
    campaign = play(*evening(game), system=system)
    (id,) = journal.store.ids(campaign)
    item = drafts.start(
        journal.store, id, "Later", "npc Rook " + " ".join(f"{key}=1" for key in game.trait_keys), uuid4()
    )
    site, found = Site(journal, Reach(tmp_path, 1, lan=False)), set()
    foreign = "|".join([OF_ROBUR, *[OF_FIGHTS] * (not game.fights), *[OF_THE_JOKER] * (not game.joker)])
    other_campaigns = re.compile("|".join(re.escape(f"| {one.title} ") for one in journal.campaigns()))
    more = ("dossiers?name=Ada", "dossiers?name=Vane", "drift?pc=0", "story?session=1", f"prep?item={item}")
    what_if = [f"fights?fight=1&secrets=1&imagine={evening(game).index('end fight')}"] if game.fights else []
    gm, shared, seat = cookies(journal), cookies(journal, id), cookies(journal, id, "Léa")
    of_the_gm = [
        *{page.module: f"{page.path}?" for page in open_to(is_gm=True, has_seat=False)}.values(),
        *more,
        *what_if,
    ]
    for held, language, addresses in (
        (gm, "en", of_the_gm),
        (gm, "fr", ("table?", "story?")),
        (seat, "fr", ("seat?", "story?", "drift?", "dossiers?name=Ada")),
        (shared, "en", ("newcomer?",)),
    ):
        for address in addresses:
            frame = site.draw(Visitor(held, language), View(f"/{address}&c={id}"), afresh=True)
            assert "top" in frame.fragments, (address, frame)
            words = other_campaigns.sub("", read("".join(frame.fragments.values())))
            found |= {words[max(0, one.start() - 40) : one.end() + 40] for one in re.finditer(foreign, words, re.I)}
    journal.publish(campaign, tmp_path / "journal.html")
    published = re.sub(r"(?s)<(script|style).*?</\1>", "", (tmp_path / "journal.html").read_text(encoding="utf-8"))
    found |= {one[0] for one in re.finditer(foreign, read(published), re.I)}
    assert not found, "\n".join(sorted(found))


@pytest.fixture
def table(journal, tmp_path):
    """Gives the fragments of a campaign's Table."""
    site = Site(journal, Reach(tmp_path, 1, lan=False))

    def drawn(campaign, asked="", **draft):
        view = View(f"/table?c={journal.store.ids(campaign)[0]}&{asked}", draft=draft)
        return site.draw(Visitor(cookies(journal), "en"), view, afresh=False).fragments

    return drawn


def test_forms_follow_a_change_of_definition_and_old_failures_keep_their_colour(journal, play, table):
    campaign = play("pc Ada nerve=0 wits=0 charm=0 muscle=0", "session", "test Ada nerve 11", system=HARBOUR)
    assert "Start a fight" not in "".join(table(campaign).values())
    assert "Bribe" in table(campaign)["forms"]
    (heat,) = HARBOUR.gauges
    heat = replace(heat, causes=(replace(heat.causes[1], name="Favour"),))
    kinder = replace(HARBOUR, bands=(Band(name="Miss", up_to=6), Band(name="Hit")), gauges=(heat,))
    for line in (line_for(kinder), "test Ada nerve 12"):
        journal.do(campaign, line)
    after = table(campaign)
    for fragment in (after["page"], after["forms"]):
        assert ("Bribe" in fragment, "Favour" in fragment) == (False, True)
    assert {*re.findall(r'<b class="failed">(\d+)', after["page"])} == {"2"}


def test_shift_offers_the_causes_of_the_chosen_gauge(play, table):
    page = table(play(*evening(VEILLEURS)[:2], system=VEILLEURS), "do=shift", gauge=["Soupçons des autorités"])["page"]
    assert len(re.findall(r'type="radio" name="gauge"', page)) == len(VEILLEURS.gauges)
    assert re.findall(r"<option[^>]*>([^<]+)", page) == ["+1 Témoin gênant"]


@pytest.mark.parametrize(("system", "pc"), [("robur", "pc Ada M3 P3 S4 hubris=2"), ("reves", A_DREAMER)])
def test_a_gauge_that_a_campaign_adds_has_buttons_that_move_it(journal, play, table, system, pc):
    campaign = play(pc, 'gauge "Mal de mer" start=3', "session", system=system)
    up, down = map(unescape, re.findall(r'data-line="(shift [^"]*)"', table(campaign)["page"]))
    told = [journal.do(campaign, line).text.en for line in (up, up, down)]
    assert re.findall(r"\d → \d", " ".join(told)) == ["3 → 4", "4 → 5", "5 → 4"]
